package core

import "slices"

// Order is a turn order other than each seat in turn. It is a list of stages,
// of which one is in force. Every move ends its stage, unless it has an Again.
type Order struct {
	// Stages says who moves at each stage. After the last comes the one at
	// RepeatAt.
	Stages   []PlayerID
	RepeatAt int
	// Counter is a PerGame counter, which holds the index of the stage in force.
	Counter CounterID
}

// After returns the next stage whose player is not out.
func (o *Order) After(stage int, out PlayerSet) int {
	for range o.Stages {
		stage++
		if stage == len(o.Stages) {
			stage = o.RepeatAt
		}
		if !out.Has(o.Stages[stage]) {
			break
		}
	}
	return stage
}

// Align returns the stage for a position that was written by hand, and may name
// one at which another player moves: that is the player's next stage, or else
// the first.
func (o *Order) Align(stage int, turn PlayerID) int {
	stage = max(0, min(stage, len(o.Stages)-1))
	if o.Stages[stage] != turn {
		stage = o.After(stage, ^PlayerSet(0).With(turn))
	}
	if o.Stages[stage] != turn {
		stage = slices.Index(o.Stages, turn)
	}
	return stage
}

// Stage returns the stage that is in force in a position.
func (o *Order) Stage(pos *Position) int { return pos.Counters[o.Counter][0] }

// Enter puts a stage in force, and gives its player the turn.
func (o *Order) Enter(pos *Position, stage int) {
	pos.Counters[o.Counter][0], pos.Turn = stage, o.Stages[stage]
}

// Offers reports whether the turn order allows a line in a position.
func (p *Program) Offers(line *Line, pos *Position) bool {
	return p.Order == nil || slices.Contains(line.Stages, p.Order.Stage(pos))
}

// Chooses reports whether a player ever picks the moves of a line.
func (p *Program) Chooses(player PlayerID, l PieceLine) bool {
	if p.Order == nil {
		return p.Owner(l) == player
	}
	return slices.ContainsFunc(l.Line.Stages, func(stage int) bool { return p.Order.Stages[stage] == player })
}
