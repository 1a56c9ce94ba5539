// Package retrograde solves a game backwards over the positions that can be reached.
//
// It first walks forwards, and keeps each move by where it leads. Then it works
// back from the finished games, a ply at a time: a side wins as soon as one of its
// moves is known to, and loses when the last is. What is never reached that way
// is endless play, and is worth what the rules say of repetition.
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

// Graph is the positions that follow from a root. Call Explore until Explored,
// and then Settle. After that goroutines may share it.
type Graph struct {
	terms   value.Terms
	threads int
	budget  *memory.Budget
	walk    *bfs.Enumerator
	blocks  []*block
	moves   uint64
	// decisive says that some game ends with a winner or a loser.
	decisive bool
}

// block is what is kept for a run of positions.
type block struct {
	facts    []fact
	verdicts []verdict
	arrivals arrivals
}

// fact is what the rules say of a position. Its low bits are the player to move,
// or where play stops the winner, counted from value.Undecided. Then comes a bit
// that is set if anybody has lost, and the rest is the number of moves.
type fact uint32

const (
	playerBits      = 5
	hasLosers  fact = 1 << playerBits
)

func (f fact) player() core.PlayerID { return core.PlayerID(f%hasLosers) + value.Undecided }
func (f fact) moves() uint32         { return uint32(f) >> (playerBits + 1) }

// New starts a graph at a machine's unfinished position. It takes all its memory
// from a budget.
func New(root engine.Machine, terms value.Terms, threads int, budget *memory.Budget) (*Graph, error) {
	g := &Graph{terms: terms, threads: threads, budget: budget}
	g.walk = bfs.NewEnumerator(root, threads, budget, g.inspect)
	m := root.Clone()
	key := m.AppendKey(nil)
	_, err := g.walk.Add(key)
	if _, spent := terms.End(m); spent {
		// Play goes on from the root now, although it would stop on coming back.
		for _, move := range m.AppendMoves(nil) {
			if err == nil {
				key, err = m.AppendKeyAfter(key[:0], move)
			}
			if err == nil {
				_, err = g.walk.Add(key)
			}
		}
	}
	return g, err
}

func (g *Graph) inspect(m engine.Machine) (note uint32, onward bool) {
	player, over := g.terms.End(m)
	if !over {
		player = m.Turn()
	}
	f := fact(player - value.Undecided)
	if m.Result().Losers != 0 {
		f |= hasLosers
	}
	return uint32(f), !over
}

// Positions returns how many positions have been found.
func (g *Graph) Positions() uint64 { return uint64(g.walk.Len()) }

// Explored reports whether all have.
func (g *Graph) Explored() bool { return g.walk.Done() }

// Explore follows the moves of some more positions, for a few milliseconds.
func (g *Graph) Explore(ctx context.Context) error { return g.walk.Step(ctx, g.visit) }

func (g *Graph) visit(id bfs.ID, note uint32, next []bfs.ID) error {
	for len(g.blocks)*blockSize < g.walk.Len() {
		if err := g.addBlock(); err != nil {
			return err
		}
	}
	f := fact(note) | fact(len(next))<<(playerBits+1)
	g.blocks[id>>blockBits].facts[id%blockSize] = f
	g.moves += uint64(len(next))
	g.decisive = g.decisive || len(next) == 0 && (f.player() != value.Nobody || f&hasLosers != 0)
	for _, to := range next {
		if err := g.blocks[to>>blockBits].arrivals.add(g.budget, id, to%blockSize); err != nil {
			return err
		}
	}
	return nil
}

func (g *Graph) addBlock() (err error) {
	b := &block{}
	g.blocks = append(g.blocks, b)
	if b.facts, err = memory.Make[fact](g.budget, blockSize); err == nil {
		b.verdicts, err = memory.Make[verdict](g.budget, blockSize)
	}
	return err
}

// Value returns the value of arriving at a machine's position, if it is one of
// those that were settled.
func (g *Graph) Value(m engine.Machine) (value.Value, bool) {
	id, found := g.walk.Find(m.AppendKey(nil))
	if !found {
		return value.Unknown(), false
	}
	switch v := *g.verdict(id); {
	case v&won != 0:
		return v.win(), true
	case v&doubtful != 0 && g.terms.Sure:
		return value.Value{Winner: g.terms.Winner, Plies: value.Endless}, true
	case v&doubtful != 0 || g.terms.Seats > 2 && g.decisive:
		return value.Unknown(), true
	case v&held != 0 && g.terms.Sure:
		return value.Value{Winner: value.Nobody, Plies: v.plies()}, true
	}
	return value.Draw(), true
}

// Release gives the graph's memory back to its budget.
func (g *Graph) Release() {
	g.forgetMoves()
	for _, b := range g.blocks {
		memory.Drop(g.budget, &b.verdicts)
	}
	g.walk.Release()
}

func (g *Graph) forgetMoves() {
	for _, b := range g.blocks {
		memory.Drop(g.budget, &b.facts)
		b.arrivals.release(g.budget)
	}
}

func (g *Graph) fact(id bfs.ID) fact        { return g.blocks[id>>blockBits].facts[id%blockSize] }
func (g *Graph) verdict(id bfs.ID) *verdict { return &g.blocks[id>>blockBits].verdicts[id%blockSize] }
