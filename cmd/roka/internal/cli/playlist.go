package cli

import (
	"context"
	"errors"
	"strings"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/cmd/roka/internal/tui"
	"github.com/roka-games/roka/rulesets"
)

// maxOffered is how many unfinished games head the list.
const maxOffered = 5

// offerGames shows the unfinished games and the shipped ones, and plays those
// that are picked.
func (h *host) offerGames(ctx context.Context) error {
	var played []*sitting
	board := func(game *sitting, err error) (tui.Table, error) {
		if err != nil {
			return tui.Table{}, err
		}
		played = append(played, game)
		return game.board(), nil
	}

	var offers []tui.Offer
	for _, game := range h.shelf.unfinished(maxOffered) {
		offers = append(offers, tui.Offer{
			Title: "Go on with " + game.title(), Detail: game.progress(),
			Open:    func() (tui.Table, error) { return board(h.reopen(game.path)) },
			Preview: game.preview,
		})
	}
	for _, name := range rulesets.Names() {
		ruleset, err := rulesets.Load(name)
		if err != nil {
			return err
		}
		offers = append(offers, tui.Offer{
			Title: ruleset.Title(), Detail: name,
			Open:    func() (tui.Table, error) { return board(h.beginShipped(name)) },
			Preview: func() (*session.Session, error) { return h.previewShipped(name) },
		})
	}

	err := h.showBoard(ctx, tui.Config{Offers: offers})
	for _, game := range played {
		err = errors.Join(err, h.leave(game))
	}
	return err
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
