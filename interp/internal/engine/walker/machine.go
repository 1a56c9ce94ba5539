package walker

import (
	"math/rand/v2"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// game is a engine.Machine that uses the walker for everything.
type game struct {
	prog            *core.Program
	lastMoverCounts bool
	clockCaps       []int
	history         []ply
	// moves are those of the last ply, or nil if they must be found again.
	moves []Move
}

type ply struct {
	pos    *core.Position
	hash   uint64
	result engine.Result
}

// New returns a machine that has yet to load a position.
func New(prog *core.Program) engine.Machine {
	return &game{prog: prog, lastMoverCounts: engine.LastMoverCounts(prog), clockCaps: engine.ClockCaps(prog)}
}

func (g *game) now() *ply { return &g.history[len(g.history)-1] }

func (g *game) Position() *core.Position { return g.now().pos.Clone() }
func (g *game) Turn() core.PlayerID      { return g.now().pos.Turn }
func (g *game) Result() engine.Result    { return g.now().result }
func (g *game) Plies() int               { return len(g.history) - 1 }
func (g *game) Hash() uint64             { return g.now().hash }
func (g *game) Repetitions() int         { return g.occurrences(g.now().hash) }
func (g *game) CountMoves() int          { return len(g.legal()) }

func (g *game) Stamp() uint64 {
	stamp := engine.Mix(g.Hash(), uint64(g.now().pos.Last))
	for _, n := range g.now().pos.Clocks {
		stamp = engine.Mix(stamp, uint64(n))
	}
	for id, marker := range g.prog.Markers {
		if marker.Incidental {
			stamp = engine.MixCells(stamp, g.now().pos.Marks[id])
		}
	}
	return stamp
}

func (g *game) Load(pos *core.Position) error {
	g.history, pos = nil, pos.Clone()
	if order := g.prog.Order; order != nil {
		order.Enter(pos, order.Align(order.Stage(pos), pos.Turn))
	}
	return g.arrive(pos)
}

func (g *game) Play(move engine.Move) error {
	return g.arrive(g.legal()[move.Nth].After)
}

func (g *game) Undo() {
	g.history, g.moves = g.history[:len(g.history)-1], nil
}

func (g *game) arrive(pos *core.Position) error {
	ruling, err := Judge(g.prog, pos, g.occurrences(g.hash(pos))+1)
	if err != nil {
		return err
	}
	g.history = append(g.history, ply{ruling.Position, g.hash(ruling.Position), ruling.Result})
	g.moves = ruling.Moves
	return nil
}

func (g *game) legal() []Move {
	if g.moves == nil && !g.Result().Over {
		// This position has been judged before, so it cannot fail now.
		ruling, _ := Judge(g.prog, g.now().pos, g.Repetitions())
		g.moves = ruling.Moves
	}
	return g.moves
}

func (g *game) AppendMoves(moves []engine.Move) []engine.Move {
	for i, move := range g.legal() {
		moves = append(moves, engine.Move{Nth: uint32(i), From: move.Route.From, To: move.Route.To})
	}
	return moves
}

func (g *game) Signature(move engine.Move) engine.Signature {
	return g.legal()[move.Nth].Signature
}

func (g *game) hash(pos *core.Position) uint64 {
	for id, marker := range g.prog.Markers {
		if marker.Incidental {
			pos = pos.Clone()
			pos.Marks[id] = core.CellSet{}
		}
	}
	hash := engine.Mix(engine.HashContents(pos), uint64(pos.Turn)<<16|uint64(pos.Out))
	if g.lastMoverCounts {
		hash = engine.Mix(hash, uint64(pos.Last))
	}
	return hash
}

func (g *game) occurrences(hash uint64) (n int) {
	for i := range g.history {
		if g.history[i].hash == hash {
			n++
		}
	}
	return n
}

func (g *game) Playout(rng *rand.PCG, limit int) (plies int, _ engine.Result, _ error) {
	moves := g.legal()
	defer func(history []ply) { g.history, g.moves = history, moves }(g.history)
	for ; plies < limit && !g.Result().Over; plies++ {
		if err := g.arrive(g.moves[engine.Below(rng, len(g.moves))].After); err != nil {
			return plies, engine.Result{}, err
		}
	}
	return plies, g.Result(), nil
}

func (g *game) Clone() engine.Machine {
	clone := *g
	clone.history = slices.Clone(g.history)
	return &clone
}
