// Package retrograde is retrograde analysis over the positions that can be reached.
//
// A breadth-first search numbers the positions, and keeps each one's predecessors and
// its number of moves. The backward pass then starts from the finished games that one
// side has won, and goes a ply at a time: a position is won as soon as one of that
// side's moves is known to win, or once all the moves of another player are. What no
// side's pass reaches is endless play, whose value is what the rules say of repetition.
package retrograde

import (
	"context"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/interp/internal/search/bfs"
	"github.com/roka-games/roka/interp/internal/search/value"
)

const (
	blockBits = 12
	blockSize = 1 << blockBits
)

var support = core.Support{Tool: "retrograde analysis", Features: core.Positional}

// Graph is the positions that follow from a root. Call Explore until Explored,
// and then Solve. After that goroutines may share it.
type Graph struct {
	*bfs.Enumerator
	rules   value.Rules
	threads int
	budget  *memory.Budget
	blocks  []*block
	// decisive says that some game ends with a winner or a loser.
	decisive bool
}

// block is what is kept for blockSize consecutive positions.
type block struct {
	nodes        []node
	labels       []label
	predecessors predecessors
}

// node is what the rules say of a position. Its low bits are the player to move,
// or where play stops the winner, counted from value.Undecided. Then comes a bit
// that is set if anybody has lost, and the rest is the number of moves.
type node uint32

const (
	playerBits      = 5
	hasLosers  node = 1 << playerBits
)

func (n node) player() core.PlayerID { return core.PlayerID(n%hasLosers) + value.Undecided }
func (n node) moves() uint32         { return uint32(n) >> (playerBits + 1) }

// New starts a graph at a machine's unfinished position. It takes all its memory
// from a budget. After an error the graph is good only for Release and its forecasts.
func New(root engine.Machine, rules value.Rules, threads int, budget *memory.Budget) (*Graph, error) {
	g := &Graph{rules: rules, threads: threads, budget: budget}
	g.Enumerator = bfs.NewEnumerator(root, threads, budget, g.classify)
	if err := support.CheckFeatures(rules.Features); err != nil {
		return g, err
	}
	m := root.Clone()
	key := m.AppendKey(nil)
	_, err := g.Add(key)
	if _, atLimit := rules.Terminal(m); atLimit {
		// Play goes on from the root now, although it would stop on coming back.
		for _, move := range m.AppendMoves(nil) {
			if err == nil {
				key, err = m.AppendKeyAfter(key[:0], move)
			}
			if err == nil {
				_, err = g.Add(key)
			}
		}
	}
	return g, err
}

func (g *Graph) classify(m engine.Machine) (tag uint32, expand bool) {
	player, over := g.rules.Terminal(m)
	if !over {
		player = m.Turn()
	}
	n := node(player - value.Undecided)
	if m.Result().Losers != 0 {
		n |= hasLosers
	}
	return uint32(n), !over
}

// Bytes estimates the memory that a graph of some positions takes, if they are
// like those found so far.
func (g *Graph) Bytes(positions float64) float64 {
	// A position has a node, a label and an offset.
	const positionBytes, moveBytes = 4 + 4 + 4, 2.5
	return positions * (g.KeyBytes() + positionBytes + moveBytes*g.Branching())
}

// Explore follows the moves of some more positions, for a few milliseconds.
func (g *Graph) Explore(ctx context.Context) error { return g.Step(ctx, g.visit) }

func (g *Graph) visit(id bfs.ID, tag uint32, _ int, successors []bfs.ID) error {
	for len(g.blocks)*blockSize < g.Len() {
		if err := g.addBlock(); err != nil {
			return err
		}
	}
	n := node(tag) | node(len(successors))<<(playerBits+1)
	g.blocks[id>>blockBits].nodes[id%blockSize] = n
	g.decisive = g.decisive || len(successors) == 0 && (n.player() != value.Nobody || n&hasLosers != 0)
	for _, to := range successors {
		if err := g.blocks[to>>blockBits].predecessors.add(g.budget, id, to%blockSize); err != nil {
			return err
		}
	}
	return nil
}

func (g *Graph) addBlock() (err error) {
	b := &block{}
	g.blocks = append(g.blocks, b)
	if b.nodes, err = memory.Make[node](g.budget, blockSize); err == nil {
		b.labels, err = memory.Make[label](g.budget, blockSize)
	}
	return err
}

// Value returns the value of arriving at a machine's position, if the game is over there
// or the graph has it.
func (g *Graph) Value(m engine.Machine) (value.Value, bool) {
	if result := m.Result(); result.Over {
		return value.Value{Winner: value.Winner(g.rules.Seats, result)}, true
	}
	id, found := g.Find(m.AppendKey(nil))
	if !found {
		return value.Unknown(), false
	}
	switch l := *g.label(id); {
	case l&won != 0:
		return l.win(), true
	case l&endless != 0 && g.rules.Certain:
		return value.Value{Winner: g.rules.Winner, Plies: value.Endless}, true
	case l&endless != 0 || g.rules.Seats > 2 && g.decisive:
		return value.Unknown(), true
	case l&defended != 0 && g.rules.Certain:
		return value.Value{Winner: value.Nobody, Plies: l.plies()}, true
	}
	return value.Draw(), true
}

// Release gives the graph's memory back to its budget.
func (g *Graph) Release() {
	g.releaseEdges()
	for _, b := range g.blocks {
		memory.Drop(g.budget, &b.labels)
	}
	g.Enumerator.Release()
}

func (g *Graph) releaseEdges() {
	for _, b := range g.blocks {
		memory.Drop(g.budget, &b.nodes)
		memory.Drop(g.budget, &b.predecessors.bytes)
		memory.Drop(g.budget, &b.predecessors.offsets)
	}
}

func (g *Graph) node(id bfs.ID) node    { return g.blocks[id>>blockBits].nodes[id%blockSize] }
func (g *Graph) label(id bfs.ID) *label { return &g.blocks[id>>blockBits].labels[id%blockSize] }
