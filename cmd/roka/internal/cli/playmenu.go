package cli

import (
	"context"
	"errors"
	"slices"
	"strings"
	"syscall"

	"github.com/roka-games/roka/cmd/roka/internal/catalogue"
	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/cmd/roka/internal/tui"
	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/rulesets"
)

// maxResumable is how many unfinished games head the list.
const maxResumable = 5

// menu is the list of games on the full screen.
type menu struct {
	*launcher
	// played holds the games that have been picked.
	played []*activeGame
}

// runMenu shows the unfinished games and the shipped ones, and plays those
// that are picked.
func (l *launcher) runMenu(ctx context.Context) error {
	m := &menu{launcher: l}
	games, err := catalogue.Shipped()
	if err != nil {
		return err
	}
	var shipped []tui.MenuItem
	for _, game := range byName(games) {
		shipped = append(shipped, tui.MenuItem{
			Title: game.Title, Detail: game.Name,
			Open:    func() (tui.Game, error) { return m.picked(m.startShipped(game.Name)) },
			Preview: func() (*session.Session, error) { return m.previewShipped(game.Name) },
		})
	}
	ctx, stop := interruptible(ctx, syscall.SIGQUIT)
	defer stop()
	err = tui.Run(ctx, tui.Config{In: l.in, Out: l.out.raw, Items: shipped, Recent: m.recent})
	for _, game := range m.played {
		err = errors.Join(err, l.finishSaving(game))
	}
	return err
}

func (m *menu) recent() (items []tui.MenuItem) {
	for _, game := range m.autosaves.unfinished(maxResumable) {
		items = append(items, tui.MenuItem{
			Title: "Go on with " + game.title(), Detail: game.progress(),
			Open:    func() (tui.Game, error) { return m.picked(m.reopen(game.path)) },
			Preview: game.preview,
		})
	}
	return items
}

// picked notes a game that has been picked, in place of an earlier session of it.
func (m *menu) picked(game *activeGame, err error) (tui.Game, error) {
	if err != nil {
		return tui.Game{}, err
	}
	if file := game.autosaver.file; file.known != nil {
		m.played = slices.DeleteFunc(m.played, func(earlier *activeGame) bool { return earlier.autosaver.file.name == file.name })
	}
	m.played = append(m.played, game)
	return game.tuiGame(), nil
}

// reopen is resumeFile for when the screen is in use, and nothing can be asked.
func (l *launcher) reopen(path string) (*activeGame, error) {
	game, err := openSaved(path)
	switch {
	case err != nil:
		return nil, err
	case game.damage != nil:
		return nil, damageError(path, game.damage)
	}
	return l.resumeSaved(game)
}

func (l *launcher) startShipped(name string) (*activeGame, error) {
	game, err := l.newRecord(name)
	if err != nil {
		return nil, err
	}
	return l.startNew(game)
}

func (l *launcher) previewShipped(name string) (*session.Session, error) {
	game, err := l.newRecord(name)
	if err != nil {
		return nil, err
	}
	return game.preview()
}

// askForGame is runMenu a line at a time. It returns nil if none is wanted.
func (l *launcher) askForGame() (*activeGame, error) {
	for _, game := range l.autosaves.unfinished(1) {
		if l.confirmResume(game) {
			return l.resumeSaved(game.savedGame)
		}
	}
	l.prompt(printable.Wrap("The games are "+strings.Join(rulesets.Names(), ", ")+".", "", ""))
	for {
		name, ok := l.read("Which game? ")
		if !ok || name == "" || name == "quit" {
			return nil, l.failure()
		}
		game, err := l.newRecord(name)
		if err == nil {
			return l.startNew(game)
		}
		printError(l.err, err)
	}
}
