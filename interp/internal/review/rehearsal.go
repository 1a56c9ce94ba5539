package review

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/walker"
	"github.com/roka-games/roka/interp/internal/referee"
)

const (
	// maxGames and maxPlies bound a rehearsal: it stops after the game in which
	// it reaches either.
	maxGames = 1000
	maxPlies = 200_000
	// gamePlies is where a game is given up, as in a match.
	gamePlies = 1000
)

// rehearsal is what some random games have shown.
type rehearsal struct {
	game  *referee.Game
	watch *watcher
	// reached holds the goals that have held.
	reached map[diag.Pos]bool
	// cut and repeated count the games that were given up, and those drawn by the
	// repetition that every ruleset inherits.
	games, plies, cut, repeated int
}

// Rehearse plays random games until it has enough or the context ends. It
// returns how many it played and what they suggest, or the error of a rule that
// failed in one.
func Rehearse(ctx context.Context, game *referee.Game, rng *rand.PCG) (games int, _ diag.List, _ error) {
	r := rehearsal{game: game, watch: newWatcher(game.Program()), reached: make(map[diag.Pos]bool)}
	if game.Start().Machine().Result().Over {
		return 0, nil, nil
	}
	for r.games < maxGames && r.plies < maxPlies && ctx.Err() == nil {
		if err := r.play(ctx, rng); err != nil {
			return r.games, nil, err
		}
	}
	if r.games == 0 {
		return 0, nil, nil
	}
	notes := slices.Concat(r.endlessness(), r.idleRules(), r.unreachedGoals())
	slices.SortStableFunc(notes, func(a, b *diag.Diagnostic) int {
		return cmp.Or(strings.Compare(a.Pos.Filename, b.Pos.Filename), a.Pos.Line-b.Pos.Line)
	})
	return r.games, notes[:min(len(notes), diag.Max)], nil
}

func (r *rehearsal) play(ctx context.Context, rng *rand.PCG) error {
	m := r.game.Start().Machine()
	var moves []engine.Move
	for !m.Result().Over && m.Plies() < gamePlies {
		if ctx.Err() != nil {
			return nil //nolint:nilerr // A game that there was no time for is only left out.
		}
		before := m.Position()
		moves = m.AppendMoves(moves[:0])
		r.watch.look(ctx, m, before, moves)
		if err := m.Play(moves[engine.IntN(rng, len(moves))]); err != nil {
			return err
		}
		if m.Result().Over || m.Out() != before.Out {
			r.judge(m, before.Out)
		}
	}
	r.games, r.plies = r.games+1, r.plies+m.Plies()
	if !m.Result().Over {
		r.cut++
	}
	return nil
}

// judge notes the goals that ended a game, or some player's part in it.
func (r *rehearsal) judge(m engine.Machine, outBefore core.PlayerSet) {
	prog, pos := r.game.Program(), m.Position()
	now, _ := walker.GoalsMet(prog, pos, m.Repetitions()) // What was found before a limit still holds.
	if len(now) > 0 && isStandard(now[0].Source) && now[0].Verdict == core.Draws {
		r.repeated++
	}
	for _, goal := range now {
		r.reached[spotOf(goal.Source)] = true
	}
	for player := range core.PlayerID(prog.Seats()) {
		if pos.Out.Has(player) && !outBefore.Has(player) {
			earlier := pos.Clone()
			earlier.Out, earlier.Turn = outBefore, player
			met, _ := walker.GoalsMet(prog, earlier, m.Repetitions())
			for _, goal := range met {
				r.reached[spotOf(goal.Source)] = true
			}
		}
	}
}

// note words a finding, with the evidence for it.
func (r *rehearsal) note(place *core.Source, finding, hint string) *diag.Diagnostic {
	return diag.New(diag.Note, place.Pos(), "%s in %d random games (evidence, not proof)", finding, r.games).Hintf("%s", hint)
}

func (r *rehearsal) idleRules() (notes diag.List) {
	for _, d := range r.watch.undone() {
		at := d.source.Authored()
		notes = append(notes, r.note(at, cite(at)+" "+d.never, "check its directions and conditions, and whether a `must` move always comes first"))
	}
	if idle := r.game.SourceInfo().DeadRules; idle != nil {
		for _, at := range idle() {
			notes = append(notes, r.note(at, cite(at)+" never came into play", "on this board and with these settings, it cannot"))
		}
	}
	return notes
}

func (r *rehearsal) unreachedGoals() (notes diag.List) {
	for _, player := range r.game.Program().Players {
		for _, goal := range player.Goals {
			if at := spotOf(goal.Source); !isStandard(goal.Source) && !r.reached[at] {
				r.reached[at] = true
				notes = append(notes, r.note(goal.Source, "the goal "+cite(goal.Source)+" was never reached",
					"good players may still reach it; to be sure that it works, write a `test` that does"))
			}
		}
	}
	return notes
}

func (r *rehearsal) endlessness() diag.List {
	if 2*(r.cut+r.repeated) <= r.games {
		return nil
	}
	var how []string
	if r.cut > 0 {
		how = append(how, fmt.Sprintf("%d were unfinished after %d moves", r.cut, gamePlies))
	}
	if r.repeated > 0 {
		how = append(how, fmt.Sprintf("%d ended only by repetition", r.repeated))
	}
	finding := "games seldom end: " + strings.Join(how, " and ")
	return diag.List{r.note(wholeGame(r.game), finding, "add a goal that is easier to reach, or a rule that keeps pieces from going back")}
}

// cite returns the start of what is written at a place.
func cite(at *core.Source) string {
	const most = 50
	if text := []rune(at.Text); len(text) > most {
		return "`" + string(text[:most]) + "...`"
	}
	return "`" + at.Text + "`"
}
