package eval

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// raid is the cells on which a player's capturing moves can land. The search at
// the horizon wants only captures, and trying every move to find them would be
// most of its work.
type raid[R rest] struct {
	sheet    *sheet[R]
	landings slot
}

type raidView[R rest] struct {
	*view[R]
	landings slot
}

// captureGenerator has a view for each player.
type captureGenerator[R rest] []raidView[R]

func (d *deriver[R]) captureGenerators() func(engine.Machine) CaptureGenerator {
	raids := d.raids()
	return func(m engine.Machine) CaptureGenerator {
		var g captureGenerator[R]
		for _, r := range raids {
			g = append(g, raidView[R]{r.sheet.view(m), r.landings})
		}
		return g
	}
}

func (g captureGenerator[R]) AppendCaptures(moves []engine.Move) []engine.Move {
	m := g[0].machine
	if g[0].source == nil {
		return m.AppendMoves(moves)
	}
	r := g[m.Turn()]
	r.refresh()
	return r.source.AppendMovesTo(moves, r.sets[r.landings])
}

// raids returns each player's raid.
func (d *deriver[R]) raids() []raid[R] {
	raids := make([]raid[R], d.traits.Seats)
	for player := range raids {
		cells := core.Nowhere
		for _, piece := range d.prog.PiecesOf(core.PlayerID(player)) {
			for _, line := range d.lines(piece) {
				cells = core.Unite(cells, d.raidLandings(line))
			}
		}
		s := newSheet[R](d.prog, d.layout, raidEffort)
		landings, ok := s.enter(cells, core.NoDir)
		if !ok {
			landings = s.constant(s.board)
		}
		raids[player] = raid[R]{s, landings}
	}
	return raids
}

func (d *deriver[R]) everywhere() core.Set { return core.Constant{Cells: d.prog.Board.All()} }

// raidLandings returns the cells on which the first leg of a line must end for it
// to capture. Only direct lines matter, since the others are listed anyway.
func (d *deriver[R]) raidLandings(line *plan.Line) core.Set {
	if !line.Setwise || !d.takes(line) {
		return core.Nowhere
	}
	occupied := core.Subtract(d.everywhere(), core.Vacant{})
	cells, tail := core.Nowhere, core.Sequence{Steps: line.Tail.Steps}
	for _, leg := range line.Legs {
		if leg.Jumps() {
			return d.everywhere()
		}
		if d.shape(leg.Target()).Occupied() {
			cells = occupied
		}
	}
	if core.Contains[core.Land](tail) || core.Contains[core.Put](tail) || core.Contains[core.Grab](tail) {
		return d.everywhere()
	}
	core.Each(tail, func(c core.Capture) { cells = core.Unite(cells, d.touching(c.Cells, occupied)) })
	return cells
}

// touching turns a set inside out: it returns where the moving piece might stand
// for the set to hold one of some cells.
func (d *deriver[R]) touching(cells, some core.Set) core.Set {
	moving := core.Contains[core.Here]
	switch e := cells.(type) {
	case core.Here:
		return some
	case core.Union:
		return core.Unite(d.touching(e.A, some), d.touching(e.B, some))
	case core.Difference:
		return d.touching(e.A, some)
	case core.Intersection:
		if !moving(e.A) {
			e.A, e.B = e.B, e.A
		}
		if plain(e.B) {
			some = core.Intersect(some, e.B)
		}
		return d.touching(e.A, some)
	case core.Beside:
		return d.touching(e.Of, core.Beside{Of: some, Dirs: core.Reversed{Of: e.Dirs}})
	case core.Run:
		if plain(e.Through) && !d.shape(e.Through).May(core.NoPiece) {
			return d.touching(e.From, core.Beside{Of: e.Through, Dirs: core.Reversed{Of: e.Dirs}})
		}
	case core.Along:
		return core.Along{Dirs: e.Dirs, Of: d.touching(e.Of, some)}
	}
	return d.everywhere()
}

// plain reports whether a set is some pieces or cells, or their neighbours. Such a
// set is taken to be the same before a move as after it, which now and then
// misses a capture.
func plain(cells core.Set) bool {
	if e, ok := cells.(core.Beside); ok {
		cells = e.Of
	}
	return plan.ByContent(cells)
}
