package interp

import "github.com/roka-games/roka/interp/internal/referee"

// Errors to match with [errors.Is]. The error that is returned says more.
var (
	// ErrOver refuses a move in a finished game.
	ErrOver = referee.ErrOver
	// ErrIllegalMove refuses a text that is no legal move, or a [Move] of another position.
	ErrIllegalMove = referee.ErrIllegalMove
	// ErrAmbiguousMove refuses a text that could mean several legal moves.
	ErrAmbiguousMove = referee.ErrAmbiguousMove
	// ErrBadPosition refuses a text that is no position of the game.
	ErrBadPosition = referee.ErrBadPosition
)
