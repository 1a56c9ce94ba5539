package check

import (
	"slices"
	"strings"
	"unicode"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// none takes back what an inherited line of a notation says.
const none = "none"

// notationPart is one kind of line in a notation.
type notationPart struct {
	key, example string
	// apply reports whether the line has the shape of the example.
	apply func(notationLine, *core.Notation) bool
}

var notationParts = []notationPart{
	{"records", `pdn "20"`, notationLine.records},
	{"sides", `white "w", black "b"`, notationLine.sides},
	{"moves", `path "-" "x"`, notationLine.moves},
	{"numbers", "cells", notationLine.numbers},
	{"letters", `king "K", queen "Q"`, notationLine.letters},
	{"unlettered", "pawn", notationLine.unlettered},
	{"name", `"O-O" "0-0" for castle east`, notationLine.name},
	{"plus", "check", notationLine.plus},
	{"fen", "rows, rights castling, target passed, clock idle", notationLine.fen},
}

// notationLine is a line that is being applied.
type notationLine struct {
	*checker
	*syntax.NotationLine
	// inherited lines are let off for naming what a variant no longer has.
	inherited bool
}

// buildNotation applies the lines of every file's notation, the inherited ones first.
func (c *checker) buildNotation() {
	keys := xslices.Map(notationParts, func(p notationPart) string { return p.key })
	for _, stated := range c.Merged.Notations {
		for _, line := range stated.Value.Lines {
			i, ok := c.indexOf(nameRef{&line.Key, &scope{}}, keys, "a part of a notation")
			if ok && !notationParts[i].apply(notationLine{c, line, stated.Generation < c.Merged.Last}, &c.program.Notation) {
				c.diags.Errorf(line.Pos, "this is not how `%s` is written", keys[i]).Hintf("write it like `%s %s`", keys[i], notationParts[i].example)
			}
		}
	}
}

// shape has an n for each name after the key, and a t for each text.
func (l notationLine) shape() string {
	return strings.Join(xslices.Map(l.Items, func(item *syntax.NotationItem) string {
		if item.Name != nil {
			return "n"
		}
		return "t"
	}), "")
}

// repeats reports whether the line is one shape, once or more.
func (l notationLine) repeats(shape string) bool {
	return l.Items != nil && strings.ReplaceAll(l.shape(), shape, "") == ""
}

// find returns the index of a name among some, or -1.
func (l notationLine) find(name *syntax.Name, names []string, what string) int {
	if l.inherited {
		return slices.Index(names, name.Text)
	}
	i, _ := l.indexOf(nameRef{name, &scope{}}, names, what)
	return i
}

// choose returns the word that a name is, or "" for `none`.
func choose[T ~string](c *checker, name *syntax.Name, what string, words ...T) T {
	i, ok := c.indexOf(nameRef{name, &scope{}}, append(xslices.Map(words, func(word T) string { return string(word) }), none), what)
	if !ok || i == len(words) {
		return ""
	}
	return words[i]
}

// named returns a name if it is among some, and "" if it is `none` or gone.
func (l notationLine) named(name *syntax.Name, names []string, what string) string {
	if i := l.find(name, append(names, none), what); i >= 0 && i < len(names) {
		return name.Text
	}
	return ""
}

func (l notationLine) kindOf(item *syntax.NotationItem) string {
	return l.named(l.Merged.PieceRenames.Of(item.Name), l.pieceNames(), "a piece")
}

func (l notationLine) letterOf(item *syntax.NotationItem) string {
	if chars := []rune(item.Text.Text); len(chars) != 1 || !unicode.IsLetter(chars[0]) {
		l.diags.Errorf(item.Pos, "this is not one letter").Hintf(`write it like "K"`)
	}
	return item.Text.Text
}

func (l notationLine) records(n *core.Notation) bool {
	shape := l.shape()
	if shape != "n" && shape != "nt" {
		return false
	}
	n.Format, n.GameType = choose(l.checker, l.Items[0].Name, "a format of records", core.PGN, core.PDN, core.SGF, core.OTG), ""
	if shape == "nt" {
		n.GameType = l.Items[1].Text.Text
	}
	return !strings.ContainsFunc(n.GameType, func(r rune) bool {
		return r != ',' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}

func (l notationLine) sides(n *core.Notation) bool {
	if l.shape() != "ntnt" {
		return false
	}
	var sides []core.Side
	for pair := range slices.Chunk(l.Items, 2) {
		seat := l.find(l.Merged.PlayerRenames.Of(pair[0].Name), l.playerNames()[:l.program.Seats()], aPlayer)
		sides = append(sides, core.Side{Player: core.PlayerID(seat), Letter: strings.ToLower(l.letterOf(pair[1]))})
	}
	if sides[0].Player < 0 || sides[1].Player < 0 {
		n.Sides = nil
		return true
	}
	n.Sides = sides
	return sides[0].Player != sides[1].Player && sides[0].Letter != sides[1].Letter
}

func (l notationLine) moves(n *core.Notation) bool {
	n.MoveSign, n.CaptureSign = "-", "x"
	switch l.shape() {
	case "n":
	case "ntt":
		n.MoveSign, n.CaptureSign = l.Items[1].Text.Text, l.Items[2].Text.Text
	default:
		return false
	}
	n.Style = choose(l.checker, l.Items[0].Name, "a way to write moves", core.ShortStyle, core.LongStyle, core.PathStyle)
	return slices.Contains([]string{"-", ""}, n.MoveSign) && slices.Contains([]string{"x", ":", "-", ""}, n.CaptureSign)
}

func (l notationLine) numbers(n *core.Notation) bool {
	if l.shape() != "n" {
		return false
	}
	n.Numbering = choose(l.checker, l.Items[0].Name, "something that can be numbered", core.NumberedCells, core.NumberedFiles)
	return true
}

func (l notationLine) letters(n *core.Notation) bool {
	if !l.repeats("nt") {
		return false
	}
	if n.Letters == nil {
		n.Letters = map[string]string{}
	}
	for pair := range slices.Chunk(l.Items, 2) {
		if kind, letter := l.kindOf(pair[0]), l.letterOf(pair[1]); kind != "" {
			n.Letters[kind] = strings.ToUpper(letter)
		}
	}
	owners := map[string]string{}
	for _, kind := range l.pieceNames() {
		letter := n.Letters[kind]
		if other, taken := owners[letter]; taken && letter != "" && other != kind {
			l.diags.Errorf(l.Pos, "`%s` is the letter of both `%s` and `%s`", letter, other, kind).Hintf("give one of them another, in this line")
			break
		}
		owners[letter] = kind
	}
	return true
}

func (l notationLine) unlettered(n *core.Notation) bool {
	if !l.repeats("n") {
		return false
	}
	n.Unlettered = slices.DeleteFunc(xslices.Map(l.Items, l.kindOf), func(kind string) bool { return kind == "" })
	return true
}

func (l notationLine) name(n *core.Notation) bool {
	texts := strings.IndexByte(l.shape(), 'n')
	if texts < 1 || strings.Count(l.shape(), "t") > texts || len(l.Items) < texts+2 || l.Items[texts].Name.Text != "for" {
		return false
	}
	name := core.MoveName{
		Texts: xslices.Map(l.Items[:texts], func(item *syntax.NotationItem) string { return plaintext.Normalize(item.Text.Text) }),
		Words: strings.Join(xslices.Map(l.Items[texts+1:], func(item *syntax.NotationItem) string { return item.Name.Text }), " "),
	}
	n.Names = slices.DeleteFunc(n.Names, func(old core.MoveName) bool { return old.Words == name.Words })
	switch written := l.findLines(&name); {
	case written || name.IsPass():
		n.Names = append(n.Names, name)
	case !l.inherited && len(*l.diags) == 0:
		l.diags.Errorf(l.Items[texts+1].Pos, "no line of a piece begins with `%s`", name.Words).Hintf("write the first words of such a line, or `pass`")
	}
	return !slices.ContainsFunc(name.Texts, func(text string) bool {
		return text == "" || strings.ContainsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsGraphic(r) })
	})
}

// findLines finds the lines that a name is for. It reports whether any is written,
// though the settings may have turned it off.
func (c *checker) findLines(name *core.MoveName) (written bool) {
	begins := func(text string) bool {
		words := strings.FieldsFunc(plaintext.Fold(text), func(r rune) bool { return unicode.IsSpace(r) || r == '(' || r == ')' })
		return strings.HasPrefix(strings.Join(words, " ")+" ", name.Words+" ")
	}
	for id, piece := range c.program.Pieces {
		c.spend(len(piece.Lines) + 1)
		if c.exhausted {
			break
		}
		for _, line := range piece.Lines {
			source := line.Source
			for source != nil && !begins(source.Text) {
				source = source.Caller
			}
			if source != nil {
				name.Lines = append(name.Lines, line.Source)
			}
		}
		if block := c.pieces[id].Block; block != nil {
			written = written || slices.ContainsFunc(block.Lines, func(line *syntax.Line) bool { return begins(c.quote(line.Span)) })
		}
	}
	return written || name.Lines != nil
}

func (l notationLine) plus(n *core.Notation) bool {
	if l.shape() != "n" {
		return false
	}
	var bans []string
	for _, seat := range l.seats {
		for _, goal := range seat.Goals {
			if goal.Keyword == "forbid" && goal.Name != nil {
				bans = append(bans, goal.Name.Text)
			}
		}
	}
	n.Check = l.named(l.Items[0].Name, bans, "the name of a `forbid`")
	return true
}

func (l notationLine) fen(n *core.Notation) bool {
	if !l.repeats("n") || len(l.Items)%2 == 0 {
		return false
	}
	n.Layout, n.Fields = choose(l.checker, l.Items[0].Name, "a layout of FEN", core.RowsLayout, core.ListsLayout), nil
	for pair := range slices.Chunk(l.Items[1:], 2) {
		field := core.FENField{Role: choose(l.checker, pair[0].Name, "a field of FEN", core.RightsRole, core.TargetRole, core.ClockRole)}
		switch {
		case slices.ContainsFunc(n.Fields, func(f core.FENField) bool { return f.Role == field.Role }):
			return false
		case field.Role == core.ClockRole:
			field.Name = l.named(pair[1].Name, xslices.Map(l.program.Clocks, func(c core.Clock) string { return c.Name }), "a clock")
		case field.Role == "":
			return pair[0].Name.Text != none
		case n.Layout == core.ListsLayout:
			return false
		default:
			field.Name = l.named(pair[1].Name, xslices.Map(l.program.Markers, func(m core.Marker) string { return m.Name }), "a marker")
		}
		n.Fields = append(n.Fields, field)
	}
	return true
}
