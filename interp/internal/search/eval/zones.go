package eval

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// The terms for goals that ask for pieces on certain cells.

const (
	// stepPoints is what a piece gains by each step towards its goal, and
	// arrivalPoints what it has gained on top of those when it is there.
	stepPoints    = 5
	arrivalPoints = 160
	// freePathPoints is for having a free path to the goal, divided among its moves.
	freePathPoints = 600
	// tropismPoints and interceptPoints are for each step of a mean distance to pieces
	// that move.
	tropismPoints, interceptPoints = 40, 30
	// maxPathLength bounds the moves of a path that is looked for.
	maxPathLength = 16
	// detourPoints is for each move of a path round lasting obstacles, up to maxDetour.
	detourPoints, maxDetour = 30, 48
)

// race adds terms that rise as any one of some pieces nears a target.
func (d *deriver[R]) race(w weight, runners []core.PieceID, target core.Set) {
	goal, ok := d.compile(target, core.NoDir)
	if !ok {
		return
	}
	zone, fixed := target.(core.Constant)
	if !fixed {
		d.tropism(w, nil, runners, goal)
		return
	}
	for _, piece := range runners {
		table := d.moveModels[piece].back.distancesFrom(d.bits(zone.Cells)).pieceSquareTable(func(n, far int) int {
			return stepPoints*(far-n) + arrivalPoints/((n+1)*(n+1))
		})
		d.add(w, func(pos *position[R]) int { return sum(table, pos.sets[piece]) })
	}
	if abs(w.percent) < 100 {
		return // Arriving is only part of the goal, so there is no race to be first.
	}
	d.traits.Sprint = !d.prog.Features().Has(core.Hands) && xslices.Count(d.allPieces(), d.onTrack) == len(d.prog.Pieces)
	for _, piece := range d.favoured(w, runners) {
		d.add(w, d.freePath(piece, goal))
		d.intercept(w.scaled(-100), piece)
	}
}

// climb adds terms for a goal that needs a mark, which a piece sets on its own cell if a counter
// there has some value. They rise as the counters under those pieces near it.
func (d *deriver[R]) climb(w weight, marker core.MarkerID) {
	marks := func(n core.Action) bool {
		a, ok := n.(core.Mark)
		return ok && a.Marker == marker && core.Is[core.Here](a.Cells)
	}
	for _, piece := range d.favoured(w, d.allPieces()) {
		var conds []core.Cond
		for _, line := range d.prog.Pieces[piece].Lines {
			core.Each(line.Action, func(a core.Action) { conds = append(conds, core.Conjuncts(guardOf(a, marks))...) })
		}
		for _, cond := range conds {
			test, _ := cond.(core.Compare)
			counter, _ := test.A.(core.CounterValue)
			if wanted, ok := test.B.(core.Literal); ok && core.Is[core.Here](counter.Cells) {
				d.add(w, nearness[R](piece, counter.Counter, int(wanted)))
			}
		}
	}
}

// guardOf returns the condition on which an action takes some step, if it is that simple.
func guardOf(action core.Action, isStep func(core.Action) bool) core.Cond {
	switch a := action.(type) {
	case core.If:
		if slices.ContainsFunc(core.Flatten(a.Then), isStep) {
			return a.Cond
		}
	case core.Sequence:
		if i := slices.IndexFunc(a.Steps, isStep); i > 0 && core.Is[core.Check](a.Steps[i-1]) {
			return a.Steps[i-1].(core.Check).Cond
		}
	default: // It has no guard.
	}
	return core.Truth(true)
}

// nearness measures how near a number the counters under some pieces are.
func nearness[R rest](piece core.PieceID, counter core.CounterID, wanted int) feature[R] {
	return func(pos *position[R]) (points int) {
		for left := pos.sets[piece]; !left.Empty(); left = left.Others() {
			points += goalPoints / (1 + abs(wanted-pos.machine.Counter(counter, int(pos.layout.Cell[left.First()]))))
		}
		return points
	}
}

// intercept adds a term that rises as a few pieces that can capture come nearer to
// many runners, which they would otherwise lose sight of.
func (d *deriver[R]) intercept(w weight, runner core.PieceID) {
	lines, far := d.links(d.prog.Board.Lines()...), d.span()
	for _, piece := range d.favoured(w, d.allPieces()) {
		if !slices.ContainsFunc(d.lines(piece), d.mayCapture) {
			continue
		}
		applies := func(pos *position[R]) bool {
			return pos.sets[piece].Count() <= maxHunted && pos.sets[runner].Count() > 1
		}
		d.addIf(w, applies, func(pos *position[R]) int {
			return -interceptPoints * lines.sumDistances(pos.sets[runner], pos.sets[piece], far) / max(pos.sets[runner].Count(), 1)
		})
	}
}

// span returns how far the board reaches from its first cell.
func (d *deriver[R]) span() int {
	if d.board.Empty() {
		return 0
	}
	return d.links(d.prog.Board.Lines()...).from(d.board.First()).furthest()
}

// freePath measures the moves that a piece needs to reach a goal if the others
// stand still. Where pieces are placed, and never move or go, a detour is there to stay, so
// that each of its moves counts however long it is.
func (d *deriver[R]) freePath(piece core.PieceID, goal slot) feature[R] {
	model, owner := d.moveModels[piece], d.prog.Pieces[piece].Owner
	longest, perMove := maxPathLength, 0
	isWall := func(p core.PieceID) bool { return d.prog.Pieces[p].Drops() && d.moveModels[p].patterns == nil }
	if d.captors() == 0 && slices.ContainsFunc(d.allPieces(), isWall) {
		longest, perMove = maxDetour, detourPoints
	}
	return func(pos *position[R]) int {
		front := pos.sets[piece]
		for moves, seen := 0, front; moves <= longest && !front.Empty(); moves++ {
			if !front.And(pos.sets[goal]).Empty() {
				if moves == 1 && pos.machine.Turn() == owner {
					moves = 0
				}
				return freePathPoints/(moves+1) + perMove*(longest-moves)
			}
			front = model.destinations(pos, front).Except(seen)
			seen = seen.Or(front)
		}
		return 0
	}
}

// fill adds a term that rises as pieces come to cover a target.
func (d *deriver[R]) fill(w weight, target, cover core.Set) {
	fillers := piecesIn(cover)
	if len(fillers) == 0 {
		fillers = d.allPieces()
	}
	fillers = d.favoured(w, fillers)
	if zone, fixed := target.(core.Constant); fixed {
		d.zoneDistance(w, fillers, d.bits(zone.Cells))
	} else if goal, ok := d.compile(target, core.NoDir); ok {
		d.tropism(w, nil, fillers, goal)
	}
}

// zoneDistance adds a term that rises as all of some pieces near a zone, the
// stragglers most, and as they go deep into it, which leaves the way in open.
func (d *deriver[R]) zoneDistance(w weight, pieces []core.PieceID, zone set[R]) {
	for _, piece := range pieces {
		if d.onTrack(piece) {
			d.pipCount(w, piece, zone)
			continue
		}
		back := d.moveModels[piece].back
		table := back.distancesFrom(zone).pieceSquareTable(func(n, far int) int { return stepPoints * (2*(far-n) + (far*far-n*n)/far) })
		depths := d.links(d.prog.Board.Lines()...).distancesFrom(d.board.Except(zone))
		for bit, depth := range depths {
			if depth != unreachable {
				table[bit] += 3 * stepPoints * int(depth)
			}
		}
		d.add(w, func(pos *position[R]) int { return pos.sumAll(table, piece) })
	}
}

// tropism adds a term that rises as some pieces near a target that moves. It is
// the mean distance, so that it does not grow with the number of pieces.
func (d *deriver[R]) tropism(w weight, applies precondition[R], pieces []core.PieceID, target slot) {
	moveModels, far := d.moveModels, d.span()+1
	d.addIf(w, applies, func(pos *position[R]) int {
		var total, count int
		for _, piece := range pieces {
			total += moveModels[piece].back.sumDistances(pos.sets[piece], pos.sets[target], 2*far)
			count += pos.sets[piece].Count()
		}
		if count == 0 {
			return -tropismPoints * far / 2
		}
		return -tropismPoints * total / count
	})
}
