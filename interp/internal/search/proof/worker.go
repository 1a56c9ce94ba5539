package proof

import (
	"cmp"
	"context"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search/value"
)

// answer is whether a side can force a win within some plies.
type answer int

const (
	// undecided leaves open whether it could in more.
	undecided answer = iota
	disproved
	proved
)

// pollInterval is how many positions a worker visits between reports.
const pollInterval = 64

// worker is one thread of a search.
type worker struct {
	*Prover
	ctx  context.Context
	side core.PlayerID
	// err is why the search has stopped. The answers since then mean nothing.
	err        error
	unreported uint64

	// moves holds those of every position on the present line.
	moves []engine.Move
	// history is the history heuristic: it rises for a move whenever that causes a cutoff.
	history [1 << 12]uint32
	// spares are machines that are not in use.
	spares []engine.Machine
	key    []uint64
}

// wins answers for a machine's position, whatever led to it.
func (w *worker) wins(m engine.Machine, plies int) answer {
	if m.Plies() > 0 && (plies > 0 || m.Result().Over) && m.Repetitions() >= w.rules.Times {
		return w.winsWithoutHistory(m, plies)
	}
	switch winner, over := w.rules.Terminal(m); {
	case over && winner == w.side:
		return proved
	case over && winner != value.Undecided:
		return disproved
	case over || plies == 0:
		return undecided
	}
	hash := core.Mix(m.StateHash(), uint64(w.side))
	known := unpack(w.table.Probe(hash))
	switch {
	case int(known.upper) <= plies:
		return proved
	case known.lower == infinite:
		return disproved
	case int(known.lower) > plies:
		return undecided
	}
	result := w.tryMoves(m, plies, &known.move)
	switch result {
	case proved:
		known.upper = uint16(plies)
	case undecided:
		known.lower = uint16(plies + 1)
	case disproved:
		known.lower = infinite
	}
	if w.err == nil {
		w.table.Store(hash, known.pack(), depthSaved)
	}
	return result
}

// winsWithoutHistory is wins on a machine that has no history. A repetition that the search
// has made itself must not count, or the table would hold what is true of one path.
func (w *worker) winsWithoutHistory(m engine.Machine, plies int) answer {
	if len(w.spares) == 0 {
		w.spares = append(w.spares, m.Clone())
	}
	spare := w.spares[len(w.spares)-1]
	w.spares = w.spares[:len(w.spares)-1]
	defer func() { w.spares = append(w.spares, spare) }()
	w.key = m.AppendKey(w.key[:0])
	if err := spare.LoadKey(w.key); err != nil {
		w.err = err
		return undecided
	}
	return w.wins(spare, plies)
}

// tryMoves needs one move that wins where the side is to move, and elsewhere no
// move that does not. It starts with the move of a table entry, and leaves there the
// move that causes a cutoff.
func (w *worker) tryMoves(m engine.Machine, plies int, index *uint32) answer {
	base, ours := len(w.moves), m.Turn() == w.side
	w.moves = m.AppendMoves(w.moves)
	count := len(w.moves) - base
	w.moves = append(w.moves, w.moves[base:]...) // The copy is put in order as it is used.
	defer func() { w.moves = w.moves[:base] }()

	result := proved
	if ours {
		result = disproved
	}
	for i := 0; i < count && w.err == nil; i++ {
		rest := w.moves[base+count+i : base+2*count]
		if i == 0 && *index > 0 && int(*index) <= count {
			rest[0], rest[*index-1] = rest[*index-1], rest[0]
		} else if i < sortedMoves {
			w.promote(rest)
		}
		move := rest[0]
		after := w.winsAfter(m, move, plies-1)
		switch {
		case (after == proved) == ours:
			*index = 1 + uint32(slices.Index(w.moves[base:], move))
			*w.historyOf(move) += uint32(plies * plies)
			return after
		case after == undecided:
			result = undecided
		}
	}
	return result
}

// sortedMoves is how many of a position's moves are picked by history. If none of
// those causes a cutoff, all the rest must likely be tried.
const sortedMoves = 4

// promote brings the move with the best history to the front.
func (w *worker) promote(moves []engine.Move) {
	best, most := 0, uint32(0)
	for i, move := range moves {
		if score := *w.historyOf(move); score > most {
			best, most = i, score
		}
	}
	moves[0], moves[best] = moves[best], moves[0]
}

func (w *worker) historyOf(move engine.Move) *uint32 {
	hash := (move.Generator*31+uint32(move.From))*1021 + uint32(move.To) + uint32(w.side)<<11
	return &w.history[hash%uint32(len(w.history))]
}

// winsAfter answers for the position that a move leads to.
func (w *worker) winsAfter(m engine.Machine, move engine.Move, plies int) answer {
	w.unreported++
	if w.unreported >= pollInterval || w.ctx.Err() != nil {
		w.poll()
	}
	if err := m.Play(move); err != nil {
		w.err = err
		return undecided
	}
	defer m.Undo()
	return w.wins(m, plies)
}

// winsAfterRootMove answers for a move of the root, which the game's own history may end.
func (w *worker) winsAfterRootMove(m engine.Machine, move engine.Move, plies int) answer {
	w.err = w.ctx.Err()
	if w.err == nil {
		w.err = m.Play(move)
	}
	if w.err != nil {
		return undecided
	}
	defer m.Undo()
	w.unreported++
	switch result := m.Result(); {
	case !result.Over:
		return w.winsWithoutHistory(m, plies)
	case value.Winner(w.rules.Seats, result) == w.side:
		return proved
	}
	return disproved
}

func (w *worker) poll() {
	visited := w.visited.Add(w.unreported)
	w.unreported = 0
	w.err = cmp.Or(w.err, w.ctx.Err())
	if w.err == nil && visited > w.limit {
		w.err = ErrNodeLimit
	}
}
