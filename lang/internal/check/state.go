package check

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// maxState bounds the markers, the counters and the clocks, each of which every
// position carries.
const maxState = 32

func (c *checker) declareMarker(s *syntax.Marker) symbol {
	marker := core.Marker{Name: s.Name.Text, IfNeeded: s.IfNeeded}
	if s.Hidden {
		marker.Display = core.Hidden
	}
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
	c.program.Counters = append(c.program.Counters, core.Counter{Name: s.Name.Text, Scope: scope, OneTurn: s.OneTurn, Display: c.display(s)})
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

func (c *checker) display(s *syntax.Counter) core.Display {
	switch {
	case s.Hidden:
		return core.Hidden
	case s.ShownAs == nil:
	case s.Per != "cell":
		c.diags.Errorf(s.ShownAs.Pos, "only a counter `per cell` is drawn on the board").Hintf("leave out `shown as`")
	default:
		i, _ := c.indexOf(nameRef{s.ShownAs, &scope{}}, []string{"seeds", "floors"}, "a way to show a counter")
		return core.Seeds + core.Display(max(i, 0))
	}
	return core.Plain
}

// counterNames returns the names of the counters that the ruleset declares.
func (c *checker) counterNames() []string {
	declared := xslices.Filter(c.program.Counters, func(c core.Counter) bool { return c.Display != core.Internal })
	return xslices.Map(declared, func(c core.Counter) string { return c.Name })
}

func (c *checker) counterCalled(name string) core.CounterID {
	return core.CounterID(slices.IndexFunc(c.program.Counters, func(c core.Counter) bool { return c.Name == name }))
}

// counterNamed returns the counter that an expression names.
func (c *checker) counterNamed(e syntax.Expr, sc *scope) (core.CounterID, bool) {
	name, ok := c.nameRef(e, sc, aCounter)
	if ok {
		_, ok = c.indexOf(name, c.counterNames(), aCounter)
	}
	if !ok {
		return 0, false
	}
	return c.counterCalled(name.Text), true
}

// counterParam compiles a parameter that names a counter, with its player or cells in brackets.
func (u use) counterParam() value {
	id, ok := u.counterNamed(u.name, u.scope)
	if !ok {
		return u.placeholder(numberType)
	}
	if counter := u.program.Counters[id]; counter.Scope != core.PerGame {
		return u.globals[counter.Name].compile(u)
	}
	return u.fail(numberType, "declare it `per cell`", "`%s` is one number for the whole game", u.program.Counters[id].Name)
}

// addInternalCounter adds a counter that no ruleset can name.
func (c *checker) addInternalCounter(name string, oneTurn bool) core.CounterID {
	c.program.Counters = append(c.program.Counters, core.Counter{Name: name, OneTurn: oneTurn, Display: core.Internal})
	return core.CounterID(len(c.program.Counters) - 1)
}

func (c *checker) declareClock(s *syntax.Clock) symbol {
	clock := core.Clock{Name: s.Name.Text, Hidden: s.Hidden}
	for _, event := range s.Since {
		event = c.currentName(c.Merged.PieceRenames, event)
		if pieces := c.kind(event.Text); len(pieces) > 0 {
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
