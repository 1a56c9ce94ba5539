package session

import (
	"cmp"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/xslices"
)

// pick is a click: on a cell, or else on the button with a label.
type pick struct {
	cell  core.Cell
	label string
}

func pickOf(stop view.Stop) pick {
	if isButton(stop) {
		return pick{core.NoCell, stop.Label}
	}
	return pick{cell: stop.Cell}
}

func isButton(stop view.Stop) bool { return stop.Act == view.Choose }
func isCell(stop view.Stop) bool   { return stop.Act != view.Choose }

func samePicks(a, b []view.Stop) bool {
	return slices.EqualFunc(a, b, func(a, b view.Stop) bool { return pickOf(a) == pickOf(b) })
}

// candidates are the legal moves that fit some picks, once for each of their paths that
// does. They agree on their first done stops. Those may outnumber the picks, since a
// button is skipped where there is only one way on.
type candidates struct {
	moves []view.Move
	done  int
	// cells is what byCell returns, once it has been asked.
	cells map[core.Cell]*candidates
}

// entered returns the stops that have been picked or skipped.
func (c *candidates) entered() []view.Stop {
	if c.done == 0 {
		return nil
	}
	return c.moves[0].Stops[:c.done]
}

// ahead returns the buttons that a move has before its next cell, and its stops from that cell on.
func (c *candidates) ahead(move view.Move) (buttons, rest []view.Stop) {
	stops := move.Stops[c.done:]
	if i := slices.IndexFunc(stops, isCell); i >= 0 {
		return stops[:i], stops[i:]
	}
	return stops, nil
}

// byCell returns the candidates after each cell that can be picked next. A cell may stand
// for the buttons before it, unless that would leave a doubt as to which.
func (c *candidates) byCell() map[core.Cell]*candidates {
	if c.cells != nil {
		return c.cells
	}
	reaching := map[core.Cell][]view.Move{}
	for _, move := range c.moves {
		if _, rest := c.ahead(move); rest != nil {
			at := len(move.Stops) - len(rest)
			for _, move.Stops = range append([][]view.Stop{move.Stops}, detours(move.Stops, at)...) {
				reaching[move.Stops[at].Cell] = append(reaching[move.Stops[at].Cell], move)
			}
		}
	}
	c.cells = map[core.Cell]*candidates{}
	for cell, moves := range reaching {
		if direct := xslices.Filter(moves, func(m view.Move) bool { return isCell(m.Stops[c.done]) }); len(direct) > 0 {
			moves = direct
		}
		skipped, _ := c.ahead(moves[0])
		if !slices.ContainsFunc(moves, func(m view.Move) bool { own, _ := c.ahead(m); return !samePicks(own, skipped) }) {
			c.cells[cell] = &candidates{moves: moves, done: c.done + len(skipped) + 1}
		}
	}
	return c.cells
}

// press returns the candidates whose next stop is a button.
func (c *candidates) press(button pick) *candidates {
	fits := func(m view.Move) bool { return len(m.Stops) > c.done && pickOf(m.Stops[c.done]) == button }
	return &candidates{moves: xslices.Filter(c.moves, fits), done: c.done + 1}
}

// after returns the candidates after a pick, which are none if it is not on offer.
func (c *candidates) after(p pick) *candidates {
	if p.cell == core.NoCell {
		return c.press(p).skipShared()
	}
	return cmp.Or(c.byCell()[p.cell], new(candidates)).skipShared()
}

// skipShared passes over the buttons that several candidates all have next, and over the
// further cells of a shaped piece that can now lie in only one way.
func (c *candidates) skipShared() *candidates {
	differs := func(m view.Move) bool {
		return len(m.Stops) == c.done || !isFurtherCell(m.Stops[c.done]) || !slices.Equal(m.Stops[c.done].Covers, c.moves[0].Stops[c.done].Covers)
	}
	if len(c.moves) > 0 && !slices.ContainsFunc(c.moves, differs) {
		return (&candidates{moves: c.moves, done: c.done + 1}).skipShared()
	}
	if len(c.moves) < 2 {
		return c
	}
	if buttons, _ := c.ahead(c.moves[0]); len(buttons) > 0 {
		if next := c.press(pickOf(buttons[0])); len(next.moves) == len(c.moves) {
			return next.skipShared()
		}
	}
	return c
}

// whole returns the one move that is left, if it has no further cell.
func (c *candidates) whole() (text string, ok bool) {
	if len(c.moves) != 1 {
		return "", false
	}
	_, rest := c.ahead(c.moves[0])
	return c.moves[0].Text, rest == nil
}

// nextCell returns a move's next cell, if a click there leads on to the move.
func (c *candidates) nextCell(move view.Move) (view.Stop, bool) {
	buttons, rest := c.ahead(move)
	if rest == nil {
		return view.Stop{}, false
	}
	after := c.byCell()[rest[0].Cell]
	return rest[0], after != nil && after.done == c.done+len(buttons)+1
}

// nextCells returns a stop for each move that a click on a cell leads on to, in the moves' order.
func (c *candidates) nextCells() (stops []view.Stop) {
	for _, move := range c.moves {
		if stop, ok := c.nextCell(move); ok {
			stops = append(stops, stop)
		}
	}
	return stops
}

// nextButtons returns the buttons that come next, or none if cells lead on to all their moves.
func (c *candidates) nextButtons() (stops []view.Stop) {
	needed := false
	for _, move := range c.moves {
		buttons, _ := c.ahead(move)
		if len(buttons) == 0 {
			continue
		}
		_, byCell := c.nextCell(move)
		needed = needed || !byCell
		if !slices.ContainsFunc(stops, func(stop view.Stop) bool { return stop.Label == buttons[0].Label }) {
			stops = append(stops, buttons[0])
		}
	}
	if !needed {
		return nil
	}
	return stops
}

// ended returns the moves that have no further stop.
func (c *candidates) ended() []view.Move {
	return xslices.Filter(c.moves, func(m view.Move) bool { return len(m.Stops) == c.done })
}

// firstCell returns a move's first stop that is not a button.
func firstCell(move view.Move) (view.Stop, bool) {
	if i := slices.IndexFunc(move.Stops, isCell); i >= 0 {
		return move.Stops[i], true
	}
	return view.Stop{}, false
}
