package review

import (
	"context"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/walker"
)

// duty is something that a line is expected to do in some legal move.
type duty struct {
	effect
	source *core.Source
	done   bool
}

// watchedLine is a line with its duties: to give a move at all, and to have
// each of its effects. Lines written at one spot share theirs.
type watchedLine struct {
	core.PieceLine
	moving  *duty
	effects []*duty
}

// watcher sees which lines and effects come into play.
type watcher struct {
	prog *core.Program
	// lines holds each player's lines.
	lines [][]watchedLine
}

func newWatcher(prog *core.Program) *watcher {
	type key struct {
		diag.Pos
		never string
	}
	duties := make(map[key]*duty)
	dutyAt := func(source *core.Source, e effect) *duty {
		k := key{spotOf(source), e.never}
		if duties[k] == nil {
			duties[k] = &duty{effect: e, source: source, done: source == nil}
		}
		return duties[k]
	}
	w := &watcher{prog: prog, lines: make([][]watchedLine, prog.Seats())}
	for player := range w.lines {
		for _, line := range slices.Concat(prog.Levels(core.PlayerID(player))...) {
			watched := watchedLine{PieceLine: line, moving: dutyAt(line.Line.Source, effect{"never gave a legal move", anyMove})}
			for _, action := range soleEffects(line.Line.Action) {
				watched.effects = append(watched.effects, dutyAt(action.Source(), visibleEffects[writesOf(action)]))
			}
			w.lines[player] = append(w.lines[player], watched)
		}
	}
	return w
}

// open returns the line's duties that are yet to be done.
func (l watchedLine) open() []*duty {
	return slices.DeleteFunc(append([]*duty{l.moving}, l.effects...), func(d *duty) bool { return d.done })
}

// look notes what the legal moves of a position do. It walks only the lines
// that have a duty left, which soon are few.
func (w *watcher) look(ctx context.Context, m engine.Machine, pos *core.Position, legal []engine.Move) {
	var signatures map[engine.Signature]bool
	isLegal := func(move *walker.Move) bool {
		if signatures == nil {
			signatures = make(map[engine.Signature]bool, len(legal))
			for _, move := range legal {
				signatures[m.Signature(move)] = true
			}
		}
		return signatures[move.Signature]
	}
	for _, line := range w.lines[pos.Turn] {
		open := line.open()
		if len(open) == 0 || ctx.Err() != nil {
			continue
		}
		moves, err := walker.MovesOfLine(w.prog, pos, line.PieceLine)
		for _, d := range open {
			d.done = d.done || err != nil // A line that is too much to walk is not idle.
			for i := range moves {
				d.done = d.done || d.seen(pos, &moves[i]) && isLegal(&moves[i])
			}
		}
	}
}

// undone returns the duties that were never done, but for the effects of lines
// that never gave a move.
func (w *watcher) undone() (all []*duty) {
	listed := make(map[*duty]bool)
	for _, line := range slices.Concat(w.lines...) {
		open := line.open()
		if !line.moving.done {
			open = open[:1]
		}
		for _, d := range open {
			if !listed[d] {
				all, listed[d] = append(all, d), true
			}
		}
	}
	return all
}
