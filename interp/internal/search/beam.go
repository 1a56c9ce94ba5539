package search

import (
	"cmp"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

const (
	// A beam starts narrow, and each that finds no win is followed by one twice as
	// wide. The widest keeps a search to some tens of MiB.
	narrowestBeam, widestBeam = 8, 1 << 14
	// longestBeam bounds the moves of a line.
	longestBeam = 1000
	// maxBeamPositions bounds the positions that one beam remembers.
	maxBeamPositions = 1 << 21
)

// beam looks for a long win in a game of one player. It goes forward a move at a
// time from only the best positions so far. Each thread tries other widths.
func (e *Engine) beam(m engine.Machine, o Options, limits allowance) (Report, error) {
	if known, ok := e.solution[m.StateHash()]; ok {
		return known, nil
	}
	reports := make([]Report, o.Threads)
	nodes, err := e.together(m, o.Threads, limits, func(thread int, w *worker) {
		best := &reports[thread]
		for width := narrowestBeam + thread*narrowestBeam/o.Threads; !w.over && best.Score < proven; width = min(2*width, widestBeam) {
			b := beamer{rover: rover{w, &path{}}, self: m.Turn(), seen: map[uint64]bool{w.machine.StateHash(): true}}
			if report := b.run(width); outranks(report, *best) > 0 {
				*best = report
			}
			if !b.narrowed {
				return
			}
		}
	})
	best := slices.MaxFunc(reports, outranks)
	if err == nil && best.Score >= proven {
		e.keepSolution(m.Clone(), best)
	}
	best.Nodes = nodes
	return best, err
}

func outranks(a, b Report) int {
	return cmp.Or(cmp.Compare(min(len(a.Line), 1), min(len(b.Line), 1)), cmp.Compare(a.Score, b.Score), cmp.Compare(a.Depth, b.Depth))
}

// keepSolution notes the rest of a win for each position along it, since a later
// beam might not find it again.
func (e *Engine) keepSolution(m engine.Machine, win Report) {
	e.solution = map[uint64]Report{}
	for i, move := range win.Line {
		e.solution[m.StateHash()] = Report{Line: win.Line[i:], Score: win.Score.later(-i), Depth: win.Depth - i}
		if m.Play(move) != nil {
			return
		}
	}
}

// step is a line of a beam, with the score of where it leads.
type step struct {
	*path
	score Score
	// serial is the order in which the steps were found.
	serial int
}

// beamer is one beam search.
type beamer struct {
	rover
	self core.PlayerID
	seen map[uint64]bool
	// best is the line that scored most.
	best     step
	narrowed bool
	moves    []engine.Move
}

func (b *beamer) run(width int) Report {
	root := b.at
	for front := []step{{path: root}}; len(front) > 0 && front[0].length < longestBeam; {
		var next []step
		for i := 0; i < len(front) && len(b.seen) < maxBeamPositions && b.goTo(front[i].path); i++ {
			next = b.branch(next)
		}
		if b.over || b.best.score >= proven {
			break
		}
		front = b.narrow(next, width)
	}
	if b.goTo(root); b.best.path == nil {
		return Report{}
	}
	return Report{Line: b.best.moves(), Score: b.best.score, Depth: b.best.length}
}

// branch appends the moves to new, unfinished positions.
func (b *beamer) branch(next []step) []step {
	b.moves = b.machine.AppendMoves(b.moves[:0])
	for _, move := range b.moves {
		if !b.play(move) {
			break
		}
		if stamp, result := b.machine.StateHash(), b.machine.Result(); result.Over && result.Winner == b.self {
			b.note(step{path: b.at.then(move), score: won.later(b.at.length + 1)})
		} else if !result.Over && !b.seen[stamp] {
			s := step{b.at.then(move), Score(b.evaluator.Scores()[b.self]), len(next)}
			b.seen[stamp], next = true, append(next, s)
			b.note(s)
		}
		b.machine.Undo()
	}
	return next
}

func (b *beamer) note(s step) {
	if b.best.path == nil || s.score >= b.best.score {
		b.best = s
	}
}

// narrow keeps the best of some steps, in the order found, so that each is near
// the one before.
func (b *beamer) narrow(steps []step, width int) []step {
	if len(steps) <= width {
		return steps
	}
	b.narrowed = true
	b.rng.Shuffle(len(steps), func(i, j int) { steps[i], steps[j] = steps[j], steps[i] })
	slices.SortFunc(steps, func(x, y step) int { return cmp.Compare(y.score, x.score) })
	slices.SortFunc(steps[:width], func(x, y step) int { return cmp.Compare(x.serial, y.serial) })
	return steps[:width]
}
