// Package review lints a ruleset by playing it. [Opening] warns of a game that cannot
// get started. [Playouts] measures which lines, effects and goals random games cover,
// and notes those that they never do.
package review

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/walker"
	"github.com/roka-games/roka/interp/internal/machine"
	"github.com/roka-games/roka/interp/internal/referee"
)

const (
	// openings is how many openings are tried in search of a player's first move.
	openings = 500
	// openingPlies bounds the moves before a player's first turn.
	openingPlies = 200
)

// Opening warns of goals that hold at the start, of players with no first move,
// and of a rule that fails before each has had one. It says nothing of what it
// has not settled when the context ends.
func Opening(ctx context.Context, game *referee.Game) diag.List {
	warnings := goalsAtTheStart(game.Program())
	for player := range core.PlayerID(game.Program().Seats()) {
		lacks, err := lacksFirstMove(ctx, game, player)
		if failure, ok := errors.AsType[*machine.RuleError](err); ok {
			pos := diag.Pos{Filename: failure.File, Line: failure.Line, Column: failure.Column}
			return append(warnings, diag.New(diag.Warning, pos, "play stops in the first round: %s", failure.Message).
				Hintf("give the rule fewer choices, or a way to stop"))
		}
		if lacks && ctx.Err() == nil {
			warnings = append(warnings, noFirstMove(game, player))
		}
	}
	return warnings
}

func goalsAtTheStart(prog *core.Program) (warnings diag.List) {
	met, err := walker.GoalsMet(prog, prog.Start, nil)
	if err != nil {
		return nil
	}
	seen := make(map[diag.Pos]bool)
	for _, goal := range met {
		if isFromPrelude(goal.Source) || seen[authoredPos(goal.Source)] {
			continue
		}
		seen[authoredPos(goal.Source)] = true
		outcome := [...]string{core.Wins: "wins", core.Loses: "loses", core.Draws: "draws"}[goal.Verdict]
		warnings = append(warnings,
			diag.New(diag.Warning, goal.Source.Pos(), "this goal holds at the start, so %s %s before a move is made", prog.Players[goal.Player].Name, outcome).
				Hintf("check its condition, and where the pieces start; pieces in hand are counted by `hand`, not by `count`"))
	}
	return warnings
}

// lacksFirstMove reports whether a player has nothing but a pass at its first
// turn, however the game opens. If that turn never comes, the start decides.
func lacksFirstMove(ctx context.Context, game *referee.Game, player core.PlayerID) (bool, error) {
	prog, rng := game.Program(), rand.NewPCG(1, 1)
	reached := false
	for nth := 0; nth < openings && ctx.Err() == nil; nth++ {
		m := game.Start().Machine()
		if err := playUntilTurn(ctx, m, player, nth, rng); err != nil {
			return false, err
		}
		if m.Turn() == player {
			reached = true
			if canMove(ctx, prog, m.Position(), player) {
				return false, nil
			}
		}
		if m.Plies() == 0 {
			break // No other opening would differ.
		}
	}
	return reached || !canMove(ctx, prog, prog.Start, player), nil
}

// playUntilTurn plays the nth first move and then random ones, until the player
// has a choice to make or plainly will not.
func playUntilTurn(ctx context.Context, m engine.Machine, player core.PlayerID, nth int, rng *rand.PCG) error {
	for (m.Turn() != player || m.Chance()) && !m.Result().Over && m.Plies() < openingPlies && ctx.Err() == nil {
		moves := m.AppendMoves(nil)
		if m.Plies() > 0 {
			nth = engine.IntN(rng, len(moves))
		}
		if err := m.Play(moves[nth%len(moves)]); err != nil {
			return err
		}
	}
	return nil
}

// canMove gives the benefit of the doubt when a limit is passed or time runs out.
func canMove(ctx context.Context, prog *core.Program, pos *core.Position, player core.PlayerID) bool {
	return slices.ContainsFunc(slices.Concat(prog.Levels(player)...), func(line core.PieceLine) bool {
		moves, err := walker.MovesOfLine(prog, pos, line)
		return len(moves) > 0 || err != nil || ctx.Err() != nil
	})
}

func noFirstMove(game *referee.Game, player core.PlayerID) *diag.Diagnostic {
	prog, place := game.Program(), wholeGame(game)
	if declared := game.SourceInfo().Players; int(player) < len(declared) {
		place = declared[player]
	}
	return diag.New(diag.Warning, place.Pos(), "the player `%s` has no first move", prog.Players[player].Name).Hintf("%s", whyNoMove(prog, player))
}

func whyNoMove(prog *core.Program, player core.PlayerID) string {
	pieces, lines := prog.PiecesOf(player), slices.Concat(prog.Levels(player)...)
	placed := slices.ContainsFunc(pieces, func(id core.PieceID) bool { return prog.Start.PieceCounts()[id] > 0 })
	held := slices.ContainsFunc(pieces, func(id core.PieceID) bool { return prog.Start.Hands[id] > 0 })
	switch {
	case slices.ContainsFunc(lines, func(l core.PieceLine) bool { return l.Piece == core.NoPiece && !l.Line.IsRoll() }):
		return "none of its moves can be made: check the conditions in its `moves`, and where the pieces and counters start"
	case pieces == nil:
		return "it has no pieces: give it one, as in `piece man at a1 { step }`, or give it `moves` of its own"
	case !placed && !held:
		return "none of its pieces is on the board or in hand: say where they start, with `at` or `in hand`"
	case lines == nil:
		return "its pieces have no way to move: they need a block with a line that can apply, such as `{ step }`"
	case !placed && !slices.ContainsFunc(lines, func(l core.PieceLine) bool { return l.Line.FromHand }):
		return "its pieces are all in hand: add `drop` to their moves"
	}
	return "each of its moves is blocked or leads off the board: check the directions, and where the pieces start"
}

// wholeGame returns the place for what is said of a game as a whole.
func wholeGame(game *referee.Game) *core.Source {
	return cmp.Or(game.SourceInfo().Start, &core.Source{File: game.Program().File})
}

// isFromPrelude reports whether a goal is one that the author did not write.
func isFromPrelude(goal *core.Source) bool { return goal == nil || goal.File == core.PreludeFile }

// authoredPos returns where the author wrote something. What is written once for several
// players, or in a rule that several pieces use, has one position.
func authoredPos(source *core.Source) diag.Pos {
	if source == nil {
		return diag.Pos{}
	}
	return source.Authored().Pos()
}
