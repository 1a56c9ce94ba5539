package search

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search/eval"
	"github.com/roka-games/roka/lang"
)

// searcherOf returns a searcher for some rules, and a machine at their start.
func searcherOf(t *testing.T, rules string) (*Searcher, engine.Machine) {
	ruleset, err := lang.Load("test.roka", []byte(rules))
	require.NoError(t, err)
	game, err := interp.Compile(ruleset)
	require.NoError(t, err)
	prog, m := opaque.Unwrap(game).Program(), opaque.Unwrap(game).Start().Machine()
	return New(prog, eval.New(prog, m), 1), m
}

func TestEverySearchRefusesAFeatureThatItDoesNotList(t *testing.T) {
	const future core.Features = 1 << 31
	s, m := searcherOf(t, "board { grid 3x3 }; player a { piece man at a1 }; player b { piece man at c3 }; piece man { step }")
	s.features |= future
	for _, method := range []Method{Automatic, AlphaBeta, MCTS, Beam} {
		result, err := s.Search(t.Context(), m, Options{Method: method, Nodes: 10_000})
		assert.Equal(t, &core.UnsupportedError{Tool: alphaBetaSupport.Tool, Features: future}, err, method)
		assert.Empty(t, result.PV)
	}
	_, err := s.searchMCTS(m, Options{Threads: 1}, limits{ctx: t.Context(), nodes: 100})
	assert.Equal(t, &core.UnsupportedError{Tool: mctsSupport.Tool, Features: future}, err)
}

func TestTheBeamSearchRefusesThreePlayersByName(t *testing.T) {
	s, m := searcherOf(t, "board { grid 5x5 }; player a; player b; player c; piece stone unlimited in hand { drop }")
	_, err := s.Search(t.Context(), m, Options{Method: Beam, Nodes: 100})
	assert.EqualError(t, err, "the beam search cannot handle a game with more than two players")
}

// The man has been to b1 twice, and a third visit would draw. So the win by b1, in
// two moves, is closed, and that by the far rank takes four.
func TestTheBeamSearchHeedsTheHistory(t *testing.T) {
	s, m := searcherOf(t, `board { grid 3x2 }
player solo { piece man at a1 { step orthogonal }; wins when mine in c1 }`)
	visit := func(cell core.Cell) {
		for _, move := range m.AppendMoves(nil) {
			require.NoError(t, m.Play(move))
			if m.Position().Cells[cell] != core.NoPiece {
				return
			}
			m.Undo()
		}
		t.Fatal("no move leads to cell", cell)
	}
	const a1, b1, b2 = 0, 1, 4
	for _, cell := range []core.Cell{b1, b2, b1, a1} {
		visit(cell)
	}
	result, err := s.searchBeam(m, Options{Threads: 1}, limits{ctx: t.Context(), nodes: 1000})
	require.NoError(t, err)
	assert.Equal(t, WonIn(4), result.Score)
}

func TestAConnectionIsSearchedByAlphaBetaIfItHasATwoDistance(t *testing.T) {
	for ways, want := range map[string]Method{"all": AlphaBeta, "orthogonal": MCTS} {
		s, _ := searcherOf(t, `board { grid 6x6 }; piece stone unlimited in hand { drop }
			player a { wins when joins(mine, side(north), side(south), `+ways+`) }
			player b { wins when joins(mine, side(west), side(east), `+ways+`) }`)
		assert.Equal(t, want, MethodFor(s.model.Traits), ways)
	}
}
