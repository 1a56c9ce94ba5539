package cli

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/roka-games/roka/cmd/roka/internal/api"
	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/interp/record"
	"github.com/roka-games/roka/rulesets"
)

// addUploads adds a saved game or a record for the page to open, and then any files
// that it needs. It adds none for any other GAME.
func (f *serveFlags) addUploads(s streams, path string, config *api.Config) error {
	if _, shipped := rulesets.Source(path); shipped || !isRegular(path) {
		return nil
	}
	content, err := readFile(path, api.MaxUpload)
	upload := api.Upload{Name: filepath.Base(path), Content: content}
	switch {
	case err != nil || !upload.HoldsMoves():
		return err
	case f.setsGameUp():
		return usagef("%s has its own game, so leave out --set, --variant, --position, --moves and --players", path)
	case len(content) > api.MaxUpload:
		return fmt.Errorf("%s is too large for the page: the limit is %d bytes", path, api.MaxUpload)
	}
	config.Uploads = []api.Upload{upload}
	game, err := new(replayFlags).readSaved(s, path, content)
	isRecord := errors.Is(err, record.ErrNotSaved) && !rulefile.HasExtension(path, saveExtension, zillionsSaveExtension)
	switch {
	case isRecord && f.weights.path != "":
		return usagef("--weights needs a game or a saved game, and %s is a record", path)
	case isRecord:
		return nil // The page asks what game it is of.
	case err != nil:
		return err
	case game.foreign:
		for _, file := range game.Rules.Files {
			config.Uploads = append(config.Uploads, api.Upload{Name: filepath.Base(file.Name), Content: file.Text})
		}
	}
	if game.over() { // It needs no player.
		return f.addWeights(game.state.Game(), nil, config)
	}
	return f.addWeights(game.state.Game(), game.seats(), config)
}
