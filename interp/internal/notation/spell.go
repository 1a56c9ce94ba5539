package notation

import (
	"regexp"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/walker"
)

// Pass is the spelling of a pass.
const Pass = "pass"

var firstWord = regexp.MustCompile(`\pL[\pL\d_]*`)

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

// part is a piece of a move's text: a sign, and a cell or a label.
type part struct {
	sign string
	act  view.Act
	cell core.Cell
	// label is what is chosen if there is no cell. If it is a number, of is not empty.
	label, of string
	// step is the index of the step that last added to the part, or noStep.
	step int
}

// noStep is the step of a part that only tells a move from others.
const noStep = -1

func labelPart(label, of string, step int) part {
	return part{sign: "=", act: view.Choose, cell: core.NoCell, label: label, of: of, step: step}
}

func (p part) isCell() bool { return p.act != view.Choose }

func (p part) text(board *core.Board) string {
	if p.isCell() {
		return p.sign + board.Points[p.cell].Name
	}
	return p.sign + p.label
}

// isChoiceOf reports whether the part only chooses a cell.
func (p part) isChoiceOf(cell core.Cell) bool {
	return p.sign == ":" && p.act == view.Point && p.cell == cell
}

// textOf writes a move with some parts.
func textOf(prog *core.Program, move *walker.Move, parts []part) string {
	if move.Line == nil {
		return Pass
	}
	var text strings.Builder
	for i, p := range parts {
		if move.Line.IsRoll() && strings.HasPrefix(p.label, rollPrefix) {
			return p.label
		}
		if i == 0 && p.sign == ":" {
			p.sign = ""
		}
		text.WriteString(p.text(prog.Board))
	}
	if cell := text.String(); strings.Trim(cell, numberCharacters) == "" && (len(parts) == 0 || parts[0].isCell()) {
		return cell + "-" + cell // A cell named 12 would pass for a move's number.
	}
	return text.String()
}

// speller turns the steps of a move into parts.
type speller struct {
	prog  *core.Program
	move  *walker.Move
	steps []walker.Step
	parts []part
	// last is the index of the last part with a cell, or -1.
	last int
	// at is where the parts leave the moving piece, if they do.
	at core.Cell
	// jumped says that the piece has jumped another since then, and acted that
	// it has done something there, so that the cell must stay in the text.
	jumped, acted bool
	// secondPiece says that a second piece is moving, which is not written.
	secondPiece bool
	// step is the index of the step being added.
	step int
}

// stepsOf returns a move's steps, in which a piece that it has placed is shifted like any other.
func stepsOf(move *walker.Move) []walker.Step {
	steps, placed := move.Steps(), false
	for i, step := range steps {
		placed = placed || step.Kind == walker.Placed
		if placed && step.Kind == walker.Landed && isShift(move.Line, step.Source) {
			steps[i].Kind = walker.Shifted
		}
	}
	return steps
}

// partsOf returns the parts of a move, without any that tell it from others.
func partsOf(prog *core.Program, move *walker.Move) []part {
	s := speller{prog: prog, move: move, steps: stepsOf(move), last: -1, at: core.NoCell, parts: make([]part, 0, 3)}
	for s.step = range s.steps {
		s.add(s.steps[s.step])
	}
	if s.last < 0 {
		return s.stationary()
	}
	// Of the labels before the first cell, numbers follow that cell and names end the move.
	first := slices.IndexFunc(s.parts, part.isCell)
	if first == 0 {
		return s.parts
	}
	numbers := xslices.Filter(s.parts[:first], func(p part) bool { return p.of != "" })
	names := xslices.Filter(s.parts[:first], func(p part) bool { return p.of == "" })
	return slices.Concat(s.parts[first:first+1], numbers, s.parts[first+1:], names)
}

// cellPartsOf returns those of a move's parts that have a cell.
func cellPartsOf(prog *core.Program, move *walker.Move) []part {
	return slices.DeleteFunc(partsOf(prog, move), func(p part) bool { return !p.isCell() })
}

func (s *speller) add(step walker.Step) {
	switch step.Kind {
	case walker.Landed:
		if !s.secondPiece {
			s.land(step, step.Captures() || s.jumped)
		}
	case walker.Shifted:
		if s.hasChosen(step.From) && s.last == slices.IndexFunc(s.parts, part.isCell) && s.move.Route.To == core.NoCell {
			s.land(step, s.jumped)
		}
	case walker.Placed:
		s.addCell("@", view.Drop, step.To)
		if step.FromHand && dropsSeveralKinds(s.prog, s.prog.Pieces[step.Piece].Owner) {
			s.parts = append(s.parts, labelPart(s.prog.Pieces[step.Piece].Name, "", s.step))
		}
		s.at, s.secondPiece, s.jumped, s.acted = step.To, false, false, false
	case walker.Removed:
		s.addCell("x", view.Point, step.To)
		s.at = core.NoCell
	case walker.Jumped:
		s.jumped = true
	case walker.Captured:
		if isShift(s.move.Line, step.Source) {
			s.jumped = true
		} else {
			s.acted = true
		}
	case walker.Grabbed:
		hasBegun := slices.ContainsFunc(s.parts, func(p part) bool { return p.isCell() && !p.isChoiceOf(p.cell) })
		s.secondPiece, s.at = hasBegun && !s.hasChosen(step.To), core.NoCell
	case walker.Labelled:
		s.parts = append(s.parts, labelPart(step.Label, step.Of, s.step))
		s.acted = s.acted || step.Of != ""
	case walker.Chosen:
		s.parts, s.last = append(s.parts, part{sign: ":", act: view.Point, cell: step.To, step: s.step}), len(s.parts)
	case walker.Picked: // It is written only to tell moves apart.
	}
}

func (s *speller) hasChosen(cell core.Cell) bool {
	return s.last >= 0 && s.parts[s.last].isChoiceOf(cell)
}

// addCell adds a part, in place of one that only chooses its cell.
func (s *speller) addCell(sign string, act view.Act, cell core.Cell) {
	if !s.hasChosen(cell) {
		s.parts, s.last = append(s.parts, part{}), len(s.parts)
	}
	s.parts[s.last] = part{sign: sign, act: act, cell: cell, step: s.step}
}

func (s *speller) land(step walker.Step, capturing bool) {
	chosen := s.hasChosen(step.To)
	if chosen {
		s.parts = slices.Delete(s.parts, s.last, s.last+1)
		for s.last--; s.last >= 0 && !s.parts[s.last].isCell(); {
			s.last--
		}
	}
	switch {
	case s.hasChosen(step.From):
		s.addCell(":", view.Lift, step.From)
	case s.last < 0:
		s.addCell("", view.Lift, step.From)
	case step.From != s.at:
		s.addCell(",", view.Lift, step.From)
	}
	stays := chosen || step.Count > 0
	switch last := &s.parts[s.last]; {
	case capturing:
		s.addCell("x", view.Land, step.To)
	case (last.sign == "-" || last.sign == "@") && !s.acted && !stays:
		last.cell, last.step = step.To, s.step
	default:
		s.addCell("-", view.Land, step.To)
	}
	s.at, s.jumped, s.acted = step.To, false, stays
}

// stationary writes a move in which nothing is chosen, lands or is placed: by a piece
// that it shifts, by what it captures, or else by the cell it is about. A player's own
// move needs none of those if it has a label, and takes one from its line if it has nothing.
func (s *speller) stationary() []part {
	labels, own := s.parts, isOwn(s.prog, s.move.Line)
	if own && len(labels) > 0 {
		labels[0].sign = ""
		return labels
	}
	if parts := firstShift(s.move); parts != nil {
		parts[0].sign = ""
		return append(parts, labels...)
	}
	var parts []part
	for i, step := range s.steps {
		if step.Kind == walker.Jumped || step.Kind == walker.Captured {
			parts = append(parts, part{sign: "x", cell: step.To, act: view.Point, step: i})
		}
	}
	switch {
	case parts != nil:
	case s.move.Subject != core.NoCell:
		parts = []part{{cell: s.move.Subject, act: view.Point, step: noStep}}
	case own:
		parts = []part{{act: view.Choose, cell: core.NoCell, label: firstWord.FindString(s.move.Line.Source.Text + " move"), step: noStep}}
	}
	return append(parts, labels...)
}

// firstShift writes the first piece that a move shifts, if no piece lands.
func firstShift(move *walker.Move) []part {
	steps := stepsOf(move)
	i := slices.IndexFunc(steps, func(step walker.Step) bool { return step.Kind == walker.Shifted })
	if i < 0 || move.Route.From != core.NoCell {
		return nil
	}
	parts := []part{{sign: ",", act: view.Lift, cell: steps[i].From, step: i}, {sign: "-", act: view.Land, cell: steps[i].To, step: i}}
	if i > 0 && steps[i-1].Kind == walker.Captured && steps[i-1].Source == steps[i].Source {
		parts[1].sign = "x"
	}
	return parts
}

// isShift reports whether a line has a shift at a place.
func isShift(line *core.Line, place *core.Source) bool {
	return line != nil && core.Any(line.Action, func(n core.Node) bool {
		shift, ok := n.(core.Shift)
		return ok && shift.Place == place
	})
}

func isOwn(prog *core.Program, line *core.Line) bool {
	for i := range prog.OwnLines {
		if line == &prog.OwnLines[i] {
			return true
		}
	}
	return false
}

// dropsSeveralKinds reports whether several of an owner's kinds are placed from the hand.
func dropsSeveralKinds(prog *core.Program, owner core.PlayerID) bool {
	placed := map[core.PieceID]bool{}
	for _, line := range prog.OwnLines {
		core.Each(line.Action, func(put core.Put) { placed[put.Piece] = placed[put.Piece] || put.FromHand })
	}
	return xslices.Count(prog.PiecesOf(owner), func(id core.PieceID) bool { return placed[id] || prog.Pieces[id].Drops() }) > 1
}
