package motion

import "github.com/roka-games/roka/internal/core"

// Many is more than any number of pieces, on the board and in hand together.
const Many = 1 << 30

// Span is the whole numbers from Least to Most.
type Span struct{ Least, Most int }

// Exactly returns the span of one number.
func Exactly(n int) Span { return Span{n, n} }

// Has reports whether a number is in the span.
func (s Span) Has(n int) bool { return s.Least <= n && n <= s.Most }

// Quota bounds a number of pieces: those of some kinds on the board, and of
// some kinds in hand, all together.
type Quota struct {
	Board, Hand Contents
	Span
}

// Count returns the number that a quota is about, given those of each kind.
func (q Quota) Count(board, hand []int) (n int) {
	for piece := range q.Board.All() {
		n += board[piece]
	}
	for piece := range q.Hand.All() {
		n += hand[piece]
	}
	return n
}

// Stock is the pieces that there can be, from some position on.
type Stock struct {
	// Board and Hand bound the number of each kind.
	Board, Hand []Span
	// Quotas bound them together. Each kind's own comes first, at its index.
	Quotas []Quota
}

// Census returns how many of each kind of piece stand on the board.
func Census(pos *core.Position) []int {
	counts := make([]int, len(pos.Hands))
	for _, piece := range pos.Cells {
		if piece != core.NoPiece {
			counts[piece]++
		}
	}
	return counts
}

// Stock returns what pieces a game can have from a position on.
func (s *Survey) Stock(from *core.Position) Stock {
	var stock Stock
	var groups []Quota
	for piece := range (s.Anything() &^ Vacant).All() {
		own := s.quota(Holding(piece), from)
		sources := s.quota(s.sources(piece), from)
		stock.Quotas = append(stock.Quotas, own)
		stock.Board = append(stock.Board, Span{0, min(sources.Most, len(from.Cells))})
		stock.Hand = append(stock.Hand, s.hand(piece, from.Hands[piece], sources.Most))
		if sources != own {
			groups = append(groups, sources)
		}
	}
	stock.Quotas = append(stock.Quotas, groups...)
	return stock
}

// sources returns a kind, and all those that may turn into it at any remove.
func (s *Survey) sources(piece core.PieceID) Contents {
	kinds := Holding(piece)
	for before := Contents(0); kinds != before; {
		before = kinds
		for other, f := range s.fates {
			if (f.becomes|f.joins)&kinds != 0 {
				kinds |= Holding(core.PieceID(other))
			}
		}
	}
	return kinds
}

// quota bounds the pieces of some kinds, leaving out hands that never run out.
func (s *Survey) quota(kinds Contents, from *core.Position) Quota {
	q := Quota{Board: kinds}
	var falls, rises bool
	for piece, f := range s.fates {
		id := core.PieceID(piece)
		if !kinds.Has(id) {
			rises = rises || (f.becomes|f.joins)&kinds != 0
			continue
		}
		endless := from.Hands[id] == core.Unlimited
		if !endless {
			q.Hand |= Holding(id)
		}
		falls = falls || f.captured || f.becomes&^kinds != 0
		rises = rises || f.created || f.supplied || f.dropped && endless
	}
	q.Span = Exactly(q.Count(Census(from), from.Hands))
	if falls {
		q.Least = 0
	}
	if rises {
		q.Most = Many
	}
	return q
}

// hand bounds a hand that holds some pieces now, where there can be so many in all.
func (s *Survey) hand(piece core.PieceID, now, most int) Span {
	span := Exactly(now)
	if now == core.Unlimited {
		return span
	}
	if s.fates[piece].dropped {
		span.Least = 0
	}
	if s.refills(Holding(piece)) {
		span.Most = min(most, core.MaxNumber)
	}
	return span
}

// refills reports whether a move may add to the hand of any of some kinds.
func (s *Survey) refills(kinds Contents) bool {
	for piece, f := range s.fates {
		if f.joins&kinds != 0 || f.supplied && kinds.Has(core.PieceID(piece)) {
			return true
		}
	}
	return false
}

// Trend reports whether any move may lower the number that a quota is about,
// and whether any may raise it.
func (s *Survey) Trend(q Quota) (falls, rises bool) {
	rises = s.refills(q.Hand)
	for piece, f := range s.fates {
		id := core.PieceID(piece)
		if q.Board.Has(id) {
			falls = falls || f.captured || f.becomes&^q.Board != 0
			rises = rises || f.created || f.dropped
		} else {
			rises = rises || f.becomes&q.Board != 0
		}
		falls = falls || q.Hand.Has(id) && f.dropped
	}
	return falls, rises
}
