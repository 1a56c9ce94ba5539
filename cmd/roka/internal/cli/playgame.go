package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/cmd/roka/internal/tui"
	"github.com/roka-games/roka/internal/atomicfile"
	"github.com/roka-games/roka/interp/record"
)

// sitting is a game being played.
type sitting struct {
	*session.Session
	// keeper is nil if the game is not saved.
	keeper *keeper
	// warning is what the first save had to say.
	warning error
}

func (g *sitting) board() tui.Table {
	rules := describe(g.Game())
	table := tui.Table{Session: g.Session, Rules: rules.heading() + rules.rules()}
	switch {
	case g.warning != nil:
		table.Notice = g.warning.Error()
	case !g.keeper.shelf.holds(g.keeper.file):
		table.Notice = "Saving to " + g.keeper.file.name
	}
	return table
}

// open starts a GAME, unless the user would rather go on with the last one.
func (h *host) open(name string) (*sitting, error) {
	game, err := h.story(name)
	if err != nil {
		return nil, savedGameHint(name, err)
	}
	if h.shelf != "" && h.save == "" && h.position == "" && h.moves == "" {
		last, ok := h.shelf.lastWith(game.Rules)
		if ok && last.underWay() && (h.seats == nil || slices.Equal(h.seats, last.seats())) && h.offer(last) {
			return h.goOn(last.saved)
		}
	}
	return h.begin(game)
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

func (h *host) offer(game shelved) bool {
	return h.confirm(fmt.Sprintf("Go on with your game of %s (%s)?", game.title(), game.progress()), true)
}

// begin sits down to a new game.
func (h *host) begin(game story) (*sitting, error) {
	seats := make([]session.Seat, len(game.state.Game().Players()))
	seats[0].Human = true
	return h.sit(game, seats, nil)
}

func (h *host) resumeFile(path string) (*sitting, error) {
	game, err := openSaved(path)
	if err != nil {
		return nil, err
	}
	return h.goOn(game)
}

// goOn sits down to a saved game. A damaged file is left as it is.
func (h *host) goOn(game saved) (*sitting, error) {
	file := newSaveFile(game.path, game.text)
	if game.damage != nil {
		if err := h.agreeToRecover(game); err != nil {
			return nil, err
		}
		file = newSaveFile(freeName(withSuffix(game.path, "-recovered")), nil)
	}
	if atomicfile.IsStream(game.path) {
		file = nil
	}
	return h.sit(game.story, game.seats(), file)
}

func (h *host) agreeToRecover(game saved) error {
	report(h.err, damageIn(game.path, game.damage))
	if h.recover || h.confirm("Go on from "+game.intact()+", in a new file?", true) {
		return nil
	}
	return fmt.Errorf("add --recover to go on from %s, in a new file", game.intact())
}

// sit starts a session. The seats and the file hold unless flags give others.
func (h *host) sit(game story, seats []session.Seat, file *saveFile) (_ *sitting, err error) {
	if h.seats != nil {
		seats = h.seats
	}
	if err := checkSeats(len(seats), "this game", game.state.Game().Players()); err != nil {
		return nil, err
	}
	if h.save != "" && (file == nil || !sameFile(h.save, file.name)) {
		if file, err = h.claim(h.save); err != nil {
			return nil, err
		}
	}
	named := file != nil
	if !named && h.shelf != "" {
		file = h.shelf.newFile(game.Rules)
	}

	g, c := new(sitting), session.Config{Seats: seats, Seed: h.seed.generator().Uint64(), Solvers: &h.solvers}
	if file != nil {
		g.keeper = &keeper{rules: game.Rules, file: file, shelf: h.shelf}
		c.OnChange = g.keeper.changed
	}
	if g.Session, err = game.sit(c); err != nil {
		return nil, err
	}
	if named && (file.known == nil || h.save != "" || h.seats != nil) {
		g.warning = g.keeper.update(g.Session)
	}
	if named && file.name != h.save && file.name != h.resume && !h.shelf.holds(file) {
		fmt.Fprintln(h.err, "Saving to", file.name)
	}
	return g, nil
}

// claim returns the file for --save, if nothing is lost unasked by writing it.
func (h *host) claim(name string) (*saveFile, error) {
	switch info, err := os.Stat(name); {
	case rulefile.HasExtension(name, rulefile.Extension, rulefile.ZillionsExtension):
		return nil, usagef("%s is the name of a ruleset; call the saved game NAME%s", name, saveExtension)
	case rulefile.HasExtension(name, zillionsSaveExtension):
		return nil, usagef("roka does not write Zillions' saved games; call this one NAME%s", saveExtension)
	case h.out.goesTo(name) || h.err.goesTo(name):
		return nil, usagef("%s is also where the board or the errors go; choose another file", name)
	case err == nil && info.IsDir():
		return nil, usagef("%s is a folder; --save needs the name of a file", name)
	case err != nil || !info.Mode().IsRegular() || info.Size() == 0:
		return newSaveFile(name, nil), nil //nolint:nilerr // A write that fails is reported, and the game goes on.
	}
	there, err := readFile(name, record.MaxSize)
	if err != nil {
		return nil, err
	}
	if h.overwrite || h.confirm(name+" already exists. Replace it?", false) {
		return newSaveFile(name, there), nil
	}
	return nil, fmt.Errorf("%s already exists; go on with it by --resume, choose another name, or add --overwrite", name)
}

// leave tells a person where the game is. It fails if the game is not saved in
// a file that was asked for.
func (h *host) leave(game *sitting) error {
	k := game.keeper
	if k == nil {
		return nil
	}
	err := k.finish(game.Session)
	switch {
	case err != nil && (h.save != "" || h.resume != ""):
		return err
	case err != nil:
		report(h.err, err)
	case k.file.known != nil && !atomicfile.IsStream(k.file.name):
		h.prompt("Saved in " + k.file.name + "\n")
	}
	return nil
}
