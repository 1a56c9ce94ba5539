package study

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
)

func strengthSweep(entries ...scores) *Results {
	s := studyOf(entries...)
	s.options.Players = []string{Varied, Varied}
	for _, e := range s.entries {
		e.Settings[0].Name = WhoPlays
	}
	return s
}

func TestVerdictOnStrength(t *testing.T) {
	for want, entries := range map[string][]scores{
		"^The verdict on fairness changes .*who-plays=1, the fox side wins 80%.*who-plays=3, the geese side wins 90%": {{80, 20}, {50, 50}, {10, 90}},
		"^The verdict on fairness changes .*who-plays=2, nobody wins, with 100% drawn":                                {{60, 25, 15}, {0, 0, 100}},
		"^The sides' shares change .*the fox side wins 70%.*the fox side wins 98%":                                    {{70, 30}, {98, 2}},
		// One is even and the other is not, but they are too near to differ.
		"These games do not show": {{58, 42}, {63, 37}},
		"do not show":             {{3, 0}, {0, 3}, {1, 1}},
	} {
		s := strengthSweep(entries...)
		assert.Regexp(t, want, s.conclusion(s.stats()))
	}
}

func TestRepeatedGamesAreNoEvidenceOfAChange(t *testing.T) {
	s := strengthSweep(scores{100}, scores{0, 100})
	for i := range s.games {
		s.games[i].moveHash = 0
	}
	assert.Contains(t, s.conclusion(s.stats()), "do not show")
}

func TestOnlyLikeRulesAreContrasted(t *testing.T) {
	s := strengthSweep(scores{90, 10}, scores{88, 12}, scores{10, 90}, scores{80, 20})
	s.entries[2].Game, s.entries[3].Game = "other", "other"
	summaries, _ := s.Summaries()
	for i, summary := range summaries {
		assert.Equal(t, i >= 2, *summary.ChangesWithStrength)
	}
}

func TestAChangeIsSeldomFoundWhereThereIsNone(t *testing.T) {
	const sweeps = 400
	random := rand.New(rand.NewPCG(1, 2))
	for _, games := range []int{3, 20, 100} {
		for _, rows := range []int{2, 5} {
			found := 0
			for range sweeps {
				entries := make([]scores, rows)
				for i := range rows * games {
					entries[i%rows][[]int{0, 0, 0, 1, 1, 2}[random.IntN(6)]]++
				}
				s := strengthSweep(entries...)
				if changes, _ := strengthChanges(s.options, s.stats()); len(changes) > 0 {
					found++
				}
			}
			assert.LessOrEqual(t, found, sweeps/20, "%d rows of %d games", rows, games)
		}
	}
}
