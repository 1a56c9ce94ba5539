package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/cmd/roka/internal/study"
	"github.com/roka-games/roka/interp/record"
)

// replayFile is a file that replay has opened.
type replayFile struct {
	path  string
	games int
	// game plays one of them, counted from zero.
	game func(int) replayedGame
}

// read opens a saved game, or a file of other programs' records.
func (f *replayFlags) read(s streams, path string) (_ replayFile, err error) {
	var text []byte
	limit := int64(record.MaxSize)
	if f.game != "" {
		limit = record.MaxCollectionSize
	}
	if path == standardInput {
		path = "standard input"
		text, err = readAtMost(s.in, path, limit)
	} else {
		text, err = readFile(path, limit)
	}
	if err != nil {
		return replayFile{}, err
	}
	game, err := f.readSaved(s, path, text)
	switch foreign := errors.Is(err, record.ErrNotSaved) || errors.Is(err, record.ErrTooLarge); {
	case foreign && f.game != "":
		return f.readCollection(path, text)
	case foreign:
		return replayFile{}, fmt.Errorf("%w; for other records, or a list of moves, add --game GAME", err)
	}
	return replayFile{path, 1, func(int) replayedGame { return replayedGame{savedGame: game} }}, err
}

// readSaved reads a game that roka or Zillions saved.
func (f *replayFlags) readSaved(s streams, path string, text []byte) (savedGame, error) {
	game, err := f.readZillions(s.err, path, text)
	if !errors.Is(err, record.ErrNotSaved) {
		return game, err
	}
	game, err = parseSaved(path, text)
	switch {
	case err != nil:
	case f.settings != nil || f.position != "" || f.moves != "":
		return savedGame{}, usagef("%s has its own settings and start, so leave out --set, --position and --moves", path)
	case f.format != "" && game.state.Game().Notation().Format == "":
		return withNotation(game, f.game)
	case f.game != "":
		fmt.Fprintf(s.err, "Warning: %s has its own rules, so --game is not used\n", path)
	}
	return game, err
}

// withNotation replays a save whose rules do not say how players write the game. It
// takes the rules that are named or else, if they fit, the shipped ones of the same name.
func withNotation(game savedGame, name string) (savedGame, error) {
	shipped := game.Rules.Files[0].Name
	if name == "" && !rulefile.IsShipped(shipped) {
		return game, nil
	}
	flags := positionFlags{position: game.Start, moves: strings.Join(game.Moves, " ")}
	for _, setting := range game.Rules.Settings {
		flags.settings = append(flags.settings, study.Setting(setting))
	}
	other, err := flags.newRecord(cmp.Or(name, baseName(shipped)))
	switch {
	case err == nil:
		other.Resigned, game.gameRecord = game.Resigned, other
	case name != "":
		return savedGame{}, fmt.Errorf("%s is not a game of %s: %w", game.path, name, err)
	}
	return game, nil
}

func (f *replayFlags) readCollection(path string, text []byte) (replayFile, error) {
	from, err := f.newRecord(f.game)
	if err != nil {
		return replayFile{}, err
	}
	collection, err := record.NewCollection(text, from.Record, from.state)
	if err != nil {
		return replayFile{}, fmt.Errorf("%s: %w", path, err)
	}
	return replayFile{path, collection.Len(), func(i int) replayedGame {
		r := collection.Replay(i)
		return replayedGame{savedGame{gameRecord: gameRecord{r.Record, r.End}, path: path, damage: r.Damage}, r.Line, r.Warnings}
	}}, nil
}
