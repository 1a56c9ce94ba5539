package kernel

import (
	"reflect"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// memo is what an expression found when it was last evaluated. It states a fact
// about the sets in it, whatever the position, so it never needs undoing.
type memo[R rest] struct{ seeds, through, reached bitboard[R] }

func (c *compiler[R]) memo() int {
	c.memoCount++
	return c.memoCount - 1
}

type sharedMemo struct {
	set     core.Set
	heading core.Dir
	id      int
}

// sharedMemo returns one memo for all the places where rules ask for a set, as they do for one
// that has a name.
func (c *compiler[R]) sharedMemo(set core.Set, heading core.Dir) int {
	const maxShared = 64
	if !isSmall(set) {
		return c.memo()
	}
	if !plan.ReadsHeading(set) {
		heading = core.NoDir
	}
	for _, known := range c.sharedMemos {
		if known.heading == heading && reflect.DeepEqual(known.set, set) {
			return known.id
		}
	}
	id := c.memo()
	if len(c.sharedMemos) < maxShared {
		c.sharedMemos = append(c.sharedMemos, sharedMemo{set, heading, id})
	}
	return id
}
