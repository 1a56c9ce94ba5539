package main

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
)

// match is some games between a subject, on one side, and an opponent on every
// other.
type match struct {
	game              *interp.Game
	subject, opponent agent
	// games is how many the subject plays on each of its sides.
	games int
	// opening is how many plies are played at random first, and limit how many in all.
	opening, limit int
}

// record is how the subject fared.
type record struct{ won, drawn, lost, unfinished, plies, longest int }

// add counts a game that has been played to its end, or to the limit.
func (r *record) add(end *interp.State, subject string) {
	r.plies += end.Plies()
	r.longest = max(r.longest, end.Plies())
	switch result, over := end.Result(); {
	case !over:
		r.unfinished++
	case result.Winner == subject:
		r.won++
	case slices.Contains(result.Losers, subject):
		r.lost++
	default:
		r.drawn++
	}
}

// recordTitles head the columns that a record prints.
const recordTitles = "Won | Drawn | Lost | Unfinished | Mean plies | Most plies"

func (r *record) games() int { return r.won + r.drawn + r.lost + r.unfinished }

func (r *record) String() string {
	games := r.games()
	return fmt.Sprintf("%d | %d | %d | %d | %d | %d", r.won, r.drawn, r.lost, r.unfinished, (r.plies+games/2)/games, r.longest)
}

// play plays a match with the subject on each of some sides.
func (a *arena) play(m match, sides ...int) (*record, error) {
	total := new(record)
	for _, side := range sides {
		for i := range cmp.Or(a.games, m.games) {
			end, err := m.playOne(side, a.seed+uint64(i))
			if err != nil {
				return nil, err
			}
			total.add(end, m.game.Players()[side])
		}
	}
	return total, nil
}

// playOne returns the last position of a game.
func (m match) playOne(subjectSide int, seed uint64) (*interp.State, error) {
	choosers := make([]chooser, len(m.game.Players()))
	for side := range choosers {
		who := m.opponent
		if side == subjectSide {
			who = m.subject
		}
		choosers[side] = who(m.game, seed*uint64(len(choosers))+uint64(side))
	}
	state, opener := m.game.Start(), rand.New(rand.NewPCG(^seed, 0))
	for state.Plies() < m.limit && len(state.Moves()) > 0 {
		var move interp.Move
		var err error
		if moves := state.Moves(); state.Plies() < m.opening {
			move = moves[opener.IntN(len(moves))]
		} else {
			move, err = choosers[state.Turn()](state)
		}
		if err == nil {
			err = state.Play(move)
		}
		if err != nil {
			return nil, err
		}
	}
	return state, nil
}

// chooser picks the moves of one side of one game, and an agent makes one.
type (
	chooser func(*interp.State) (interp.Move, error)
	agent   func(game *interp.Game, seed uint64) chooser
)

// computer is a player on one thread.
func computer(player ai.Player) agent {
	return func(game *interp.Game, seed uint64) chooser {
		mind := player.WithThreads(1).Start(game, seed)
		return func(state *interp.State) (interp.Move, error) {
			choice, err := mind.Choose(context.Background(), state)
			return choice.Move, err
		}
	}
}

// stateless starts an agent afresh for each move, and shows it the position
// without its history.
func stateless(inner agent) agent {
	return func(game *interp.Game, seed uint64) chooser {
		return func(state *interp.State) (interp.Move, error) {
			bare, err := game.Position(state.String())
			if err != nil {
				return interp.Move{}, err
			}
			return inner(game, seed)(bare)
		}
	}
}
