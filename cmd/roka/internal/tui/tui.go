// Package tui is the full-screen board of roka play.
//
// It is a Bubble Tea program, whose model is app. Searches run as commands, and come
// back as messages (work.go).
//
// The screen shows the top of a stack of pages. A page draws itself as lines of
// spans, each of which knows what a click on it does. All text goes through
// [text], which is where control characters are kept from the terminal.
package tui

import (
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/roka-games/roka/cmd/roka/internal/session"
)

// Game is a game that is ready to play.
type Game struct {
	Session *session.Session
	// Rules is the text that the rules page shows.
	Rules string
	// Notice is shown until the first move, such as where the game is saved.
	Notice string
}

// MenuItem is a line of the menu of games.
type MenuItem struct {
	// Title is the line, and Detail a name or a few words beside it.
	Title, Detail string
	// Open is called when the line is chosen. Its error is shown in the menu.
	Open func() (Game, error)
	// Preview, if not nil, returns the position to show beside the menu.
	Preview func() (*session.Session, error)
}

// Config says what to show, and where.
type Config struct {
	In  io.Reader
	Out io.Writer
	// Game is played at once if it has a session. Otherwise the menu is shown.
	Game  Game
	Items []MenuItem
	// Recent, if not nil, gives the lines above the items. It is asked again
	// after each game.
	Recent func() []MenuItem
}

// Run takes over the terminal until the user leaves or the context ends, and then
// restores it. Signals are for the caller to catch.
func Run(ctx context.Context, c Config) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	// Told that it is in tmux, the library would run `tmux info`, with no time limit.
	env := slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, "TMUX=") })
	options := []tea.ProgramOption{
		tea.WithContext(ctx), tea.WithInput(c.In), tea.WithOutput(c.Out), tea.WithEnvironment(env), tea.WithoutSignalHandler(),
	}
	// Any value counts, though the library takes only those that read as true.
	if os.Getenv("NO_COLOR") != "" {
		options = append(options, tea.WithColorProfile(colorprofile.ASCII))
	}
	_, err := tea.NewProgram(newApp(ctx, c), options...).Run()
	if ctx.Err() != nil && errors.Is(err, ctx.Err()) {
		return nil
	}
	return err
}
