package zrf_test

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/draw"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/lang/zrf"
)

// realFiles names a folder of other people's files, which the project may not hold.
const realFiles = "ROKA_ZRF_DIR"

// refusal matches the reasons that docs/guide/zillions.md gives for refusing a sound file.
var refusal = regexp.MustCompile(`is not supported|the limit is|must be true or false`)

func TestRealFiles(t *testing.T) {
	root := os.Getenv(realFiles)
	if root == "" {
		t.Skip("set " + realFiles + " to a folder of .zrf files")
	}
	files := 0
	require.NoError(t, filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if strings.EqualFold(filepath.Ext(path), ".zrf") {
			files++
			t.Run(filepath.Base(path), func(t *testing.T) { tryFile(t, path) })
		}
		return err
	}))
	assert.Positive(t, files)
}

func tryFile(t *testing.T, path string) {
	src, err := os.ReadFile(path)
	require.NoError(t, err)
	file, err := zrf.Parse(path, src, zrf.ReadInclude)
	skipIfRefused(t, err)
	for _, variant := range file.Variants() {
		t.Run(fmt.Sprint(variant.Number), func(t *testing.T) {
			ruleset, err := file.Load(variant.Number)
			skipIfRefused(t, err)
			game, err := interp.Compile(ruleset)
			require.NoError(t, err)
			rng := rand.NewPCG(1, 2)
			for range 100 {
				_, err := game.Start().Playout(rng, 1000)
				require.NoError(t, err)
			}
			require.NoError(t, readsBack(game, 1, 60))
		})
	}
}

func skipIfRefused(t *testing.T, err error) {
	if all, ok := errors.AsType[lang.Diagnostics](err); ok && refusal.MatchString(all[0].Message) {
		t.Skip(all[0])
	}
	require.NoError(t, err)
}

// readsBack plays a random game in which each position and each of its moves is
// written and read again, and draws the last position.
func readsBack(game *interp.Game, seed uint64, plies int) error {
	state, rng := game.Start(), rand.New(rand.NewPCG(seed, seed))
	for moves := state.Moves(); len(moves) > 0 && state.Plies() < plies; moves = state.Moves() {
		position, texts := state.String(), legal(state)
		read, err := game.Position(position)
		if err != nil {
			return err
		}
		if read.String() != position || read.Hash() != state.Hash() || len(read.Moves()) != len(moves) {
			return fmt.Errorf("%q reads back as %q", position, read)
		}
		if listed := interp.SplitMoves(strings.Join(texts, " ")); !slices.Equal(listed, texts) {
			return fmt.Errorf("the list %q reads back as %q", texts, listed)
		}
		for i, text := range texts {
			if move, err := state.ParseMove(text); err != nil || move != moves[i] {
				return errors.Join(fmt.Errorf("in %q, %s does not read back", position, text), err)
			}
		}
		if err := state.Play(moves[rng.IntN(len(moves))]); err != nil {
			return err
		}
	}
	if pictures := draw.Text(state) + draw.SVG(state); strings.Contains(pictures, `="NaN`) {
		return errors.New("a cell has no place in the picture")
	}
	return nil
}
