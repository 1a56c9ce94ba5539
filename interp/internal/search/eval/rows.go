package eval

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// maxWindowCells bounds the cells of all a goal's windows together, which on a
// board whose directions branch could be any number.
const maxWindowCells = 1 << 17

// rowPoints is the worth of a window by the cells that it lacks.
var rowPoints = [...]int{150, 110, 22, 5, 1}

// rows adds a term that counts the windows in which a row could still be made,
// each for more the less it lacks.
func (d *deriver[R]) rows(a aim, e core.Row) {
	own, ok := d.enter(e.Of, core.NoDir)
	if !ok || e.Length > d.board.Count() {
		return
	}
	w := d.windows(e)
	d.addFresh(a, func() func(*view[R]) int {
		t := &windowTally[R]{windows: w, held: make([]int32, w.count)}
		return func(v *view[R]) int { return t.update(v.sets[own], v.board.Except(v.sets[own].Or(v.sets[v.vacant]))) }
	})
}

// windows is the straight runs of cells that are as long as a row.
type windows struct {
	count, length int
	// through lists, for each bit, the windows that it is in.
	through [][]int32
	// points is the worth of a window that is not blocked, by its own cells.
	points []int
}

func (d *deriver[R]) windows(e core.Row) *windows {
	w := &windows{length: e.Length, through: make([][]int32, len(d.layout.Cell)), points: make([]int, e.Length+1)}
	for lacking := range min(len(rowPoints), e.Length) {
		w.points[e.Length-lacking] = rowPoints[lacking]
	}
	effort := 0
	var extend func(run []core.Cell, links [][]core.Cell)
	extend = func(run []core.Cell, links [][]core.Cell) {
		if effort += len(run); len(run) == e.Length {
			for _, cell := range run {
				w.through[d.layout.Bit[cell]] = append(w.through[d.layout.Bit[cell]], int32(w.count))
			}
			w.count++
			return
		}
		for _, next := range links[run[len(run)-1]] {
			if effort < maxWindowCells && !slices.Contains(run, next) {
				extend(append(run, next), links)
			}
		}
	}
	dirs := e.Dirs.Resolve(d.prog.Board, core.NoDir)
	for _, dir := range dirs {
		direction := d.prog.Board.Directions[dir]
		if direction.Opposite >= dir || !slices.Contains(dirs, direction.Opposite) {
			for cell := range direction.Links {
				extend(append(make([]core.Cell, 0, e.Length), core.Cell(cell)), direction.Links)
			}
		}
	}
	return w
}

// windowTally is what the windows held in the last position that was scored. The
// next nearly always differs in a few cells, so only those are counted again.
type windowTally[R rest] struct {
	*windows
	own, blocked set[R]
	// held counts a window's own cells as one, and those blocked as more than all.
	held  []int32
	total int
}

func (t *windowTally[R]) update(own, blocked set[R]) int {
	block := int32(t.length + 1)
	t.change(t.own.Except(own), -1)
	t.change(t.blocked.Except(blocked), -block)
	t.change(blocked.Except(t.blocked), block)
	t.change(own.Except(t.own), 1)
	t.own, t.blocked = own, blocked
	return t.total
}

func (t *windowTally[R]) change(cells set[R], by int32) {
	for ; !cells.Empty(); cells = cells.Others() {
		for _, window := range t.through[cells.First()] {
			t.total += t.worth(t.held[window]+by) - t.worth(t.held[window])
			t.held[window] += by
		}
	}
}

func (w *windows) worth(held int32) int {
	if int(held) > w.length {
		return 0
	}
	return w.points[held]
}
