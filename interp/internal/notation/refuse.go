package notation

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/walker"
)

const (
	// maxListed is how many moves a message names.
	maxListed = 8
	// maxQuoted is how many characters of the user's text a message repeats.
	maxQuoted = 40
)

var (
	moveShape = regexp.MustCompile(`^[@x]?\pL\d+(?:[@]?\pL\d+)*(?:[=/].*)?$`)
	cellName  = regexp.MustCompile(`\pL\d+`)
)

// Options is the legal moves of a position, with their texts.
type Options struct {
	Program  *core.Program
	Position *core.Position
	Moves    []walker.Move
	Texts    []string
}

// Find returns the index of the move that was typed, or says why there is none.
func (o Options) Find(typed string) (int, error) {
	matches := Match(typed, o.Texts)
	switch len(matches) {
	case 1:
		return matches[0], nil
	case 0:
		return 0, fmt.Errorf("%s is not allowed: %s", Quote(typed), o.objection(bareForm(strings.Join(Split(typed), ""))))
	}
	texts := make([]string, len(matches))
	for i, match := range matches {
		texts[i] = o.Texts[match]
	}
	return 0, fmt.Errorf("%s could mean %s", Quote(typed), List(texts, "or"))
}

// objection says in plain words what is wrong with a move in its bare form.
func (o Options) objection(bare string) string {
	player := o.Program.Players[o.Position.Turn].Name
	if bare == pass {
		return fmt.Sprintf("%s may not pass now", player)
	}
	if !moveShape.MatchString(bare) {
		return "that is not a move; moves are written like " + o.Texts[0]
	}
	path, _, _ := strings.Cut(bare, "=")
	names := cellName.FindAllString(path, -1)
	for _, name := range names {
		if findCell(o.Program.Board, name) == core.NoCell {
			return fmt.Sprintf("there is no cell %s on this board", clip(name))
		}
	}
	if longer := o.where(func(i int) bool { return continues(bareForm(o.Texts[i]), bare) }); len(longer) > 0 {
		return "the move must go on: " + List(longer, "or")
	}

	first := findCell(o.Program.Board, names[0])
	moving := len(names) > 1 && strings.HasPrefix(bare, names[0])
	if moving {
		if fault := o.wrongPiece(first); fault != "" {
			return fault
		}
	} else if !strings.HasPrefix(bare, "x") && o.Position.Cells[first] != core.NoPiece && o.Texts[0][0] == '@' {
		return names[0] + " is not empty"
	}
	if line := o.Moves[0].Line; line != nil && line.Priority > core.May {
		return fmt.Sprintf("the rule %q comes first, so %s must play %s", line.Source.Outermost().Text, player, List(o.Texts, "or"))
	}
	if !moving {
		return fmt.Sprintf("%s can play %s", player, List(o.Texts, "or"))
	}
	piece := fmt.Sprintf("the %s on %s", o.Program.Pieces[o.Position.Cells[first]].Name, names[0])
	if own := o.where(func(i int) bool { return o.Moves[i].Origin == first }); len(own) > 0 {
		return fmt.Sprintf("%s can play only %s", piece, List(own, "or"))
	}
	return piece + " has no move"
}

// wrongPiece says why the player to move cannot start on a cell, if so.
func (o Options) wrongPiece(cell core.Cell) string {
	name, id := o.Program.Board.Points[cell].Name, o.Position.Cells[cell]
	if id == core.NoPiece {
		return "there is no piece on " + name
	}
	if piece := o.Program.Pieces[id]; piece.Owner != o.Position.Turn {
		players := o.Program.Players
		return fmt.Sprintf("the %s on %s belongs to %s, and it is the turn of %s",
			piece.Name, name, players[piece.Owner].Name, players[o.Position.Turn].Name)
	}
	return ""
}

// continues reports whether a bare move is another with more cells after it.
func continues(move, start string) bool {
	rest, ok := strings.CutPrefix(move, start)
	return ok && rest != "" && (rest[0] < '0' || rest[0] > '9')
}

func (o Options) where(keep func(i int) bool) (texts []string) {
	for i, text := range o.Texts {
		if keep(i) {
			texts = append(texts, text)
		}
	}
	return texts
}

// List joins some texts as a sentence would, leaving out all but the first few.
func List(texts []string, conjunction string) string {
	last := len(texts) - 1
	switch {
	case last < 1:
		return strings.Join(texts, "")
	case last > maxListed:
		return fmt.Sprintf("%s %s %d others", strings.Join(texts[:maxListed], ", "), conjunction, len(texts)-maxListed)
	}
	return fmt.Sprintf("%s %s %s", strings.Join(texts[:last], ", "), conjunction, texts[last])
}

// Quote makes the user's text safe and short enough for a message.
func Quote(text string) string { return fmt.Sprintf("%q", clip(text)) }

func clip(text string) string {
	if chars := []rune(text); len(chars) > maxQuoted {
		return string(chars[:maxQuoted]) + "…"
	}
	return text
}

func findCell(board *core.Board, name string) core.Cell {
	found := core.NoCell
	for cell, point := range board.Points {
		if point.Name == name {
			return core.Cell(cell)
		}
		if strings.EqualFold(point.Name, name) {
			found = core.Cell(cell)
		}
	}
	return found
}
