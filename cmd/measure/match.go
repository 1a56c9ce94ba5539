package main

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/rulesets"
)

// longestGame is the plies after which a game is unfinished, as in `roka match`.
const longestGame = 1000

// match is some games between a subject, on one side, and an opponent on every
// other.
type match struct {
	game              *interp.Game
	subject, opponent agent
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
func (a *arena) eachGame(names []string, visit func(name string, game *interp.Game) error) error {
	for _, name := range names {
		if len(a.only) > 0 && !slices.Contains(a.only, name) {
			continue
		}
		src, _ := rulesets.Source(name)
		game, err := compile(name, src)
		if err == nil {
			err = visit(name, game)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

// play plays a match.
func (a *arena) play(m match) (total record, err error) {
	var games errgroup.Group
	var mu sync.Mutex
	games.SetLimit(max(a.workers, 1))
	for i := range cmp.Or(a.games, m.games) {
		games.Go(func() error {
			r, err := m.playOne(a.seed + uint64(i))
			mu.Lock()
			defer mu.Unlock()
			total = total.plus(r)
			return err
		})
	}
	err = games.Wait()
	return total, err
}

// playEachSide plays a match with the subject on each side in turn.
func (a *arena) playEachSide(m match) (total record, err error) {
	for m.side = range m.game.Players() {
		r, err := a.play(m)
		if err != nil {
			return total, err
		}
		total = total.plus(r)
	}
	return total, nil
}

func (m match) playOne(seed uint64) (record, error) {
	state, sides := m.game.Start(), m.game.Players()
	opener, choosers := random(m.game, ^seed), make([]chooser, len(sides))
	for side := range choosers {
		who := m.opponent
		if side == m.side {
			who = m.subject
		}
		choosers[side] = who(m.game, seed*uint64(len(sides))+uint64(side))
	}
	for state.Plies() < cmp.Or(m.limit, longestGame) && !over(state) {
		choose := choosers[state.Turn()]
		if state.Plies() < m.opening {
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
	case result.Winner == sides[m.side]:
		r.won++
	case slices.Contains(result.Losers, sides[m.side]):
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
