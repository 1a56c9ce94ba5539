package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// game is a engine.Machine: one game in progress.
type game[R rest] struct {
	*rules[R]

	// The position, and the move being made in it.
	regs []set[R]
	nums []int32
	frame
	mover core.PlayerID
	// next is who follows each player while those of seated are out.
	next   [core.MaxPlayers]core.PlayerID
	seated core.PlayerSet

	// What the rules say of the position. The tally is stale unless tallied.
	result engine.Result
	tally[R]
	tallied, canPass bool
	err              error

	// The positions before it. salt hashes the numbers that never change.
	past    stack[R]
	history history
	salt    uint64

	// The state of a playout.
	sampling, hasSample, roomy bool
	sampled                    engine.Move
	dice                       dice

	searcher[R]
	memos []memo[R]
	// spare and listed are room for a few sets, and for a list of moves.
	spare  []set[R]
	listed []engine.Move
}

// searcher is the state of a search.
type searcher[R rest] struct {
	purpose purpose
	// rule takes the blame for an error.
	rule *core.Source
	// trail is the positions to go back to.
	trail stack[R]
	// local has the flags and counts of the actions that are under way, and
	// outerLocal keeps them during a test for attack.
	local, outerLocal []int
	// skip is how many more ways to pass over.
	skip int
	// prey is the cell whose capture is sought, while testing for an attack.
	prey set[R]
	// soFar is the cells of the Grown that is being worked out.
	soFar set[R]
	// states are those that loops have met, and runs counts the loops entered.
	states        seen
	runs          int
	depth, effort int
}

func newGame[R rest](r *rules[R]) *game[R] {
	g := &game[R]{
		rules: r, regs: make([]set[R], r.registerCount), nums: make([]int32, r.numbers),
		memos: make([]memo[R], r.memoCount),
	}
	g.local = make([]int, r.locals)
	g.states.reset()
	g.moves.reset()
	return g
}

func (g *game[R]) Clone() engine.Machine {
	clone := newGame(g.rules)
	copy(clone.regs, g.regs)
	copy(clone.nums, g.nums)
	clone.status, clone.next, clone.seated = g.status, g.next, g.seated
	clone.result, clone.salt = g.result, g.salt
	clone.past = stack[R]{slices.Clone(g.past.sets), slices.Clone(g.past.numbers), slices.Clone(g.past.frames)}
	clone.history = history{slices.Clone(g.history.hashes), g.history.buckets}
	return clone
}

func (g *game[R]) Turn() core.PlayerID   { return g.turn }
func (g *game[R]) Result() engine.Result { return g.result }
func (g *game[R]) Plies() int            { return len(g.past.frames) }
func (g *game[R]) Hash() uint64          { return g.history.present() }
func (g *game[R]) Repetitions() int      { return g.history.occurrences() }

func (g *game[R]) StateHash() uint64 {
	hash := g.Hash()
	if len(g.incidental) > 0 {
		hash = core.Mix(hash, g.hashContents())
	}
	return hashNumbers(core.Mix(hash, uint64(g.last)), g.nums[g.clocks:])
}

func (g *game[R]) hashPosition() uint64 {
	turn := uint64(g.turn)<<16 | uint64(g.out)
	if g.lastMoverCounts {
		turn |= uint64(g.last) << 32
	}
	if len(g.incidental) > 0 {
		return core.Mix(g.hashEssentials(), g.salt^turn)
	}
	return core.Mix(g.hashContents(), g.salt^turn)
}

func (g *game[R]) Load(pos *core.Position) error {
	g.place(pos)
	return g.restart()
}

// restart makes the position the first of a game.
func (g *game[R]) restart() error {
	g.seat()
	g.salt = hashNumbers(0, g.nums[:g.changing])
	g.drop(&g.past, 0)
	g.history.cut(0)
	g.history.push(g.hashPosition())
	g.result, g.tallied, g.err = engine.Result{}, false, nil
	g.judge()
	return g.err
}

func (g *game[R]) Play(move engine.Move) error {
	g.save(&g.past)
	g.play(move)
	g.history.push(g.hashPosition())
	g.arrive()
	err := g.err
	if err != nil {
		g.Undo()
	}
	return err
}

func (g *game[R]) Undo() { g.back(len(g.history.hashes) - 1) }

// back returns to the last position saved, when the history had a given length.
func (g *game[R]) back(length int) {
	g.restore(&g.past)
	g.history.cut(length)
	g.result, g.tallied, g.err = engine.Result{}, false, nil
	if g.seated != g.out {
		g.seat()
	}
}

func (g *game[R]) AppendMoves(moves []engine.Move) []engine.Move {
	if g.result.Over {
		return moves
	}
	g.refresh()
	g.mover = g.turn
	if moves = g.appendLegal(moves, engine.MaxMoves); g.canPass {
		moves = append(moves, newMove(passWay, absent, absent, 0))
	}
	return moves
}

func (g *game[R]) CountMoves() int {
	if g.result.Over {
		return 0
	}
	if g.refresh(); g.doubtful || g.canPass {
		g.listed = g.AppendMoves(g.listed[:0])
		return len(g.listed)
	}
	return g.total
}

func (g *game[R]) Signature(move engine.Move) engine.Signature {
	g.save(&g.past)
	defer g.restore(&g.past)
	g.mover = g.turn
	g.attempt(move)
	return engine.Sign(g.route, g.Position())
}
