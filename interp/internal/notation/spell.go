package notation

import (
	"fmt"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/walker"
)

// Pass is the spelling of a pass.
const Pass = "pass"

// Spell returns the text of each legal move of a position. No two are equal.
func Spell(prog *core.Program, moves []walker.Move) []string {
	texts := make([]string, len(moves))
	for i, parts := range sideEffects(prog, moves) {
		texts[i] = spell(prog, &moves[i])
		for _, p := range parts {
			texts[i] += p.sign + prog.Board.Points[p.cell].Name
		}
	}
	return numberAlike(texts)
}

// SpellRoutes is Spell for moves whose steps are not known. It writes them by their
// first and last cells.
func SpellRoutes(board *core.Board, moves []engine.Signed) []string {
	texts := make([]string, len(moves))
	for i, m := range moves {
		switch route := m.Route; {
		case route.To == core.NoCell:
			texts[i] = "move"
		case route.From == core.NoCell:
			texts[i] = "@" + board.Points[route.To].Name
		case route.Captures > 0:
			texts[i] = board.Points[route.From].Name + "x" + board.Points[route.To].Name
		default:
			texts[i] = board.Points[route.From].Name + "-" + board.Points[route.To].Name
		}
	}
	return numberAlike(texts)
}

// numberAlike adds a number to each text that is not unique.
func numberAlike(texts []string) []string {
	alike, numbered := make(map[string]int, len(texts)), map[string]int{}
	for _, text := range texts {
		alike[text]++
	}
	for i, text := range texts {
		if alike[text] > 1 {
			numbered[text]++
			texts[i] = fmt.Sprintf("%s/%d", text, numbered[text])
		}
	}
	return texts
}

// part is a piece of a move's text: a sign, a cell and any labels.
type part struct {
	sign   string
	cell   core.Cell
	labels string
	act    view.Act
	// step is the index of the step that last added to the part.
	step int
}

// speller turns the steps of a move into parts.
type speller struct {
	prog  *core.Program
	parts []part
	// at is where the last part leaves the moving piece, if it does.
	at core.Cell
	// jumped says that the piece has jumped another since then, and acted that
	// it has done something there, so that the cell must stay in the text.
	jumped, acted bool
	// secondPiece says that a second piece is moving, which is not written.
	secondPiece bool
	// labels are those given before the first part.
	labels string
	// step is the index of the step being added.
	step int
}

func spell(prog *core.Program, move *walker.Move) string {
	if move.Line == nil {
		return Pass
	}
	s := partsOf(prog, move)
	var text strings.Builder
	for _, p := range s.parts {
		text.WriteString(p.sign)
		text.WriteString(prog.Board.Points[p.cell].Name)
		text.WriteString(p.labels)
	}
	if cell := text.String(); s.labels == "" && strings.Trim(cell, numberCharacters) == "" {
		return cell + "-" + cell // A cell named 12 would pass for a move's number.
	}
	return text.String() + s.labels
}

func partsOf(prog *core.Program, move *walker.Move) speller {
	s := speller{prog: prog, at: core.NoCell, parts: make([]part, 0, 3)}
	for i, step := range move.Steps() {
		s.step = i
		s.add(step)
	}
	if len(s.parts) == 0 {
		s.parts = stationary(move)
	}
	return s
}

func (s *speller) add(step walker.Step) {
	switch step.Kind {
	case walker.Landed:
		if !s.secondPiece {
			s.land(step.From, step.To, step.Captures() || s.jumped)
		}
	case walker.Placed:
		placed := part{sign: "@", cell: step.To, act: view.Drop, step: s.step}
		if step.FromHand && dropsSeveralKinds(s.prog, s.prog.Pieces[step.Piece].Owner) {
			placed.labels = "=" + s.prog.Pieces[step.Piece].Name
		}
		s.parts, s.at = append(s.parts, placed), step.To
		s.secondPiece, s.jumped, s.acted = false, false, false
	case walker.Removed:
		s.parts, s.at = append(s.parts, part{sign: "x", cell: step.To, act: view.Point, step: s.step}), core.NoCell
	case walker.Jumped:
		s.jumped = true
	case walker.Captured:
		s.acted = true
	case walker.Grabbed:
		s.secondPiece, s.at = len(s.parts) > 0, core.NoCell
	case walker.Labelled:
		if len(s.parts) == 0 {
			s.labels += "=" + step.Label
		} else {
			s.parts[len(s.parts)-1].labels += "=" + step.Label
		}
	}
}

func (s *speller) land(from, to core.Cell, capturing bool) {
	if from != s.at {
		start := part{cell: from, act: view.Lift, step: s.step}
		if len(s.parts) > 0 {
			start.sign = ","
		}
		s.parts = append(s.parts, start)
	}
	last := &s.parts[len(s.parts)-1]
	switch {
	case capturing:
		s.parts = append(s.parts, part{sign: "x", cell: to, act: view.Land, step: s.step})
	case (last.sign == "-" || last.sign == "@") && !s.acted:
		last.cell, last.step = to, s.step
	default:
		s.parts = append(s.parts, part{sign: "-", cell: to, act: view.Land, step: s.step})
	}
	s.at, s.jumped, s.acted = to, false, false
}

// stationary writes a move in which nothing lands or is placed: by what it
// captures, or else by the cells it is about.
func stationary(move *walker.Move) (parts []part) {
	for i, step := range move.Steps() {
		if step.Kind == walker.Jumped || step.Kind == walker.Captured {
			parts = append(parts, part{sign: "x", cell: step.To, act: view.Point, step: i})
		}
	}
	if len(parts) == 0 && move.Subject != core.NoCell {
		parts = []part{{cell: move.Subject, act: view.Point}}
	}
	return parts
}

func dropsSeveralKinds(prog *core.Program, player core.PlayerID) bool {
	kinds := 0
	for _, id := range prog.PiecesOf(player) {
		if prog.Pieces[id].Drops() {
			kinds++
		}
	}
	return kinds > 1
}
