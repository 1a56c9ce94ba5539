package study

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/record"
	"github.com/roka-games/roka/interp/solve"
)

// runningGame is one game of a match, under way.
type runningGame struct {
	gameID
	state    *interp.State
	maxPlies int
	rng      *rand.Rand
	// dice is apart from rng, so that the rolls do not depend on the players.
	dice  *rand.PCG
	seats []seat
	// timed says that the game is not repeatable, and so may as well record its times.
	timed bool
	// opener picks the moves of a random opening, of which randomPlies are left.
	opener      *rand.Rand
	randomPlies int
	// opening holds the moves, up to the last that was varied.
	opening []string
	legal   []interp.Move
	// line has each ply so far, as an index into the moves that were legal.
	line []uint32
	// firstPlies counts those up to the first that was not a roll.
	firstPlies int
	// rolls and choices are as in gameResult.
	rolls   int
	choices int64
}

// generator returns random numbers that depend only on its arguments.
func generator(keys ...uint64) *rand.Rand {
	var seed [32]byte
	for i, key := range keys {
		binary.LittleEndian.PutUint64(seed[8*i:], key)
	}
	return rand.New(rand.NewChaCha8(seed))
}

func newRunningGame(options Options, start *interp.State, players []player, solver *solve.Solver, id gameID) *runningGame {
	g := &runningGame{
		gameID: id, state: start.Clone(), maxPlies: options.MaxPlies, rng: generator(options.Seed, uint64(id.number)),
		timed: slices.ContainsFunc(players, player.timed), randomPlies: options.RandomPlies,
	}
	g.legal, g.opener = g.state.Moves(), g.rng
	if options.paired() {
		g.opener = generator(options.Seed, 0, uint64(options.round(id.number)))
	}
	if start.Game().HasChance() {
		g.dice = rand.NewPCG(g.opener.Uint64(), g.opener.Uint64())
	}

	opening := options.Opening
	if g.dice != nil || slices.ContainsFunc(players, player.random) {
		opening = 0 // The games differ as it is.
	}
	g.seats = make([]seat, len(players))
	for side := range g.seats {
		switch s, player := &g.seats[side], players[options.playerAt(side, id.number)]; {
		case player.program != nil:
			s.program = player.program()
		case !player.random():
			s.mind = player.WithSolver(solver).Start(start.Game(), g.rng.Uint64())
			if !player.Perfect() { // A perfect player varies among its best moves by itself.
				s.toVary = opening
			}
		}
	}
	return g
}

// play returns the context's error for a game that was cut short by it.
func (g *runningGame) play(ctx context.Context) (game finishedGame, err error) {
	for err == nil && !g.finished() {
		err = g.step(ctx)
	}
	for side, s := range g.seats {
		if s.program != nil {
			g.seats[side].time = s.program.Close()
		}
	}
	game = finishedGame{gameResult: g.result(), line: g.line, firstPlies: g.firstPlies}
	if forfeit, ok := errors.AsType[*Forfeit](err); ok {
		game.forfeited = g.state.Game().Players()[g.state.Turn()]
		game.setEnding(g.state, game.forfeited)
		game.reason, game.forfeit = forfeit.Reason, forfeit.Detail
		return game, ctx.Err()
	}
	return game, err
}

func (g *runningGame) finished() bool { return len(g.legal) == 0 || len(g.line) >= g.maxPlies }

// step plays one ply.
func (g *runningGame) step(ctx context.Context) error {
	chance := g.state.Chance()
	move, err := g.choose(ctx, g.legal)
	if err == nil {
		err = ctx.Err() // A search that was stopped has not played its best.
	}
	if err == nil {
		err = g.state.Play(move)
	}
	if err != nil {
		return err
	}
	if chance {
		g.rolls++
	} else {
		g.choices += int64(len(g.legal))
		g.firstPlies = cmp.Or(g.firstPlies, len(g.line)+1)
	}
	g.line = append(g.line, uint32(slices.Index(g.legal, move)))
	g.legal = g.state.AppendMoves(g.legal[:0])
	return nil
}

func (g *runningGame) result() gameResult {
	trace := fnv.New64a()
	_ = binary.Write(trace, binary.LittleEndian, g.line) // A hash takes all that it is given.
	r := gameResult{
		entry: g.entry, number: g.number, plies: len(g.line), rolls: g.rolls, choices: g.choices,
		opening: strings.Join(g.opening, " "), moveHash: trace.Sum64(),
	}
	if g.timed {
		r.thinking = xslices.Map(g.seats, func(s seat) thinking { return thinking{s.time.Round(time.Microsecond), s.moves} })
	}
	r.setEnding(g.state, "")
	return r
}

func (g *runningGame) choose(ctx context.Context, moves []interp.Move) (move interp.Move, err error) {
	s := &g.seats[g.state.Turn()]
	opening := len(g.opening) < maxOpeningPlies && (g.randomPlies > 0 || slices.ContainsFunc(g.seats, func(s seat) bool { return s.toVary > 0 }))
	switch {
	case g.state.Chance():
		move, _ = g.state.RandomMove(g.dice)
	case g.randomPlies > 0:
		g.randomPlies--
		move, err = randomPly(g.state, moves, g.opener)
	case len(moves) == 1:
		move = moves[0]
	case s.mind == nil && s.program == nil:
		move = moves[g.rng.IntN(len(moves))]
	case opening && s.toVary > 0:
		s.toVary--
		move, err = randomOpeningMove(ctx, s.mind, g.state, g.rng)
	default:
		move, err = s.think(ctx, g.state)
	}
	if opening && err == nil {
		g.opening = append(g.opening, g.state.MoveText(move))
	}
	return move, err
}

// setEnding records how a game stands at its end, where a side may have resigned.
func (r *gameResult) setEnding(state *interp.State, resigned string) {
	sides := state.Game().Players()
	result, over := (&record.Record{Resigned: resigned}).Result(state)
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
