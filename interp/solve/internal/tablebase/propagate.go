package tablebase

import "github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"

// propagate unmoves from an entry's newly decided lanes.
func (w *worker) propagate(phase *pattern.Phase, entry uint64) {
	lock := w.locks.of(entry)
	lock.Lock()
	was := w.status(entry)
	ready := w.dueLanes(entry, was.unpropagated())
	w.update(entry, was, was.propagated(ready))
	lock.Unlock()

	if ready == 0 {
		return
	}
	w.seek(phase, entry)
	moves, wins, losses := &w.moves[phase.Index], ready&was.won, ready&^was.won
	w.markWins(&moves.opponentUnmoves, losses)
	w.markWins(&moves.ownUnmoves, wins)
	if !w.dense {
		w.markCandidates(&moves.opponentUnmoves, wins)
		w.markCandidates(&moves.ownUnmoves, losses)
	}
}

// dueLanes returns those of an entry's decided lanes whose round this is, and notes
// when the next is due.
func (w *worker) dueLanes(entry uint64, decided pattern.Cells) (ready pattern.Cells) {
	plies := w.pliesOf(entry)
	if plies == nil {
		return decided
	}
	var due uint16
	for lane := range decided.All() {
		if n := plies[lane]; int(n) <= w.round {
			ready |= pattern.Only(lane)
		} else if due == 0 || n < due {
			due = n
		}
	}
	w.due[entry] = due
	return ready
}

// markCandidates marks the predecessors of some lanes, which are lost for the player
// who moved there.
func (w *worker) markCandidates(index *moveIndex, lanes pattern.Cells) {
	for _, n := range w.neighboursByIndex(index, lanes) {
		w.candidates.add(n.entry)
	}
}

// markWins makes wins of the predecessors of some lanes, which are won for the player
// who moved there.
func (w *worker) markWins(index *moveIndex, lanes pattern.Cells) {
	before, winners := w.neighboursByIndex(index, lanes), 0
	for i := range before {
		entry, lanes := before[i].entry, w.farLanes(&before[i])
		if winners > 0 && before[winners-1].entry == entry {
			before[winners-1].lanes |= lanes
		} else {
			before[winners].entry, before[winners].lanes = entry, lanes
			winners++
		}
	}
	// Most of the winners are decided already. They are filtered in a loop of their
	// own, which waits for the memory of many at once.
	before = before[:winners]
	for i := range before {
		before[i].lanes &= w.status(before[i].entry).winnable()
	}
	for i := range before {
		if before[i].lanes != 0 {
			w.win(before[i].entry, before[i].lanes)
		}
	}
}

// win notes that some lanes have a winning move.
func (w *worker) win(entry uint64, lanes pattern.Cells) {
	lock := w.locks.of(entry)
	lock.Lock()
	was := w.status(entry)
	lanes &= was.winnable()
	if plies := w.pliesOf(entry); plies != nil {
		for lane := range lanes.All() {
			if was.open().Has(lane) || int(plies[lane]) > w.round+1 {
				plies[lane] = w.bounded(w.round + 1)
			}
		}
	}
	w.update(entry, was, was.withWins(lanes))
	lock.Unlock()
	w.frontier.add(entry)
}

// checkCandidate decides those of a candidate's lanes whose moves all lose.
func (w *worker) checkCandidate(phase *pattern.Phase, entry uint64) {
	was := w.status(entry)
	losing := was.losable()
	if losing == 0 {
		return
	}
	w.seek(phase, entry)
	forward := &w.moves[phase.Index].forward
	losing = w.dropEscapes(forward.unanchored, losing)
	for anchors := forward.anchors(w.placement, losing); anchors != 0 && losing != 0; anchors &= anchors - 1 {
		losing = w.dropEscapes(forward.byCell[anchors.First()], losing)
	}
	if losing == 0 {
		return
	}
	if plies := w.pliesOf(entry); plies != nil {
		for lane := range losing.All() {
			plies[lane] = max(plies[lane], w.bounded(w.round+1))
		}
	}
	w.update(entry, was, was.withLosses(losing))
	w.frontier.add(entry)
}

// dropEscapes returns some lanes without those in which one of the edges is a move that
// is not yet known to lose.
func (w *worker) dropEscapes(edges []*edge, losing pattern.Cells) pattern.Cells {
	if len(edges) == 0 {
		return losing
	}
	after := w.neighboursByEdges(edges, losing)
	for i := range after {
		n := &after[i]
		won, lost := w.outcome(n.entry)
		bad := won &^ lost
		if n.edge.far.Turn == w.phase.Turn {
			bad = lost &^ won
		}
		if w.plies != nil {
			bad &^= w.status(n.entry).pending // Its round is still to come.
		}
		losing &^= n.lanes &^ w.nearLanes(n, bad)
	}
	return losing
}
