package engine

// Signed is a legal move with what identifies it to any machine.
type Signed struct {
	Move      Move
	Route     Route
	Signature Signature
}

// Signer is a machine for which signing all the moves of a position at once is
// much quicker than signing each.
type Signer interface {
	// SignAll returns the legal moves, in the order of AppendMoves.
	SignAll() []Signed
}
