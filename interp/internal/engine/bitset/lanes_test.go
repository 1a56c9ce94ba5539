package bitset

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestLanesActAsOneNumberAtATime(t *testing.T) {
	defer func(has bool) { hasAVX2 = has }(hasAVX2)
	for name, has := range map[string]bool{"this processor": hasAVX2, "portable": false} {
		hasAVX2 = has
		t.Run(name+"/1", testLanes[[0]uint64])
		t.Run(name+"/2", testLanes[[1]uint64])
		t.Run(name+"/4", testLanes[[3]uint64])
		t.Run(name+"/16", testLanes[[15]uint64])
	}
}

func testLanes[R Rest](t *testing.T) {
	g := generator[R]{rand.New(rand.NewPCG(1, 2)), Set[R]{}.Words() * 64}
	for range 200 {
		g.testPatterns(t)
		g.testFan(t)
	}
}

// generator makes random sets of the numbers below size.
type generator[R Rest] struct {
	*rand.Rand
	size int
}

func (g generator[R]) where(keep func(bit int) bool) (s Set[R]) {
	for bit := range g.size {
		s.Assign(bit, keep(bit))
	}
	return s
}

// set leaves out one number in so many.
func (g generator[R]) set(oneIn int) Set[R] {
	return g.where(func(int) bool { return g.IntN(oneIn) > 0 })
}

// shift is by up to a little more than a word, either way.
func (g generator[R]) shift(sign int) Shift[R] {
	offset := sign * (1 + g.IntN([]int{3, 12, 66}[g.IntN(3)]))
	inRange := g.where(func(bit int) bool { return bit-offset >= 0 && bit-offset < g.size })
	return Shift[R]{offset, g.set(30).And(inRange)}
}

func (g generator[R]) testPatterns(t *testing.T) {
	sets, indexes := []Set[R]{g.set(2), g.set(5), g.set(9)}, g.Perm(3)[g.IntN(3):]
	lanes, want := make([]Pattern[R], 1+g.IntN(Lanes)), Quad[R]{}
	for lane := range lanes {
		holds := g.where(func(int) bool { return true })
		for _, index := range indexes {
			by := g.shift(g.IntN(3) - 1)
			for range 1 + g.IntN(2) { // A second probe of the same place is merged.
				mask := g.set(9)
				flip := mask.If(g.IntN(4) == 0)
				lanes[lane] = lanes[lane].And(Pattern[R]{{Index: index, Mask: mask, Flip: flip}}.Shifted(by)...)
				seen := sets[index].And(mask).Xor(flip)
				holds = g.where(func(bit int) bool { return holds.Has(bit) && by.Ends.Has(bit) && seen.Has(bit-by.Offset) })
			}
		}
		require.Len(t, lanes[lane], len(indexes))
		want.set(lane, holds)
		require.Equal(t, holds, g.where(func(bit int) bool { return lanes[lane].Holds(sets, bit) }))
	}
	patterns, found := NewPatterns(lanes...), Quad[R]{[Lanes]int64{3: 1}, [Lanes]Set[R]{3: g.set(2)}}
	patterns.Match(sets, &found)
	require.Equal(t, want, found)

	union, added := sets[0], sets[0]
	found.AddTo(&union)
	patterns.AddTo(sets, &added)
	require.Equal(t, sets[0].Or(want.Sets[0]).Or(want.Sets[1]).Or(want.Sets[2]).Or(want.Sets[3]), union)
	require.Equal(t, union, added)
}

func (g generator[R]) testFan(t *testing.T) {
	from, open, to := g.where(func(int) bool { return g.IntN(20) == 0 }), g.set(2+g.IntN(30)), g.set(9)
	sign, beyond := 2*g.IntN(2)-1, g.IntN(2) == 0
	lanes, want := make([]*Direction[R], 1+g.IntN(Lanes)), Quad[R]{}
	for lane := range lanes {
		by := g.shift(sign)
		lanes[lane] = &Direction[R]{by, Doublings(by.Offset, g.size)}
		want.set(lane, to.And(g.where(func(end int) bool {
			for bit := end; by.Ends.Has(bit) && (bit == end || open.Has(bit)); bit -= by.Offset {
				if from.Has(bit-by.Offset) && (bit != end || !beyond) {
					return true
				}
			}
			return false
		})))
	}
	fan, found := NewFan(beyond, lanes...), Quad[R]{[Lanes]int64{3: 1}, [Lanes]Set[R]{3: g.set(2)}}
	fan.Slide(&from, &open, &to, &found)
	require.Equal(t, want, found)
}

func TestInLanesKeepsKeysApart(t *testing.T) {
	groups := InLanes([]int{1, 2, 3, 5, 7, 9, 4}, func(n int) bool { return n%2 == 0 })
	require.Equal(t, [][]int{{1, 3, 5, 7}, {2, 4}, {9}}, groups)
}
