package walker

import (
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// holds reports whether a condition is true.
func (w *walker) holds(cond core.Cond, s *state) bool {
	if !w.spend(1) {
		return false
	}
	switch e := cond.(type) {
	case core.Truth:
		return bool(e)
	case core.NonEmpty:
		return !w.all(e.Of, s).Empty()
	case core.Connected:
		cells := w.all(e.Of, s)
		first := core.SetOf(cells.First())
		dirs := w.dirs(core.DirUnion{A: e.Dirs, B: core.Reversed{Of: e.Dirs}}, s)
		return !cells.Empty() && first.Or(w.flood(first, cells, dirs...)) == cells
	case core.Compare:
		a, aOK := w.number(e.A, s)
		b, bOK := w.number(e.B, s)
		return aOK && bOK && e.Relation.Holds(a, b)
	case core.Not:
		return !w.holds(e.Of, s)
	case core.And:
		return w.holds(e.A, s) && w.holds(e.B, s)
	case core.Or:
		return w.holds(e.A, s) || w.holds(e.B, s)
	case core.JustMoved:
		return s.pos.Last == e.Player
	case core.CannotMove:
		return w.cannotMove(e.Player, s.pos)
	case core.Stuck:
		return s.pos.Turn == e.Player && len(w.cache.moves()) == 0
	case core.EveryoneStuck:
		return w.cache.everyoneStuck()
	case core.Repeated:
		return w.past.occurrence(w.prog, s.pos, e.AnyTurn) >= e.Times
	}
	panic(fmt.Sprintf("walker: unknown condition %T", cond))
}

func (w *walker) cannotMove(player core.PlayerID, pos *core.Position) bool {
	if w.lookingAhead || w.target != core.NoCell {
		return false
	}
	outer := w.past
	w.lookingAhead, w.past, pos = true, past{}, pos.Clone()
	defer func() { w.lookingAhead, w.past = false, outer }()
	pos.Turn = player
	return len(w.legal(pos, player)) == 0
}

// number returns a number's value, if it has one.
func (w *walker) number(number core.Number, s *state) (n int, ok bool) {
	switch e := number.(type) {
	case core.Literal:
		return int(e), true
	case core.Count:
		return w.all(e.Of, s).Count(), true
	case core.Extreme:
		return w.extreme(e, s)
	case core.HandCount:
		for _, piece := range e.Pieces {
			n += s.pos.Hands[piece]
		}
		return n, true
	case core.CounterValue:
		for _, i := range w.counterIndexes(e, s) {
			n += s.pos.Counters[e.Counter][i]
		}
		return n, true
	case core.ClockValue:
		return s.pos.Clocks[e.Clock], true
	case core.Height:
		for cell := range w.all(e.Of, s).Cells() {
			n += xslices.Count(s.pos.Stack(cell), func(p core.PieceID) bool { return slices.Contains(e.Pieces, p) })
		}
		return n, true
	case core.Product:
		a, aOK := w.number(e.A, s)
		b, bOK := w.number(e.B, s)
		return core.Clamp(core.Clamp(a) * core.Clamp(b)), aOK && bOK
	case core.Sum:
		a, aOK := w.number(e.A, s)
		b, bOK := w.number(e.B, s)
		if e.Minus {
			b = -b
		}
		return a + b, aOK && bOK
	}
	panic(fmt.Sprintf("walker: unknown number %T", number))
}

func (w *walker) extreme(e core.Extreme, s *state) (best int, found bool) {
	for cell := range w.all(e.Of, s).Cells() {
		n := w.prog.Board.Points[cell].Rank
		if e.File {
			n = w.prog.Board.Points[cell].File
		}
		if !found || e.Highest == (n > best) {
			best, found = n, true
		}
	}
	return best, found
}

// counterIndexes returns which of a counter's values are meant.
func (w *walker) counterIndexes(e core.CounterValue, s *state) (indexes []int) {
	switch w.prog.Counters[e.Counter].Scope {
	case core.PerGame:
		indexes = []int{0}
	case core.PerPlayer:
		indexes = []int{int(e.Player)}
	case core.PerCell:
		for cell := range w.all(e.Cells, s).Cells() {
			indexes = append(indexes, int(cell))
		}
	}
	return indexes
}
