package tablebase

import (
	"context"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"
)

// Count is the outcomes of every placement of some material, reachable or not,
// with one player to move. Images under a symmetry all count.
type Count struct {
	// Board and Hands say how many of each piece there are.
	Board, Hands []int
	Turn, Last   core.PlayerID
	// Wins, Draws and Losses are those of the player to move.
	Wins, Draws, Losses uint64
	// Longest is the most plies that a win or loss takes, or -1 if there is none
	// or no plies are kept.
	Longest int
}

// Census counts the outcomes in each layer, in the order they were solved.
func (t *Tables) Census(ctx context.Context) ([]Count, error) {
	var counts []Count
	canonicals := t.canonicalBuffer()
	for _, layer := range t.tables {
		if err := layer.listCanonicals(ctx, t.pool, canonicals); err != nil {
			return nil, err
		}
		for _, phase := range layer.Phases {
			count, err := t.count(ctx, layer, phase, canonicals)
			if err != nil {
				return nil, err
			}
			counts = append(counts, count)
		}
	}
	return counts, nil
}

func (t *Tables) count(ctx context.Context, layer *table, phase *pattern.Phase, canonicals []pattern.Cells) (Count, error) {
	sum := Count{Turn: phase.Turn, Last: phase.Last, Longest: -1}
	for piece := range t.plan.rules.Program.Pieces {
		kind := pattern.ContentOf(core.PieceID(piece))
		sum.Board, sum.Hands = append(sum.Board, int(layer.Material.Count[kind])), append(sum.Hands, int(layer.Material.Hand[kind]))
	}
	parts := slices.Repeat([]Count{{Longest: -1}}, int(t.pool))
	err := t.pool.parallelFor(ctx, layer.placements(), func(worker int, first, end uint64) {
		part := parts[worker]
		for index := first; index < end; index++ {
			part.add(layer.countEntry(phase, index, canonicals))
		}
		parts[worker] = part
	})
	for _, part := range parts {
		sum.add(part)
	}
	switch t.plan.endless {
	case core.NoPlayer:
	case phase.Turn:
		sum.Wins, sum.Draws = sum.Wins+sum.Draws, 0
	default:
		sum.Losses, sum.Draws = sum.Losses+sum.Draws, 0
	}
	return sum, err
}

func (t *table) countEntry(phase *pattern.Phase, index uint64, canonicals []pattern.Cells) Count {
	entry, placement := t.first(phase)+index, t.placementAt(index, canonicals)
	won, lost := t.outcome(entry)
	images := t.classSize(t.primaryCells(placement))
	count := Count{
		Wins: images * uint64(won.Count()), Losses: images * uint64(lost.Count()),
		Draws: images * uint64((t.lanes(placement) &^ (won | lost)).Count()), Longest: -1,
	}
	if plies := t.pliesOf(entry); plies != nil {
		for lane := range (won | lost).All() {
			count.Longest = max(count.Longest, int(plies[lane]))
		}
	}
	return count
}

func (c *Count) add(part Count) {
	c.Wins, c.Draws, c.Losses = c.Wins+part.Wins, c.Draws+part.Draws, c.Losses+part.Losses
	c.Longest = max(c.Longest, part.Longest)
}
