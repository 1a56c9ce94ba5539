package check

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// maxState bounds the markers, the counters and the clocks, each of which every
// position carries.
const maxState = 32

func (c *checker) declareMarker(s *syntax.Marker) symbol {
	marker := core.Marker{Name: s.Name.Text, IfNeeded: s.IfNeeded}
	if s.UntilMoved {
		marker.Lifetime = core.UntilMoved
	} else if s.OneMove {
		marker.Lifetime = core.OneMove
	}
	c.program.Markers = append(c.program.Markers, marker)
	return constSymbol(setValue(core.Marked{Marker: core.MarkerID(len(c.program.Markers) - 1)}))
}

func (c *checker) declareCounter(s *syntax.Counter) symbol {
	id := core.CounterID(len(c.program.Counters))
	scope := map[string]core.Scope{"": core.PerGame, "player": core.PerPlayer, "cell": core.PerCell}[s.Per]
	c.program.Counters = append(c.program.Counters, core.Counter{Name: s.Name.Text, Scope: scope})
	switch scope {
	case core.PerPlayer:
		return symbol{numberType, 0, 1, s.Name.Text + "(enemy)", func(u use) value {
			ref := core.CounterValue{Counter: id, Player: u.player}
			if u.args != nil {
				ref.Player = u.playerNamed(u.args[0], u.scope)
			}
			return numberValue(ref)
		}}
	case core.PerCell:
		return symbol{anyType, 0, 1, s.Name.Text + "(here)", func(u use) value {
			if u.args == nil {
				return setValue(core.Counted{Counter: id})
			}
			return numberValue(core.CounterValue{Counter: id, Cells: u.setArg(0)})
		}}
	}
	return constSymbol(numberValue(core.CounterValue{Counter: id}))
}

func (c *checker) declareClock(s *syntax.Clock) symbol {
	clock := core.Clock{Name: s.Name.Text}
	for _, event := range s.Since {
		event = c.currentName(c.Merged.PieceRenames, event)
		if pieces := c.kind(event.Text); pieces != nil {
			clock.Pieces = append(clock.Pieces, pieces...)
			slices.Sort(clock.Pieces)
			clock.Pieces = slices.Compact(clock.Pieces)
		} else if event.Text == "capture" {
			clock.Captures = true
		} else if !c.dropped(event.Text) {
			c.indexOf(nameRef{event, &scope{}}, append(c.pieceNames(), "capture"), "a piece, or `capture`")
		}
	}
	c.program.Clocks = append(c.program.Clocks, clock)
	return constSymbol(numberValue(core.ClockValue{Clock: core.ClockID(len(c.program.Clocks) - 1)}))
}
