package tablebase

import (
	"github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"
)

// A round takes back the wins and losses of one length. Without plies it takes
// back all that it finds, even those that it has just made, and so needs fewer.

// retreat takes back the moves that lead to an entry's newly decided lanes.
func (w *worker) retreat(phase *pattern.Phase, entry uint64) {
	lock := w.locks.of(entry)
	lock.Lock()
	was := w.status(entry)
	ripe := w.ripe(entry, was.news())
	w.update(entry, was, was.takenBack(ripe))
	lock.Unlock()

	if ripe == 0 {
		return
	}
	w.visit(phase, entry)
	moves, wins, losses := &w.moves[phase.Index], ripe&was.won, ripe&^was.won
	w.reward(&moves.theirs, losses)
	w.reward(&moves.own, wins)
	if !w.crowded {
		w.accuse(&moves.theirs, wins)
		w.accuse(&moves.own, losses)
	}
}

// ripe returns those of an entry's decided lanes whose round this is, and notes
// when the next is due.
func (w *worker) ripe(entry uint64, decided pattern.Cells) (ripe pattern.Cells) {
	plies := w.pliesOf(entry)
	if plies == nil {
		return decided
	}
	var due uint16
	for lane := range decided.All() {
		if n := plies[lane]; int(n) <= w.round {
			ripe |= pattern.Only(lane)
		} else if due == 0 || n < due {
			due = n
		}
	}
	w.due[entry] = due
	return ripe
}

// accuse makes suspects of the entries that a web leads back to from some lanes,
// which are bad for the player who moved there.
func (w *worker) accuse(web *web, lanes pattern.Cells) {
	for _, n := range w.around(web, lanes) {
		w.suspect.add(n.entry)
	}
}

// reward makes wins of the positions that a web leads back to from some lanes,
// which are good for the player who moved there.
func (w *worker) reward(web *web, lanes pattern.Cells) {
	before, winners := w.around(web, lanes), 0
	for i := range before {
		entry, lanes := before[i].entry, w.farLanes(&before[i])
		if winners > 0 && before[winners-1].entry == entry {
			before[winners-1].lanes |= lanes
		} else {
			before[winners].entry, before[winners].lanes = entry, lanes
			winners++
		}
	}
	// Most of the winners are decided already. They are sifted in a loop of their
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
	w.update(entry, was, was.winning(lanes))
	lock.Unlock()
	w.fresh.add(entry)
}

// examine decides those of a suspect entry's lanes whose moves all lose.
func (w *worker) examine(phase *pattern.Phase, entry uint64) {
	was := w.status(entry)
	doomed := was.losable()
	if doomed == 0 {
		return
	}
	w.visit(phase, entry)
	onward := &w.moves[phase.Index].onward
	doomed = w.spare(onward.loose, doomed)
	for anchors := onward.anchors(w.placement, doomed); anchors != 0 && doomed != 0; anchors &= anchors - 1 {
		doomed = w.spare(onward.byCell[anchors.First()], doomed)
	}
	if doomed == 0 {
		return
	}
	if plies := w.pliesOf(entry); plies != nil {
		for lane := range doomed.All() {
			plies[lane] = max(plies[lane], w.bounded(w.round+1))
		}
	}
	w.update(entry, was, was.losing(doomed))
	w.fresh.add(entry)
}

// spare returns some doomed lanes without those in which one of the links is a
// move that is not yet known to lose.
func (w *worker) spare(links []*link, doomed pattern.Cells) pattern.Cells {
	if len(links) == 0 {
		return doomed
	}
	after := w.along(links, doomed)
	for i := range after {
		n := &after[i]
		won, lost := w.outcome(n.entry)
		bad := won &^ lost
		if n.link.far.Turn == w.phase.Turn {
			bad = lost &^ won
		}
		if w.plies != nil {
			bad &^= w.status(n.entry).pending // Its round is still to come.
		}
		doomed &^= n.lanes &^ w.nearLanes(n, bad)
	}
	return doomed
}
