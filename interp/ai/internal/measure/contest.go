package main

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/roka-games/roka/interp"
)

// longestGame is the plies after which a game is unfinished, as in a match.
const longestGame = 1000

// contest is some games between a subject, on one side, and an opponent on every
// other.
type contest struct {
	game              *interp.Game
	subject, opponent contender
	side, games       int
	// opening is how many plies are played at random first, and limit how many in
	// all, or zero for longestGame.
	opening, limit int
}

// record is how the subject fared.
type record struct{ won, drawn, lost, unfinished, plies, longest int }

func (r record) games() int     { return r.won + r.drawn + r.lost + r.unfinished }
func (r record) meanPlies() int { return (r.plies + r.games()/2) / r.games() }

func (r record) plus(o record) record {
	return record{r.won + o.won, r.drawn + o.drawn, r.lost + o.lost, r.unfinished + o.unfinished, r.plies + o.plies, max(r.longest, o.longest)}
}

// String returns the games won, drawn, lost and unfinished.
func (r record) String() string {
	return fmt.Sprintf("%d | %d | %d | %d", r.won, r.drawn, r.lost, r.unfinished)
}

// eachGame calls visit for those of some rulesets that the flags ask for.
func (s *settings) eachGame(names []string, visit func(name string, game *interp.Game) error) error {
	for _, name := range names {
		if len(s.only) > 0 && !slices.Contains(s.only, name) {
			continue
		}
		game, err := load(name)
		if err == nil {
			err = visit(name, game)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

// play plays a contest.
func (s *settings) play(c contest) (total record, err error) {
	var games errgroup.Group
	var mu sync.Mutex
	games.SetLimit(max(s.workers, 1))
	for i := range cmp.Or(s.games, c.games) {
		games.Go(func() error {
			r, err := c.playOne(s.seed + uint64(i))
			mu.Lock()
			defer mu.Unlock()
			total = total.plus(r)
			return err
		})
	}
	err = games.Wait()
	return total, err
}

// playEachSide plays a contest with the subject on each side in turn.
func (s *settings) playEachSide(c contest) (total record, err error) {
	for c.side = range c.game.Players() {
		r, err := s.play(c)
		if err != nil {
			return total, err
		}
		total = total.plus(r)
	}
	return total, nil
}

func (c contest) playOne(seed uint64) (record, error) {
	state, sides := c.game.Start(), c.game.Players()
	opener, choosers := random(c.game, ^seed), make([]chooser, len(sides))
	for side := range choosers {
		who := c.opponent
		if side == c.side {
			who = c.subject
		}
		choosers[side] = who(c.game, seed*uint64(len(sides))+uint64(side))
	}
	for state.Plies() < cmp.Or(c.limit, longestGame) && !over(state) {
		choose := choosers[state.Turn()]
		if state.Plies() < c.opening {
			choose = opener
		}
		if err := advance(state, choose); err != nil {
			return record{}, err
		}
	}

	r := record{plies: state.Plies(), longest: state.Plies()}
	switch result, over := state.Result(); {
	case !over:
		r.unfinished++
	case result.Winner == sides[c.side]:
		r.won++
	case slices.Contains(result.Losers, sides[c.side]):
		r.lost++
	default:
		r.drawn++
	}
	return r, nil
}

func over(state *interp.State) bool {
	_, over := state.Result()
	return over
}

func advance(state *interp.State, choose chooser) error {
	move, err := choose(state)
	if err != nil {
		return err
	}
	return state.Play(move)
}
