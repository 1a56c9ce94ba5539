package kernel

import (
	"reflect"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// laneBuilder turns the legs of one line into lanes.
type laneBuilder[R rest] struct {
	*compiler[R]
	line    *line[R]
	planned *plan.Line
	// way is what the line's ways share, and pieces the register they start from.
	way    way[R]
	pieces int
	// temporaries are the sets of line.temporary.
	temporaries []core.Set
}

func (b *laneBuilder[R]) build() (kernel engine.Kernel) {
	b.pieces = b.way.piece.own
	if _, all := b.planned.Sources.(core.Holding); !all {
		b.pieces = b.temporary(b.planned.Sources, core.NoDir)
	}
	if b.planned.Floods {
		b.addRoam(b.planned.Legs)
		return engine.Flood
	}
	if b.tableIsBetter() {
		var dirs []core.Dir
		for _, leg := range b.planned.Legs {
			dirs = append(dirs, leg.Heading())
		}
		for _, leg := range b.planned.Legs {
			b.addShifts(leg)
		}
		b.line.steps, b.line.lanes.shifts = b.line.lanes.shifts, nil
		b.addTable(b.planned.Legs[0], b.shifter(dirs...).neighbours)
		return engine.Table
	}
	for _, leg := range b.planned.Legs {
		switch {
		case leg.Put != nil:
			kernel = engine.Drop
			b.addDrop(leg)
		case leg.Anywhere != nil:
			kernel = engine.Table
			b.addTable(leg, slices.Repeat([]set[R]{b.board}, len(b.layout.Cell)))
		case !leg.Loops():
			kernel = engine.Shift
			b.addShifts(leg)
		case leg.Hops[0].Times == nil:
			kernel = engine.Ray
			b.addRay(leg)
		default:
			kernel = engine.Counted
			b.addCounted(leg)
		}
	}
	return kernel
}

// tableIsBetter reports whether the legs are single steps to the same cells, and
// the pieces are likely to be fewer than the shifts that they would need.
func (b *laneBuilder[R]) tableIsBetter() bool {
	shifts, legs := 0, b.planned.Legs
	for _, leg := range legs {
		if len(leg.Hops) != 1 || plan.ReadsHeading(leg.Target()) || !reflect.DeepEqual(leg.Target(), legs[0].Target()) {
			return false
		}
		shifts += len(b.layout.Offsets[leg.Heading()])
	}
	return b.startingWith(b.planned.Piece) < shifts && !plan.ReadsHeading(core.Sequence{Steps: b.planned.Tail.Steps})
}

// startingWith returns how many of a piece there are at the start.
func (c *compiler[R]) startingWith(id core.PieceID) int {
	n := c.prog.Start.Hands[id]
	for _, piece := range c.prog.Start.Cells {
		if piece == id {
			n++
		}
	}
	return n
}

// operand returns a set as a term, through a temporary if need be.
func (b *laneBuilder[R]) operand(s core.Set, heading core.Dir) term[R] {
	if t, ok := b.term(s); ok {
		return t
	}
	return term[R]{reg: b.temporary(s, heading), mask: b.board}
}

func (b *laneBuilder[R]) temporary(s core.Set, heading core.Dir) int {
	if !plan.ReadsHeading(s) {
		for i, known := range b.temporaries {
			if reflect.DeepEqual(s, known) {
				return b.line.temporary[i].reg
			}
		}
	}
	reg := b.reserve(1)
	b.temporaries = append(b.temporaries, s)
	b.line.temporary = append(b.line.temporary, temporary[R]{reg, b.set(s, heading)})
	return reg
}

// wayOf returns the way of a leg.
func (b *laneBuilder[R]) wayOf(leg plan.Leg, kind wayKind) way[R] {
	w := b.way
	w.kind, w.heading = kind, leg.Heading()
	w.captures = leg.Put == nil && (leg.Jumps() || plan.BoundOf(b.prog, b.cells, leg.Target()).Occupied())
	return w
}

func (b *laneBuilder[R]) addDrop(leg plan.Leg) {
	w := b.wayOf(leg, dropping)
	w.put, w.piece = leg.Put, b.compiler.pieces[leg.Put.Piece]
	to := b.operand(core.Intersect(leg.Anywhere, core.Vacant{}), core.NoDir)
	b.line.lanes.drops = append(b.line.lanes.drops, dropLane[R]{way: b.addWay(w), hand: int(b.planned.Piece), to: to})
}

func (b *laneBuilder[R]) addTable(leg plan.Leg, neighbours []set[R]) {
	b.line.lanes.tables = append(b.line.lanes.tables, tableLane[R]{
		way: b.addWay(b.wayOf(leg, lookingUp)), pieces: b.pieces,
		neighbours: neighbours, to: b.operand(leg.Target(), leg.Heading()),
	})
}

func (b *laneBuilder[R]) addRay(leg plan.Leg) {
	dir := leg.Heading()
	w := b.wayOf(leg, sliding)
	w.back = b.raysOf(b.prog.Board.Directions[dir].Opposite)
	lane := rayLane[R]{
		way: b.addWay(w), pieces: b.pieces, rays: b.raysOf(dir),
		through: b.operand(leg.Hops[0].To, dir), to: b.operand(leg.Target(), dir),
	}
	lane.through.mask, lane.to.mask = lane.through.mask.And(lane.rays.ends), lane.to.mask.And(lane.rays.ends)
	b.line.lanes.rays = append(b.line.lanes.rays, lane)
}

func (b *laneBuilder[R]) addCounted(leg plan.Leg) {
	dir := leg.Heading()
	w := b.wayOf(leg, counting)
	w.slide = &countedSlide[R]{
		rays: b.raysOf(dir), crossed: b.number(leg.Hops[0].Times, dir),
		through: b.operand(leg.Hops[0].To, dir), to: b.operand(leg.Target(), dir),
	}
	way, lanes := b.addWay(w), b.line.lanes.counted
	if last := len(lanes) - 1; last >= 0 && b.line.fork == nil && lanes[last].way+lanes[last].directions == way {
		lanes[last].directions++
		return
	}
	b.line.lanes.counted = append(b.line.lanes.counted, countedLane{way: way, directions: 1, pieces: b.pieces})
}

// course is a leg made of given shifts: the offset from its start after each
// hop, and the cells where it can end.
type course[R rest] struct {
	offsets []int
	ends    set[R]
}

// addShifts adds a lane for each series of shifts that a leg is somewhere.
func (b *laneBuilder[R]) addShifts(leg plan.Leg) {
	courses := []course[R]{{offsets: []int{0}, ends: b.board}}
	operands := make([]term[R], len(leg.Hops))
	for i, hop := range leg.Hops {
		operands[i] = b.operand(hop.To, hop.Dir)
		var longer []course[R]
		for _, c := range courses {
			for _, s := range b.shifter(hop.Dir).shifts {
				if ends := c.ends.Shift(s.offset).And(s.ends).And(operands[i].mask); !ends.Empty() {
					longer = append(longer, course[R]{append(slices.Clip(c.offsets), c.offsets[i]+s.offset), ends})
				}
			}
		}
		courses = longer
	}
	for _, c := range courses {
		b.addCourse(leg, c, operands)
	}
}

func (b *laneBuilder[R]) addCourse(leg plan.Leg, c course[R], operands []term[R]) {
	last := len(leg.Hops) - 1
	w := b.wayOf(leg, shifting)
	w.offset = c.offsets[last+1]
	var probes pattern[R]
	for i, hop := range leg.Hops[:last] {
		back := w.offset - c.offsets[i+1]
		probes = append(probes, operands[i].probe().moved(shift[R]{back, c.ends}))
		if hop.Capture {
			w.preyOffset = back
		}
	}
	lane := shiftLane[R]{way: b.addWay(w), pieces: b.pieces, offset: w.offset, to: operands[last]}
	lane.to.mask = c.ends
	if probes == nil {
		b.line.lanes.shifts = append(b.line.lanes.shifts, lane)
	} else {
		b.line.lanes.jumps = append(b.line.lanes.jumps, jumpLane[R]{lane, probes})
	}
}
