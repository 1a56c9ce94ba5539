package eval

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// maxWindowCells bounds the cells of all a goal's windows together, which on a
// board whose directions branch could be any number.
const maxWindowCells = 1 << 17

// rowPoints is the value of a window by the cells that it lacks.
var rowPoints = [...]int{150, 110, 22, 5, 1}

// rows adds a term that counts the windows in which a row could still be made,
// each for more the less it lacks.
func (d *deriver[R]) rows(w weight, e core.Row) {
	own, ok := d.compile(e.Of, core.NoDir)
	if !ok || e.Length > d.board.Count() {
		return
	}
	d.traits.Rows = true
	all := d.windows(e)
	newFeature := func() feature[R] {
		c := &windowCounts[R]{windows: all, held: make([]int32, all.count)}
		return func(pos *position[R]) int {
			return c.update(pos.sets[own], pos.board.Except(pos.sets[own].Or(pos.sets[pos.vacant])))
		}
	}
	d.addTerm(term[R]{weight: w, feature: newFeature(), newFeature: newFeature})
}

// windows is the straight runs of cells that are as long as a row.
type windows struct {
	count, length int
	// through lists, for each bit, the windows that it is in.
	through [][]int32
	// points is the value of a window that is not blocked, by its own cells.
	points []int
}

func (d *deriver[R]) windows(e core.Row) *windows {
	w := &windows{length: e.Length, through: make([][]int32, len(d.layout.Cell)), points: make([]int, e.Length+1)}
	for lacking := range min(len(rowPoints), e.Length) {
		w.points[e.Length-lacking] = rowPoints[lacking]
	}
	cellsVisited := 0
	var extend func(run []core.Cell, links [][]core.Cell)
	extend = func(run []core.Cell, links [][]core.Cell) {
		cellsVisited += len(run)
		if len(run) == e.Length {
			for _, cell := range run {
				w.through[d.layout.Bit[cell]] = append(w.through[d.layout.Bit[cell]], int32(w.count))
			}
			w.count++
			return
		}
		for _, next := range links[run[len(run)-1]] {
			if cellsVisited < maxWindowCells && !slices.Contains(run, next) {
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

// windowCounts is the incremental feature: what the windows held in the last position
// that was scored. The next nearly always differs in a few cells, so only those are
// counted again.
type windowCounts[R rest] struct {
	*windows
	own, blocked set[R]
	// held counts a window's own cells as one, and those blocked as more than all.
	held  []int32
	total int
}

func (c *windowCounts[R]) update(own, blocked set[R]) int {
	block := int32(c.length + 1)
	c.change(c.own.Except(own), -1)
	c.change(c.blocked.Except(blocked), -block)
	c.change(blocked.Except(c.blocked), block)
	c.change(own.Except(c.own), 1)
	c.own, c.blocked = own, blocked
	return c.total
}

func (c *windowCounts[R]) change(cells set[R], by int32) {
	for ; !cells.Empty(); cells = cells.Others() {
		for _, window := range c.through[cells.First()] {
			c.total += c.value(c.held[window]+by) - c.value(c.held[window])
			c.held[window] += by
		}
	}
}

func (w *windows) value(held int32) int {
	if int(held) > w.length {
		return 0
	}
	return w.points[held]
}
