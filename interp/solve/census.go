package solve

import (
	"context"
	"errors"
	"fmt"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/notation"
	"github.com/roka-games/roka/interp/internal/search/value"
	"github.com/roka-games/roka/interp/solve/internal/tablebase"
)

// Count is the outcomes of every placement of some pieces, whether or not it can
// be reached, with one player to move.
type Count struct {
	Pieces []Material
	// Turn is the player to move, and Last the one who moved before.
	Turn, Last string
	// Wins, Draws and Losses are those of the player to move.
	Wins, Draws, Losses uint64
	// Longest is the most plies that a win or a loss takes, or -1 if none is known.
	Longest int
}

// Material is how many there are of one kind of piece.
type Material struct {
	Owner, Piece    string
	OnBoard, InHand int
}

// Census counts the outcomes in the tables of a position, for each material that
// can follow from it. It makes the tables if the solver does not have them.
func (s *Solver) Census(ctx context.Context, state *interp.State) (counts []Count, _ error) {
	err := s.withTables(ctx, state, func(j *job) error {
		if s.rules.Winner == value.Undecided {
			return j.historyError(causeUnsure)
		}
		s.options.Progress(Progress{Stage: "counting outcomes"})
		rows, err := s.tables.Census(ctx)
		for _, row := range rows {
			counts = append(counts, s.count(row))
		}
		return err
	})
	return counts, err
}

func (s *Solver) count(row tablebase.Count) Count {
	players := s.prog.Players
	c := Count{
		Turn: players[row.Turn].Name, Last: players[row.Last].Name,
		Wins: row.Wins, Draws: row.Draws, Losses: row.Losses, Longest: row.Longest,
	}
	for id, piece := range s.prog.Pieces {
		c.Pieces = append(c.Pieces, Material{players[piece.Owner].Name, piece.Name, row.Board[id], row.Hands[id]})
	}
	return c
}

// Verify holds the tables of a position to the move generator, which has no part
// in making them: each value must follow from those after the legal moves. It checks
// an even sample of about some positions, or all if that is zero, and returns how
// many. It makes the tables if the solver does not have them.
func (s *Solver) Verify(ctx context.Context, state *interp.State, sample uint64) (checked uint64, _ error) {
	err := s.withTables(ctx, state, func(j *job) (err error) {
		checked, err = s.tables.Verify(ctx, tablebase.VerifyOptions{
			NewMachine: func() engine.Machine { return j.machine.Clone() }, Sample: sample, Progress: s.tableProgress("verifying"),
		})
		if wrong, ok := errors.AsType[*tablebase.MismatchError](err); ok {
			return fmt.Errorf("the tables are wrong at %q: %w", notation.Format(s.prog, wrong.Position), err)
		}
		return err
	})
	return checked, err
}

// withTables does a task once the solver holds tables that cover a position.
func (s *Solver) withTables(ctx context.Context, state *interp.State, task func(*job) error) error {
	return s.run(ctx, state, func(j *job) error {
		if s.tables != nil {
			if _, covered := s.tables.Value(j.machine.Position()); covered {
				return task(j)
			}
		}
		j.forget()
		t, err := j.planTables(ctx)
		if err == nil {
			err = j.makeTables(ctx, t)
		}
		if err != nil {
			return err
		}
		return task(j)
	})
}
