// Package walker runs a program cell by cell. It is the reference that the
// kernels must equal, and can run anything, so it is written to be plainly
// right: a move is a value that each action copies, and nothing is undone.
package walker

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// walker explores the ways of doing lines in one position.
type walker struct {
	prog  *core.Program
	board core.CellSet
	// line is the one being tried, and takes the blame for err.
	line  *core.Line
	mover core.PlayerID
	// prey is the cell whose capture is sought, while testing for an attack.
	prey core.Cell
	// soFar is the cells of the Grown that is being worked out.
	soFar core.CellSet
	// judge answers the conditions that only goals may ask.
	judge *judge
	// visitors caches readsVisited, and lines linesOf.
	visitors map[*core.Line]bool
	lines    [core.MaxPlayers]core.Level

	// goal takes the blame while no line is being tried.
	goal *core.Source
	// weight is the effort of one action.
	depth, maxDepth, effort, maxEffort, weight int
	err                                        error
}

func newWalker(prog *core.Program, maxEffort int) *walker {
	return &walker{
		prog: prog, board: prog.Board.All(), prey: core.NoCell, visitors: map[*core.Line]bool{},
		maxDepth: engine.Depth(prog), maxEffort: maxEffort, weight: engine.Weight(prog),
	}
}

// spend counts some effort, and reports whether the walker may go on.
func (w *walker) spend(effort int) bool {
	if w.effort += effort; w.effort > w.maxEffort && w.err == nil {
		w.err = engine.TooHard(w.blamed())
	}
	return w.err == nil
}

func (w *walker) blamed() *core.Source {
	switch {
	case w.line != nil:
		return w.line.Source
	case w.goal != nil:
		return w.goal
	}
	return &core.Source{File: w.prog.File, Line: 1, Column: 1, Text: w.prog.Title}
}

// state is a move in the making. What it points to is shared between states,
// and is copied before it is changed.
type state struct {
	pos *core.Position

	here, cursor, origin core.Cell
	heading              core.Dir
	// picked says that the cursor is where a Pick put it. firstPick is the
	// cell of the move's first Pick.
	picked    bool
	firstPick core.Cell

	visited, taken *core.CellSet
	slots          []core.CellSet
	// fresh is the marks made in this move, by marker.
	fresh []core.CellSet

	route engine.Route
	steps *trail
	// jumped says that a piece was captured since the last landing.
	jumped bool
	again  bool
	caught bool // the walker's prey
}

var noCells = new(core.CellSet)

// begin returns the state in which a line starts on a cell, or on none.
func (w *walker) begin(pos *core.Position, cell core.Cell) state {
	visited := core.SetOf(cell)
	return state{
		pos: pos, here: cell, cursor: cell, origin: cell, firstPick: core.NoCell, heading: core.NoDir,
		visited: &visited, taken: noCells, route: engine.NoRoute,
		slots: make([]core.CellSet, w.prog.Slots),
		fresh: make([]core.CellSet, len(w.prog.Markers)),
	}
}

// run calls then with each way of doing a piece's line.
func (w *walker) run(pos *core.Position, piece core.PieceID, line *core.Line, then func(state)) {
	if w.prey == core.NoCell && !w.prog.Offers(line, pos) {
		return
	}
	outerLine, outerMover := w.line, w.mover
	if w.line, w.mover = line, w.prog.Pieces[piece].Owner; w.prog.Order != nil {
		w.mover = pos.Turn
	}
	defer func() { w.line, w.mover = outerLine, outerMover }()

	if line.FromHand {
		if pos.Hands[piece] > 0 {
			w.do(line.Action, w.begin(pos, core.NoCell), then)
		}
		return
	}
	for cell, standing := range pos.Cells {
		if standing == piece {
			w.do(line.Action, w.begin(pos, core.Cell(cell)), then)
		}
	}
}

// do calls then with the state after each way of doing an action.
func (w *walker) do(action core.Action, s state, then func(state)) {
	switch {
	case !w.spend(w.weight):
	case w.depth >= w.maxDepth:
		w.err = engine.Endless(w.line.Source, w.maxDepth)
	default:
		w.depth++
		w.branch(action, s, then)
		w.depth--
	}
}

// branch does the actions that may have several ways.
func (w *walker) branch(action core.Action, s state, then func(state)) {
	switch a := action.(type) {
	case core.Sequence:
		w.sequence(a.Steps, s, then)
	case core.Choice:
		for _, option := range a.Options {
			w.do(option, s, then)
		}
	case core.Else:
		if !w.try(a.First, s, then) {
			w.do(a.Second, s, then)
		}
	case core.If:
		if w.holds(a.Cond, &s) {
			w.do(a.Then, s, then)
		} else {
			then(s)
		}
	case core.Repeat:
		w.repeat(a, s, then)
	case core.Times:
		w.times(a, s, then)
	case core.Chain:
		w.chain(a, s, then)
	case core.While:
		w.while(a, s, then)
	case core.Face:
		for _, s.heading = range a.Ways.Dirs(w.prog.Board, s.heading) {
			then(s)
		}
	case core.Go:
		w.follow(a, s, then)
	case core.Pick:
		w.pick(a, s, then)
	default:
		if w.apply(action, &s) {
			then(s)
		}
	}
}

func (w *walker) sequence(steps []core.Action, s state, then func(state)) {
	if len(steps) == 0 {
		then(s)
		return
	}
	w.do(steps[0], s, func(s state) { w.sequence(steps[1:], s, then) })
}

// try is do, and reports whether there was any way.
func (w *walker) try(action core.Action, s state, then func(state)) (done bool) {
	w.do(action, s, func(s state) {
		done = true
		then(s)
	})
	return done
}

func (w *walker) pick(a core.Pick, s state, then func(state)) {
	for cell := range w.all(a.From, &s).Cells() {
		if w.err != nil {
			return
		}
		next := s
		if next.cursor, next.picked = cell, true; s.firstPick == core.NoCell {
			next.firstPick = cell
		}
		then(next)
	}
}

func (w *walker) follow(a core.Go, s state, then func(state)) {
	if s.cursor == core.NoCell {
		return
	}
	for _, s.heading = range a.Ways.Dirs(w.prog.Board, s.heading) {
		for _, cell := range w.prog.Board.Directions[s.heading].Links[s.cursor] {
			if w.among(a.To, core.SetOf(cell), &s).Has(cell) {
				next := s
				next.cursor, next.picked = cell, false
				then(next)
			}
		}
	}
}
