package proof

import (
	"context"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search/value"
)

// answer is whether a side can force a win within some plies.
type answer int

const (
	// notYet leaves open whether it could in more.
	notYet answer = iota
	never
	yes
)

// pollInterval is how many positions a searcher visits between reports.
const pollInterval = 64

// searcher is one thread of a search.
type searcher struct {
	*Prover
	ctx  context.Context
	side core.PlayerID
	// err is why the search has stopped. The answers since then mean nothing.
	err        error
	unreported uint64

	// moves holds those of every position on the present line.
	moves []engine.Move
	// merit rises for a move whenever it settles a position.
	merit [1 << 12]uint32
	// spares are machines that are not in use.
	spares []engine.Machine
	key    []uint64
}

// wins answers for a machine's position, whatever led to it.
func (s *searcher) wins(m engine.Machine, plies int) answer {
	if m.Plies() > 0 && (plies > 0 || m.Result().Over) && m.Repetitions() >= s.terms.Times {
		return s.winsAfresh(m, plies)
	}
	switch winner, over := s.terms.End(m); {
	case over && winner == s.side:
		return yes
	case over && winner != value.Undecided:
		return never
	case over || plies == 0:
		return notYet
	}
	hash := core.Mix(m.StateHash(), uint64(s.side))
	n := s.table.get(hash)
	switch {
	case int(n.most) <= plies:
		return yes
	case n.least == forever:
		return never
	case int(n.least) > plies:
		return notYet
	}
	result := s.tryMoves(m, plies, &n.move)
	switch result {
	case yes:
		n.most = uint16(plies)
	case notYet:
		n.least = uint16(plies + 1)
	case never:
		n.least = forever
	}
	if s.err == nil {
		s.table.put(hash, n)
	}
	return result
}

// winsAfresh is wins on a machine that has no history. A repetition that the search
// has made itself must not count, or the table would hold what is true of one path.
func (s *searcher) winsAfresh(m engine.Machine, plies int) answer {
	if len(s.spares) == 0 {
		s.spares = append(s.spares, m.Clone())
	}
	spare := s.spares[len(s.spares)-1]
	s.spares = s.spares[:len(s.spares)-1]
	defer func() { s.spares = append(s.spares, spare) }()
	s.key = m.AppendKey(s.key[:0])
	if err := spare.LoadKey(s.key); err != nil {
		s.err = err
		return notYet
	}
	return s.wins(spare, plies)
}

// tryMoves needs one move that wins where the side is to move, and elsewhere no
// move that does not. It starts with the move that a note names, and leaves there
// the move that settles the matter.
func (s *searcher) tryMoves(m engine.Machine, plies int, index *uint32) answer {
	base, ours := len(s.moves), m.Turn() == s.side
	s.moves = m.AppendMoves(s.moves)
	count := len(s.moves) - base
	s.moves = append(s.moves, s.moves[base:]...) // The copy is put in order as it is used.
	defer func() { s.moves = s.moves[:base] }()

	result := yes
	if ours {
		result = never
	}
	for i := 0; i < count && s.err == nil; i++ {
		rest := s.moves[base+count+i : base+2*count]
		if i == 0 && *index > 0 && int(*index) <= count {
			rest[0], rest[*index-1] = rest[*index-1], rest[0]
		} else if i < sortedMoves {
			s.promote(rest)
		}
		move := rest[0]
		switch after := s.after(m, move, plies-1); {
		case (after == yes) == ours:
			*index = 1 + uint32(slices.Index(s.moves[base:], move))
			*s.meritOf(move) += uint32(plies * plies)
			return after
		case after == notYet:
			result = notYet
		}
	}
	return result
}

// sortedMoves is how many of a position's moves are picked by merit. If none of
// those settles it, all the rest must likely be tried.
const sortedMoves = 4

// promote brings the move of most merit to the front.
func (s *searcher) promote(moves []engine.Move) {
	best, most := 0, uint32(0)
	for i, move := range moves {
		if merit := *s.meritOf(move); merit > most {
			best, most = i, merit
		}
	}
	moves[0], moves[best] = moves[best], moves[0]
}

func (s *searcher) meritOf(move engine.Move) *uint32 {
	hash := (move.Generator*31+uint32(move.From))*1021 + uint32(move.To) + uint32(s.side)<<11
	return &s.merit[hash%uint32(len(s.merit))]
}

// after answers for the position that a move leads to.
func (s *searcher) after(m engine.Machine, move engine.Move, plies int) answer {
	if s.unreported++; s.unreported >= pollInterval {
		s.poll()
	}
	if err := m.Play(move); err != nil {
		s.err = err
		return notYet
	}
	defer m.Undo()
	return s.wins(m, plies)
}

func (s *searcher) poll() {
	visited := s.visited.Add(s.unreported)
	if s.unreported = 0; s.err == nil {
		s.err = s.ctx.Err()
	}
	if s.err == nil && visited > s.limit {
		s.err = ErrSpent
	}
}
