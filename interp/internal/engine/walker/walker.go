// Package walker is the reference move generator: a tree-walking interpreter of
// the core. It runs any program and the kernels must equal it, so it is written to
// be plainly right, not fast.
//
// An action can be done in any number of ways. The interpreter backtracks in
// continuation-passing style: do(action, state, then) calls then once for each
// way, with the state that it leads to. A state is a value and is copied on
// write, so nothing is ever undone. Each way of doing a whole line is a
// pseudo-legal move; moves.go drops those that are null, duplicate, banned or
// outranked.
//
// The walker also serves whatever needs more of a move than a Machine gives:
// notation reads its Steps, and explanations of illegal moves run it with the rules
// relaxed (relaxed.go).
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
	// target is the cell whose capture is sought, while testing for an attack.
	target core.Cell
	// lookingAhead says that the moves being found only answer a core.CannotMove.
	lookingAhead bool
	// fixpoint is the value so far of the core.Fixpoint that is being computed.
	fixpoint core.CellSet
	// past answers core.Repeated.
	past past
	// cache answers the other conditions that only goals may ask.
	cache *moveCache
	// visitedReaders caches readsVisited, and lines linesOf.
	visitedReaders map[*core.Line]bool
	lines          [core.MaxPlayers]core.Level

	// goal takes the blame while no line is being tried.
	goal *core.Source
	// depth counts the actions under way, and effort all the work done, of which one
	// action is actionCost.
	depth, maxDepth, effort, maxEffort, actionCost int
	err                                            error
}

func newWalker(prog *core.Program, maxEffort int) *walker {
	return &walker{
		prog: prog, board: prog.Board.All(), target: core.NoCell, visitedReaders: map[*core.Line]bool{},
		maxDepth: engine.Depth(prog), maxEffort: maxEffort, actionCost: engine.ActionCost(prog),
	}
}

// spend counts some effort, and reports whether the walker may go on.
func (w *walker) spend(effort int) bool {
	w.effort += effort
	if w.effort > w.maxEffort && w.err == nil {
		w.err = engine.OverBudget(w.currentRule())
	}
	return w.err == nil
}

func (w *walker) currentRule() *core.Source {
	switch {
	case w.line != nil:
		return w.line.Source
	case w.goal != nil:
		return w.goal
	}
	return &core.Source{File: w.prog.File, Line: 1, Column: 1, Text: w.prog.Title}
}

// state is a partial move. What it points to is shared between states,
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
	steps *stepList
	// jumped says that a piece was captured since the last landing.
	jumped bool
	again  bool
	// hitTarget says that the piece on the walker's target was captured.
	hitTarget bool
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
	if w.target == core.NoCell && !w.prog.Offers(line, pos) {
		return
	}
	outerLine, outerMover := w.line, w.mover
	w.line, w.mover = line, w.prog.Owner(core.PieceLine{Piece: piece, Line: line})
	if w.prog.Order != nil {
		w.mover = pos.Turn
	}
	defer func() { w.line, w.mover = outerLine, outerMover }()

	if piece == core.NoPiece || line.FromHand {
		if piece == core.NoPiece || pos.Hands[piece] > 0 {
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
	case !w.spend(w.actionCost):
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
		for _, s.heading = range w.dirs(a.Dirs, &s) {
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
	from := w.all(a.From, &s)
	for cell := range from.Cells() {
		if w.err != nil {
			return
		}
		next := s
		next.cursor, next.picked = cell, true
		if s.firstPick == core.NoCell {
			next.firstPick = cell
		}
		if a.Labels {
			next.route.LabelNumber(int(cell))
			next.record(a, Step{Kind: Chosen, To: cell})
		} else if from.Count() > 1 {
			next.record(a, Step{Kind: Picked, To: cell})
		}
		then(next)
	}
}

func (w *walker) follow(a core.Go, s state, then func(state)) {
	if s.cursor == core.NoCell {
		return
	}
	for _, s.heading = range w.dirs(a.Dirs, &s) {
		for _, cell := range w.prog.Board.Directions[s.heading].Links[s.cursor] {
			if w.among(a.To, core.SetOf(cell), &s).Has(cell) {
				next := s
				next.cursor, next.picked = cell, false
				then(next)
			}
		}
	}
}
