package motion

import "github.com/roka-games/roka/internal/core"

// Unbounded is more than any number of pieces, on the board and in hand together.
const Unbounded = 1 << 30

// Interval is the whole numbers from Least to Most.
type Interval struct{ Least, Most int }

// Exactly returns the interval of one number.
func Exactly(n int) Interval { return Interval{n, n} }

// Has reports whether a number is in the interval.
func (i Interval) Has(n int) bool { return i.Least <= n && n <= i.Most }

// CountConstraint bounds a number of pieces: those of some kinds on the board, and of
// some kinds in hand, all together.
type CountConstraint struct {
	Board, Hand Contents
	Interval
}

// Count returns the number that a constraint is about, given those of each kind.
func (c CountConstraint) Count(board, hand []int) (n int) {
	for piece := range c.Board.All() {
		n += board[piece]
	}
	for piece := range c.Hand.All() {
		n += hand[piece]
	}
	return n
}

// Material bounds the pieces that there can be, from some position on.
type Material struct {
	// Board and Hand bound the number of each kind.
	Board, Hand []Interval
	// Constraints bound them together. Each kind's own comes first, at its index.
	Constraints []CountConstraint
}

// Material returns what pieces a game can have from a position on.
func (a *Analysis) Material(from *core.Position) Material {
	var material Material
	var groups []CountConstraint
	for piece := range (a.Anything() &^ Vacant).All() {
		own := a.constraint(Holding(piece), from)
		sources := a.constraint(a.sources(piece), from)
		material.Constraints = append(material.Constraints, own)
		material.Board = append(material.Board, Interval{0, min(sources.Most, len(from.Cells))})
		material.Hand = append(material.Hand, a.hand(piece, from.Hands[piece], sources.Most))
		if sources != own {
			groups = append(groups, sources)
		}
	}
	material.Constraints = append(material.Constraints, groups...)
	return material
}

// sources returns a kind, and all those that may turn into it at any remove.
func (a *Analysis) sources(piece core.PieceID) Contents {
	kinds := Holding(piece)
	for before := Contents(0); kinds != before; {
		before = kinds
		for other, may := range a.effects {
			if (may.becomes|may.capturedInto)&kinds != 0 {
				kinds |= Holding(core.PieceID(other))
			}
		}
	}
	return kinds
}

// constraint bounds the pieces of some kinds, leaving out hands that never run out.
func (a *Analysis) constraint(kinds Contents, from *core.Position) CountConstraint {
	c := CountConstraint{Board: kinds}
	var falls, rises bool
	for piece, may := range a.effects {
		id := core.PieceID(piece)
		if !kinds.Has(id) {
			rises = rises || (may.becomes|may.capturedInto)&kinds != 0
			continue
		}
		endless := from.Hands[id] == core.Unlimited
		if !endless {
			c.Hand |= Holding(id)
		}
		falls = falls || may.captured || may.becomes&^kinds != 0
		rises = rises || may.created || may.supplied || may.dropped && endless
	}
	c.Interval = Exactly(c.Count(from.PieceCounts(), from.Hands))
	if falls {
		c.Least = 0
	}
	if rises {
		c.Most = Unbounded
	}
	return c
}

// hand bounds a hand that holds some pieces now, where there can be so many in all.
func (a *Analysis) hand(piece core.PieceID, now, most int) Interval {
	interval := Exactly(now)
	if now == core.Unlimited {
		return interval
	}
	if a.effects[piece].dropped {
		interval.Least = 0
	}
	if a.refills(Holding(piece)) {
		interval.Most = min(most, core.MaxNumber)
	}
	return interval
}

// refills reports whether a move may add to the hand of any of some kinds.
func (a *Analysis) refills(kinds Contents) bool {
	for piece, may := range a.effects {
		if may.capturedInto&kinds != 0 || may.supplied && kinds.Has(core.PieceID(piece)) {
			return true
		}
	}
	return false
}

// MayChange reports whether any move may lower the number that a constraint is about,
// and whether any may raise it.
func (a *Analysis) MayChange(c CountConstraint) (falls, rises bool) {
	rises = a.refills(c.Hand)
	for piece, may := range a.effects {
		id := core.PieceID(piece)
		if c.Board.Has(id) {
			falls = falls || may.captured || may.becomes&^c.Board != 0
			rises = rises || may.created || may.dropped
		} else {
			rises = rises || may.becomes&c.Board != 0
		}
		falls = falls || c.Hand.Has(id) && may.dropped
	}
	return falls, rises
}
