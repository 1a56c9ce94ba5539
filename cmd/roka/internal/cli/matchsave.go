package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/roka-games/roka/cmd/roka/internal/study"
	"github.com/roka-games/roka/internal/atomicfile"
)

// saveGamesIn has a plan save each game in a folder, which it makes. Only shards may
// use one that has saved games already, so that it never holds those of two matches.
func saveGamesIn(folder string, plan *study.Plan) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return fmt.Errorf("--save: %w", err)
	}
	files, err := os.ReadDir(folder)
	if err != nil {
		return readError(folder, err)
	}
	if plan.Shard.Count == 1 && slices.ContainsFunc(files, func(file os.DirEntry) bool { return filepath.Ext(file.Name()) == saveExtension }) {
		return fmt.Errorf("--save: %s already holds saved games; choose another folder", folder)
	}
	padded := func(n, most int) string { return fmt.Sprintf("%0*d", len(strconv.Itoa(most)), n) }
	path := func(entry, number int) string {
		name := "game-" + padded(number, plan.Games) + saveExtension
		if len(plan.Entries) > 1 {
			name = "entry-" + padded(entry, len(plan.Entries)) + "-" + name
		}
		return filepath.Join(folder, name)
	}
	plan.Save = func(game study.SavedGame) error {
		return outputFile{path(game.Entry, game.Number), savedGameKind}.write(game.Write)
	}
	return atomicfile.Check(path(1, 1))
}
