package cli

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/interp/record"
	"github.com/roka-games/roka/lang/zrf"
)

// readZillions opens a game that Zillions saved. If the text is not one, the
// error is record.ErrNotSaved.
func (f *replayFlags) readZillions(warnings io.Writer, path string, text []byte) (savedGame, error) {
	r, state, err := record.ReadZillions(bytes.NewReader(text), func(rulesFile, title string) ([]record.Rules, error) {
		if f.position != "" || f.moves != "" {
			return nil, usagef("%s has its own start, so leave out --position and --moves", path)
		}
		src, err := f.rulesOf(path, rulesFile)
		if err != nil {
			return nil, err
		}
		return f.gamesTitled(warnings, src, title)
	})
	game, err := savedGameOf(path, text, gameRecord{r, state}, err)
	game.foreign = true
	return game, err
}

// rulesOf reads --game or else the rules file that a save names. That is looked
// for beside the save, since its path is on another computer.
func (f *replayFlags) rulesOf(save, windowsPath string) (source, error) {
	if f.game != "" {
		if !rulefile.IsZillions(f.game) {
			return source{}, usagef("%s was saved by Zillions, so --game must be a %s file", save, rulefile.ZillionsExtension)
		}
		return findGame(f.game)
	}
	name := rulefile.NamedBySave(windowsPath)
	if name == "" {
		return source{}, fmt.Errorf("%s does not name its rules; give them with --game FILE%s", save, rulefile.ZillionsExtension)
	}
	folder := filepath.Dir(save)
	entries, _ := os.ReadDir(folder) // In a folder that cannot be listed, only the exact name is found.
	path := filepath.Join(folder, name)
	if i := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return plaintext.Fold(e.Name()) == plaintext.Fold(name) }); i >= 0 && !isRegular(path) {
		path = filepath.Join(folder, entries[i].Name())
	}
	if !isRegular(path) {
		return source{}, fmt.Errorf("%s needs the rules file %q; put that beside it, or name one with --game", save, printable.Line(name))
	}
	text, err := readRuleset(path)
	return source{path, text}, err
}

// gamesTitled returns the variants that a save may mean: that of --variant, or
// those with its title, or else the file's main game.
func (f *replayFlags) gamesTitled(warnings io.Writer, src source, title string) ([]record.Rules, error) {
	if f.settings != nil {
		_, rules, err := f.compile(src)
		return []record.Rules{rules}, err
	}
	games, warning, err := rulefile.GamesTitled(record.File{Name: src.file, Text: src.text}, zrf.ReadInclude, title, func(variant string) (record.Rules, error) {
		flags := f.gameFlags
		flags.settings = withVariant(nil, variant)
		_, rules, err := flags.compile(src)
		return rules, err
	})
	if warning != "" {
		fmt.Fprintln(warnings, printable.Line("Warning: "+warning))
	}
	return games, err
}
