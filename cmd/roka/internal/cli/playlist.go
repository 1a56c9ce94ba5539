package cli

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/cmd/roka/internal/tui"
	"github.com/roka-games/roka/rulesets"
)

// maxOffered is how many unfinished games head the list.
const maxOffered = 5

// menu is the list of games on the full screen.
type menu struct {
	*host
	// played holds the games that have been picked.
	played []*sitting
}

// offerGames shows the unfinished games and the shipped ones, and plays those
// that are picked.
func (h *host) offerGames(ctx context.Context) error {
	m := &menu{host: h}
	games, err := shippedGames()
	if err != nil {
		return err
	}
	var shipped []tui.Offer
	for _, game := range games {
		shipped = append(shipped, tui.Offer{
			Title: game.Title, Detail: game.Name,
			Open:    func() (tui.Table, error) { return m.board(m.beginShipped(game.Name)) },
			Preview: func() (*session.Session, error) { return m.previewShipped(game.Name) },
		})
	}
	err = h.showBoard(ctx, tui.Config{Offers: shipped, Recent: m.recent})
	for _, game := range m.played {
		err = errors.Join(err, h.leave(game))
	}
	return err
}

func (m *menu) recent() (offers []tui.Offer) {
	for _, game := range m.shelf.unfinished(maxOffered) {
		offers = append(offers, tui.Offer{
			Title: "Go on with " + game.title(), Detail: game.progress(),
			Open:    func() (tui.Table, error) { return m.board(m.reopen(game.path)) },
			Preview: game.preview,
		})
	}
	return offers
}

// board notes a game that has been picked, in place of an earlier sitting of it.
func (m *menu) board(game *sitting, err error) (tui.Table, error) {
	if err != nil {
		return tui.Table{}, err
	}
	if file := game.keeper.file; file.known != nil {
		m.played = slices.DeleteFunc(m.played, func(earlier *sitting) bool { return earlier.keeper.file.name == file.name })
	}
	m.played = append(m.played, game)
	return game.board(), nil
}

// reopen is resumeFile for when the screen is in use, and nothing can be asked.
func (h *host) reopen(path string) (*sitting, error) {
	game, err := openSaved(path)
	switch {
	case err != nil:
		return nil, err
	case game.damage != nil:
		return nil, damageIn(path, game.damage)
	}
	return h.goOn(game)
}

func (h *host) beginShipped(name string) (*sitting, error) {
	game, err := h.story(name)
	if err != nil {
		return nil, err
	}
	return h.begin(game)
}

func (h *host) previewShipped(name string) (*session.Session, error) {
	game, err := h.story(name)
	if err != nil {
		return nil, err
	}
	return game.preview()
}

// askForGame is offerGames a line at a time. It returns nil if none is wanted.
func (h *host) askForGame() (*sitting, error) {
	for _, game := range h.shelf.unfinished(1) {
		if h.offer(game) {
			return h.goOn(game.saved)
		}
	}
	h.prompt(wrap("The games are "+strings.Join(rulesets.Names(), ", ")+".", "", ""))
	for {
		name, ok := h.read("Which game? ")
		if !ok || name == "" || name == "quit" {
			return nil, h.failure()
		}
		game, err := h.story(name)
		if err == nil {
			return h.begin(game)
		}
		report(h.err, err)
	}
}
