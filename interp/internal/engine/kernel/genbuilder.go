package kernel

import (
	"reflect"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// genBuilder turns the legs of one line into generators.
type genBuilder[R rest] struct {
	*compiler[R]
	line    *line[R]
	planned *plan.Line
	// class is what the line's classes share, and pieces the register they start from.
	class  moveClass[R]
	pieces int
	// quiet, unless nil, ends the moves after which the tail cannot fork.
	quiet *ending[R]
	// temporaries are the sets of line.temporary.
	temporaries []core.Set
	generators  []generator[R]
	// The legs that wait to be put in lanes.
	shifts []shiftLeg[R]
	rays   []rayLeg[R]
	// counted is the class of each counted slide.
	counted []int32
}

// build gives the line its generator, and names the kernel of its last leg.
func (b *genBuilder[R]) build() engine.Kernel {
	kernel := b.addLegs()
	generators, temporaries := b.generators, b.line.temporary
	b.line.generate = func(m *machine[R]) {
		m.computeTemporaries(temporaries)
		for _, generate := range generators {
			generate(m)
		}
	}
	if len(generators) == 1 && temporaries == nil {
		b.line.generate = generators[0]
	}
	return kernel
}

func (b *genBuilder[R]) addLegs() (kernel engine.Kernel) {
	b.pieces = b.class.piece.own
	if _, all := b.planned.Sources.(core.Holding); !all && !b.line.offBoard {
		b.pieces = b.temporary(b.planned.Sources, core.NoDir)
	}
	if b.planned.Floods {
		b.addFlood(b.planned.Legs)
		return engine.Flood
	}
	if b.tableIsBetter() {
		var dirs []core.Dir
		for _, leg := range b.planned.Legs {
			dirs = append(dirs, leg.Heading())
			b.addShifts(leg)
		}
		b.line.steps = b.shifts
		b.addTable(b.planned.Legs[0], b.adjacency(dirs...).Neighbours)
		return engine.Table
	}
	for _, leg := range b.planned.Legs {
		switch {
		case leg.Put != nil:
			kernel = engine.Drop
			b.addDrop(leg)
		case leg.Anywhere != nil:
			kernel = engine.Table
			b.addTable(leg, slices.Repeat([]bitboard[R]{b.board}, len(b.layout.Cell)))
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
	if len(b.generators)+len(b.rays)+len(b.counted) == 0 && !slices.ContainsFunc(b.shifts, func(leg shiftLeg[R]) bool { return len(leg.landings) > 2 }) {
		b.line.steps = b.shifts
	}
	for _, legs := range bitset.InLanes(b.shifts, func(leg shiftLeg[R]) string { return leg.landings.Key() }) {
		b.generators = append(b.generators, shiftGenerator(legs))
	}
	for left := b.rays; len(left) > 0; {
		alike := 1
		for alike < len(left) && left[alike].rayCells == left[0].rayCells {
			alike++
		}
		b.generators, left = append(b.generators, rayGenerator(b.pieces, left[:alike])), left[alike:]
	}
	b.generators = append(b.generators, b.countedGenerators()...)
	return kernel
}

// tableIsBetter reports whether the legs are single steps to the same cells, and
// the pieces are likely to be fewer than the shifts that they would need.
func (b *genBuilder[R]) tableIsBetter() bool {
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

// operand returns a set as an operand, through a temporary if need be.
func (b *genBuilder[R]) operand(s core.Set, heading core.Dir) operand[R] {
	if op, ok := b.asOperand(s); ok {
		return op
	}
	return operand[R]{reg: b.temporary(s, heading), mask: b.board}
}

func (b *genBuilder[R]) temporary(s core.Set, heading core.Dir) int {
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

// classOf returns the class of a leg's moves.
func (b *genBuilder[R]) classOf(leg plan.Leg, kind classKind) moveClass[R] {
	class := b.class
	class.kind, class.heading, class.labels = kind, leg.Heading(), leg.Labels
	class.captures = leg.Put == nil && (leg.Jumps() || plan.BoundOf(b.prog, b.cells, leg.Target()).Occupied())
	return class
}

// addClass adds the class of a leg, and any quiet one beside it. It returns the one to generate.
func (b *genBuilder[R]) addClass(class moveClass[R]) int32 {
	class.forking = int32(len(b.classes))
	if b.quiet != nil {
		b.compiler.addClass(class)
		class.ending = *b.quiet
	}
	return b.compiler.addClass(class)
}

func (b *genBuilder[R]) addDrop(leg plan.Leg) {
	class := b.classOf(leg, dropClass)
	cells := leg.Anywhere
	if leg.OnlyChooses() {
		class.kind, class.active, class.simple = choiceClass, b.board, false
	} else {
		class.put, class.piece, cells = leg.Put, b.compiler.pieces[leg.Put.Piece], core.Intersect(cells, core.Vacant{})
	}
	drop := &dropLeg[R]{b.addClass(class), cells, b.set(cells, core.NoDir)}
	if len(b.planned.Legs) == 1 {
		b.line.drop = drop
	}
	b.generators = append(b.generators, func(m *machine[R]) { m.addBatch(drop.class, drop.cells(m), 1) })
}

func (b *genBuilder[R]) addTable(leg plan.Leg, neighbours []bitboard[R]) {
	landings := b.operand(leg.Target(), leg.Heading())
	b.generators = append(b.generators, tableGenerator(b.addClass(b.classOf(leg, tableClass)), b.pieces, neighbours, &landings))
}

func (b *genBuilder[R]) rayCells(leg plan.Leg) rayCells[R] {
	return rayCells[R]{through: b.operand(leg.Hops[0].To, leg.Heading()), to: b.operand(leg.Target(), leg.Heading())}
}

func (b *genBuilder[R]) addRay(leg plan.Leg) {
	class := b.classOf(leg, rayClass)
	class.back = b.raysOf(b.prog.Board.Directions[leg.Heading()].Opposite)
	b.rays = append(b.rays, rayLeg[R]{b.addClass(class), b.raysOf(leg.Heading()), b.rayCells(leg)})
}

func (b *genBuilder[R]) addCounted(leg plan.Leg) {
	class := b.classOf(leg, countedClass)
	class.slide = &countedSlide[R]{b.raysOf(leg.Heading()), b.number(leg.Hops[0].Times, leg.Heading()), b.rayCells(leg)}
	b.counted, b.line.counts = append(b.counted, b.addClass(class)), true
}

// countedGenerators returns a generator for each counted slide or, unless the line forks, for
// each row of their classes.
func (b *genBuilder[R]) countedGenerators() (generators []generator[R]) {
	for left := b.counted; len(left) > 0; {
		first, directions, pieces := left[0], 1, b.pieces
		for b.line.fork == nil && directions < len(left) && left[directions] == first+int32(directions) {
			directions++
		}
		generators, left = append(generators, func(m *machine[R]) { m.addBatch(first, m.regs[pieces], directions) }), left[directions:]
	}
	return generators
}

// shiftPath is a leg made of given shifts: the offset from its start after each
// hop, and the cells where it can end.
type shiftPath[R rest] struct {
	offsets []int
	ends    bitboard[R]
}

// addShifts adds a shiftLeg for each series of shifts that makes up a leg somewhere on
// the board.
func (b *genBuilder[R]) addShifts(leg plan.Leg) {
	paths := []shiftPath[R]{{offsets: []int{0}, ends: b.board}}
	operands := make([]operand[R], len(leg.Hops))
	for i, hop := range leg.Hops {
		operands[i] = b.operand(hop.To, hop.Dir)
		var longer []shiftPath[R]
		for _, path := range paths {
			for _, s := range b.adjacency(hop.Dir).Shifts {
				if ends := path.ends.Shift(s.Offset).And(s.Ends).And(operands[i].mask); !ends.Empty() {
					longer = append(longer, shiftPath[R]{append(slices.Clip(path.offsets), path.offsets[i]+s.Offset), ends})
				}
			}
		}
		paths = longer
	}
	for _, path := range paths {
		b.addPath(leg, path, operands)
	}
}

func (b *genBuilder[R]) addPath(leg plan.Leg, path shiftPath[R], operands []operand[R]) {
	last := len(leg.Hops) - 1
	class := b.classOf(leg, shiftClass)
	class.offset = path.offsets[last+1]
	landings := pattern[R]{{Index: b.pieces, Offset: class.offset, Mask: path.ends}}
	for i, hop := range leg.Hops {
		back := class.offset - path.offsets[i+1]
		landings = append(landings, operands[i].pattern().Shifted(shift[R]{Offset: back, Ends: path.ends})...)
		if hop.Capture {
			class.captureOffset = back
		}
	}
	if b.planned.Tail.Filter.Chains {
		class.onward = b.onward(leg, &class)
	}
	b.shifts = append(b.shifts, shiftLeg[R]{b.addClass(class), landings})
}
