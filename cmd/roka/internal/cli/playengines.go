package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/roka-games/roka/cmd/roka/internal/session"
)

// seatEngines finds the program for each seat that has one. A saved game holds only its name.
func (l *launcher) seatEngines(seats []session.Seat, game gameRecord) (map[string]session.Engine, error) {
	ctx, stop := interruptible(context.Background())
	defer stop()
	engines := map[string]session.Engine{}
	for _, seat := range seats {
		if seat.Engine == "" || engines[seat.Engine] != nil {
			continue
		}
		player, err := l.engines.Player(seat.Engine)
		if err != nil {
			return nil, err
		}
		if name, _, _ := strings.Cut(seat.Engine, ":"); player == nil {
			return nil, fmt.Errorf("the engine %s plays in this game, and a saved game does not say how to run it; add --engine %[1]s=PROTOCOL:COMMAND, or other --players", name)
		}
		if err := player.Check(ctx, game.state); err != nil {
			return nil, err
		}
		mind := player.Start()
		engines[seat.Engine], l.minds = mind, append(l.minds, mind)
	}
	return engines, nil
}

func (l *launcher) closeEngines() {
	for _, mind := range l.minds {
		mind.Close()
	}
}
