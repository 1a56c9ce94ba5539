package rulesets_test

import (
	"flag"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

var deep = flag.Bool("deep", false, "count the deepest published rows, and play ten times as many random games")

// TestMain spares the collector: the walker, which spells every move, makes much
// garbage and keeps little.
func TestMain(m *testing.M) {
	debug.SetGCPercent(1000)
	m.Run()
}

func testdata(path string) string { return filepath.Join("..", "testdata", filepath.FromSlash(path)) }

// row is a line of a table, by the names in the table's header.
type row map[string]string

func (r row) number(t *testing.T, column string) float64 {
	t.Helper()
	n, err := strconv.ParseFloat(r[column], 64)
	require.NoError(t, err)
	return n
}

// eachRow runs a parallel subtest for each row of a table under testdata, and
// names it by some of the row's columns.
func eachRow(t *testing.T, table string, nameColumns []string, test func(*testing.T, row)) {
	t.Helper()
	text, err := os.ReadFile(testdata(table))
	require.NoError(t, err)
	lines := strings.Split(strings.TrimSuffix(string(text), "\n"), "\n")
	require.Greater(t, len(lines), 1, "%s has no rows", table)

	header := strings.Split(lines[0], "\t")
	for _, line := range lines[1:] {
		fields := strings.Split(line, "\t")
		require.Len(t, fields, len(header), line)
		r := row{}
		for i, column := range header {
			r[column] = fields[i]
		}
		var name []string
		for _, column := range nameColumns {
			name = append(name, r[column])
		}
		t.Run(strings.Join(name, "/"), func(t *testing.T) {
			t.Parallel()
			test(t, r)
		})
	}
}

// eachGame runs a parallel subtest for each shipped game.
func eachGame(t *testing.T, test func(t *testing.T, name string)) {
	t.Helper()
	for _, name := range rulesets.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, name)
		})
	}
}

func load(t *testing.T, name string, opts ...lang.Option) *lang.Ruleset {
	t.Helper()
	ruleset, err := rulesets.Load(name, opts...)
	require.NoError(t, err)
	return ruleset
}

func compile(t *testing.T, ruleset *lang.Ruleset, opts ...interp.Option) *interp.Game {
	t.Helper()
	game, err := interp.Compile(ruleset, opts...)
	require.NoError(t, err)
	return game
}

// begin returns a shipped game at a position, or at its start if that is blank.
func begin(t *testing.T, name, position string, opts ...lang.Option) *interp.State {
	t.Helper()
	game := compile(t, load(t, name, opts...))
	if position == "" {
		return game.Start()
	}
	state, err := game.Position(position)
	require.NoError(t, err)
	return state
}

func play(t *testing.T, state *interp.State, moves string) {
	t.Helper()
	for _, text := range interp.SplitMoves(moves) {
		move, err := state.ParseMove(text)
		require.NoError(t, err, state)
		require.NoError(t, state.Play(move), state)
	}
}

// legal returns the texts of the legal moves, sorted.
func legal(state *interp.State) []string {
	texts := []string{}
	for _, move := range state.Moves() {
		texts = append(texts, state.MoveText(move))
	}
	slices.Sort(texts)
	return texts
}

// outcome returns the result as the tables give it: a winner, "draw" or "none".
func outcome(state *interp.State) string {
	result, over := state.Result()
	switch {
	case !over:
		return "none"
	case result.Winner == "":
		return "draw"
	}
	return result.Winner
}
