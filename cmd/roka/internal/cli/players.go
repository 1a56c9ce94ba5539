package cli

import (
	"strings"

	"github.com/roka-games/roka/cmd/roka/internal/outside"
	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/internal/suggest"
	"github.com/roka-games/roka/internal/wording"
)

const playersHelp = `A player is random, or computer with a level or a limit for each move:
computer:easy, computer:medium, computer:hard, computer:200ms, computer:depth=4
or computer:nodes=5000. Alone, computer takes a second. The player trained takes
the same limits, and uses what 'roka train' has learnt. The player perfect plays
from a solution, in a game that 'roka solve' can solve.`

// parsePlayers reads --players, and returns nil if it is empty.
func parsePlayers(list string, engines outside.Engines) ([]session.Seat, error) {
	if list == "" {
		return nil, nil
	}
	var players []session.Seat
	for word := range strings.SplitSeq(list, ",") {
		if engine, err := engines.Player(word); err != nil {
			return nil, usagef("--players: %w", err)
		} else if engine != nil {
			players = append(players, session.Seat{Engine: engine.String()})
			continue
		}
		p, err := session.ParseSeat(word)
		if err != nil {
			if _, near := suggest.Nearest(strings.ToLower(strings.TrimSpace(word)), []string{session.HumanName}); near {
				return nil, usagef("--players: no player is called %q; did you mean %q?", word, session.HumanName)
			}
			return nil, usagef("--players: %w", err)
		}
		players = append(players, p)
	}
	return players, nil
}

// checkSeats checks that there is a player for each side of a game.
func checkSeats(players int, game string, sides []string) error {
	if players != len(sides) {
		return usagef("--players names %d, but %s has %s: %s", players, game, wording.Counted(len(sides), "player"), strings.Join(sides, ", "))
	}
	return nil
}
