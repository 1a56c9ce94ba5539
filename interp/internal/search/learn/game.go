package learn

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/plan"
	"github.com/roka-games/roka/interp/internal/search/eval"
)

// Game is what is to be learnt. Goroutines may share it.
type Game struct {
	prog    *core.Program
	layout  *plan.Layout
	derived *eval.Model
	// start is at the start position, and is only cloned.
	start engine.Machine
	seats int
}

// NewGame returns a program's game, given a machine at its start.
func NewGame(prog *core.Program, start engine.Machine) *Game {
	return &Game{prog: prog, layout: plan.NewLayout(prog.Board), derived: eval.New(prog, start), start: start, seats: prog.Seats()}
}

func (g *Game) cells() int { return len(g.prog.Board.Points) }

// maxPlies is where a game of self-play or of a match is broken off.
func (g *Game) maxPlies() int { return 300 + 2*g.cells() }

// outputs is how many numbers evaluate a position: the mover's logit, and with more
// than two seats those of the players after it.
func (g *Game) outputs() int {
	if g.seats == 2 {
		return 1
	}
	return g.seats
}

// seat returns the seat that comes some places after another.
func (g *Game) seat(from core.PlayerID, places int) core.PlayerID {
	seat := from + core.PlayerID(places)
	if int(seat) >= g.seats {
		seat -= core.PlayerID(g.seats)
	}
	return seat
}
