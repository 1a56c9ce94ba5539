package walker

import (
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// cellsPerAction is how many cells can be looked at, and linksPerAction how many
// links followed, for the effort of one action.
const cellsPerAction, linksPerAction = 48, 24

// all returns the cells of a set.
func (w *walker) all(set core.Set, s *state) core.CellSet {
	return w.among(set, w.board, s)
}

// among returns those of some cells that are in a set. Asking about few cells
// is cheap.
func (w *walker) among(set core.Set, cells core.CellSet, s *state) core.CellSet {
	if cells.Empty() || !w.spend(1+cells.Count()/cellsPerAction) {
		return core.CellSet{}
	}
	switch e := set.(type) {
	case core.Holding:
		return filter(cells, func(c core.Cell) bool { return slices.Contains(e.Pieces, s.pos.Cells[c]) })
	case core.Layered:
		level, ok := w.number(e.Level, s)
		return filter(cells, func(c core.Cell) bool {
			stack := s.pos.Stack(c)
			return ok && 1 <= level && level <= len(stack) && slices.Contains(e.Pieces, stack[level-1])
		})
	case core.Vacant:
		return filter(cells, func(c core.Cell) bool { return s.pos.Cells[c] == core.NoPiece })
	case core.Counted:
		return filter(cells, func(c core.Cell) bool { return s.pos.Counters[e.Counter][c] != 0 })
	case core.Attacked:
		return filter(cells, func(c core.Cell) bool {
			_, attacked := w.attacker(c, e, s.pos)
			return attacked
		})
	case core.Intersection:
		return w.among(e.B, w.among(e.A, cells, s), s)
	case core.Union:
		inA := w.among(e.A, cells, s)
		return inA.Or(w.among(e.B, cells.Except(inA), s))
	case core.Difference:
		inA := w.among(e.A, cells, s)
		return inA.Except(w.among(e.B, inA, s))
	case core.Beside:
		if cells.Count() < len(s.pos.Cells)/2 {
			// Only the neighbours of the cells asked about matter.
			near := w.beside(cells, w.dirs(core.Reversed{Of: e.Dirs}, s)...)
			return w.beside(w.among(e.Of, near, s), w.dirs(e.Dirs, s)...).And(cells)
		}
	case core.Along:
		var union core.CellSet
		facing := *s
		for _, facing.heading = range w.dirs(e.Dirs, s) {
			union = union.Or(w.among(e.Of, cells, &facing))
		}
		return union
	default: // Computed for the whole board.
	}
	return w.whole(set, s).And(cells)
}

// whole returns the sets that are found all at once.
func (w *walker) whole(set core.Set, s *state) core.CellSet {
	switch e := set.(type) {
	case core.Constant:
		return e.Cells
	case core.Marked:
		return s.pos.Marks[e.Marker]
	case core.Here:
		return core.SetOf(s.here)
	case core.Cursor:
		return core.SetOf(s.cursor)
	case core.Origin:
		return core.SetOf(s.origin)
	case core.Visited:
		return *s.visited
	case core.Taken:
		return *s.taken
	case core.Recalled:
		return s.slots[e.Slot]
	case core.Beside:
		return w.beside(w.all(e.Of, s), w.dirs(e.Dirs, s)...)
	case core.Run:
		var runs core.CellSet
		from, through := w.all(e.From, s), w.all(e.Through, s)
		for _, dir := range w.dirs(e.Dirs, s) {
			runs = runs.Or(w.flood(from, through, dir))
		}
		return runs
	case core.Group:
		through := w.all(e.Through, s)
		from := w.among(e.From, through, s)
		return from.Or(w.flood(from, through, w.dirs(e.Dirs, s)...))
	case core.Fixpoint:
		return w.leastFixpoint(e, s)
	case core.FixpointVar:
		return w.fixpoint
	case core.Row:
		var rows core.CellSet
		cells := w.all(e.Of, s)
		for _, dir := range w.dirs(e.Dirs, s) {
			rows = rows.Or(w.inRows(cells, e.Length, dir))
		}
		return rows
	default:
		panic(fmt.Sprintf("walker: unknown set %T", set))
	}
}

func (w *walker) leastFixpoint(e core.Fixpoint, s *state) core.CellSet {
	cells := w.all(e.From, s)
	for {
		w.fixpoint = cells
		cells = cells.Or(w.all(e.Step, s))
		if cells == w.fixpoint {
			return cells
		}
	}
}

// beside is Board.Beside, with its effort counted.
func (w *walker) beside(from core.CellSet, dirs ...core.Dir) core.CellSet {
	if !w.spend(1 + from.Count()*len(dirs)/linksPerAction) {
		return core.CellSet{}
	}
	return w.prog.Board.Beside(from, dirs...)
}

// flood is Board.Flood, with its effort counted.
func (w *walker) flood(from, through core.CellSet, dirs ...core.Dir) core.CellSet {
	reached := w.prog.Board.Flood(from, through, dirs...)
	w.spend(1 + from.Or(reached).Count()*(1+len(dirs))/linksPerAction)
	return reached
}

// inRows returns those of some cells that lie in a row of them in a direction.
func (w *walker) inRows(cells core.CellSet, length int, dir core.Dir) core.CellSet {
	if length > cells.Count() {
		return core.CellSet{}
	}
	// nth[i] is the cells that have i more in a row behind them.
	nth := []core.CellSet{cells}
	for i := range length - 1 {
		nth = append(nth, w.beside(nth[i], dir).And(cells))
	}
	front := nth[length-1]
	rows := front
	for i := length - 2; i >= 0; i-- {
		front = w.beside(front, w.prog.Board.Directions[dir].Opposite).And(nth[i])
		rows = rows.Or(front)
	}
	return rows
}

// attacker reports whether another player could capture a piece on a cell, and
// where the first such move begins.
func (w *walker) attacker(cell core.Cell, e core.Attacked, pos *core.Position) (from core.Cell, caught bool) {
	from = core.NoCell
	if w.target != core.NoCell {
		return from, false
	}
	w.target = cell
	defer func() { w.target = core.NoCell }()

	victim := w.prog.Pieces[e.As].Owner
	if piece := pos.Cells[cell]; piece == core.NoPiece || w.prog.Pieces[piece].Owner != victim {
		pos = pos.Clone()
		pos.SetStack(cell, []core.PieceID{e.As})
	}
	for player := range core.PlayerID(w.prog.Seats()) {
		if player == victim || pos.Out.Has(player) {
			continue
		}
		for _, l := range w.linesOf(player) {
			if !caught && (e.By == "" || e.By == l.Line.Group) {
				w.run(pos, l.Piece, l.Line, func(s state) {
					if !caught && (s.hitTarget || s.taken.Has(cell)) {
						from, caught = s.origin, true
					}
				})
			}
		}
	}
	return from, caught
}

// linesOf returns all the lines that a player chooses among.
func (w *walker) linesOf(player core.PlayerID) []core.PieceLine {
	if w.lines[player] == nil {
		w.lines[player] = slices.Concat(w.prog.Levels(player)...)
	}
	return w.lines[player]
}

func (w *walker) dirs(dirs core.Directions, s *state) []core.Dir {
	return dirs.Resolve(w.prog.Board, s.heading)
}

func filter(cells core.CellSet, keep func(core.Cell) bool) core.CellSet {
	var kept core.CellSet
	for cell := range cells.Cells() {
		if keep(cell) {
			kept.Add(cell)
		}
	}
	return kept
}
