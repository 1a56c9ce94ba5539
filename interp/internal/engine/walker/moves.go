package walker

import (
	"cmp"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// Move is a legal move, with all that it does.
type Move struct {
	// Line is nil for a pass.
	Line *core.Line
	// Origin is where the line began. Subject is the cell that the move is most
	// about: the first that it picked, or else the one where the cursor ended.
	Origin, Subject core.Cell
	steps           *stepList
	Route           engine.Route
	// Signature identifies the move to any machine.
	Signature engine.Signature
	// Before is the position that a move of a line is made in.
	Before, After *core.Position
	// OtherPaths are the same move by other capturing landings, if its line has AnyPath.
	OtherPaths []Move
}

// Steps returns what the move did, in order.
func (m *Move) Steps() []Step {
	steps := make([]Step, 0, 4) // Enough for most moves.
	for list := m.steps; list != nil; list = list.before {
		steps = append(steps, list.Step)
	}
	slices.Reverse(steps)
	return steps
}

// StepKind says what a step did.
type StepKind int

// The kinds of step.
const (
	Landed   StepKind = iota // From, To and the Piece that was there, or core.NoPiece
	Placed                   // To, Piece and FromHand
	Removed                  // To and Piece, one that the player picked
	Jumped                   // To and Piece, one on the cursor's way
	Captured                 // To and Piece, any other
	Grabbed                  // To
	Labelled                 // Label, and for a number what it is the number Of
	Chosen                   // To, a cell that is a label
	Picked                   // To, any other that was one of several
	Shifted                  // From, To and Piece, one other than the moving piece
)

// Step is one thing that a move did, as someone watching would see it.
type Step struct {
	Kind      StepKind
	From, To  core.Cell
	Piece     core.PieceID
	FromHand  bool
	Label, Of string
	// Count is how many pieces Landed, if they were stacked.
	Count int
	// Source is where the action was written.
	Source *core.Source
	// Position is the one that the action left, and must not be changed.
	Position *core.Position
}

// Captures reports whether the step captured its Piece.
func (s Step) Captures() bool {
	return s.Kind == Landed && s.Piece != core.NoPiece || s.Kind == Removed || s.Kind == Jumped || s.Kind == Captured
}

// legal returns a player's moves, the pass aside.
func (w *walker) legal(pos *core.Position, player core.PlayerID) []Move {
	for _, lines := range w.prog.Levels(player) {
		moves := w.tryLines(pos, lines)
		if len(moves) == 0 {
			continue
		}
		if lines.Longest() {
			moves = w.longest(moves, w.prog.Players[player].TieBreakers)
		}
		return moves
	}
	return nil
}

// longest keeps the moves that capture most, and of those the ones that leave the
// least value of tie-breakers.
func (w *walker) longest(moves []Move, tieBreakers []int) []Move {
	rank := func(m Move) engine.CaptureRank {
		left := 0
		if tieBreakers != nil {
			left = material(m.After, tieBreakers)
		}
		return engine.RankCapture(w.prog, m.Route, left)
	}
	most := rank(slices.MaxFunc(moves, func(a, b Move) int { return cmp.Compare(rank(a), rank(b)) }))
	return slices.DeleteFunc(moves, func(m Move) bool { return rank(m) < most })
}

// bytesPerAction is how much of a position can be copied, compared and hashed for
// the effort of one action.
const bytesPerAction = 160

func (w *walker) tryLines(pos *core.Position, lines core.Level) []Move {
	var moves []Move
	indexes, paths, size := map[engine.Signature]int{}, map[uint64]bool{}, w.prog.Start.Size()
	for _, l := range lines {
		w.run(pos, l.Piece, l.Line, func(s state) {
			if !w.spend(size / bytesPerAction) {
				return
			}
			move, null := w.finish(pos, l, &s)
			path := core.Mix(uint64(move.Signature), s.route.Waypoints)
			if null || paths[path] || l.Line.Weight == 0 && w.banned(&s) {
				return
			}
			paths[path] = true
			if i, known := indexes[move.Signature]; known {
				move.After = moves[i].After // One copy is enough to keep.
				moves[i].OtherPaths = append(moves[i].OtherPaths, move)
				return
			}
			indexes[move.Signature] = len(moves)
			moves = append(moves, move)
			if len(moves) > engine.MaxMoves {
				w.err = engine.TooMany(l.Line.Source)
			} else if len(moves)*size > engine.MaxMemory {
				w.err = engine.TooLarge(l.Line.Source)
			}
		})
	}
	return moves
}

// finish ends a way of doing a line, and reports whether it is a null move that the program
// does not allow.
func (w *walker) finish(before *core.Position, l core.PieceLine, s *state) (_ Move, null bool) {
	s.pos = s.pos.Clone()
	w.captureTaken(s)
	null = !s.again && s.route.Labels == 0 && !w.prog.NullMoves && s.pos.Equal(before, core.Contents)
	if !l.Line.IsRoll() {
		w.endTurn(s, l.Piece)
	}
	move := s.move(l.Line)
	move.Before = before
	return move, null
}

// move returns a finished move.
func (s *state) move(line *core.Line) Move {
	route := s.route.Of(line)
	m := Move{
		Line: line, Origin: s.origin, Subject: s.firstPick, steps: s.steps,
		Route: route, Signature: engine.Sign(route, s.pos), After: s.pos,
	}
	if m.Subject == core.NoCell {
		m.Subject = s.cursor
	}
	return m
}

func (w *walker) captureTaken(s *state) {
	for cell := range s.taken.Cells() {
		if s.pos.Cells[cell] != core.NoPiece {
			w.remove(cell, s)
		}
	}
	s.taken = noCells
}

// endTurn does what follows every move, on a position that is not shared.
func (w *walker) endTurn(s *state, moved core.PieceID) {
	pos := s.pos
	for id, marker := range w.prog.Markers {
		if marker.Lifetime == core.OneMove {
			pos.Marks[id] = s.fresh[id]
		}
	}
	for id, clock := range w.prog.Clocks {
		pos.Clocks[id] = core.Clamp(pos.Clocks[id] + 1)
		if clock.Captures && s.route.Captures > 0 || slices.Contains(clock.Pieces, moved) {
			pos.Clocks[id] = 0
		}
	}
	pos.Last, pos.Turn = w.mover, w.mover
	if s.again {
		return
	}
	for id, counter := range w.prog.Counters {
		if counter.OneTurn {
			clear(pos.Counters[id])
		}
	}
	w.nextTurn(pos)
}

// nextTurn gives the turn to whoever is next, in a position that is not shared.
func (w *walker) nextTurn(pos *core.Position) {
	if order := w.prog.Order; order != nil {
		order.Enter(pos, order.After(order.Stage(pos), pos.Out))
	} else {
		pos.Turn = w.prog.After(pos.Turn, pos.Out)
	}
}

func (w *walker) banned(s *state) bool {
	s.heading = core.NoDir
	return slices.ContainsFunc(w.prog.Players[w.mover].Bans, func(ban core.Ban) bool {
		return w.holds(ban.When, s)
	})
}

// pass returns the move that only hands the turn on.
func (w *walker) pass(pos *core.Position) Move {
	s := w.begin(pos.Clone(), core.NoCell)
	w.mover = pos.Turn
	w.endTurn(&s, core.NoPiece)
	return s.move(nil)
}
