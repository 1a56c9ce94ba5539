package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
)

// weightsFlag is --weights, which names the file of the player `trained`.
type weightsFlag struct{ path string }

func (f *weightsFlag) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.path, "weights", "", "give the trained player this `file` from roka train (default: the one in your data folder)")
}

// load reads the file that the flag names, or else the game's own in the data folder.
func (f *weightsFlag) load(game *interp.Game) (*ai.Weights, error) {
	if f.path != "" {
		return readWeights(f.path, game)
	}
	weights, err := readWeights(defaultWeightsPath(game), game)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("nothing has been learnt for these rules of %s; run 'roka train' first, or name a file with --weights", game.Ruleset().Title())
	}
	return weights, err
}

func defaultWeightsPath(game *interp.Game) string {
	return filepath.Join(xdg.DataHome, "roka", "weights", ai.WeightsName(game))
}

func readWeights(path string, game *interp.Game) (*ai.Weights, error) {
	file, err := readFile(path, ai.MaxWeightsSize)
	if err != nil {
		return nil, err
	}
	weights, err := ai.ReadWeights(file, game)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return weights, nil
}
