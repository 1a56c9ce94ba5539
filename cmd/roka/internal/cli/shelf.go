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
	"github.com/roka-games/roka/interp/record"
)

// maxRecent is how many of the latest saves are looked through for a game to go
// on with. Each has to be compiled and played.
const maxRecent = 20

// shelf is the folder for games that are saved without being asked. Each game
// has a file of its own there, and none is ever deleted.
type shelf string

func usersShelf() shelf { return shelf(filepath.Join(xdg.StateHome, "roka", "games")) }

// newFile names a file for a game, and does not make it.
func (s shelf) newFile(rules record.Rules) *saveFile {
	name := stemOf(rules) + time.Now().Format("-2006-01-02-1504") + saveExtension
	return newSaveFile(filepath.Join(string(s), name), nil)
}

func (s shelf) holds(file *saveFile) bool { return filepath.Dir(file.name) == string(s) }

var nameWords = regexp.MustCompile(`[\pL\d]{1,20}`)

// stemOf names a ruleset in a way that is short and safe for any file system.
func stemOf(rules record.Rules) string {
	const maxWords = 4
	name := strings.TrimSuffix(path.Base(rules.Files[0].Name), rulefile.Extension)
	if words := nameWords.FindAllString(name, maxWords); words != nil {
		return strings.Join(words, "-")
	}
	return "game"
}

// shelved is a game on the shelf.
type shelved struct {
	saved
	when time.Time
}

// latest yields the games whose files' names start in some way, the last played
// first. It passes over what it cannot read.
func (s shelf) latest(prefix string) iter.Seq[shelved] {
	var files []fs.FileInfo
	entries, _ := os.ReadDir(string(s)) // With no folder there are no games.
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && info.Mode().IsRegular() && strings.HasPrefix(info.Name(), prefix) && rulefile.HasExtension(info.Name(), saveExtension) {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	return func(yield func(shelved) bool) {
		for _, file := range files[:min(len(files), maxRecent)] {
			game, err := openSaved(filepath.Join(string(s), file.Name()))
			if err == nil && game.damage == nil && !yield(shelved{game, file.ModTime()}) {
				return
			}
		}
	}
}

// unfinished returns at most n games to go on with.
func (s shelf) unfinished(n int) (games []shelved) {
	for game := range s.latest("") {
		if game.underWay() {
			games = append(games, game)
		}
		if len(games) == n {
			break
		}
	}
	return games
}

// lastWith returns the last game that was played by exactly these rules.
func (s shelf) lastWith(rules record.Rules) (shelved, bool) {
	for game := range s.latest(stemOf(rules)) {
		if reflect.DeepEqual(game.Rules, rules) {
			return game, true
		}
	}
	return shelved{}, false
}

func (g shelved) underWay() bool { return len(g.Moves) > 0 && !g.over() }

// progress says how far a game has got, and when.
func (g shelved) progress() string {
	return counted(len(g.Moves), "move") + g.when.Format(", 2 Jan 15:04")
}
