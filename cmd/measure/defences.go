package main

import (
	"errors"
	"fmt"

	"github.com/roka-games/roka/interp"
)

// strategyCheck plays one side against every sequence of the other's moves. The side's
// move must depend on the position alone, so each position is played once.
type strategyCheck struct {
	game   *interp.Game
	side   int
	choose chooser
	// longest is the most plies that the game can last from each position, or
	// onPath while that is being found out.
	longest map[uint64]int
	// choices counts the positions in which the side chose a move.
	choices int
}

const onPath = -1

var errDefended = errors.New("a defence holds")

// walk returns the most plies that the side needs to win from a position.
func (c *strategyCheck) walk(state *interp.State) (plies int, err error) {
	hash := state.Hash()
	known, seen := c.longest[hash]
	result, over := state.Result()
	switch {
	case over && result.Winner != c.game.Players()[c.side], seen && known == onPath:
		return 0, fmt.Errorf("%w at %s", errDefended, state)
	case over, seen:
		return known, nil
	}

	c.longest[hash] = onPath
	moves := state.Moves()
	if state.Turn() == c.side {
		c.choices++
		if moves[0], err = c.choose(state); err != nil {
			return 0, err
		}
		moves = moves[:1]
	}
	for _, move := range moves {
		if err := state.Play(move); err != nil {
			return 0, err
		}
		rest, err := c.walk(state)
		state.Undo()
		if err != nil {
			return 0, fmt.Errorf("%s %w", state.MoveText(move), err)
		}
		plies = max(plies, rest+1)
	}
	c.longest[hash] = plies
	return plies, nil
}
