package interp

import (
	"math/rand/v2"
	"strings"
	"time"

	"github.com/roka-games/roka/interp/internal/engine/kernel"
)

// LineCost is the share of the time of random games that one line of a ruleset takes.
type LineCost struct {
	// File, Line and Text are zero for the time that is no line's: that of choosing
	// moves, making plain ones and keeping the game's history.
	File  string  `json:"file,omitzero"`
	Line  int     `json:"line,omitzero"`
	Text  string  `json:"text,omitzero"`
	Share float64 `json:"share"`
}

// Profile plays games as [State.Playout] does for about some time, and returns where the time
// went, the costliest line first. The shares are estimates, and add up to one. A game that has
// [Game.Fallbacks] gives none.
func (s *State) Profile(rng *rand.PCG, maxPlies int, length time.Duration) ([]LineCost, error) {
	costs, err := kernel.Profile(s.game.inner().Program(), s.engine().Position(), rng, maxPlies, length)
	var total time.Duration
	for _, cost := range costs {
		total += cost.Time
	}
	lines := make([]LineCost, len(costs))
	for i, cost := range costs {
		if cost.Source != nil {
			file, line := cost.Source.File, cost.Source.Line
			lines[i] = LineCost{File: file, Line: line, Text: strings.Join(strings.Fields(s.game.inner().SourceInfo().Quote(file, line)), " ")}
		}
		lines[i].Share = float64(cost.Time) / float64(total)
	}
	return lines, err
}
