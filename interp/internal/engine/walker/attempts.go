package walker

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// maxLenientEffort bounds a search with faults, which has far more ways than
// there are moves, to about a tenth of a second.
const maxLenientEffort = 400_000

// Leniency says which rules an attempt may break.
type Leniency struct {
	// Faults is how many, at most.
	Faults int
	// Astray lets a wrong direction be among them.
	Astray bool
	// Path is the cells of the move that is asked about. Faults lead only there.
	Path []core.Cell
	// From is the cell of the only piece on the board to try, or core.NoCell.
	From core.Cell
}

// Attempt is a way of doing a line, whether or not it is a legal move.
type Attempt struct {
	Move
	Piece  core.PieceID
	Faults []Fault
	// Idle says that the attempt changes nothing, and so is no move.
	Idle bool
	// End is the move as the bans see it.
	End  Scene
	done *deed
}

// Sources returns where each action that the attempt did was written, in order.
func (a *Attempt) Sources() (sources []*core.Source) {
	for d := a.done; d != nil; d = d.before {
		sources = append(sources, d.source)
	}
	slices.Reverse(sources)
	return sources
}

// Headings returns the directions that the attempt faced, in order.
func (a *Attempt) Headings() (dirs []core.Dir) {
	for d := a.done; d != nil && d.heading != core.NoDir; d = d.before {
		dirs = append(dirs, d.heading)
	}
	slices.Reverse(dirs)
	return dirs
}

// Attempts visits the ways of doing the lines of the player to move, priorities
// and bans aside, with those that a few faults would open. The attempt nearest to
// an illegal move shows what is wrong with it. A search that grows too large
// ends early.
func Attempts(prog *core.Program, pos *core.Position, leniency Leniency, visit func(*Attempt)) {
	l := lenient{newWalker(prog, maxLenientEffort), leniency, core.SetOf(leniency.Path...)}
	if leniency.Faults == 0 {
		l.maxEffort = engine.MaxEffort
	}
	for _, level := range prog.Levels(pos.Turn) {
		for _, line := range level {
			l.line, l.mover = line.Line, pos.Turn
			do := func(s way) { l.bend(line.Line.Action, s, func(s way) { visit(l.attempt(pos, line, s)) }) }
			l.start(pos, line, func(s way) {
				if prog.Offers(line.Line, pos) {
					do(s)
				} else {
					l.forgive(Fault{Kind: Untimely, Action: core.Sequence{At: core.At{Place: line.Line.Source}}}, s, do)
				}
			})
		}
	}
}

// start calls then with each way in which a line can begin.
func (l lenient) start(pos *core.Position, line core.PieceLine, then func(way)) {
	if line.Line.FromHand {
		s := way{state: l.begin(pos, core.NoCell)}
		if pos.Hands[line.Piece] > 0 {
			then(s)
			return
		}
		s.pos = pos.Clone()
		s.pos.Hands[line.Piece] = 1
		put := core.Put{At: core.At{Place: line.Line.Source}, Piece: line.Piece, FromHand: true}
		l.forgive(Fault{Kind: EmptyHand, Action: put}, s, then)
		return
	}
	for cell, standing := range pos.Cells {
		if standing == line.Piece && (l.From == core.NoCell || l.From == core.Cell(cell)) {
			then(way{state: l.begin(pos, core.Cell(cell))})
		}
	}
}

func (l lenient) attempt(before *core.Position, line core.PieceLine, s way) *Attempt {
	move, idle := l.finish(before, line, &s.state)
	s.heading = core.NoDir
	return &Attempt{Move: move, Piece: line.Piece, Faults: s.faults, Idle: idle, End: Scene{l.prog, s.state}, done: s.done}
}
