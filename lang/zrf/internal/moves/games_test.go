package moves_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/rulesets"
)

func read(t testing.TB, path ...string) string {
	text, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return string(text)
}

// The counts are those that the shipped rulesets are held to. The chess positions
// are full of castling, en passant and pins.
func TestPerft(t *testing.T) {
	for _, c := range []struct {
		game, position string
		depth          int
		count          uint64
	}{
		{"breakthrough", "", 4, 256036},
		{"english-draughts", "", 7, 179740},
		{"chess", "", 3, 8902},
		{"chess", `White: Pawn a2 b2 c2 d5 e4 f2 g2 h2, Knight c3 e5, Bishop d2 e2, Rook a1 h1, Queen f3, King e1;
			Black: Pawn a7 b4 c7 d7 e6 f7 g6 h3, Knight b6 f6, Bishop a6 g7, Rook a8 h8, Queen e7, King e8;
			turn: White; unmoved?: a1 e1 h1 a8 e8 h8`, 3, 97862},
		{"chess", "White: Pawn b5 e2 g2, Rook b4, King a5; Black: Pawn c7 d6 f4, Rook h5, King h4; turn: White", 4, 43238},
	} {
		state := compile(t, read(t, "testdata", c.game+".zrf"), "").Start()
		if c.position != "" {
			var err error
			state, err = state.Game().Position(c.position)
			require.NoError(t, err)
		}
		count, err := state.Perft(t.Context(), c.depth)
		require.NoError(t, err)
		assert.Equal(t, c.count, count, "%s %s", c.game, c.position)
	}
}

func TestTracedGamesPlayAsTheyDoRun(t *testing.T) {
	for _, game := range []string{"breakthrough", "english-draughts", "chess"} {
		text := read(t, "testdata", game+".zrf")
		traced, run := compile(t, text, "").Start(), compile(t, untraceable(text), "").Start()
		require.NoError(t, playAlike(t, traced, run, 80, rand.New(rand.NewPCG(1, 2))))
	}
}

func TestCheckmate(t *testing.T) {
	eachWay(t, read(t, "testdata", "chess.zrf"), func(t *testing.T, state *interp.State) {
		play(t, state, "f2-f3 e7-e5 g2-g4 d8-h4")
		result, over := state.Result()
		require.True(t, over)
		assert.Equal(t, "Black", result.Winner)
	})
}

// A cell is defended if a man of Black's could be captured there. White, who also moves Black's
// pieces, could have that man capture itself, although Black has none on the board.
func TestAnImaginedVictimMayBeItsOwnAttacker(t *testing.T) {
	text := file(`(turn-order White (White Black) Black) (board-setup (White (Man a1)) (Black (King e5)))
		(piece (name Man) (moves (n (verify not-defended?) add) (e add) (capture add))) (piece (name King))`)
	eachWay(t, text, func(t *testing.T, state *interp.State) {
		assert.ElementsMatch(t, []string{"a1-b1", "xa1"}, legal(state))
	})
}

func TestCommonBlocksAreNotSearched(t *testing.T) {
	for game, want := range map[string][]string{
		"breakthrough":     nil,
		"english-draughts": nil,
		"chess":            {"(in-passing e)", "(in-passing w)", "(castle e)", "(castle w)"},
	} {
		kernels := compile(t, read(t, "testdata", game+".zrf"), "").Kernels()
		searched := slices.DeleteFunc(kernels, func(k interp.RuleKernel) bool { return k.Kernel != "search" })
		require.Len(t, searched, len(want), game)
		for i, rule := range want {
			assert.Contains(t, searched[i].Rule, rule)
		}
	}
}

// BenchmarkPlayouts sets each game beside the ruleset that is shipped for it.
func BenchmarkPlayouts(b *testing.B) {
	for _, name := range []string{"breakthrough", "english-draughts", "chess"} {
		ruleset, err := rulesets.Load(name)
		require.NoError(b, err)
		shipped, err := interp.Compile(ruleset)
		require.NoError(b, err)
		b.Run(name+".roka", playouts(shipped))
		b.Run(name+".zrf", playouts(compile(b, read(b, "testdata", name+".zrf"), "")))
	}
}

func playouts(game *interp.Game) func(*testing.B) {
	return func(b *testing.B) {
		state, rng, plies := game.Start(), rand.NewPCG(1, 2), 0
		for b.Loop() {
			playout, err := state.Playout(rng, 200)
			if err != nil {
				b.Fatal(err)
			}
			plies += playout.Plies
		}
		b.ReportMetric(float64(b.Elapsed())/float64(plies), "ns/move")
	}
}
