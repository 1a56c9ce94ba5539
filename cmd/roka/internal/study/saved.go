package study

import (
	"io"
	"slices"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/record"
)

// standIn takes a program's side in a saved game, which may not name one.
const standIn = "human"

// SavedGame is a game of a match, for a file.
type SavedGame struct {
	// Entry and Number count from one, as in a CSV file.
	Entry, Number int
	record        record.Record
	end           *interp.State
}

// Write writes an ordinary saved game, in which a forfeit is a resignation.
func (s SavedGame) Write(w io.Writer) error { return s.record.Write(w, s.end) }

func (p Plan) saved(game finishedGame) SavedGame {
	c := p.Entries[game.entry]
	moves, end := replay(c.Start, game.line)
	r, players := c.Record, c.Players(p.Options)
	r.Moves, r.Resigned, r.Seed, r.Players = slices.Concat(r.Moves, moves), game.forfeited, game.moveHash, nil
	for side := range players {
		player := players[p.playerAt(side, game.number)]
		if p.Programs[player] != nil {
			player = standIn
		}
		r.Players = append(r.Players, player)
	}
	return SavedGame{game.entry + 1, game.number, r, end}
}

// replay spells the moves of a line that has been played, and returns where it ends.
func replay(start *interp.State, line []uint32) (moves []string, end *interp.State) {
	end = start.Clone()
	for _, index := range line {
		move := end.Moves()[index]
		moves = append(moves, end.MoveText(move))
		_ = end.Play(move) // It has been played before.
	}
	return moves, end
}
