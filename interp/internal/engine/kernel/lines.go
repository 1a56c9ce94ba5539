package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// level is a player's lines of one priority.
type level[R rest] struct {
	lines []*line[R]
	// plain is the generators of the set-wise lines that need nothing else. Those with
	// a guard, temporaries, a fork or an overlap are special.
	plain    generators[R]
	special  []*line[R]
	searched []*line[R]
	longest  bool
	// pseudoLegal says that a move of a generator may turn out not to be legal.
	pseudoLegal bool
}

// line is a compiled line.
type line[R rest] struct {
	rule     *core.Line
	source   *core.Source
	piece    core.PieceID
	fromHand bool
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

	// For a set-wise line: its generators, the sets that they need and no register
	// holds, and its tail if that forks.
	gens      generators[R]
	temporary []temporary[R]
	fork      *fork[R]
	// shifts is the line as shifts, if its generators are a table.
	shifts []shiftGen[R]
}

// temporary is a set that is put into a register before generators read it.
type temporary[R rest] struct {
	reg   int
	value setFunc[R]
}

func (c *compiler[R]) level(planned plan.Level, player core.PlayerID) level[R] {
	s := &c.sides[player]
	lv := level[R]{longest: planned.Longest, pseudoLegal: len(s.bans) > 0}
	for i, p := range planned.Lines {
		l := &line[R]{rule: p.Line, source: p.Line.Source, piece: p.Piece, fromHand: p.Line.FromHand, bit: 1 << (i % 64)}
		c.readsVisited = engine.ReadsVisited(c.prog, player, p.Line)
		l.guard = c.staged(c.optional(p.Guard), p.Line, player)
		for _, other := range p.Overlaps {
			l.overlaps |= 1 << (slices.Index(planned.Lines, other) % 64)
			l.overlapsSetwise = l.overlapsSetwise || other.Setwise
		}
		lv.lines = append(lv.lines, l)
		l.movers = c.set(p.Movers(), core.NoDir)
		c.searchable(l, p)

		kernel := engine.Search
		if p.Setwise {
			kernel = c.setwise(l, p, s)
			l.gens.count(len(c.layout.Bit))
		}
		switch {
		case !p.Setwise:
			lv.searched = append(lv.searched, l)
		case l.guard != nil || l.overlaps != 0 || l.temporary != nil || l.fork != nil:
			lv.special = append(lv.special, l)
		default:
			lv.plain.add(&l.gens)
		}
		lv.pseudoLegal = lv.pseudoLegal || len(l.gens.counted) > 0
		c.assignments = append(c.assignments, engine.Assignment{Rule: p.Line.Source, Kernel: kernel})
		if p.Attacks.Captures() {
			s.attackers = append(s.attackers, c.attacker(l, p))
		}
	}
	lv.plain.count(len(c.layout.Bit))
	return lv
}

// searchable compiles a line's search, unless only its generators can ever run.
func (c *compiler[R]) searchable(l *line[R], p *plan.Line) {
	if p.Setwise && len(p.Overlaps) == 0 && (!p.Attacks.Captures() || p.Attacks.ByLanding) {
		return
	}
	l.search = c.action(p.Line.Action, continuation[R]{run: (*machine[R]).found})
	l.class = c.addClass(moveClass[R]{kind: searchClass, line: l})
}

// setwise compiles a set-wise line's tail and generators, and names its kernel.
func (c *compiler[R]) setwise(l *line[R], p *plan.Line, s *side[R]) engine.Kernel {
	class := moveClass[R]{line: l, piece: c.pieces[p.Piece], active: c.bitboard(p.Tail.Active), sideEffects: c.sideEffects(p)}
	switch tail := p.Tail; {
	case tail.Forks:
		l.fork = c.fork(tail)
	case len(tail.Steps) > 0:
		class.tail = c.effects(tail.Steps...)
	}
	if c.tracksMoves() || len(s.bans) > 0 {
		class.active = c.board
	}
	class.simple = class.active.Empty()
	b := genBuilder[R]{compiler: c, line: l, planned: p, class: class}
	return b.build()
}

func (c *compiler[R]) addClass(class moveClass[R]) int32 {
	c.classes = append(c.classes, class)
	return int32(len(c.classes) - 1)
}
