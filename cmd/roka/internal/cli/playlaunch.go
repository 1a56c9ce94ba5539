package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/roka-games/roka/cmd/roka/internal/rulebook"
	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/cmd/roka/internal/tui"
	"github.com/roka-games/roka/internal/atomicfile"
	"github.com/roka-games/roka/interp/record"
)

// activeGame is a session, with what saves it.
type activeGame struct {
	*session.Session
	// autosaver is nil if the game is not saved.
	autosaver *autosaver
	// warning is the error of the first save.
	warning error
}

func (g *activeGame) tuiGame() tui.Game {
	rules := rulebook.Describe(g.Game())
	game := tui.Game{Session: g.Session, Rules: rules.Heading() + rules.Rules()}
	switch {
	case g.warning != nil:
		game.Notice = g.warning.Error()
	case !g.autosaver.dir.contains(g.autosaver.file):
		game.Notice = "Saving to " + g.autosaver.file.name
	}
	return game
}

// openGame starts a GAME, unless the user would rather go on with the last one.
func (l *launcher) openGame(name string) (*activeGame, error) {
	game, err := l.newRecord(name)
	if err != nil {
		return nil, savedGameHint(name, err)
	}
	if l.autosaves != "" && l.save == "" && l.position == "" && l.moves == "" {
		last, ok := l.autosaves.lastWith(game.Rules)
		if ok && last.inProgress() && l.canSeat(last.seats()) && l.confirmResume(last) {
			return l.resumeSaved(last.savedGame)
		}
	}
	return l.startNew(game)
}

// savedGameHint replaces the errors of a GAME that is a saved game.
func savedGameHint(name string, err error) error {
	if rulefile.Diagnostics(err) == nil || atomicfile.IsStream(name) {
		return err
	}
	if _, notSaved := openSaved(name); errors.Is(notSaved, record.ErrNotSaved) || errors.Is(notSaved, fs.ErrNotExist) {
		return err
	}
	return usagef("%s is a saved game; go on with it by 'roka play --resume %s'", name, name)
}

// canSeat reports whether the command line allows a saved game's players.
func (l *launcher) canSeat(saved []session.Seat) bool {
	if l.seats != nil {
		return slices.Equal(l.seats, saved)
	}
	return !slices.ContainsFunc(saved, func(seat session.Seat) bool {
		player, _ := l.engines.Player(seat.Engine)
		return seat.Engine != "" && player == nil
	})
}

func (l *launcher) confirmResume(game autosave) bool {
	return l.confirm(fmt.Sprintf("Go on with your game of %s (%s)?", game.title(), game.progress()), true)
}

// startNew starts a new game, in which a person has the first side.
func (l *launcher) startNew(game gameRecord) (*activeGame, error) {
	return l.startSession(game, l.weights.defaultSeats(game.state.Game()), nil)
}

func (l *launcher) resumeFile(path string) (*activeGame, error) {
	text, err := readFile(path, record.MaxSize)
	if err != nil {
		return nil, err
	}
	game, err := (&replayFlags{positionFlags: l.positionFlags, game: l.game}).readZillions(l.err, path, text)
	if errors.Is(err, record.ErrNotSaved) {
		game, err = parseSaved(path, text)
	}
	if err != nil {
		return nil, err
	}
	return l.resumeSaved(game)
}

// resumeSaved goes on with a saved game. A damaged file is left as it is, and so
// is one of Zillions, whose game is saved as a new one would be.
func (l *launcher) resumeSaved(game savedGame) (*activeGame, error) {
	file := newSaveFile(game.path, game.text)
	if game.damage != nil {
		printError(l.err, damageError(game.path, game.damage))
		agreed := l.recover || l.confirm("Go on from "+game.intactPart()+", in a new file?", true)
		if !agreed {
			return nil, fmt.Errorf("add --recover to go on from %s, in a new file", game.intactPart())
		}
		file = newSaveFile(freeName(withSuffix(game.path, "-recovered")), nil)
	}
	if atomicfile.IsStream(game.path) || game.foreign {
		file = nil
	}
	return l.startSession(game.gameRecord, game.seats(), file)
}

// startSession starts a session. The seats and the file hold unless flags give others.
func (l *launcher) startSession(game gameRecord, seats []session.Seat, file *saveFile) (_ *activeGame, err error) {
	if l.seats != nil {
		seats = l.seats
	}
	if err := checkSeats(len(seats), "this game", game.state.Game().Players()); err != nil {
		return nil, err
	}
	weights, err := l.weights.loadFor(game.state.Game(), seats)
	if err != nil {
		return nil, err
	}
	engines, err := l.seatEngines(seats, game)
	if err != nil {
		return nil, err
	}
	if l.save != "" && (file == nil || !sameFile(l.save, file.name)) {
		if file, err = l.claimSaveFile(l.save); err != nil {
			return nil, err
		}
	}
	named := file != nil
	if !named && l.autosaves != "" {
		file = l.autosaves.newFile(game.Rules)
	}

	g, c := new(activeGame), session.Config{Seats: seats, Seed: l.seed.generator().Uint64(), Solvers: &l.solvers, Engines: engines, Weights: weights}
	if file != nil {
		atomicfile.Sweep(file.name)
		g.autosaver = &autosaver{rules: game.Rules, file: file, dir: l.autosaves}
		c.OnChange = g.autosaver.onChange
	}
	if g.Session, err = game.startSession(c); err != nil {
		return nil, err
	}
	if named && (file.known == nil || l.save != "" || l.seats != nil) {
		g.warning = g.autosaver.saveUnlessStream(g.Session)
	}
	if named && file.name != l.save && file.name != l.resume && !l.autosaves.contains(file) {
		fmt.Fprintln(l.err, "Saving to", file.name)
	}
	return g, nil
}

// claimSaveFile returns the file for --save, if nothing is lost unasked by writing it.
func (l *launcher) claimSaveFile(name string) (*saveFile, error) {
	file := outputFile{name, savedGameKind}
	switch err := file.checkName(l.streams); {
	case err != nil:
		return nil, err
	case isFolder(name):
		return nil, usagef("%s is a folder; --save needs the name of a file", name)
	case !isRegular(name):
		return newSaveFile(name, nil), nil // A write that fails is reported, and the game goes on.
	}
	if err := file.check(l.streams); err != nil {
		return nil, err
	}
	there, err := readFile(name, record.MaxSize)
	if err != nil {
		return nil, err
	}
	if len(there) == 0 {
		return newSaveFile(name, nil), nil
	}
	if l.overwrite || l.confirm(name+" already exists. Replace it?", false) {
		return newSaveFile(name, there), nil
	}
	return nil, fmt.Errorf("%s already exists; go on with it by --resume, choose another name, or add --overwrite", name)
}

// finishSaving makes the last save, and tells a person where the game is. It fails
// if the game is not saved in a file that was asked for.
func (l *launcher) finishSaving(game *activeGame) error {
	saver := game.autosaver
	if saver == nil {
		return nil
	}
	err := saver.finish(game.Session)
	switch {
	case err != nil && (l.save != "" || l.resume != ""):
		return err
	case err != nil:
		printError(l.err, err)
	case saver.file.known != nil && !atomicfile.IsStream(saver.file.name):
		l.prompt("Saved in " + saver.file.name + "\n")
	}
	return nil
}
