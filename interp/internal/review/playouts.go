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
	// maxGames and maxPlies bound the playouts, which stop after the game that
	// reaches either.
	maxGames = 1000
	maxPlies = 200_000
	// gamePlies is where a game is given up, as in a match.
	gamePlies = 1000
)

// playoutStats is what some random games have shown.
type playoutStats struct {
	game     *referee.Game
	coverage *coverage
	// reached holds the goals that have held.
	reached map[diag.Pos]bool
	// saturated holds the counters that have stood at the limit on numbers.
	saturated map[core.CounterID]bool
	// unfinished and repeated count the games that were given up, and those drawn by the
	// repetition that every ruleset inherits.
	games, plies, unfinished, repeated int
}

// Playouts plays random games until it has enough or the context ends. It
// returns how many it played and what they suggest, or the error of a rule that
// failed in one.
func Playouts(ctx context.Context, game *referee.Game, rng *rand.PCG) (games int, _ diag.List, _ error) {
	s := playoutStats{game: game, coverage: newCoverage(game.Program()), reached: make(map[diag.Pos]bool), saturated: make(map[core.CounterID]bool)}
	if game.Start().Machine().Result().Over {
		return 0, nil, nil
	}
	for s.games < maxGames && s.plies < maxPlies && ctx.Err() == nil {
		if err := s.play(ctx, rng); err != nil {
			return s.games, nil, err
		}
	}
	if s.games == 0 {
		return 0, nil, nil
	}
	notes := slices.Concat(s.rarelyEnds(), s.unusedRules(), s.unreachedGoals(), s.saturatedCounters())
	slices.SortStableFunc(notes, func(a, b *diag.Diagnostic) int {
		return cmp.Or(strings.Compare(a.Pos.Filename, b.Pos.Filename), a.Pos.Line-b.Pos.Line)
	})
	return s.games, notes[:min(len(notes), diag.Max)], nil
}

func (s *playoutStats) play(ctx context.Context, rng *rand.PCG) error {
	m := s.game.Start().Machine()
	var moves []engine.Move
	for !m.Result().Over && m.Plies() < gamePlies {
		if ctx.Err() != nil {
			return nil //nolint:nilerr // A game that there was no time for is only left out.
		}
		before := m.Position()
		moves = m.AppendMoves(moves[:0])
		s.coverage.record(ctx, m, before, moves)
		if err := m.Play(engine.Sample(m, rng, moves)); err != nil {
			return err
		}
		s.recordCounters(m, before)
		if m.Result().Over || m.Out() != before.Out {
			s.recordGoals(m, before.Out)
		}
	}
	s.games, s.plies = s.games+1, s.plies+m.Plies()
	if !m.Result().Over {
		s.unfinished++
	}
	return nil
}

// recordGoals notes the goals that ended a game, or some player's part in it.
func (s *playoutStats) recordGoals(m engine.Machine, outBefore core.PlayerSet) {
	prog, pos := s.game.Program(), m.Position()
	met, _ := walker.GoalsMet(prog, pos, m.History()) // What was found before a limit still holds.
	if len(met) > 0 && isFromPrelude(met[0].Source) && met[0].Verdict == core.Draws {
		s.repeated++
	}
	for player := range core.PlayerID(prog.Seats()) {
		if pos.Out.Has(player) && !outBefore.Has(player) {
			earlier := pos.Clone()
			earlier.Out, earlier.Turn = outBefore, player
			eliminating, _ := walker.GoalsMet(prog, earlier, m.History())
			met = append(met, eliminating...)
		}
	}
	for _, goal := range met {
		s.reached[authoredPos(goal.Source)] = true
	}
}

// note words a finding, with the evidence for it.
func (s *playoutStats) note(place *core.Source, finding, hint string) *diag.Diagnostic {
	return diag.New(diag.Note, place.Pos(), "%s in %d random games (evidence, not proof)", finding, s.games).Hintf("%s", hint)
}

func (s *playoutStats) unusedRules() (notes diag.List) {
	for _, p := range s.coverage.uncovered() {
		at := p.source.Authored()
		notes = append(notes, s.note(at, cite(at)+" "+p.never, "check its directions and conditions, and whether a `must` move always comes first"))
	}
	if dead := s.game.SourceInfo().DeadRules; dead != nil {
		for _, at := range dead() {
			notes = append(notes, s.note(at, cite(at)+" never came into play", "on this board and with these settings, it cannot"))
		}
	}
	return notes
}

func (s *playoutStats) unreachedGoals() (notes diag.List) {
	for _, player := range s.game.Program().Players {
		for _, goal := range player.Goals {
			if at := authoredPos(goal.Source); !isFromPrelude(goal.Source) && !s.reached[at] {
				s.reached[at] = true
				notes = append(notes, s.note(goal.Source, "the goal "+cite(goal.Source)+" was never reached",
					"good players may still reach it; to be sure that it works, write a `test` that does"))
			}
		}
	}
	return notes
}

func (s *playoutStats) rarelyEnds() diag.List {
	if 2*(s.unfinished+s.repeated) <= s.games {
		return nil
	}
	var how []string
	if s.unfinished > 0 {
		how = append(how, fmt.Sprintf("%d were unfinished after %d moves", s.unfinished, gamePlies))
	}
	if s.repeated > 0 {
		how = append(how, fmt.Sprintf("%d ended only by repetition", s.repeated))
	}
	finding := "games seldom end: " + strings.Join(how, " and ")
	return diag.List{s.note(wholeGame(s.game), finding, "add a goal that is easier to reach, or a rule that keeps pieces from going back")}
}

// cite returns the start of what is written at a place.
func cite(at *core.Source) string {
	const most = 50
	if text := []rune(at.Text); len(text) > most {
		return "`" + string(text[:most]) + "...`"
	}
	return "`" + at.Text + "`"
}
