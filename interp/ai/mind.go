package ai

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search"
	"github.com/roka-games/roka/interp/internal/search/eval"
	"github.com/roka-games/roka/interp/solve"
)

// Mind is a player in one game. It keeps what it has learnt from move to move,
// and is not safe for concurrent use.
type Mind struct {
	player Player
	game   *interp.Game
	rng    *rand.PCG
	// searcher is nil for a random player.
	searcher *search.Searcher
	// solver is nil until a perfect player that was given none first moves.
	solver *solve.Solver
	// refusal is why the player cannot play the game, if it cannot.
	refusal error
	// solution is what a perfect player has yet to play of a puzzle's.
	solution []interp.Move
}

// Choice is a move, with what the search made of it.
type Choice struct {
	Move interp.Move
	// Score is for the player to move. About 100 is an ordinary piece, and a
	// result that was seen is beyond 20,000 either way. With dice, any other
	// score is an expected value, in which a win counts 1,000 and a loss -1,000.
	Score int
	// Depth is the plies of the deepest alpha-beta search that was finished, or the
	// length of the line that another method found.
	Depth int
	Nodes uint64
	// Line is the principal variation, Move first. Each move belongs to the position
	// that those before it reach. It stops before a roll.
	Line []interp.Move
	// WinsIn and LosesIn are the plies to a forced result, or zero. A win may come
	// sooner if the search had no time to look for the shortest. With more than two
	// players, a loss is forced if all the others combine. With dice, a result is forced
	// only if it follows from every roll, and the plies are those of the slowest.
	WinsIn, LosesIn int
}

// Start returns a mind for one game. The seed decides whatever is random.
func (p Player) Start(game *interp.Game, seed uint64) *Mind {
	m := &Mind{player: p, game: game, solver: p.solver, rng: rand.NewPCG(seed, 0)}
	switch inner := opaque.Unwrap(game); {
	case p.random:
		m.refusal = randomSupport.Check(inner.Program())
	case !p.trained:
		m.searcher = search.New(inner.Program(), eval.New(inner.Program(), inner.Start().Machine()), seed)
	case p.weights == nil:
		m.refusal = ErrNoWeights
	case !p.weights.fits(game):
		m.refusal = ErrOtherRules
	default:
		m.searcher = search.New(inner.Program(), p.weights.learnt.Model(), seed)
	}
	return m
}

// The errors of [Mind.Choose].
var (
	ErrOtherGame = errors.New("the position is not of the game that the player was started for")
	// ErrUnsolved comes with the obstacle that the solver met, which can be matched too.
	ErrUnsolved = errors.New("perfect cannot play")
)

// randomSupport leaves out any feature for which a random pick among the legal moves
// would be wrong. Each search and the solver state their own.
var randomSupport = core.Support{Tool: "the random player", Features: core.Deterministic | core.Chance}

// Choose picks a move, and leaves the state as it was. Where chance picks the move, every
// player returns an outcome drawn by the odds, with no score. When the context ends it
// returns at once with the best move so far, and no error. It fails with
// [interp.ErrOver], [ErrOtherGame] or an [*interp.RuleError]; with [ErrNoWeights] or
// [ErrOtherRules] if the player is trained; with [ErrUnsolved] if the
// player is perfect and the position cannot be solved; or with an error that matches
// [errors.ErrUnsupported] and names a feature of the game that the player cannot handle.
func (m *Mind) Choose(ctx context.Context, state *interp.State) (Choice, error) {
	if state.Game() != m.game {
		return Choice{}, ErrOtherGame
	}
	if _, over := state.Result(); over {
		return Choice{}, interp.ErrOver
	}
	if m.refusal != nil {
		return Choice{}, m.refusal
	}
	if inner := opaque.Unwrap(state); m.player.random || inner.Machine().Chance() {
		line := publish(state, []engine.Move{engine.Sample(inner.Machine(), m.rng, inner.Moves())}, false)
		return Choice{Move: line[0], Line: line}, nil
	}
	if m.player.perfect {
		return m.choosePerfectly(ctx, state)
	}
	return m.chooseBySearch(ctx, state, m.player.options())
}

func (m *Mind) chooseBySearch(ctx context.Context, state *interp.State, options search.Options) (Choice, error) {
	result, err := m.searcher.Search(ctx, opaque.Unwrap(state).Machine(), options)
	if err != nil {
		return Choice{}, err
	}
	line := publish(state, result.PV, m.player.Limits().Time > 0 || ctx.Err() != nil)
	choice := Choice{Move: line[0], Score: int(result.Score), Depth: result.Depth, Nodes: result.Nodes, Line: line}
	if score := result.Score; score.Proven() && score > 0 {
		choice.WinsIn = score.Plies()
	} else if score.Proven() {
		choice.LosesIn = score.Plies()
	}
	return choice, nil
}

func (p Player) options() search.Options {
	limits := p.Limits()
	options := search.Options{Time: limits.Time, Nodes: limits.Nodes, Depth: limits.Depth, Threads: limits.Threads}
	if p.level.name != "" {
		options.MinDepth, options.Noise = search.TacticalDepth, p.level.noise
	}
	return options
}

// lineTime bounds the time spent on a line after the search. Slow rules get only
// the start of theirs.
const lineTime = 5 * time.Millisecond

// publish turns a machine's moves into a state's, which lists them in the same
// order. If hurried, it may leave out all but the first.
func publish(state *interp.State, line []engine.Move, hurried bool) (moves []interp.Move) {
	start, plies := time.Now(), state.Plies()
	for i, move := range line {
		if i > 0 && (hurried && time.Since(start) > lineTime || state.Play(moves[i-1]) != nil) {
			break
		}
		index := slices.Index(opaque.Unwrap(state).Moves(), move)
		if index < 0 {
			break
		}
		moves = append(moves, state.Moves()[index])
	}
	for state.Plies() > plies {
		state.Undo()
	}
	return moves
}
