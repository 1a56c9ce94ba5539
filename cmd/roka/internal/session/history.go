package session

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp"
)

// Ply is a move that has been played.
type Ply struct {
	// Side is an index into the seats.
	Side int
	Text string
	// Chance says that the side rolled it, and did not choose it.
	Chance bool
	// Effects says what the move took and changed, such as "took pawn d5". It
	// is empty for a quiet move.
	Effects string

	stops   []view.Stop
	changed []core.Cell
}

// Mover names who made the ply. Dice are rolled by a side, but any other random move is nobody's.
func (p Ply) Mover(game *interp.Game) string {
	if p.Chance && !strings.HasPrefix(p.Text, "roll:") {
		return "chance"
	}
	return game.Players()[p.Side]
}

func (p Ply) captures() (all []view.Capture) {
	for _, stop := range p.stops {
		all = append(all, stop.Captures...)
	}
	return all
}

// Plies returns the moves so far.
func (s *Session) Plies() []Ply { return slices.Clone(s.played) }

// PlyCount returns how many moves have been played.
func (s *Session) PlyCount() int { return len(s.played) }

// Moves returns the texts of the moves so far.
func (s *Session) Moves() []string {
	return xslices.Map(s.played, func(ply Ply) string { return ply.Text })
}

// Last returns the last move, if there is one.
func (s *Session) Last() (Ply, bool) {
	if len(s.played) == 0 {
		return Ply{}, false
	}
	return s.played[len(s.played)-1], true
}

// Latest returns the last move that a player chose, if there is one, and the rolls since.
func (s *Session) Latest() []Ply {
	at := len(s.played) - 1
	for at > 0 && s.played[at].Chance {
		at--
	}
	return slices.Clone(s.played[max(at, 0):])
}

// PiecePath returns the cells along which a move took its first piece, if it moved one.
func (s *Session) PiecePath(ply Ply) (cells []string) {
	for i, stop := range xslices.Filter(ply.stops, isCell) {
		if i == 0 && stop.Act != view.Lift || i > 0 && stop.Act != view.Land {
			break
		}
		cells = append(cells, s.name(stop.Cell))
	}
	return cells
}

// apply plays a move for whichever side is to move.
func (s *Session) apply(text string) error {
	move, err := s.state.ParseMove(text)
	if err != nil {
		return err
	}
	ply := Ply{Side: s.Turn(), Text: s.state.MoveText(move), Chance: s.state.Chance()}
	ply.stops = s.stopsOf(ply.Text)
	before, arrived := s.view.Position().Cells, s.unshown(ply)
	if err := s.state.Play(move); err != nil {
		return err
	}
	s.refresh()
	s.arrived = arrived
	ply.changed = turnedCells(before, s.view.Position().Cells, ply.stops)
	ply.Effects = s.effects(ply)
	if ply.Chance && s.rolls() == len(s.dice.seen) {
		s.dice.seen = append(s.dice.seen, ply.Text)
	}
	s.played = append(s.played, ply)
	return nil
}

// stopsOf returns the stops of a legal move.
func (s *Session) stopsOf(text string) []view.Stop {
	moves := s.view.Moves()
	if i := slices.IndexFunc(moves, func(m view.Move) bool { return m.Text == text }); i >= 0 {
		return moves[i].Stops
	}
	return nil
}

// turnedCells returns where a move made a piece another, in a way that its stops do not tell.
func turnedCells(before, after []core.PieceID, stops []view.Stop) (turned []core.Cell) {
	told := view.Overlay{Lights: map[core.Cell]view.Light{}, Ghosts: map[core.Cell]core.PieceID{}}
	highlightPath(told, stops, view.Moved)
	for i, piece := range after {
		if piece != before[i] && piece != core.NoPiece && before[i] != core.NoPiece && told.Lights[core.Cell(i)] == 0 {
			turned = append(turned, core.Cell(i))
		}
	}
	return turned
}

func (s *Session) effects(ply Ply) string {
	var kinds, phrases []string
	cells := map[string][]core.Cell{}
	for _, capture := range ply.captures() {
		kind := s.program.Pieces[capture.Piece].Name
		if cells[kind] == nil {
			kinds = append(kinds, kind)
		}
		cells[kind] = append(cells[kind], capture.Cell)
	}
	for _, kind := range kinds {
		phrases = append(phrases, fmt.Sprintf("took %s %s", kind, strings.Join(s.names(cells[kind]), " ")))
	}
	if ply.changed != nil {
		phrases = append(phrases, "turned "+strings.Join(s.names(ply.changed), " "))
	}
	return strings.Join(phrases, ", ")
}

// Consequences says in a sentence what Effects abbreviates, such as "It takes
// the pawn on d5." It is empty for a quiet move.
func (s *Session) Consequences(ply Ply) string {
	var taken, clauses []string
	for _, capture := range ply.captures() {
		taken = append(taken, fmt.Sprintf("the %s on %s", s.program.Pieces[capture.Piece].Name, s.name(capture.Cell)))
	}
	if taken != nil {
		clauses = append(clauses, "takes "+english.WordSeries(taken, "and"))
	}
	if ply.changed != nil {
		clauses = append(clauses, "turns what stands on "+english.WordSeries(s.names(ply.changed), "and"))
	}
	if clauses == nil {
		return ""
	}
	return "It " + strings.Join(clauses, ", and ") + "."
}

// undoPoint returns how many plies Undo would leave, or -1 if it has nothing to
// take back.
func (s *Session) undoPoint() int {
	at := len(s.played) - 1
	for at >= 0 && (s.played[at].Chance || !s.seats[s.played[at].Side].Human) && !s.Unattended() {
		at--
	}
	return at
}

// replacedGame is a game as Restart found it.
type replacedGame struct {
	state    *interp.State
	played   []Ply
	resigned string
	dice     dice
}

// CanUndo reports whether Undo would do anything.
func (s *Session) CanUndo() bool {
	return len(s.partial.path) > 0 || s.resigned != "" || s.undoPoint() >= 0 || len(s.replaced) > 0
}

// Undo takes back the last pick of a move being entered, or a resignation, or else a person's
// last move and the rolls and replies after it. Where no person plays it takes back one move.
// With none of those left, it takes back a Restart.
func (s *Session) Undo() bool {
	switch {
	case !s.CanUndo():
		return false
	case len(s.partial.path) > 0:
		return s.Back()
	case s.resigned == "" && s.undoPoint() < 0:
		old := s.replaced[len(s.replaced)-1]
		s.state, s.played, s.resigned, s.dice = old.state, old.played, old.resigned, old.dice
		s.replaced, s.undone, s.restarts = s.replaced[:len(s.replaced)-1], nil, s.restarts+1
		s.refresh()
		s.notify()
		return true
	}
	for at := s.undoPoint(); s.resigned == "" && len(s.played) > at; {
		last := len(s.played) - 1
		s.played, s.undone = s.played[:last], append(s.undone, s.played[last])
		s.state.Undo()
	}
	s.resigned = ""
	s.refresh()
	s.notify()
	return true
}

// canRedo reports whether Redo would do anything.
func (s *Session) canRedo() bool { return len(s.undone) > 0 && !s.Over() }

// Redo plays again what one Undo took back.
func (s *Session) Redo() bool {
	if !s.canRedo() {
		return false
	}
	for s.canRedo() {
		last := len(s.undone) - 1
		if err := s.apply(s.undone[last].Text); err != nil {
			return false // It was played from this position before, so it is legal.
		}
		s.undone = s.undone[:last]
		if s.HumanToMove() || s.Unattended() {
			break
		}
	}
	s.notify()
	return true
}
