package interp

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/notation"
	"github.com/roka-games/roka/interp/internal/referee"
)

// Notation is what a ruleset says of the records that its players keep.
type Notation struct {
	// Format is "pgn", "pdn", "sgf", "otg" or empty.
	Format string
	// GameType is the game's number in that format, if it has one: PDN's GameType, or SGF's GM.
	GameType string
	// White is the index in [Game.Players] of the player whom records call White, or
	// in OpenTafl's the attackers.
	White int
	// FileNumbers says that a number alone is a move: a drop in that file.
	FileNumbers bool
}

// Notation returns what the ruleset says of its records.
func (g *Game) Notation() Notation {
	prog := g.inner().Program()
	n := &prog.Notation
	return Notation{string(n.Format), n.GameType, int(notation.Sides(prog)[0].Player), n.Numbering == core.NumberedFiles}
}

// SplitMoves splits a list of the game's moves, and drops its move numbers. Unlike the
// function [SplitMoves], it keeps any other number, which may be a move.
func (g *Game) SplitMoves(list string) []string {
	return notation.Words(g.inner().Program(), notation.Plain(list))
}

// PlayMoves plays a list of moves, each as [State.ParseMove] reads it. A forced pass may
// be left out, and drops may run together. It returns the texts of the moves that it
// played, passes included: after an error, those before the bad one.
func (s *State) PlayMoves(list string) ([]string, error) { return s.inner().PlayList(list) }

// ForcedPass returns the pass, if it is the only legal move. Records may leave it out.
func (s *State) ForcedPass() (Move, bool) {
	move, forced := s.inner().ForcedPass()
	if !forced {
		return Move{}, false
	}
	return Move{move, s.inner().StateHash()}, true
}

// ParseRecorded is [State.ParseMove] for a move from a record. The two differ only where
// a text is one move in the players' notation and another in roka's, as B2c3 may be:
// this takes the players'.
func (s *State) ParseRecorded(text string) (Move, error) { return s.parse(text, referee.PlayersFirst) }

// RecordText returns a move as the game's players write it, such as Nbd2 or 32-28, or
// else as [State.MoveText] does. [State.ParseRecorded] reads it back.
func (s *State) RecordText(m Move) string {
	if s.owns(m) != nil {
		return ""
	}
	return s.inner().RecordText(m.move)
}

// MoveNumber returns the number that a record gives the next move. It starts from 1, or
// from that in a FEN, and goes up when every player has moved.
func (s *State) MoveNumber() int { return s.inner().MoveNumber() }

// FEN returns the position as FEN, which [Game.Position] reads. It fails if the ruleset
// declares none, or if the position has something that FEN has no place for.
func (s *State) FEN() (string, error) { return s.inner().FEN() }
