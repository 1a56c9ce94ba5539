package eval

import (
	"maps"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// moveModel is roughly how a kind of piece moves: the first leg of each of its
// lines, with priorities, bans and most conditions left out.
type moveModel[R rest] struct {
	patterns []pattern[R]
	// steps are the hops that are a move on their own, from any cell. Unless the
	// piece hasOtherMoves, they lead everywhere that its patterns do.
	steps         []pattern[R]
	hasOtherMoves bool
	// drops are where the piece can be placed, if that is not just anywhere.
	drops []slot
	// back leads from a cell to those from which the piece takes one step to it.
	back *links[R]
	// oneWay says that some of its steps cannot be taken back, and jumps that some
	// pattern captures on its way.
	oneWay, jumps bool
}

// pattern is some legs that a whole set of pieces can follow together.
type pattern[R rest] struct {
	sources set[R]
	hops    []hop[R]
	// jumps says that the pattern captures on its way.
	jumps bool
	// dirs are the directions of a pattern of one hop, which may be many.
	dirs []core.Dir
}

// hop is a compiled plan.Hop.
type hop[R rest] struct {
	links *links[R]
	to    slot
	loop  bool
}

// lines returns the plans of a piece's lines, and of its owner's own. In a program too large
// to plan they have no legs.
func (d *deriver[R]) lines(piece core.PieceID) (lines []*plan.Line) {
	owner := d.prog.Pieces[piece].Owner
	if int(owner) < len(d.plan.Sides) {
		lines = d.plan.Sides[owner].Lines()
	} else {
		lines = xslices.Map(d.prog.AllLines(), func(l core.PieceLine) *plan.Line { return &plan.Line{PieceLine: l} })
	}
	return xslices.Filter(lines, func(l *plan.Line) bool {
		return l.Piece == piece || l.Piece == core.NoPiece && l.Line.Player == owner && l.Line.Weight == 0
	})
}

// legs returns a line's legs or, if those are unknown, a step to an empty cell in
// each direction that it names. A test that depends on the heading, as for a wall, is kept.
func (d *deriver[R]) legs(line *plan.Line) []plan.Leg {
	pieceless := line.Line.FromHand || line.Piece == core.NoPiece && !core.Contains[core.Grab](line.Line.Action)
	if line.Legs != nil || pieceless || !core.EffectsOf(line.Line.Action).Has(core.MovesPieces) {
		return line.Legs
	}
	targets := map[core.Dir]core.Set{}
	note := func(named core.Directions, to core.Set) {
		if !core.EffectsOf(to).Has(core.ReadsHeading) {
			to = core.Vacant{}
		}
		for _, dir := range named.Resolve(d.prog.Board, core.NoDir) {
			targets[dir] = to
		}
	}
	core.Each(line.Line.Action, func(a core.Face) { note(a.Dirs, core.Vacant{}) })
	core.Each(line.Line.Action, func(a core.Go) { note(a.Dirs, a.To) })
	return xslices.Map(slices.Sorted(maps.Keys(targets)), func(dir core.Dir) plan.Leg {
		return plan.Leg{Hops: []plan.Hop{{Dir: dir, To: targets[dir]}}}
	})
}

func distinct[T core.Dir | core.PieceID](items []T) []T {
	slices.Sort(items)
	return slices.Compact(items)
}

func (d *deriver[R]) contentBound(cells core.Set) plan.ContentBound {
	return plan.BoundOf(d.prog, d.prog.Board.All(), cells)
}

// sources returns the cells from which a line may give a move.
func (d *deriver[R]) sources(line *plan.Line) core.CellSet {
	if line.Sources == nil || line.Piece == core.NoPiece {
		return d.prog.Board.All()
	}
	return d.contentBound(line.Sources).Where(line.Piece)
}

func (d *deriver[R]) newMoveModel(piece core.PieceID) *moveModel[R] {
	m := &moveModel[R]{}
	var steps, jumps []core.Dir
	for _, line := range d.lines(piece) {
		sources := d.bits(d.sources(line))
		for _, leg := range d.legs(line) {
			switch {
			case leg.Anywhere != nil:
				d.addDrop(m, leg)
				continue
			case leg.Jumps():
				jumps = append(jumps, leg.Hops[0].Dir)
			default:
				steps = append(steps, leg.Hops[0].Dir)
			}
			d.addPattern(m, sources, leg)
		}
	}
	for _, p := range slices.Concat(m.steps, m.patterns) {
		if p.dirs != nil {
			p.hops[0].links = d.links(p.dirs...)
		}
	}
	m.jumps = len(jumps) > 0
	if len(steps) == 0 {
		steps = jumps
	}
	steps = distinct(steps)
	back := core.Reversed{Of: core.Fixed(steps)}.Resolve(d.prog.Board, core.NoDir)
	m.back, m.oneWay = d.links(back...), !slices.Equal(steps, back)
	return m
}

func (d *deriver[R]) addDrop(m *moveModel[R], leg plan.Leg) {
	if leg.Put == nil || plan.ByContent(leg.Anywhere) {
		return
	}
	if to, ok := d.compile(leg.Anywhere, core.NoDir); ok {
		m.drops = append(m.drops, to)
	}
}

func (d *deriver[R]) addPattern(m *moveModel[R], sources set[R], leg plan.Leg) {
	p := pattern[R]{sources: sources, jumps: leg.Jumps()}
	for _, h := range leg.Hops {
		to, ok := d.compile(h.To, h.Dir)
		if !ok {
			to = d.vacant
		}
		p.hops = append(p.hops, hop[R]{d.links(h.Dir), to, h.Loop})
	}
	first := p.hops[0]
	slides := len(p.hops) == 2 && first.loop && leg.Hops[0].Times == nil && first.to == p.hops[1].to
	if sources == d.board && (len(p.hops) == 1 || slides) {
		m.steps = merge(m.steps, sources, first.to, leg.Hops[0].Dir)
	} else {
		m.hasOtherMoves = true
	}
	if len(p.hops) == 1 {
		m.patterns = merge(m.patterns, sources, first.to, leg.Hops[0].Dir)
	} else {
		m.patterns = append(m.patterns, p)
	}
}

// merge adds a leg of one hop to some patterns, as part of one that differs only
// in direction if it can. The links are filled in once all the directions are known.
func merge[R rest](patterns []pattern[R], sources set[R], to slot, dir core.Dir) []pattern[R] {
	i := slices.IndexFunc(patterns, func(p pattern[R]) bool { return p.dirs != nil && p.sources == sources && p.hops[0].to == to })
	if i < 0 {
		i, patterns = len(patterns), append(patterns, pattern[R]{sources: sources, hops: []hop[R]{{to: to}}})
	}
	patterns[i].dirs = distinct(append(patterns[i].dirs, dir))
	return patterns
}

// followToLastHop follows all but the last hop of a pattern, which it returns.
func (p *pattern[R]) followToLastHop(sets []set[R], from set[R]) (set[R], *hop[R]) {
	from = from.And(p.sources)
	last := len(p.hops) - 1
	for i := 0; i < last && !from.Empty(); i++ {
		if h := &p.hops[i]; h.loop {
			from = from.Or(h.links.flood(from, sets[h.to]))
		} else {
			from = h.links.Beside(from).And(sets[h.to])
		}
	}
	return from, &p.hops[last]
}

// destinations returns the cells that one move from some cells could reach.
func (m *moveModel[R]) destinations(pos *position[R], from set[R]) (to set[R]) {
	for i := range m.patterns {
		if near, last := m.patterns[i].followToLastHop(pos.sets, from); !near.Empty() {
			to = to.Or(last.links.Beside(near).And(pos.sets[last.to]))
		}
	}
	return to
}

// mobility counts the moves of the pieces on some cells, and the drops.
func (m *moveModel[R]) mobility(pos *position[R], from set[R]) (n int) {
	for _, to := range m.drops {
		n += pos.sets[to].Count()
	}
	if from.Empty() {
		return n
	}
	for i := range m.patterns {
		if near, last := m.patterns[i].followToLastHop(pos.sets, from); !near.Empty() {
			n += last.links.count(near, pos.sets[last.to])
		}
	}
	return n
}

// threats counts the jumps that could start on some cells, or one move from them.
func (m *moveModel[R]) threats(pos *position[R], from set[R]) (n int) {
	if !m.jumps {
		return 0
	}
	from = from.Or(m.destinations(pos, from))
	for i := range m.patterns {
		if p := &m.patterns[i]; p.jumps {
			near, last := p.followToLastHop(pos.sets, from)
			n += last.links.count(near, pos.sets[last.to])
		}
	}
	return n
}

// reach returns the cells that the pieces on some cells could get to if the others
// stood still: by plain steps and slides, and by any moves.
func (m *moveModel[R]) reach(pos *position[R], from, avoided set[R]) (bySteps, byAny set[R]) {
	bySteps = m.floodBySteps(pos, from, avoided)
	if len(m.steps) == 1 && !m.hasOtherMoves {
		return bySteps, bySteps
	}
	for byAny, from = bySteps, bySteps; ; byAny = byAny.Or(from) {
		from = m.destinations(pos, from).Except(byAny.Or(avoided))
		if from.Empty() {
			return bySteps, byAny
		}
		from = m.floodBySteps(pos, from, byAny.Or(avoided))
	}
}

func (m *moveModel[R]) floodBySteps(pos *position[R], from, avoided set[R]) set[R] {
	for i := range m.steps {
		h := &m.steps[i].hops[0]
		from = from.Or(h.links.flood(from, pos.sets[h.to].Except(avoided)))
	}
	return from
}
