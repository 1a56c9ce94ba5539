package eval

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// gait is roughly how a kind of piece gets about: the first leg of each of its
// lines, with priorities, bans and most conditions left out.
type gait[R rest] struct {
	strides []stride[R]
	// creeps are the hops that are a move on their own, from any cell. Unless the
	// piece roams, they lead everywhere that its strides do.
	creeps []stride[R]
	roams  bool
	// drops are where the piece can be placed, if that is not just anywhere.
	drops []slot
	// back leads from a cell to those from which the piece takes one step to it.
	back *links[R]
	// oneWay says that some of its steps cannot be taken back, and jumps that some
	// stride captures on its way.
	oneWay, jumps bool
}

// stride is some legs that a whole set of pieces can follow together.
type stride[R rest] struct {
	sources set[R]
	hops    []hop[R]
	// jumps says that the stride captures on its way.
	jumps bool
	// dirs are the directions of a stride of one hop, which may be many.
	dirs []core.Dir
}

type hop[R rest] struct {
	links *links[R]
	to    slot
	loop  bool
}

// lines returns the plans of a piece's lines. In a program too large to plan
// they have no legs.
func (d *deriver[R]) lines(piece core.PieceID) (lines []*plan.Line) {
	owner := d.prog.Pieces[piece].Owner
	if int(owner) < len(d.plan.Sides) {
		return slices.DeleteFunc(d.plan.Sides[owner].Lines(), func(l *plan.Line) bool { return l.Piece != piece })
	}
	for i := range d.prog.Pieces[piece].Lines {
		lines = append(lines, &plan.Line{PieceLine: core.PieceLine{Piece: piece, Line: &d.prog.Pieces[piece].Lines[i]}})
	}
	return lines
}

// legs returns a line's legs or, if those are unknown, a step to an empty cell in
// each direction that it names.
func (d *deriver[R]) legs(line *plan.Line) []plan.Leg {
	if line.Legs != nil || line.Line.FromHand || !core.Contains[core.Land](line.Line.Action) {
		return line.Legs
	}
	var dirs []core.Dir
	note := func(ways core.Directions) { dirs = append(dirs, ways.Resolve(d.prog.Board, core.NoDir)...) }
	core.Each(line.Line.Action, func(a core.Go) { note(a.Dirs) })
	core.Each(line.Line.Action, func(a core.Face) { note(a.Dirs) })
	var legs []plan.Leg
	for _, dir := range distinct(dirs) {
		legs = append(legs, plan.Leg{Hops: []plan.Hop{{Dir: dir, To: core.Vacant{}}}})
	}
	return legs
}

func distinct[T core.Dir | core.PieceID](items []T) []T {
	slices.Sort(items)
	return slices.Compact(items)
}

func (d *deriver[R]) shape(cells core.Set) plan.ContentBound {
	return plan.BoundOf(d.prog, d.prog.Board.All(), cells)
}

// sources returns the cells from which a line may give a move.
func (d *deriver[R]) sources(line *plan.Line) core.CellSet {
	if line.Sources == nil {
		return d.prog.Board.All()
	}
	return d.shape(line.Sources).Where(line.Piece)
}

func (d *deriver[R]) gait(piece core.PieceID) *gait[R] {
	g := &gait[R]{}
	var steps, jumps []core.Dir
	for _, line := range d.lines(piece) {
		sources := d.bits(d.sources(line))
		for _, leg := range d.legs(line) {
			switch {
			case leg.Anywhere != nil:
				d.addDrop(g, leg)
				continue
			case leg.Jumps():
				jumps = append(jumps, leg.Hops[0].Dir)
			default:
				steps = append(steps, leg.Hops[0].Dir)
			}
			d.addStride(g, sources, leg)
		}
	}
	if g.jumps = len(jumps) > 0; len(steps) == 0 {
		steps = jumps
	}
	steps = distinct(steps)
	back := core.Reversed{Of: core.Fixed(steps)}.Resolve(d.prog.Board, core.NoDir)
	g.back, g.oneWay = d.links(back...), !slices.Equal(steps, back)
	return g
}

func (d *deriver[R]) addDrop(g *gait[R], leg plan.Leg) {
	if leg.Put == nil || plan.ByContent(leg.Anywhere) {
		return
	}
	if to, ok := d.enter(leg.Anywhere, core.NoDir); ok {
		g.drops = append(g.drops, to)
	}
}

func (d *deriver[R]) addStride(g *gait[R], sources set[R], leg plan.Leg) {
	s := stride[R]{sources: sources, jumps: leg.Jumps()}
	for _, h := range leg.Hops {
		to, ok := d.enter(h.To, h.Dir)
		if !ok {
			to = d.vacant
		}
		s.hops = append(s.hops, hop[R]{d.links(h.Dir), to, h.Loop})
	}
	first := s.hops[0]
	if sources == d.board && (len(s.hops) == 1 || len(s.hops) == 2 && first.loop && leg.Hops[0].Times == nil && first.to == s.hops[1].to) {
		g.creeps = d.merge(g.creeps, sources, first.to, leg.Hops[0].Dir)
	} else {
		g.roams = true
	}
	if len(s.hops) == 1 {
		g.strides = d.merge(g.strides, sources, first.to, leg.Hops[0].Dir)
	} else {
		g.strides = append(g.strides, s)
	}
}

// merge adds a leg of one hop to some strides, as part of one that differs only
// in direction if it can.
func (d *deriver[R]) merge(strides []stride[R], sources set[R], to slot, dir core.Dir) []stride[R] {
	i := slices.IndexFunc(strides, func(s stride[R]) bool { return s.dirs != nil && s.sources == sources && s.hops[0].to == to })
	if i < 0 {
		i, strides = len(strides), append(strides, stride[R]{sources: sources, hops: []hop[R]{{to: to}}})
	}
	s := &strides[i]
	s.dirs = distinct(append(s.dirs, dir))
	s.hops[0].links = d.links(s.dirs...)
	return strides
}

// approach follows all but the last hop of a stride, which it returns.
func (s *stride[R]) approach(sets []set[R], from set[R]) (set[R], *hop[R]) {
	from = from.And(s.sources)
	last := len(s.hops) - 1
	for i := 0; i < last && !from.Empty(); i++ {
		if h := &s.hops[i]; h.loop {
			from = from.Or(h.links.flood(from, sets[h.to]))
		} else {
			from = h.links.beside(from).And(sets[h.to])
		}
	}
	return from, &s.hops[last]
}

// next returns the cells that one move from some cells could reach.
func (g *gait[R]) next(v *view[R], from set[R]) (to set[R]) {
	for i := range g.strides {
		if near, last := g.strides[i].approach(v.sets, from); !near.Empty() {
			to = to.Or(last.links.beside(near).And(v.sets[last.to]))
		}
	}
	return to
}

// moves counts the moves of the pieces on some cells, and the drops.
func (g *gait[R]) moves(v *view[R], from set[R]) (n int) {
	for _, to := range g.drops {
		n += v.sets[to].Count()
	}
	if from.Empty() {
		return n
	}
	for i := range g.strides {
		if near, last := g.strides[i].approach(v.sets, from); !near.Empty() {
			n += last.links.count(near, v.sets[last.to])
		}
	}
	return n
}

// threats counts the jumps that could start on some cells, or one move from them.
func (g *gait[R]) threats(v *view[R], from set[R]) (n int) {
	if !g.jumps {
		return 0
	}
	from = from.Or(g.next(v, from))
	for i := range g.strides {
		if s := &g.strides[i]; s.jumps {
			near, last := s.approach(v.sets, from)
			n += last.links.count(near, v.sets[last.to])
		}
	}
	return n
}
