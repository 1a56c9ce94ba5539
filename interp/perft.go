package interp

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync/atomic"

	"github.com/roka-games/roka/internal/cooperative"
	"github.com/roka-games/roka/interp/internal/engine"
)

const (
	// maxPerftDepth bounds the stack in games that hardly branch.
	maxPerftDepth = 10_000
	// tasksPerCore keeps every core busy although subtrees differ in size.
	tasksPerCore = 32
	// maxSplitDepth ends the search for tasks in games that hardly branch.
	maxSplitDepth = 8
)

// Perft returns the number of move sequences of a given length, counting on
// every core. A finished game has no moves.
func (s *State) Perft(ctx context.Context, depth int) (uint64, error) {
	if depth < 0 || depth > maxPerftDepth {
		return 0, fmt.Errorf("the depth must be from 0 to %d", maxPerftDepth)
	}
	cores := runtime.GOMAXPROCS(0)
	openings, err := split(s.engine().Clone(), min(depth-2, maxSplitDepth), cores*tasksPerCore)
	if err != nil {
		return 0, err
	}

	var total, next atomic.Uint64
	group, ctx := cooperative.WithGroup(ctx)
	for range min(cores, len(openings)) {
		c := counter{ctx: ctx, machine: s.engine().Clone()}
		group.Go(func() error {
			for i := next.Add(1) - 1; i < uint64(len(openings)); i = next.Add(1) - 1 {
				err := after(c.machine, openings[i], func() error { return c.count(depth - len(openings[i])) })
				if err != nil {
					return err
				}
			}
			total.Add(c.leaves)
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return 0, err
	}
	return total.Load(), nil
}

// split returns all move sequences of the shortest length, up to depth, that
// has the wanted number of them.
func split(m engine.Machine, depth, wanted int) ([][]engine.Move, error) {
	openings := [][]engine.Move{nil}
	for ; depth > 0 && len(openings) < wanted; depth-- {
		var longer [][]engine.Move
		for _, opening := range openings {
			err := after(m, opening, func() error {
				for _, move := range m.AppendMoves(nil) {
					longer = append(longer, append(slices.Clip(opening), move))
				}
				return nil
			})
			if err != nil {
				return nil, err
			}
		}
		openings = longer
	}
	return openings, nil
}

// after plays some moves, calls visit, and takes the moves back.
func after(m engine.Machine, moves []engine.Move, visit func() error) error {
	for _, move := range moves {
		if err := m.Play(move); err != nil {
			return err
		}
		defer m.Undo()
	}
	return visit()
}

// counter counts leaves on one core, until its context ends.
type counter struct {
	ctx     context.Context
	machine engine.Machine
	// stack holds the moves of every position from the root to the present one.
	stack  []engine.Move
	leaves uint64
}

func (c *counter) count(depth int) error {
	switch depth {
	case 0:
		c.leaves++
		return nil
	case 1:
		c.leaves += uint64(c.machine.CountMoves())
		return nil
	}
	if err := c.ctx.Err(); err != nil {
		return err
	}
	base := len(c.stack)
	c.stack = c.machine.AppendMoves(c.stack)
	for _, move := range c.stack[base:] {
		if err := c.machine.Play(move); err != nil {
			return err
		}
		err := c.count(depth - 1)
		c.machine.Undo()
		if err != nil {
			return err
		}
	}
	c.stack = c.stack[:base]
	return nil
}
