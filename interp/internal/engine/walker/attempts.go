package walker

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// maxRelaxedEffort bounds a search with violations, which has far more ways than
// there are moves, to about a tenth of a second.
const maxRelaxedEffort = 400_000

// Relaxation says which rules an attempt may break.
type Relaxation struct {
	// MaxViolations is how many, at most.
	MaxViolations int
	// AnyDirection lets a wrong direction be among them.
	AnyDirection bool
	// Path is the cells of the move that is asked about. Violations lead only there.
	Path []core.Cell
	// From is the cell of the only piece on the board to try, or core.NoCell.
	From core.Cell
}

// Attempt is a way of doing a line, whether or not it is a legal move.
type Attempt struct {
	Move
	Piece      core.PieceID
	Violations []Violation
	// Null says that the attempt changes nothing, and so is no move.
	Null bool
	// End is the move as the bans see it.
	End   Snapshot
	trace *traceEntry
}

// Sources returns where each action that the attempt did was written, in order.
func (a *Attempt) Sources() (sources []*core.Source) {
	for entry := a.trace; entry != nil; entry = entry.before {
		sources = append(sources, entry.source)
	}
	slices.Reverse(sources)
	return sources
}

// Headings returns the directions that the attempt faced, in order.
func (a *Attempt) Headings() (dirs []core.Dir) {
	for entry := a.trace; entry != nil && entry.heading != core.NoDir; entry = entry.before {
		dirs = append(dirs, entry.heading)
	}
	slices.Reverse(dirs)
	return dirs
}

// Attempts visits the ways of doing the lines of the player to move, priorities
// and bans aside, with those that a few violations would open. The attempt nearest to
// an illegal move shows what is wrong with it. A search that grows too large
// ends early, and is reported as incomplete.
func Attempts(prog *core.Program, pos *core.Position, relaxation Relaxation, visit func(*Attempt)) (complete bool) {
	r := relaxed{newWalker(prog, maxRelaxedEffort), relaxation, core.SetOf(relaxation.Path...)}
	if relaxation.MaxViolations == 0 {
		r.maxEffort = engine.MaxEffort
	}
	for _, level := range prog.Levels(pos.Turn) {
		for _, line := range level {
			r.line, r.mover = line.Line, pos.Turn
			do := func(s relaxedState) {
				r.relax(line.Line.Action, s, func(s relaxedState) { visit(r.attempt(pos, line, s)) })
			}
			r.start(pos, line, func(s relaxedState) {
				if prog.Offers(line.Line, pos) {
					do(s)
				} else {
					r.violate(Violation{Kind: WrongStage, Action: core.Sequence{At: core.At{Place: line.Line.Source}}}, s, do)
				}
			})
		}
	}
	return r.effort <= r.maxEffort
}

// start calls then with each way in which a line can begin.
func (r relaxed) start(pos *core.Position, line core.PieceLine, then func(relaxedState)) {
	if line.Piece == core.NoPiece {
		then(relaxedState{state: r.begin(pos, core.NoCell)})
		return
	}
	if line.Line.FromHand {
		s := relaxedState{state: r.begin(pos, core.NoCell)}
		if pos.Hands[line.Piece] > 0 {
			then(s)
			return
		}
		s.pos = pos.Clone()
		s.pos.Hands[line.Piece] = 1
		put := core.Put{At: core.At{Place: line.Line.Source}, Piece: line.Piece, FromHand: true}
		r.violate(Violation{Kind: EmptyHand, Action: put}, s, then)
		return
	}
	for cell, standing := range pos.Cells {
		if standing == line.Piece && (r.From == core.NoCell || r.From == core.Cell(cell)) {
			then(relaxedState{state: r.begin(pos, core.Cell(cell))})
		}
	}
}

func (r relaxed) attempt(before *core.Position, line core.PieceLine, s relaxedState) *Attempt {
	move, null := r.finish(before, line, &s.state)
	s.heading = core.NoDir
	return &Attempt{Move: move, Piece: line.Piece, Violations: s.violations, Null: null, End: Snapshot{prog: r.prog, s: s.state}, trace: s.trace}
}
