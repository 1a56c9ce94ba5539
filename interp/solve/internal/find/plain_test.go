package find

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/seeded"
	"github.com/roka-games/roka/interp/solve/internal/find/formula"
	"github.com/roka-games/roka/interp/solve/internal/find/motion"
)

func TestMain(m *testing.M) { seeded.Main(m, 8, 60) }

func TestMadeUpGamesAgreeWithAPlainSearch(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		p := madeUp(rt)
		nodes := p.explore(rt)
		meeting := slices.DeleteFunc(slices.Clone(nodes), func(n *node) bool { return !p.meets(rt, n.pos) })
		analysis := motion.Analyse(p.Program)

		for _, options := range []Options{testOptions(1, 0), testOptions(3, 1)} {
			answer, err := Game(t.Context(), p.Question, options)
			require.NoError(rt, err)
			p.checkGame(rt, answer, meeting)
		}
		p.checkBound(rt, analysis, nodes, meeting)
		p.checkPlacements(rt, analysis, meeting)
		p.checkUnmoves(rt, analysis, nodes)
	})
}

func (p puzzle) checkGame(t *rapid.T, answer Answer, meeting []*node) {
	require.NoError(t, answer.Stopped)
	if len(meeting) == 0 {
		assert.Nil(t, answer.Position)
		assert.NotEqual(t, NoProof, answer.Proof)
		return
	}
	require.NotNil(t, answer.Position)
	assert.Len(t, answer.Moves, meeting[0].plies)
	assert.Equal(t, meeting[0].plies, answer.LowerBound)
	game := p.From.Clone()
	for _, move := range answer.Moves {
		require.Contains(t, game.AppendMoves(nil), move)
		require.NoError(t, game.Play(move))
	}
	assert.Equal(t, p.text(game.Position()), p.text(answer.Position))
	assert.True(t, p.meets(t, answer.Position))
}

// checkBound holds the bound to the true distance from every position.
func (p puzzle) checkBound(t *rapid.T, analysis *motion.Analysis, nodes, meeting []*node) {
	before := map[*node][]*node{}
	for _, n := range nodes {
		for _, next := range n.next {
			before[next] = append(before[next], n)
		}
	}
	distance := map[*node]int{}
	for _, n := range meeting {
		distance[n] = 0
	}
	bound := formula.New(analysis, p.condition(), p.Program.Start).Admissible()
	for queue := slices.Clone(meeting); len(queue) > 0; queue = queue[1:] {
		n := queue[0]
		if plies := bound.Estimate(n.pos); plies > distance[n] {
			t.Fatalf("%s is %d plies away, and the bound is %d", p.text(n.pos), distance[n], plies)
		}
		for _, earlier := range before[n] {
			if _, known := distance[earlier]; !known {
				distance[earlier], queue = distance[n]+1, append(queue, earlier)
			}
		}
	}
}

// collector keeps the text of each placement.
type collector struct {
	puzzle
	texts map[string]int
}

func (c collector) Placement(pos *core.Position) bool { c.texts[c.text(pos)]++; return true }
func (collector) Worked(int) bool                     { return true }

// checkPlacements looks among the placements for each position that a game reaches.
func (p puzzle) checkPlacements(t *rapid.T, analysis *motion.Analysis, meeting []*node) {
	c := collector{p, map[string]int{}}
	require.True(t, formula.New(analysis, p.condition(), p.Program.Start).Placements(c))
	for _, n := range meeting {
		if text := p.text(n.pos); c.texts[text] != 1 {
			t.Fatalf("%s is listed %d times", text, c.texts[text])
		}
	}
}

// checkUnmoves takes back a sample of the moves.
func (p puzzle) checkUnmoves(t *rapid.T, analysis *motion.Analysis, nodes []*node) {
	unmover := analysis.Unmover(p.Program.Start)
	for i := 0; i < len(nodes) && unmover != nil; i += 1 + len(nodes)/100 {
		for _, next := range nodes[i].next {
			if !listedBefore(unmover, nodes[i].pos, next.pos) {
				t.Fatalf("%s is not listed before %s", p.text(nodes[i].pos), p.text(next.pos))
			}
		}
	}
}
