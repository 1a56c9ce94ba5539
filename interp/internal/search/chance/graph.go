// Package chance finds winning chances in a game with dice, by value iteration over the
// positions that can be reached.
//
// A side's chance is the probability of winning that it can make sure of, whatever the other
// does: the value of a simple stochastic game, and the least fixed point of its Bellman
// operator. Draws and endless play are wins for neither, so each side has a game of its own.
//
// A node of the graph is a roll together with the choice that follows it, so most positions
// where a player moves are never stored. Strongly connected components are solved one at a
// time, from the end of the game (components.go), until both bounds meet (iterate.go).
package chance

import (
	"context"
	"math"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/interp/internal/search/bfs"
	"github.com/roka-games/roka/interp/internal/search/value"
)

var support = core.Support{Tool: "the solver for games with dice", Features: core.Positional&^core.Multiplayer | core.Chance}

// Graph is the positions that follow from a root. Call Explore until Explored, and then
// Solve. After that goroutines may share it.
type Graph struct {
	*bfs.Enumerator
	rules   value.Rules
	threads int
	budget  *memory.Budget

	edges
	// ranks has the number that each position's node is given for solving.
	ranks      []uint32
	shapes     []shape
	shapeIndex map[shape]uint32

	// lower has each side's bounds, which are at most margin too low.
	lower  []bounds
	margin Probability
}

// edges has each node's outcomes and successors, from its start to that of the next node.
type edges struct {
	starts     []start
	successors []uint32
	// outcomes are indexes of shapes, of which there are few.
	outcomes []uint32
}

func (e *edges) release(budget *memory.Budget) {
	memory.Drop(budget, &e.starts)
	memory.Drop(budget, &e.outcomes)
	memory.Drop(budget, &e.successors)
}

type start struct{ outcome, successor uint32 }

// shape is an outcome without its successors. A node with no roll has just one.
type shape struct {
	weight uint64
	// mover picks among some moves, if the game goes on.
	mover, moves uint32
	// own and other are the chances of the mover and the other side before any move is looked at.
	own, other uint64
}

// New starts a graph at a machine's unfinished position. It takes all its memory from a
// budget. After an error the graph is good only for Release and its forecasts.
func New(root engine.Machine, rules value.Rules, threads int, budget *memory.Budget) (*Graph, error) {
	g := &Graph{rules: rules, threads: threads, budget: budget, shapeIndex: map[shape]uint32{}}
	g.Enumerator = bfs.NewEnumerator(root, threads, budget, g.classify)
	if err := support.CheckFeatures(rules.Features); err != nil {
		return g, err
	}
	if _, err := g.Add(root.AppendKey(nil)); err != nil {
		return g, err
	}
	return g, memory.Append(budget, &g.starts, start{})
}

// classify tags a position with its mover or, if it is over, its winner.
func (g *Graph) classify(m engine.Machine) (tag uint32, expand bool) {
	if result := m.Result(); result.Over {
		return uint32(value.Winner(g.rules.Seats, result)), false
	}
	return uint32(m.Turn()), true
}

// Explore follows the moves of some more positions, for a few milliseconds.
func (g *Graph) Explore(ctx context.Context) error { return g.Step(ctx, g.visit) }

func (g *Graph) visit(id bfs.ID, tag uint32, weight int, successors []bfs.ID) error {
	s := shape{weight: uint64(weight), mover: tag, moves: uint32(len(successors)), other: uint64(certain)}
	if s.moves == 0 {
		end := Decided(core.PlayerID(int32(tag)))
		s.mover, s.own, s.other = 0, uint64(end[0]), uint64(end[1])
	}
	index, known := g.shapeIndex[s]
	if !known {
		index = uint32(len(g.shapes))
		g.shapes, g.shapeIndex[s] = append(g.shapes, s), index
	}
	if uint64(len(g.successors))+uint64(len(g.outcomes)) > math.MaxUint32-engine.MaxMoves {
		return memory.ErrExhausted
	}
	if err := memory.Append(g.budget, &g.outcomes, index); err != nil {
		return err
	}
	if err := memory.Append(g.budget, &g.successors, successors...); err != nil {
		return err
	}
	g.starts = g.starts[:id+1]
	return memory.Append(g.budget, &g.starts, start{uint32(len(g.outcomes)), uint32(len(g.successors))})
}

// Bytes estimates the memory that a graph of some positions takes, if they are like those
// found so far.
func (g *Graph) Bytes(positions float64) float64 {
	// The most is taken by renumber.
	const startBytes, indexBytes = 8, 4
	outcomes := float64(len(g.outcomes)) / float64(max(g.Expanded(), 1))
	return positions * (g.KeyBytes() + keptBytes + indexBytes + 2*(startBytes+indexBytes*(outcomes+g.Branching())))
}

// Chances is a lower bound for each side. The second of a lone player's game is value.House.
type Chances [2]Probability

// Margin returns the most by which any bound of a solved graph is too low.
func (g *Graph) Margin() Probability { return g.margin }

// Chances returns those of a machine's position, if the graph covers it.
func (g *Graph) Chances(m engine.Machine) (c Chances, covered bool, _ error) {
	if result := m.Result(); result.Over {
		return Decided(value.Winner(g.rules.Seats, result)), true, nil
	}
	key := m.AppendKey(nil)
	c, covered = g.lookUp(key)
	if covered || m.Chance() {
		return c, covered, nil
	}
	mover := m.Turn()
	c[1-mover] = certain
	for _, move := range m.AppendMoves(nil) {
		key, err := m.AppendKeyAfter(key[:0], move)
		if err != nil {
			return c, false, err
		}
		after, found := g.lookUp(key)
		if !found {
			return c, false, nil
		}
		c[mover], c[1-mover] = max(c[mover], after[mover]), min(c[1-mover], after[1-mover])
	}
	return c, true, nil
}

// Decided returns the chances of a game that a side, or nobody, has won.
func Decided(winner core.PlayerID) (c Chances) {
	if winner != value.Nobody {
		c[winner] = certain
	}
	return c
}

func (g *Graph) lookUp(key []uint64) (c Chances, found bool) {
	id, found := g.Find(key)
	if found {
		c = g.lower[g.ranks[id]].load()
	}
	return c, found
}

// Release gives the graph's memory back to its budget.
func (g *Graph) Release() {
	g.release(g.budget)
	memory.Drop(g.budget, &g.ranks)
	memory.Drop(g.budget, &g.lower)
	g.Enumerator.Release()
}
