package eval

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// Quiescence search wants only captures, and trying every move to find them would be
// most of its work. So each player's captures are bounded by a set of target cells, and
// the machine lists only the moves whose first leg ends on one.

// captureGenerator has a graph for each player, whose result is the targets.
type captureGenerator[R rest] struct {
	machine   engine.Machine
	positions []*position[R]
	targets   []slot
}

// captureGenerators returns Model.NewCaptureGenerator.
func (d *deriver[R]) captureGenerators() func(engine.Machine) CaptureGenerator {
	graphs, targets := make([]*graph[R], d.traits.Seats), make([]slot, d.traits.Seats)
	for player := range graphs {
		cells := core.Nowhere
		for _, piece := range d.prog.PiecesOf(core.PlayerID(player)) {
			for _, line := range d.lines(piece) {
				cells = core.Unite(cells, d.captureTargets(line))
			}
		}
		g := newGraph[R](d.prog, d.layout, maxTargetsSize)
		result, ok := g.compile(cells, core.NoDir)
		if !ok {
			result = g.constant(g.board)
		}
		graphs[player], targets[player] = g, result
	}
	return func(m engine.Machine) CaptureGenerator {
		c := &captureGenerator[R]{machine: m, targets: targets}
		for _, g := range graphs {
			c.positions = append(c.positions, g.newPosition(m))
		}
		return c
	}
}

func (c *captureGenerator[R]) AppendCaptures(moves []engine.Move) []engine.Move {
	turn := c.machine.Turn()
	pos := c.positions[turn]
	if pos.kernel == nil {
		return c.machine.AppendMoves(moves)
	}
	pos.refresh()
	return pos.kernel.AppendMovesTo(moves, pos.sets[c.targets[turn]])
}

func (c *captureGenerator[R]) ExchangeLoss(move engine.Move, values []int) int {
	if kernel := c.positions[0].kernel; kernel != nil {
		return kernel.ExchangeLoss(move, values)
	}
	return 0
}

func (d *deriver[R]) everywhere() core.Set { return core.Constant{Cells: d.prog.Board.All()} }

// captureTargets returns the cells on which the first leg of a line must end for it
// to capture. Lines that are not setwise, and legs that jump, are listed anyway.
func (d *deriver[R]) captureTargets(line *plan.Line) core.Set {
	onlyJumps := !slices.ContainsFunc(line.Legs, func(leg plan.Leg) bool { return !leg.Jumps() })
	if !line.Setwise || onlyJumps || !d.mayCapture(line) {
		return core.Nowhere
	}
	occupied := core.Subtract(d.everywhere(), core.Vacant{})
	cells, tail := core.Nowhere, core.Sequence{Steps: line.Tail.Steps}
	for _, leg := range line.Legs {
		if d.contentBound(leg.Target()).Occupied() {
			cells = occupied
		}
	}
	if core.EffectsOf(tail).Has(core.MovesPieces | core.Displaces | core.WritesHere) {
		return d.everywhere()
	}
	core.Each(tail, func(action core.Action) {
		if capture, ok := action.(core.Capture); ok {
			cells = core.Unite(cells, d.preimage(capture.Cells, occupied))
		} else if core.OwnEffects(action).Has(core.Captures) {
			cells = d.everywhere()
		}
	})
	return cells
}

// preimage returns where the moving piece might stand for a set to meet some victims.
func (d *deriver[R]) preimage(cells, victims core.Set) core.Set {
	switch e := cells.(type) {
	case core.Here:
		return victims
	case core.Union:
		return core.Unite(d.preimage(e.A, victims), d.preimage(e.B, victims))
	case core.Difference:
		return d.preimage(e.A, victims)
	case core.Intersection:
		if !core.EffectsOf(e.A).Has(core.ReadsHere) {
			e.A, e.B = e.B, e.A
		}
		if isStable(e.B) {
			victims = core.Intersect(victims, e.B)
		}
		return d.preimage(e.A, victims)
	case core.Beside:
		return d.preimage(e.Of, core.Beside{Of: victims, Dirs: core.Reversed{Of: e.Dirs}})
	case core.Run:
		if !isStable(e.Through) || d.contentBound(e.Through).May(core.NoPiece) {
			return d.everywhere()
		}
		return d.preimage(e.From, core.Beside{Of: e.Through, Dirs: core.Reversed{Of: e.Dirs}})
	case core.Along:
		return core.Along{Dirs: e.Dirs, Of: d.preimage(e.Of, victims)}
	default:
		return d.everywhere()
	}
}

// isStable reports whether a set is some pieces or cells, or their neighbours. Such a
// set is taken to be the same before a move as after it, which now and then
// misses a capture.
func isStable(cells core.Set) bool {
	if e, ok := cells.(core.Beside); ok {
		cells = e.Of
	}
	return plan.ByContent(cells)
}
