package check

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// maxChainWork bounds the cells visited in looking for endless chains, in all
// of a ruleset. Past it they are left for the interpreter to catch.
const maxChainWork = 20_000_000

// checkChain refuses a chain that can plainly go on for ever: one whose body
// only walks about, by directions that can lead back to where it was.
func (c *checker) checkChain(body core.Action, t *syntax.Term, sc *scope) {
	analysis := chainAnalysis{checker: c, exact: true}
	for cells := c.All; !cells.Empty(); {
		next := analysis.after(body, cursorStates{core.NoDir: {vacant: cells}}).cells().And(cells)
		if !analysis.exact {
			return
		}
		if next == cells {
			name := c.cite(t)
			if sc.rule != "" {
				name += " in the rule `" + sc.rule + "`"
			}
			c.errorf(sc, t.Pos, "%s could go on for ever", name).
				Hintf("a chain goes on as long as it can; write `repeat` for one that may stop, or add `to empty except visited`")
			return
		}
		cells = next
	}
}

// cursorCells is the cells where the cursor can be: as empty cells, and on pieces.
type cursorCells struct{ vacant, occupied core.CellSet }

func (s cursorCells) or(t cursorCells) cursorCells {
	return cursorCells{s.vacant.Or(t.vacant), s.occupied.Or(t.occupied)}
}

// cursorStates is where the cursor can be with each heading.
type cursorStates map[core.Dir]cursorCells

func (states cursorStates) cells() core.CellSet {
	var all cursorCells
	for _, s := range states {
		all = all.or(s)
	}
	return all.vacant.Or(all.occupied)
}

// add reports whether anything was new.
func (states cursorStates) add(more cursorStates) bool {
	grew := false
	for heading, s := range more {
		if both := states[heading].or(s); both != states[heading] {
			states[heading], grew = both, true
		}
	}
	return grew
}

// chainAnalysis interprets an action abstractly, from many cells at once. It supposes
// that pieces stand wherever they must, and that nothing is captured.
type chainAnalysis struct {
	*checker
	// exact is false once the action does anything that might end a chain.
	exact bool
}

func (c *chainAnalysis) after(action core.Action, from cursorStates) cursorStates {
	to := cursorStates{}
	c.chainWork += len(c.board.Points)
	if c.chainWork > maxChainWork || !c.exact {
		c.exact = false
		return to
	}
	switch a := action.(type) {
	case core.Sequence:
		for _, step := range a.Steps {
			from = c.after(step, from)
		}
		return from
	case core.Choice:
		for _, option := range a.Options {
			to.add(c.after(option, from))
		}
	case core.Repeat:
		if a.Optional {
			to.add(from)
		}
		for to.add(c.after(a.Body, from)) {
			from = to
		}
	case core.Times:
		n, fixed := a.N.(core.Literal)
		for c.exact = fixed; n > 0 && c.exact; n-- {
			from = c.after(a.Body, from)
		}
		return from
	case core.Again, core.Label:
		return from
	default:
		c.moveCursor(action, from, to)
	}
	return to
}

// moveCursor follows an action that moves the cursor or the piece.
func (c *chainAnalysis) moveCursor(action core.Action, from, to cursorStates) {
	for heading, at := range from {
		switch a := action.(type) {
		case core.Face:
			for _, d := range c.resolveDirs(a.Dirs, heading) {
				to.add(cursorStates{d: at})
			}
		case core.Go:
			allowed := c.allowed(a.To)
			for _, d := range c.resolveDirs(a.Dirs, heading) {
				c.chainWork += len(c.board.Points)
				next := c.board.Beside(at.vacant.Or(at.occupied), d)
				to.add(cursorStates{d: {next.And(allowed.vacant), next.And(allowed.occupied)}})
			}
		case core.Pick:
			to.add(cursorStates{heading: c.allowed(a.From)})
		case core.Land:
			to.add(cursorStates{heading: {vacant: at.vacant}})
		default:
			c.exact = false
		}
	}
}

func (c *chainAnalysis) resolveDirs(directions core.Directions, heading core.Dir) []core.Dir {
	if _, fixed := directions.(core.Fixed); !fixed && heading == core.NoDir {
		c.exact = false // it depends on the round before
	}
	return directions.Resolve(c.board.Board, heading)
}

// allowed returns the cells that a set could hold.
func (c *chainAnalysis) allowed(set core.Set) cursorCells {
	c.chainWork += len(core.CellSet{})
	switch s := set.(type) {
	case core.Constant:
		return cursorCells{s.Cells, s.Cells}
	case core.Vacant:
		return cursorCells{vacant: c.All}
	case core.Holding:
		return cursorCells{occupied: c.All}
	case core.Union:
		return c.allowed(s.A).or(c.allowed(s.B))
	case core.Intersection:
		a, b := c.allowed(s.A), c.allowed(s.B)
		return cursorCells{a.vacant.And(b.vacant), a.occupied.And(b.occupied)}
	case core.Difference:
		a, b := c.allowed(s.A), c.allowed(s.B)
		return cursorCells{a.vacant.Except(b.vacant), a.occupied.Except(b.occupied)}
	default:
		c.exact = false
		return cursorCells{}
	}
}
