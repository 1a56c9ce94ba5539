package study

import (
	"context"
	"encoding/binary"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
	"github.com/roka-games/roka/interp/solve"
)

// runningGame is one game of a match, under way.
type runningGame struct {
	gameID
	state    *interp.State
	maxPlies int
	rng      *rand.Rand
	seats    []seat
	// opening holds the moves, up to the last that was varied.
	opening []string
}

// seat is who plays a side.
type seat struct {
	// mind is nil for a random player, who needs only the list of moves that the
	// game has made already.
	mind *ai.Mind
	// toVary is how many moves of its opening are left.
	toVary int
}

func newRunningGame(options Options, start *interp.State, players []ai.Player, solver *solve.Solver, id gameID) *runningGame {
	var seed [32]byte
	binary.LittleEndian.PutUint64(seed[:], options.Seed)
	binary.LittleEndian.PutUint64(seed[8:], uint64(id.number))
	g := &runningGame{gameID: id, state: start.Clone(), maxPlies: options.MaxPlies, rng: rand.New(rand.NewChaCha8(seed))}

	opening := options.Opening
	if slices.ContainsFunc(players, isRandom) {
		opening = 0 // The games differ as it is.
	}
	g.seats = make([]seat, len(players))
	for side := range g.seats {
		player := players[options.playerAt(side, id.number)]
		if !isRandom(player) {
			g.seats[side].mind = player.WithSolver(solver).Start(start.Game(), g.rng.Uint64())
		}
		if !isRandom(player) && !player.Perfect() { // A perfect player varies among its best moves by itself.
			g.seats[side].toVary = opening
		}
	}
	return g
}

func isRandom(player ai.Player) bool { return player.Limits() == ai.Limits{} }

// play returns the context's error for a game that was cut short by it.
func (g *runningGame) play(ctx context.Context) (gameResult, error) {
	r := gameResult{entry: g.entry, number: g.number}
	trace, index := fnv.New64a(), make([]byte, 4)
	for moves := g.state.Moves(); len(moves) > 0 && r.plies < g.maxPlies; moves = g.state.AppendMoves(moves[:0]) {
		move, err := g.choose(ctx, moves)
		if err == nil {
			err = ctx.Err() // A search that was stopped has not played its best.
		}
		if err == nil {
			err = g.state.Play(move)
		}
		if err != nil {
			return gameResult{}, err
		}
		binary.LittleEndian.PutUint32(index, uint32(slices.Index(moves, move)))
		trace.Write(index)
		r.plies++
		r.choices += int64(len(moves))
	}
	r.moveHash, r.opening = trace.Sum64(), strings.Join(g.opening, " ")
	r.setEnding(g.state)
	return r, nil
}

func (g *runningGame) choose(ctx context.Context, moves []interp.Move) (move interp.Move, err error) {
	s := &g.seats[g.state.Turn()]
	opening := len(g.opening) < maxOpeningPlies && slices.ContainsFunc(g.seats, func(s seat) bool { return s.toVary > 0 })
	switch {
	case len(moves) == 1:
		move = moves[0]
	case s.mind == nil:
		move = moves[g.rng.IntN(len(moves))]
	case opening && s.toVary > 0:
		s.toVary--
		move, err = randomOpeningMove(ctx, s.mind, g.state, g.rng)
	default:
		var choice ai.Choice
		choice, err = s.mind.Choose(ctx, g.state)
		move = choice.Move
	}
	if opening && err == nil {
		g.opening = append(g.opening, g.state.MoveText(move))
	}
	return move, err
}

// setEnding records how a game stands at its end.
func (r *gameResult) setEnding(state *interp.State) {
	sides := state.Game().Players()
	result, over := state.Result()
	r.reason = result.Reason
	switch {
	case !over:
		r.ending = unfinished
	case result.Winner != "":
		r.ending, r.winner = won, slices.Index(sides, result.Winner)
	case len(result.Losers) == len(sides):
		r.ending = lost
	default:
		r.ending = drawn
	}
}
