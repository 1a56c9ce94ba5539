package cli

import (
	"io/fs"
	"iter"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/adrg/xdg"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/interp/record"
)

// maxRecent is how many of the latest saves are looked through for a game to go
// on with. Each has to be compiled and played.
const maxRecent = 20

// autosaveDir is the folder for games that are saved without being asked. Each game
// has a file of its own there, and none is ever deleted.
type autosaveDir string

func defaultAutosaveDir() autosaveDir {
	return autosaveDir(filepath.Join(xdg.StateHome, "roka", "games"))
}

// newFile names a file for a game, and does not make it.
func (d autosaveDir) newFile(rules record.Rules) *saveFile {
	name := fileStem(rules) + time.Now().Format("-2006-01-02-1504") + saveExtension
	return newSaveFile(filepath.Join(string(d), name), nil)
}

func (d autosaveDir) contains(file *saveFile) bool { return filepath.Dir(file.name) == string(d) }

var nameWords = regexp.MustCompile(`[\pL\d]{1,20}`)

// fileStem names a ruleset in a way that is short and safe for any file system.
func fileStem(rules record.Rules) string {
	const maxWords = 4
	name := strings.TrimSuffix(path.Base(rules.Files[0].Name), rulefile.Extension)
	if words := nameWords.FindAllString(name, maxWords); words != nil {
		return strings.Join(words, "-")
	}
	return "game"
}

// autosave is a game in the autosave folder.
type autosave struct {
	savedGame
	modified time.Time
}

// latest yields the games whose files' names start in some way, the last played
// first. It passes over what it cannot read.
func (d autosaveDir) latest(prefix string) iter.Seq[autosave] {
	var files []fs.FileInfo
	entries, _ := os.ReadDir(string(d)) // With no folder there are no games.
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && info.Mode().IsRegular() && strings.HasPrefix(info.Name(), prefix) && rulefile.HasExtension(info.Name(), saveExtension) {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	return func(yield func(autosave) bool) {
		for _, file := range files[:min(len(files), maxRecent)] {
			game, err := openSaved(filepath.Join(string(d), file.Name()))
			if err == nil && game.damage == nil && !yield(autosave{game, file.ModTime()}) {
				return
			}
		}
	}
}

// unfinished returns at most n games to go on with.
func (d autosaveDir) unfinished(n int) (games []autosave) {
	for game := range d.latest("") {
		if game.inProgress() {
			games = append(games, game)
		}
		if len(games) == n {
			break
		}
	}
	return games
}

// lastWith returns the last game that was played by exactly these rules.
func (d autosaveDir) lastWith(rules record.Rules) (autosave, bool) {
	for game := range d.latest(fileStem(rules)) {
		if reflect.DeepEqual(game.Rules, rules) {
			return game, true
		}
	}
	return autosave{}, false
}

func (g autosave) inProgress() bool { return len(g.Moves) > 0 && !g.over() }

// progress says how far a game has got, and when.
func (g autosave) progress() string {
	return wording.Counted(len(g.Moves), "move") + g.modified.Format(", 2 Jan 15:04")
}
