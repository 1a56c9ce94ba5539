package kernel

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// level is a player's lines of one priority.
type level[R rest] struct {
	lines []*line[R]
	// plain is the lanes of the direct lines that need nothing else. The rest
	// of the direct lines are special.
	plain    lanes[R]
	special  []*line[R]
	searched []*line[R]
	longest  bool
	// doubtful says that a move of a lane may turn out not to be legal.
	doubtful bool
}

// line is a compiled line.
type line[R rest] struct {
	source   *core.Source
	piece    core.PieceID
	fromHand bool
	// guard is nil, or must hold for the line to give a move.
	guard cond[R]
	// bit stands for the line among the rivals of others. Lines may share one.
	bit, rivals uint64
	// directRivals says that some of the rivals are direct.
	directRivals bool

	// For the search: the pieces worth trying, the action, and its way.
	movers    cells[R]
	search    step[R]
	searchWay int32

	// For a direct line: its lanes, the sets they need beyond terms, and its
	// tail if that forks.
	lanes     lanes[R]
	temporary []temporary[R]
	fork      *fork[R]
	// steps is the line as shifts, if its lanes are a table.
	steps []shiftLane[R]
}

// temporary is a set that is put into a register before lanes read it.
type temporary[R rest] struct {
	reg   int
	value cells[R]
}

func (c *compiler[R]) level(planned plan.Level, player core.PlayerID) level[R] {
	s := &c.sides[player]
	lv := level[R]{longest: planned.Longest, doubtful: len(s.bans) > 0}
	bits := map[*plan.Line]uint64{}
	for i, p := range planned.Lines {
		bits[p] = 1 << (i % 64)
	}
	for _, p := range planned.Lines {
		l := &line[R]{source: p.Line.Source, piece: p.Piece, fromHand: p.Line.FromHand, bit: bits[p]}
		l.guard = c.staged(c.optional(p.Guard), p.Line, player)
		for _, rival := range p.Overlaps {
			l.rivals |= bits[rival]
			l.directRivals = l.directRivals || rival.Setwise
		}
		lv.lines = append(lv.lines, l)
		l.movers = c.set(p.Movers(), core.NoDir)
		c.searchable(l, p)

		kernel := engine.Search
		if p.Setwise {
			kernel = c.direct(l, p, s)
		}
		switch {
		case !p.Setwise:
			lv.searched = append(lv.searched, l)
		case l.guard != nil || l.rivals != 0 || l.temporary != nil || l.fork != nil:
			lv.special = append(lv.special, l)
		default:
			lv.plain.add(&l.lanes)
		}
		lv.doubtful = lv.doubtful || len(l.lanes.counted) > 0
		c.assignments = append(c.assignments, engine.Assignment{Rule: p.Line.Source, Kernel: kernel})
		if p.Attacks.Captures() {
			s.threats = append(s.threats, c.threat(l, p))
		}
	}
	lv.plain.finish(len(c.layout.Bit))
	return lv
}

// searchable compiles a line's search, unless only its lanes can ever run.
func (c *compiler[R]) searchable(l *line[R], p *plan.Line) {
	if p.Setwise && len(p.Overlaps) == 0 && (!p.Attacks.Captures() || p.Attacks.ByLanding) {
		return
	}
	l.search = c.sequel(p.Line.Action, sequel[R]{run: (*game[R]).found})
	l.searchWay = c.addWay(way[R]{kind: searching, line: l})
}

// direct compiles a direct line's tail and lanes, and names its slowest kernel.
func (c *compiler[R]) direct(l *line[R], p *plan.Line, s *side[R]) engine.Kernel {
	b := laneBuilder[R]{compiler: c, line: l, planned: p, way: way[R]{line: l, piece: c.pieces[p.Piece], stirs: c.stirs(p)}}
	switch tail := p.Tail; {
	case tail.Forks:
		l.fork = c.fork(tail)
	case len(tail.Steps) > 0:
		b.way.tail = c.effects(tail.Steps...)
	}
	b.way.busy = c.bits(p.Tail.Active)
	if c.marksMoves() || len(s.bans) > 0 {
		b.way.busy = c.board
	}
	b.way.bare = b.way.busy.Empty()
	defer l.lanes.finish(len(c.layout.Bit))
	return b.build()
}

func (c *compiler[R]) addWay(w way[R]) int32 {
	c.ways = append(c.ways, w)
	return int32(len(c.ways) - 1)
}
