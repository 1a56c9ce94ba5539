package kernel

import (
	"math/rand/v2"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// Sets returns the cells of each piece and then of each marker, as bits of the
// plan's layout. The slice is the machine's own, and must only be read.
func (g *game[R]) Sets() []set[R] { return g.regs[g.firstPiece:g.scratch] }

// AppendMovesTo appends the legal moves of an unfinished game, less some or all
// of those whose first leg does not end on one of the given bits.
func (g *game[R]) AppendMovesTo(moves []engine.Move, landings set[R]) []engine.Move {
	g.refresh()
	g.mover = g.turn
	for i := range g.batches {
		if b := &g.batches[i]; g.ways[b.way].kind != counting {
			b.cells = b.cells.And(landings)
		}
	}
	g.tallied = false
	return g.appendLegal(moves, engine.MaxMoves)
}

func (g *game[R]) Out() core.PlayerSet         { return g.out }
func (g *game[R]) Hand(piece core.PieceID) int { return int(g.nums[piece]) }

func (g *game[R]) Counter(id core.CounterID, index int) int {
	if g.prog.Counters[id].Scope == core.PerCell {
		index = g.layout.Bit[index]
	}
	return int(g.nums[g.counters[id]+index])
}

func (g *game[R]) CaptureValue(move engine.Move, worth []int) (spoils int) {
	if w := &g.ways[move.Generator]; w.bare {
		if !w.captures {
			return 0
		}
		hit := one[R](int(move.To)).Or(one[R](int(move.To) - w.preyOffset))
		return g.worthOn(hit.Except(g.regs[vacant]), worth)
	}
	g.save(&g.past)
	g.mover = g.turn
	g.attempt(move)
	captures := g.route.Captures > 0
	if captures {
		spoils = -g.worthOn(g.board, worth)
	}
	if g.restore(&g.past); captures {
		spoils += g.worthOn(g.board, worth)
	}
	return spoils
}

func (g *game[R]) worthOn(cells set[R], worth []int) (sum int) {
	if cells.Empty() {
		return 0
	}
	for id, piece := range g.pieces {
		sum += worth[id] * g.regs[piece.own].And(cells).Count()
	}
	return sum
}

func (g *game[R]) PlayoutWhile(rng *rand.PCG, agrees func(core.PlayerID, engine.Move) bool) (engine.Result, error) {
	if g.result.Over {
		return g.result, nil
	}
	length := len(g.history.hashes)
	g.save(&g.past)
	g.dice, g.sampling, g.tallied = dice(rng.Uint64()), true, false
	// A limit of no plies only finds the position's moves.
	for g.playOn(0); g.unfinished(); g.playOn(0) {
		move := g.choose()
		if !agrees(g.turn, move) {
			break
		}
		if g.play(move); !g.goesOn() {
			break
		}
	}
	result, err := g.result, g.err
	g.sampling = false
	g.back(length)
	return result, err
}
