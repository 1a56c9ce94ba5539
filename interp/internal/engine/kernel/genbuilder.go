package kernel

import (
	"reflect"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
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
	// temporaries are the sets of line.temporary.
	temporaries []core.Set
}

// build adds the generators to the line, and names the last one's kernel.
func (b *genBuilder[R]) build() (kernel engine.Kernel) {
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
		b.line.shifts, b.line.gens.shifts = b.line.gens.shifts, nil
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

func (b *genBuilder[R]) addDrop(leg plan.Leg) {
	class := b.classOf(leg, dropClass)
	cells := leg.Anywhere
	if leg.OnlyChooses() {
		class.kind, class.active, class.simple = choiceClass, b.board, false
	} else {
		class.put, class.piece, cells = leg.Put, b.compiler.pieces[leg.Put.Piece], core.Intersect(cells, core.Vacant{})
	}
	to := b.operand(cells, core.NoDir)
	b.line.gens.drops = append(b.line.gens.drops, dropGen[R]{class: b.addClass(class), hand: int(b.planned.Piece), to: to})
}

func (b *genBuilder[R]) addTable(leg plan.Leg, neighbours []bitboard[R]) {
	b.line.gens.tables = append(b.line.gens.tables, tableGen[R]{
		class: b.addClass(b.classOf(leg, tableClass)), pieces: b.pieces,
		neighbours: neighbours, to: b.operand(leg.Target(), leg.Heading()),
	})
}

func (b *genBuilder[R]) addRay(leg plan.Leg) {
	dir := leg.Heading()
	class := b.classOf(leg, rayClass)
	class.back = b.raysOf(b.prog.Board.Directions[dir].Opposite)
	gen := rayGen[R]{
		class: b.addClass(class), pieces: b.pieces, rays: b.raysOf(dir),
		through: b.operand(leg.Hops[0].To, dir), to: b.operand(leg.Target(), dir),
	}
	gen.through.mask, gen.to.mask = gen.through.mask.And(gen.rays.Ends), gen.to.mask.And(gen.rays.Ends)
	b.line.gens.rays = append(b.line.gens.rays, gen)
}

func (b *genBuilder[R]) addCounted(leg plan.Leg) {
	dir := leg.Heading()
	class := b.classOf(leg, countedClass)
	class.slide = &countedSlide[R]{
		rays: b.raysOf(dir), crossed: b.number(leg.Hops[0].Times, dir),
		through: b.operand(leg.Hops[0].To, dir), to: b.operand(leg.Target(), dir),
	}
	id, gens := b.addClass(class), b.line.gens.counted
	if last := len(gens) - 1; last >= 0 && b.line.fork == nil && gens[last].class+gens[last].directions == id {
		gens[last].directions++
		return
	}
	b.line.gens.counted = append(b.line.gens.counted, countedGen{class: id, directions: 1, pieces: b.pieces})
}

// shiftPath is a leg made of given shifts: the offset from its start after each
// hop, and the cells where it can end.
type shiftPath[R rest] struct {
	offsets []int
	ends    bitboard[R]
}

// addShifts adds a generator for each series of shifts that makes up a leg somewhere on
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
	var probes pattern[R]
	for i, hop := range leg.Hops[:last] {
		back := class.offset - path.offsets[i+1]
		probes = append(probes, operands[i].probe().moved(shift[R]{Offset: back, Ends: path.ends}))
		if hop.Capture {
			class.captureOffset = back
		}
	}
	gen := shiftGen[R]{class: b.addClass(class), pieces: b.pieces, offset: class.offset, to: operands[last]}
	gen.to.mask = path.ends
	if probes == nil {
		b.line.gens.shifts = append(b.line.gens.shifts, gen)
	} else {
		b.line.gens.jumps = append(b.line.gens.jumps, jumpGen[R]{gen, probes})
	}
}
