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
	w := wanderer{checker: c, plain: true}
	for cells := c.All; !cells.Empty(); {
		next := w.after(body, whereabouts{core.NoDir: {vacant: cells}}).cells().And(cells)
		if !w.plain {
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

// spots is the cells where the cursor can be: as empty cells, and on pieces.
type spots struct{ vacant, occupied core.CellSet }

func (s spots) or(t spots) spots {
	return spots{s.vacant.Or(t.vacant), s.occupied.Or(t.occupied)}
}

// whereabouts is where the cursor can be with each heading.
type whereabouts map[core.Dir]spots

func (w whereabouts) all() spots {
	var all spots
	for _, s := range w {
		all = all.or(s)
	}
	return all
}

func (w whereabouts) cells() core.CellSet {
	all := w.all()
	return all.vacant.Or(all.occupied)
}

// add reports whether anything was new.
func (w whereabouts) add(more whereabouts) bool {
	grew := false
	for heading, s := range more {
		if both := w[heading].or(s); both != w[heading] {
			w[heading], grew = both, true
		}
	}
	return grew
}

// wanderer follows an action from many cells at once, supposing that pieces
// stand wherever they must and that nothing is captured.
type wanderer struct {
	*checker
	// plain is false once the action does anything that might end a chain.
	plain bool
}

func (w *wanderer) after(action core.Action, from whereabouts) whereabouts {
	to := whereabouts{}
	w.chainWork += len(w.board.Points)
	if w.chainWork > maxChainWork || !w.plain {
		w.plain = false
		return to
	}
	switch a := action.(type) {
	case core.Sequence:
		for _, step := range a.Steps {
			from = w.after(step, from)
		}
		return from
	case core.Choice:
		for _, option := range a.Options {
			to.add(w.after(option, from))
		}
	case core.Repeat:
		if a.Optional {
			to.add(from)
		}
		for to.add(w.after(a.Body, from)) {
			from = to
		}
	case core.Times:
		n, fixed := a.N.(core.Literal)
		for w.plain = fixed; n > 0 && w.plain; n-- {
			from = w.after(a.Body, from)
		}
		return from
	case core.Again, core.Label:
		return from
	default:
		w.steer(action, from, to)
	}
	return to
}

// steer follows an action that moves the cursor or the piece.
func (w *wanderer) steer(action core.Action, from, to whereabouts) {
	for heading, at := range from {
		switch a := action.(type) {
		case core.Face:
			for _, d := range w.dirs(a.Dirs, heading) {
				to.add(whereabouts{d: at})
			}
		case core.Go:
			allowed := w.allowed(a.To)
			for _, d := range w.dirs(a.Dirs, heading) {
				w.chainWork += len(w.board.Points)
				next := w.board.Beside(at.vacant.Or(at.occupied), d)
				to.add(whereabouts{d: {next.And(allowed.vacant), next.And(allowed.occupied)}})
			}
		case core.Pick:
			to.add(whereabouts{heading: w.allowed(a.From)})
		case core.Land:
			to.add(whereabouts{heading: {vacant: at.vacant}})
		default:
			w.plain = false
		}
	}
}

func (w *wanderer) dirs(ways core.Directions, heading core.Dir) []core.Dir {
	if _, fixed := ways.(core.Fixed); !fixed && heading == core.NoDir {
		w.plain = false // it depends on the round before
	}
	return ways.Resolve(w.board.Board, heading)
}

// allowed returns the cells that a set could hold.
func (w *wanderer) allowed(set core.Set) spots {
	w.chainWork += len(core.CellSet{})
	switch s := set.(type) {
	case core.Constant:
		return spots{s.Cells, s.Cells}
	case core.Vacant:
		return spots{vacant: w.All}
	case core.Holding:
		return spots{occupied: w.All}
	case core.Union:
		return w.allowed(s.A).or(w.allowed(s.B))
	case core.Intersection:
		a, b := w.allowed(s.A), w.allowed(s.B)
		return spots{a.vacant.And(b.vacant), a.occupied.And(b.occupied)}
	case core.Difference:
		a, b := w.allowed(s.A), w.allowed(s.B)
		return spots{a.vacant.Except(b.vacant), a.occupied.Except(b.occupied)}
	default:
		w.plain = false
		return spots{}
	}
}
