package session

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/xslices"
)

// Ply is a move that has been played.
type Ply struct {
	// Side is an index into the seats.
	Side int
	Text string
	// Effects says what the move took and changed, such as "took pawn d5". It
	// is empty for a quiet move.
	Effects string

	stops   []view.Stop
	changed []core.Cell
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

// PiecePath returns the cells along which a move took its first piece, if it moved one.
func (s *Session) PiecePath(ply Ply) (cells []string) {
	for i, stop := range ply.stops {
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
	ply := Ply{Side: s.Turn(), Text: s.state.MoveText(move)}
	ply.stops = s.stopsOf(ply.Text)
	before := s.view.Position().Cells
	if err := s.state.Play(move); err != nil {
		return err
	}
	s.refresh()
	ply.changed = changedCells(applyStops(before, ply.stops), s.view.Position().Cells, ply.stops)
	ply.Effects = s.effects(ply)
	s.played = append(s.played, ply)
	return nil
}

func (s *Session) stopsOf(text string) []view.Stop {
	moves := s.view.Moves()
	if i := slices.IndexFunc(moves, func(m view.Move) bool { return m.Text == text }); i >= 0 {
		return moves[i].Stops
	}
	return nil
}

// applyStops returns the board as some stops of a move leave it, with no other effects.
func applyStops(cells []core.PieceID, stops []view.Stop) []core.PieceID {
	cells = slices.Clone(cells)
	for i, stop := range stops {
		carried := stop.Piece
		if stop.Act == view.Land {
			from := stops[i-1].Cell
			carried, cells[from] = cells[from], core.NoPiece
		}
		for _, capture := range stop.Captures {
			cells[capture.Cell] = core.NoPiece
		}
		if stop.Act == view.Land || stop.Act == view.Drop {
			cells[stop.Cell] = carried
		}
	}
	return cells
}

// changedCells returns where a piece off a move's path became another.
func changedCells(expected, actual []core.PieceID, stops []view.Stop) (changed []core.Cell) {
	for i, piece := range actual {
		cell := core.Cell(i)
		onPath := func(stop view.Stop) bool { return stop.Cell == cell }
		if piece != expected[i] && piece != core.NoPiece && expected[i] != core.NoPiece && !slices.ContainsFunc(stops, onPath) {
			changed = append(changed, cell)
		}
	}
	return changed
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
	for at >= 0 && !s.seats[s.played[at].Side].Human && !s.Unattended() {
		at--
	}
	return at
}

// CanUndo reports whether Undo would do anything.
func (s *Session) CanUndo() bool { return s.resigned != "" || s.undoPoint() >= 0 }

// Undo takes back a resignation, or else a person's last move and the replies
// to it. Where no person plays it takes back one move.
func (s *Session) Undo() bool {
	if !s.CanUndo() {
		return false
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
