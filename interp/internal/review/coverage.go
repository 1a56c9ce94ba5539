package review

import (
	"context"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/walker"
)

// probe is a point of coverage: something that a line should do in some legal move.
type probe struct {
	effect
	source *core.Source
	hit    bool
}

// coveredLine is a line with its probes: to give a move at all, and to have
// each of its effects. Lines written at one position share theirs.
type coveredLine struct {
	core.PieceLine
	moving  *probe
	effects []*probe
}

// coverage records which lines and effects come into play.
type coverage struct {
	prog *core.Program
	// lines holds each player's lines.
	lines [][]coveredLine
}

func newCoverage(prog *core.Program) *coverage {
	type key struct {
		diag.Pos
		never string
	}
	probes := make(map[key]*probe)
	probeAt := func(source *core.Source, e effect) *probe {
		k := key{authoredPos(source), e.never}
		if probes[k] == nil {
			probes[k] = &probe{effect: e, source: source, hit: source == nil}
		}
		return probes[k]
	}
	c := &coverage{prog: prog, lines: make([][]coveredLine, prog.Seats())}
	for player := range c.lines {
		for _, line := range slices.Concat(prog.Levels(core.PlayerID(player))...) {
			tracked := coveredLine{PieceLine: line, moving: probeAt(line.Line.Source, effect{"never gave a legal move", anyMove})}
			for _, action := range soleEffects(prog, line.Line.Action) {
				tracked.effects = append(tracked.effects, probeAt(action.Source(), visibleEffects[writesOf(action)]))
			}
			c.lines[player] = append(c.lines[player], tracked)
		}
	}
	return c
}

// pending returns the line's probes that are yet to be hit.
func (l coveredLine) pending() []*probe {
	return slices.DeleteFunc(append([]*probe{l.moving}, l.effects...), func(p *probe) bool { return p.hit })
}

// record notes what the legal moves of a position do. It walks only the lines
// that have a probe left, which soon are few.
func (c *coverage) record(ctx context.Context, m engine.Machine, pos *core.Position, legal []engine.Move) {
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
	for _, line := range c.lines[pos.Turn] {
		pending := line.pending()
		if len(pending) == 0 || ctx.Err() != nil {
			continue
		}
		moves, err := walker.MovesOfLine(c.prog, pos, line.PieceLine)
		for _, p := range pending {
			p.hit = p.hit || err != nil // A line that is too much to walk counts as covered.
			for i := range moves {
				p.hit = p.hit || p.seen(pos, &moves[i]) && isLegal(&moves[i])
			}
		}
	}
}

// uncovered returns the probes that were never hit, but for the effects of lines
// that never gave a move.
func (c *coverage) uncovered() (all []*probe) {
	listed := make(map[*probe]bool)
	for _, line := range slices.Concat(c.lines...) {
		pending := line.pending()
		if !line.moving.hit {
			pending = pending[:1]
		}
		for _, p := range pending {
			if !listed[p] {
				all, listed[p] = append(all, p), true
			}
		}
	}
	return all
}
