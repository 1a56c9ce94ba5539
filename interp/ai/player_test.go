package ai_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp/ai"
)

func TestParsePlayer(t *testing.T) {
	for text, want := range map[string]struct {
		printed string
		limits  ai.Limits
	}{
		"random":                   {"random", ai.Limits{}},
		"computer":                 {"computer", ai.Limits{Time: time.Second}},
		"Computer : 0.2s":          {"computer:200ms", ai.Limits{Time: 200 * time.Millisecond}},
		"computer:depth=4":         {"computer:depth=4", ai.Limits{Depth: 4}},
		"computer:nodes=5000":      {"computer:nodes=5000", ai.Limits{Nodes: 5000}},
		"computer:nodes=9:depth=2": {"computer:depth=2:nodes=9", ai.Limits{Depth: 2, Nodes: 9}},
		"computer:1s:hard":         {"computer:hard:1s", ai.Limits{Time: time.Second, Nodes: 300_000}},
	} {
		player := playerOf(t, text)
		assert.Equal(t, want.printed, player.String())
		assert.Equal(t, want.limits, player.Limits(), text)
	}
}

func TestParsePlayerSaysWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"":                   `no player is called ""; try computer`,
		"compter":            `did you mean "computer"?`,
		"random:easy":        "takes no time or level",
		"computer:":          `"" is not a time or a level`,
		"computer:eazy":      `did you mean "easy"?`,
		"computer:200":       `"200" is not a time, such as 200ms`,
		"computer:0s":        "more than zero",
		"computer:-1s":       "more than zero",
		"computer:depth=0":   "at least 1",
		"computer:nodes=1e9": "whole number",
		"computer:dept=3":    `did you mean "depth"?`,
		"computer:1s:2s":     "given twice",
		"computer:easy:hard": "given twice",
	} {
		_, err := ai.ParsePlayer(text)
		assert.ErrorContains(t, err, want, text)
	}
}

func TestComputerIgnoresNegativeLimits(t *testing.T) {
	assert.Equal(t, ai.Player{}, ai.Computer(ai.Limits{Time: -1, Depth: -1, Threads: -1}))
	assert.Equal(t, ai.Limits{Depth: 3, Threads: 2}, ai.Computer(ai.Limits{Depth: 3}).WithThreads(2).Limits())
}

func FuzzParsePlayer(f *testing.F) {
	for _, seed := range []string{"random", "computer:easy:1µs", "computer:depth=+4:nodes=5000", "::="} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if player, err := ai.ParsePlayer(text); err == nil {
			require.Equal(t, player, playerOf(t, player.String()))
		}
	})
}
