package kernel

import (
	"math"
	"reflect"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// level is a player's lines of one priority.
type level[R rest] struct {
	lines []*line[R]
	// The same lines by kind. An overlapping line is set-wise, but another may give one of its moves.
	setwise, overlapping, searched []*line[R]
	fixed                          []fixedMoves[R]
	// hasOthers says that setwise is not all the lines.
	hasOthers bool
	longest   bool
	// sparse says that a lower level follows, so that this one often has no move.
	sparse bool
	// listed says that a playout lists the searched lines too. It must to find the longest, and it
	// might as well where moves are few, and neither a ban nor the end of a line can be spared.
	listed bool
	// pseudoLegal says that a move of a generator may turn out not to be legal.
	pseudoLegal bool
}

// fixedMoves are the moves of some lines in a row that have one move each, and one guard.
type fixedMoves[R rest] struct {
	guard condFunc[R]
	moves []engine.Move
}

// line is a compiled line.
type line[R rest] struct {
	rule   *core.Line
	source *core.Source
	// piece may be core.NoPiece. An offBoard line runs once, with no moving piece.
	piece            core.PieceID
	offBoard, isRoll bool
	// resets has the bit of each clock that its moves set back to zero.
	resets uint32
	// guard is nil, or must hold for the line to give a move.
	guard condFunc[R]
	// overlaps has the bit of each line that may give one of this line's moves. Lines
	// may share a bit.
	bit, overlaps uint64
	// overlapsSetwise says that some of those lines are set-wise.
	overlapsSetwise bool

	// For the search: the pieces worth trying, the action, and the class of its moves.
	movers setFunc[R]
	search stepFunc[R]
	class  int32
	// For drawing a move: the class of its candidates, a bound on its ways from one
	// cell, and the bit of each line that may have a move with the same labels.
	drawnClass int32
	ways       int
	rivals     uint64
	routes     plan.Routes

	// For a set-wise line: its generator, the sets that it needs and no register holds, and its
	// tail if that forks.
	generate  generator[R]
	temporary []temporary[R]
	fork      *fork[R]
	// counts says that some of its legs are counted slides.
	counts bool
	// Its legs, if they are all steps that test only their landings, or are one drop.
	steps []shiftLeg[R]
	drop  *dropLeg[R]
}

// temporary is a set that is put into a register before generators read it.
type temporary[R rest] struct {
	reg   int
	value setFunc[R]
}

func (c *compiler[R]) level(planned plan.Level, player core.PlayerID, sparse bool) level[R] {
	s := &c.sides[player]
	lv := level[R]{longest: planned.Longest, sparse: sparse, pseudoLegal: len(s.bans) > 0}
	for i, p := range planned.Lines {
		l := &line[R]{rule: p.Line, source: p.Line.Source, piece: p.Piece, offBoard: p.OffBoard(), isRoll: p.Line.IsRoll(), bit: 1 << (i % 64)}
		l.resets = clocksWhere(c.prog, func(clock core.Clock) bool { return slices.Contains(clock.Pieces, p.Piece) })
		c.readsVisited = engine.ReadsVisited(c.prog, player, p.Line)
		c.ways = plan.WaysOf(c.prog, c.layout, p)
		l.guard = probed(c, l.source, c.staged(c.optional(p.Guard), p.Line, player))
		for _, other := range p.Overlaps {
			l.overlaps |= 1 << (slices.Index(planned.Lines, other) % 64)
			l.overlapsSetwise = l.overlapsSetwise || other.Setwise
		}
		lv.lines = append(lv.lines, l)
		l.movers = c.set(p.Movers(), core.NoDir)
		c.searchable(l, p, planned.Lines)

		kernel := engine.Search
		if p.Setwise {
			kernel = c.setwise(l, p, s)
		}
		switch {
		case p.Fixed != nil:
			kernel = engine.Fixed
			if i == 0 || planned.Lines[i-1].Fixed == nil || c.prog.Order != nil || !reflect.DeepEqual(planned.Lines[i-1].Guard, p.Guard) {
				lv.fixed = append(lv.fixed, fixedMoves[R]{guard: l.guard})
			}
			class, last := moveClass[R]{kind: fixedClass, line: l, weight: p.Line.Weight, ending: ending[R]{tail: c.effects(p.Fixed...)}}, &lv.fixed[len(lv.fixed)-1]
			last.moves = append(last.moves, newMove(c.addClass(class), absent, absent, 0))
		case !p.Setwise:
			lv.searched = append(lv.searched, l)
		case l.overlaps != 0:
			lv.overlapping = append(lv.overlapping, l)
		default:
			lv.setwise = append(lv.setwise, l)
		}
		lv.pseudoLegal = lv.pseudoLegal || l.counts
		c.assignments = append(c.assignments, engine.Assignment{Rule: p.Line.Source, Kernel: kernel})
		if p.Attacks.Captures() {
			s.attackers = append(s.attackers, c.attacker(l, p, player))
		}
	}
	bounded := slices.ContainsFunc(lv.searched, func(l *line[R]) bool { return l.ways < plan.Unbounded })
	lv.listed = lv.longest || sparse && len(s.bans) == 0 && !bounded
	lv.hasOthers = len(lv.setwise) < len(lv.lines)
	return lv
}

// searchable compiles a line's search, unless only its generators can ever run.
func (c *compiler[R]) searchable(l *line[R], p *plan.Line, all []*plan.Line) {
	if p.Setwise && len(p.Overlaps) == 0 && (!p.Attacks.Captures() || p.Attacks.ByLanding) {
		return
	}
	search := c.action(p.Line.Action, continuation[R]{run: (*machine[R]).found, Outlook: plan.Outlook{Ways: 1}})
	if p.Unless != nil {
		search.run = c.unless(p.Unless, search.run)
	}
	l.search, l.ways, l.routes = search.run, search.Ways, p.Routes(c.prog)
	l.class = c.addClass(moveClass[R]{kind: searchClass, line: l, weight: p.Line.Weight})
	l.drawnClass = c.addClass(moveClass[R]{kind: drawnClass, line: l})
	for i := 0; i < len(all) && l.rivals != math.MaxUint64; i++ {
		if all[i] == p || !p.LabelsDiffer(all[i]) {
			l.rivals |= 1 << (i % 64)
		}
	}
}

// setwise compiles a set-wise line's tail and generators, and names its kernel.
func (c *compiler[R]) setwise(l *line[R], p *plan.Line, s *side[R]) engine.Kernel {
	b := genBuilder[R]{compiler: c, line: l, planned: p, class: moveClass[R]{line: l, ending: c.ending(p, p.Tail, s)}}
	if !l.offBoard {
		b.class.piece = c.pieces[p.Piece]
	}
	if p.Tail.Quiet != nil {
		b.quiet = new(c.ending(p, *p.Tail.Quiet, s))
	}
	l.fork = b.class.fork
	kernel := b.build()
	if l.fork != nil && l.counts {
		l.fork.reach = nil // The cells of its batches are not landings.
	}
	return kernel
}

func (c *compiler[R]) ending(p *plan.Line, tail plan.Tail, s *side[R]) ending[R] {
	e := ending[R]{active: c.bitboard(tail.Active), sideEffects: c.sideEffects(p, tail)}
	switch {
	case tail.Forks:
		e.fork = c.fork(tail)
	case len(tail.Steps) > 0:
		e.tail = c.effects(tail.Steps...)
	}
	if c.tracksMoves() || c.hasStacks || len(s.bans) > 0 {
		e.active = c.board
	}
	e.simple = e.active.Empty()
	return e
}

func (c *compiler[R]) addClass(class moveClass[R]) int32 {
	c.classes = append(c.classes, class)
	return int32(len(c.classes) - 1)
}
