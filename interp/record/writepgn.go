package record

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/interp"
)

const (
	// pgnWidth is the longest line of moves that PGN's export format allows.
	pgnWidth = 79
	// pgnStart is the position that PGN takes a game without a FEN tag to start from.
	pgnStart = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
)

var (
	notInTagName = regexp.MustCompile(`\W`)
	tagEscaper   = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", " ")
)

// WritePGN writes the tags and moves in PGN's export format, given the state after
// the last move. For a ruleset whose records are PDN, that is PDN.
func (r *Record) WritePGN(w io.Writer, end *interp.State) error {
	state := end.Clone()
	for range r.Moves {
		state.Undo()
	}
	var text strings.Builder
	result := r.pgnResult(end)
	for _, tag := range r.pgnTags(state, result) {
		fmt.Fprintf(&text, "[%s \"%s\"]\n", notInTagName.ReplaceAllString(tag.Name, "_"), printable.Line(tagEscaper.Replace(tag.Value)))
	}
	words, err := pgnMoves(state, r.Moves)
	if err != nil {
		return err
	}
	column := pgnWidth
	for _, word := range append(words, result) {
		separator := " "
		column += 1 + len(word)
		if column > pgnWidth {
			separator, column = "\n", len(word)
		}
		text.WriteString(separator + word)
	}
	_, err = fmt.Fprint(w, text.String(), "\n\n")
	return err
}

// pgnResult returns the result of a finished game, and otherwise the recorded one.
func (r *Record) pgnResult(end *interp.State) string {
	game := end.Game()
	recorded, known := parseScore(r.Tag(resultTag))
	switch result, over := r.Result(end); {
	case len(game.Players()) != len(recorded), !over && !known:
		return "*"
	case over && (!known || !recorded.agrees(scoreOf(game, result))):
		return scoreOf(game, result).String()
	case game.Notation().Format == "pdn" || onlyDrops(game):
		return recorded.String()
	}
	return recorded.outcome().String()
}

// pgnTags returns the Seven Tag Roster, what says which game it is, and the other tags.
func (r *Record) pgnTags(start *interp.State, result string) []Tag {
	tags := []Tag{{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}, {"White", "?"}, {"Black", "?"}}
	written := []string{resultTag, setUpTag, fenTag}
	for i, tag := range tags {
		tags[i].Value, written = cmp.Or(r.Tag(tag.Name), tag.Value), append(written, tag.Name)
	}
	tags = append(tags, Tag{resultTag, result})
	if n := start.Game().Notation(); n.Format == "pdn" && n.GameType != "" && r.Tag(gameTypeTag) == "" {
		tags = append(tags, Tag{gameTypeTag, n.GameType})
	}
	if position := r.pgnSetUp(start); position != "" {
		tags = append(tags, Tag{setUpTag, "1"}, Tag{fenTag, position})
	}
	return append(tags, slices.DeleteFunc(slices.Clone(r.Tags), isNamed(written...))...)
}

// pgnSetUp returns the start, unless a reader would assume it. One that FEN cannot
// hold is in roka's own notation.
func (r *Record) pgnSetUp(start *interp.State) string {
	game := start.Game()
	usual := start.String() == game.Start().String()
	isVariant := len(r.Rules.Files) > 1 || len(r.Rules.Settings) > 0
	switch fen, err := start.FEN(); {
	case err != nil && !usual:
		return start.String()
	case err != nil, fen == pgnStart, usual && !isVariant && game.Notation().Format == "pdn":
		return ""
	default:
		return fen
	}
}

// pgnMoves plays some moves, and returns them as players write them, with their numbers.
func pgnMoves(state *interp.State, moves []string) (words []string, _ error) {
	last, first := 0, state.Game().Start().Turn()
	for _, text := range moves {
		move, err := state.ParseMove(text)
		if err != nil {
			return nil, err
		}
		word, number := state.RecordText(move), state.MoveNumber()
		switch {
		case number == last:
		case state.Turn() == first:
			word = fmt.Sprintf("%d. %s", number, word)
		default:
			word = fmt.Sprintf("%d... %s", number, word)
		}
		words, last = append(words, word), number
		if err := state.Play(move); err != nil {
			return nil, err
		}
	}
	return words, nil
}
