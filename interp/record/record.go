// Package record reads and writes saved games, and the records of other programs.
//
// A saved game is text that holds everything needed to go on: the source of the
// ruleset and of those it extends, the settings, the players, the start and the
// moves. Reading one opens no other file. The format is described in
// docs/dev/formats.md, and every later version of this package will read it.
//
// To save a game, load it with [Gather], keep a [Record] up to date, and call
// [Record.Write]. [Read] gives the record back, with the game as it was left.
//
// A [Collection] replays PGN, PDN, SGF, OpenTafl's records and lists of moves, and
// [Record.WritePGN] and [Record.WriteSGF] write the first three.
package record

import (
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/notation"
)

const (
	// MaxSize is the most bytes that a saved game may have. It has room for the
	// largest ruleset with every byte escaped, and the longest game, in UTF-16.
	MaxSize = 16 << 20
	// maxMoves bounds the time that reading takes. It is some hundred times the
	// length of a long game.
	maxMoves = 100_000
)

// Record is a game that has been played, or is being played.
type Record struct {
	Rules Rules
	// Players says who plays each side, in declared order: "human", a player
	// as package ai writes it, or "engine:" and the name of another program.
	Players []string
	// Start is the position before the first move. Empty means the ruleset's own.
	Start string
	// Seed is what the rolls to come are drawn from. Only a game with chance keeps it.
	Seed uint64
	// Moves are as [interp.State.MoveText] writes them.
	Moves []string
	// Resigned is the side that gave up after the last move, if one did.
	Resigned string
	// Tags come from another program's record, and a saved game does not keep them.
	// The first number of the Result is that of the first side in declared order.
	Tags []Tag

	claim *claim
}

// Result is [interp.State.Result] for the state after the last move, but knows
// of resignation. That ends the game, and has a winner if one player is left.
func (r *Record) Result(end *interp.State) (interp.Result, bool) {
	if r.claim != nil && r.claim.plies == end.Plies() {
		return r.claim.result, true
	}
	if result, over := end.Result(); over || r.Resigned == "" {
		return result, over
	}
	result := interp.Result{Reason: "resignation"}
	var left []string
	for i, side := range end.Game().Players() {
		if side == r.Resigned || isEliminated(end, i) {
			result.Losers = append(result.Losers, side)
		} else {
			left = append(left, side)
		}
	}
	if len(left) == 1 {
		result.Winner = left[0]
	}
	return result, true
}

func isEliminated(state *interp.State, side int) bool {
	return opaque.Unwrap(state).Position().Out.Has(core.PlayerID(side))
}

// checkResignation reports why a side cannot resign in a position.
func checkResignation(state *interp.State, side string) error {
	i := slices.Index(state.Game().Players(), side)
	switch _, over := state.Result(); {
	case i < 0:
		return fmt.Errorf("no player is called %s", notation.Quote(side))
	case over || isEliminated(state, i):
		return fmt.Errorf("%s cannot resign, as the game is over for that side", side)
	}
	return nil
}
