package search

import (
	"cmp"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// maxCharted bounds the positions of a chart, to about 100 MiB.
const maxCharted = 500_000

// chart is every position that can be reached from the root of a small game, with
// its exact result. Unlike a tree search it is not troubled by cycles, so it finds
// the shortest win even where a repetition would lose.
type chart struct {
	rover
	self   core.PlayerID
	places []place
	index  map[uint64]int32
	// settled lists the places whose result is known, the nearest results first.
	settled []int32
}

// place is one position of a chart.
type place struct {
	path *path
	ours bool
	// next is where each legal move leads, and previous the places that lead here.
	next, previous []int32
	// hopes counts the moves that are not yet known to lose.
	hopes int
	// score is for the searching player, and zero unless a side can force a win.
	score Score
}

// survey charts a game, and reports whether it could within the limits.
func survey(w *worker) (*chart, bool) {
	c := &chart{rover: rover{w, &path{}}, self: w.machine.Turn(), index: map[uint64]int32{}}
	c.enter(c.at)
	for i := int32(0); int(i) < len(c.places); i++ {
		if len(c.places) > maxCharted || !c.explore(i) {
			return nil, false
		}
	}
	c.settle()
	return c, true
}

// enter adds the machine's position, which a path leads to.
func (c *chart) enter(p *path) int32 {
	i := int32(len(c.places))
	here := place{path: p, ours: c.machine.Turn() == c.self}
	if result := c.machine.Result(); result.Over {
		here.path = nil
		if result.Winner == c.self {
			here.score = won
		} else if result.Losers.Has(c.self) {
			here.score = -won
		}
	}
	if here.score != 0 {
		c.settled = append(c.settled, i)
	}
	c.index[c.machine.StateHash()], c.places = i, append(c.places, here)
	return i
}

// explore links a place to those that its moves lead to.
func (c *chart) explore(i int32) bool {
	p := c.places[i].path
	if p == nil {
		return true
	}
	if !c.goTo(p) {
		return false
	}
	moves := c.machine.AppendMoves(nil)
	next := make([]int32, len(moves))
	for n, move := range moves {
		if !c.play(move) {
			return false
		}
		j, known := c.index[c.machine.StateHash()]
		if !known {
			j = c.enter(p.then(move))
		}
		c.machine.Undo()
		next[n], c.places[j].previous = j, append(c.places[j].previous, i)
	}
	c.places[i].next, c.places[i].hopes = next, len(next)
	return true
}

// settle works back from the finished games. A side wins as soon as one of its
// moves is known to, and loses when the last is.
func (c *chart) settle() {
	for n := 0; n < len(c.settled); n++ {
		after := &c.places[c.settled[n]]
		if !after.score.later(1).Proven() {
			return
		}
		for _, i := range after.previous {
			p := &c.places[i]
			if p.hopes--; p.score == 0 && (p.ours == (after.score > 0) || p.hopes == 0) {
				p.score, c.settled = after.score.later(1), append(c.settled, i)
			}
		}
	}
}

// best returns the index of the best move of an unfinished place.
func (c *chart) best(p *place) int {
	better := func(a, b int32) int { return cmp.Compare(c.places[a].score, c.places[b].score) }
	if p.ours {
		return slices.Index(p.next, slices.MaxFunc(p.next, better))
	}
	return slices.Index(p.next, slices.MinFunc(p.next, better))
}

// report returns the best play from a root that one side can win, where a machine
// stands.
func (c *chart) report(m engine.Machine) Report {
	report := Report{Score: c.places[0].score, Depth: c.places[0].score.Plies()}
	m = m.Clone()
	for p := &c.places[0]; p.next != nil && !m.Result().Over; {
		n := c.best(p)
		move := m.AppendMoves(nil)[n]
		if report.Line, p = append(report.Line, move), &c.places[p.next[n]]; m.Play(move) != nil {
			break
		}
	}
	return report
}

// safe returns those of the root's moves that do not lose.
func (c *chart) safe(moves []engine.Move) (safe []engine.Move) {
	for n, i := range c.places[0].next {
		if c.places[i].score >= 0 {
			safe = append(safe, moves[n])
		}
	}
	return safe
}
