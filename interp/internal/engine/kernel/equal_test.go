package kernel_test

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/seeded"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/kernel"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/lang/zrf"
)

func TestMain(m *testing.M) { seeded.Main(m, 1, 150) }

const (
	comparedPlies = 10
	// widestCompared keeps the walker quick.
	widestCompared = 400
	// widestTried is the most moves of which the walker plays every one.
	widestTried = 20
)

// The games must between them use every type of node, so a node that is added to the
// core fails here until a writer makes it.
func TestKernelsEqualWalkerOnMadeUpGames(t *testing.T) {
	unused := nodeTypes(t)
	compare := func(t *rapid.T, ruleset *lang.Ruleset, position string) {
		fast := at(t, ruleset, position)
		if len(fast.Moves()) > widestCompared {
			t.Skip("too wide")
		}
		plain := at(t, ruleset, position, interp.WalkerOnly())
		require.Empty(t, fast.Game().Fallbacks())
		compareGames(t, fast, plain)
		for _, tree := range opaque.Unwrap(ruleset).Program.Trees() {
			core.Each(tree, func(n core.Node) { delete(unused, core.NameOf(n)) })
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		w := &writer{t: t}
		text, players := w.ruleset()
		t.Log(text)
		ruleset, err := lang.Load("made-up.roka", []byte(text))
		if err != nil {
			t.Skip(err)
		}
		var cells []string
		for _, point := range opaque.Unwrap(ruleset).Program.Board.Points {
			cells = append(cells, point.Name)
		}
		hand := ""
		if !strings.Contains(text, "unlimited") {
			hand = ", 2 man in hand"
		}
		position := w.position(players, cells, hand)
		t.Log(position)
		compare(t, ruleset, position)
	})
	rapid.Check(t, func(t *rapid.T) {
		text := (&writer{t: t}).zillions()
		t.Log(text)
		file, err := zrf.Parse("made-up.zrf", []byte(text), nil)
		require.NoError(t, err)
		load := file.Load
		if rapid.Bool().Draw(t, "legacy") {
			load = file.LoadLegacy
		}
		ruleset, err := load(1)
		require.NoError(t, err)
		compare(t, ruleset, "")
	})
	require.Empty(t, unused, "no made-up game has these nodes")
}

// nodeTypes finds the names of the core's nodes in its source: they are the types
// that describe themselves.
func nodeTypes(t *testing.T) map[string]bool {
	t.Helper()
	paths, err := filepath.Glob("../../../../internal/core/*.go")
	require.NoError(t, err)
	names := map[string]bool{}
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		require.NoError(t, err)
		for _, decl := range file.Decls {
			if method, ok := decl.(*ast.FuncDecl); ok && method.Recv != nil && method.Name.Name == "describe" {
				names[types.ExprString(method.Recv.List[0].Type)] = true
			}
		}
	}
	require.Contains(t, names, core.NameOf(core.Land{}))
	return names
}

// at returns a game at a position or, if that is empty, at its start.
func at(t *rapid.T, ruleset *lang.Ruleset, position string, opts ...interp.Option) *interp.State {
	game, err := interp.Compile(ruleset, opts...)
	skipPastLimit(t, err)
	if position == "" {
		return game.Start()
	}
	state, err := game.Position(position)
	skipPastLimit(t, err)
	return state
}

// skipPastLimit gives up on a game that passes a limit, since the walker and the
// kernels do not count their effort alike.
func skipPastLimit(t *rapid.T, err error) {
	if _, ok := errors.AsType[*interp.RuleError](err); ok {
		t.Skip(err)
	}
	require.NoError(t, err)
}

func compareGames(t *rapid.T, fast, plain *interp.State) {
	var positions []string
	for range comparedPlies {
		require.Equal(t, plain.String(), fast.String())
		require.Equal(t, plain.Repetitions(), fast.Repetitions())
		want, _ := plain.Result()
		got, over := fast.Result()
		require.Equal(t, want, got)
		if over || len(fast.Moves()) > widestCompared {
			break
		}
		fastMoves, plainMoves := byText(t, fast), byText(t, plain)
		texts := slices.Sorted(maps.Keys(plainMoves))
		require.Equal(t, texts, slices.Sorted(maps.Keys(fastMoves)), "in %s", plain)
		compareMachines(t, fast, plain)
		count, err := fast.Perft(t.Context(), 1)
		require.NoError(t, err)
		require.EqualValues(t, len(texts), count)
		_, err = fast.Playout(rand.NewPCG(1, 2), 3)
		skipPastLimit(t, err)
		if len(texts) <= widestTried {
			comparePlayout(t, fast, plain)
		}

		text := rapid.SampledFrom(texts).Draw(t, "move")
		positions = append(positions, plain.String())
		skipPastLimit(t, fast.Play(fastMoves[text]))
		skipPastLimit(t, plain.Play(plainMoves[text]))
	}
	for _, position := range slices.Backward(positions) {
		require.True(t, fast.Undo())
		require.Equal(t, position, fast.String())
		require.NotEmpty(t, fast.Moves())
	}
}

// compareMachines holds the moves' weights and odds, check and a null move to the walker's, and a key to its position.
func compareMachines(t *rapid.T, fast, plain *interp.State) {
	weights := func(m engine.Machine) map[engine.Signature]int {
		weights := map[engine.Signature]int{}
		for _, move := range m.SignAll() {
			weights[move.Signature] = m.Weight(move.Move)
		}
		return weights
	}
	m, walker := opaque.Unwrap(fast).Machine(), opaque.Unwrap(plain).Machine()
	require.Equal(t, walker.Chance(), m.Chance())
	require.Equal(t, weights(walker), weights(m))
	asked := m.Clone()
	inCheck := asked.InCheck()
	skipPastLimit(t, asked.PlayNull()) // A test for check that passes a limit is reported by the next move.
	require.Equal(t, walker.InCheck(), inCheck)

	odds, err := kernel.Odds(m.Clone())
	skipPastLimit(t, err)
	even := map[engine.Signature]float64{}
	for _, move := range walker.SignAll() {
		even[move.Signature] = 1
	}
	if len(odds) < len(even) {
		delete(even, walker.SignAll()[len(even)-1].Signature) // A pass is last.
	}
	require.InDeltaMapValues(t, even, odds, 1e-9, "a playout must pick each move as often as any other")

	passed := func(m engine.Machine) engine.Machine {
		m = m.Clone()
		skipPastLimit(t, m.PlayNull())
		return m
	}
	want, got := passed(walker), passed(m)
	require.True(t, want.Position().Equal(got.Position(), core.AllFields))
	require.Equal(t, want.Result(), got.Result())

	loaded, keyed := m.Clone(), m.Clone()
	skipPastLimit(t, loaded.Load(walker.Position()))
	skipPastLimit(t, keyed.LoadKey(m.AppendKey(nil)))
	require.True(t, loaded.Position().Equal(keyed.Position(), core.AllFields&^(core.ClocksField|core.LastField)))
	require.Equal(t, loaded.Result(), keyed.Result())
}

// comparePlayout holds a playout's moves, which take short cuts of their own, to
// the positions and results that the walker's moves lead to.
func comparePlayout(t *rapid.T, fast, plain *interp.State) {
	outcome := func(state *interp.State) string {
		result, _ := state.Result()
		return fmt.Sprint(state, result)
	}
	var reachable []string
	for _, move := range plain.Moves() {
		next := plain.Clone()
		skipPastLimit(t, next.Play(move))
		reachable = append(reachable, outcome(next))
	}
	for seed := range uint64(4) {
		next := fast.Clone()
		skipPastLimit(t, kernel.PlayOn(opaque.Unwrap(next).Machine(), seed))
		require.Contains(t, reachable, outcome(next), "from %s", plain)
	}
}

// byText returns the legal moves by their texts, which must differ and read back.
func byText(t *rapid.T, state *interp.State) map[string]interp.Move {
	moves := map[string]interp.Move{}
	for i, move := range state.Moves() {
		text := state.MoveText(move)
		require.NotEmpty(t, text, "move %d has no text in %s", i, state)
		require.NotContains(t, moves, text, "in %s", state)
		moves[text] = move
		if i < 3 {
			read, err := state.ParseMove(text)
			require.NoError(t, err)
			require.Equal(t, move, read)
		}
	}
	return moves
}
