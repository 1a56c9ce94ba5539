package learn

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search"
)

const (
	// A game starts with up to maxRandomPlies, and then explores with one move in explorationOdds.
	maxRandomPlies, explorationOdds = 8, 20
	// All games but one in fullGameOdds are broken off after decidedPlies at decidedChance.
	fullGameOdds, decidedPlies, decidedChance = 4, 3, 0.95
	// resetPlies is how often the derived evaluation picks its terms again, as it does for each search.
	resetPlies = 16
	// lambda is that of TD(λ).
	lambda = 0.7
)

// selfPlayer plays games against itself, each move by a search of some depth.
type selfPlayer struct {
	*evaluator
	machine engine.Machine
	greedy  search.Greedy
	depth   int
	pcg     *rand.PCG
	moves   []engine.Move
	steps   []step
	// err is that of a rule which failed.
	err error
}

// step is what is known of one position of a game.
type step struct {
	// sample is its place in the replay buffer, or negative.
	sample int
	turn   core.PlayerID
	// value is what the search made of it, and trace how much the rest of the game counts instead.
	value search.Rewards
	trace float32
}

func (m *model) newSelfPlayer(ctx context.Context, pcg *rand.PCG) *selfPlayer {
	machine := m.start.Clone()
	e := m.newEvaluator(machine)
	return &selfPlayer{evaluator: e, machine: machine, depth: 1, pcg: pcg, greedy: search.New(m.prog, m.searchModel(), pcg.Uint64()).NewGreedy(ctx, machine, e, m.Quiescence)}
}

// playGame adds the positions of one game to a replay buffer, with their TD(λ) returns, and
// returns its length. The game is broken off if the context ends.
func (p *selfPlayer) playGame(ctx context.Context, buffer *replay) (plies int, _ error) {
	p.steps = p.steps[:0]
	opening := engine.IntN(p.pcg, maxRandomPlies+1)
	mayResign := engine.IntN(p.pcg, fullGameOdds) > 0
	for ; !p.machine.Result().Over && plies < p.maxPlies() && ctx.Err() == nil && p.err == nil; plies++ {
		if mayResign && p.decided() {
			break
		}
		if plies%resetPlies == 0 {
			p.reset()
		}
		p.moves = p.machine.AppendMoves(p.moves[:0])
		move := engine.Sample(p.machine, p.pcg, p.moves)
		s := step{sample: -1, turn: p.machine.Turn(), trace: 1}
		quiet := true
		if !p.machine.Chance() {
			best, value := p.search()
			s.value, s.trace = value, 0
			quiet = !p.Quiescence || !p.captures(best)
			if plies >= opening && engine.IntN(p.pcg, explorationOdds) > 0 {
				move, s.trace = best, lambda
			}
		}
		if quiet && ctx.Err() == nil {
			p.observe()
			s.sample = buffer.add(p.code, p.base, s.turn)
		}
		p.steps = append(p.steps, s)
		p.play(move)
	}
	p.backUp(buffer)
	for p.machine.Plies() > 0 {
		p.machine.Undo()
	}
	return plies, p.err
}

// decided reports whether the last few searches have agreed on the winner.
func (p *selfPlayer) decided() bool {
	last := p.steps[max(0, len(p.steps)-decidedPlies):]
	for seat := range p.seats {
		if len(last) == decidedPlies && !slices.ContainsFunc(last, func(s step) bool { return s.value[seat] < decidedChance }) {
			return true
		}
	}
	return false
}

// backUp gives each sample of the game just played its target.
func (p *selfPlayer) backUp(buffer *replay) {
	target := p.chances()
	for _, s := range slices.Backward(p.steps) {
		for seat := range p.seats {
			target[seat] = s.value[seat] + s.trace*(target[seat]-s.value[seat])
		}
		if s.sample >= 0 {
			for output := range buffer.targets(s.sample) {
				buffer.targets(s.sample)[output] = target[p.seat(s.turn, output)]
			}
		}
	}
}

func (p *selfPlayer) play(move engine.Move) bool {
	if err := p.machine.Play(move); err != nil {
		p.err = err
	}
	return p.err == nil
}

// chances evaluates the position for every seat.
func (p *selfPlayer) chances() (r search.Rewards) {
	if result := p.machine.Result(); result.Over {
		return search.RewardsOf(p.seats, result.Winner, result.Losers)
	}
	turn := p.evaluate()
	for seat := range core.PlayerID(p.seats) {
		if !p.machine.Out().Has(seat) {
			r[seat] = sigmoid(p.logit(seat, turn))
		}
	}
	return r
}

// search returns the mover's best move, and what it is worth.
func (p *selfPlayer) search() (best engine.Move, value search.Rewards) {
	mover := p.machine.Turn()
	best, value[mover], p.err = p.greedy.Best(p.moves, p.depth)
	if p.seats == 2 {
		value[1-mover] = 1 - value[mover]
	} else if p.play(best) {
		value = p.chances()
		p.machine.Undo()
	}
	return best, value
}

// captures reports whether a move gains by a capture.
func (p *selfPlayer) captures(move engine.Move) bool {
	values := p.derived.CaptureValues[p.machine.Turn()]
	return values != nil && p.machine.CaptureValue(move, values) > 0
}
