// Package tui is the full-screen board of roka play.
package tui

import (
	"context"
	"io"

	"github.com/roka-games/roka/cmd/roka/internal/session"
)

// Table is a game that is ready to play.
type Table struct {
	Session *session.Session
	// Rules is the text that the rules page shows.
	Rules string
	// Notice is shown until the first move, such as where the game is saved.
	Notice string
}

// Offer is a line of the list of games.
type Offer struct {
	// Title is the line, and Detail a name or a few words beside it.
	Title, Detail string
	// Open is called when the line is chosen. Its error is shown in the list.
	Open func() (Table, error)
	// Preview, if not nil, returns the position to show beside the list.
	Preview func() (*session.Session, error)
}

// Config says what to show, and where.
type Config struct {
	In  io.Reader
	Out io.Writer
	// Table is played at once if it has a session. Otherwise the list is shown.
	Table  Table
	Offers []Offer
}

// Run takes over the terminal until the user leaves or the context ends.
func Run(ctx context.Context, c Config) error {
	return run(ctx, c)
}
