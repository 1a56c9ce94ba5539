package web

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/interp/draw"
	"github.com/roka-games/roka/rulesets"
)

// card is a game in the gallery.
type card struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Summary string `json:"summary"`
	// Picture is the start, in SVG with no legend. A file with mistakes has none.
	Picture string `json:"picture"`
	Own     bool   `json:"own"`
}

type galleryReply struct {
	Games []card `json:"games"`
}

// gallery answers GET /api/games.
func (s *Server) gallery(*http.Request) (galleryReply, error) {
	var own []card
	if s.library.own != nil {
		own = []card{s.cardOf(s.library.ownName())}
	}
	return galleryReply{slices.Concat(own, s.shipped())}, nil
}

func (s *Server) shippedCards() (cards []card) {
	for _, name := range rulesets.Names() {
		cards = append(cards, s.cardOf(name))
	}
	slices.SortStableFunc(cards, func(a, b card) int { return cmp.Compare(a.Title, b.Title) })
	return cards
}

func (s *Server) cardOf(name string) card {
	c := card{Name: name, Title: name, Summary: "These rules have mistakes.", Own: name == s.library.ownName()}
	source, _ := s.library.source(name) // The name is the library's own.
	if _, game, err := s.library.compile(requestRules{sourceFile: source, variant: s.config.Opening.Variant}); err == nil {
		c.Title = game.Ruleset().Title()
		c.Picture = opaque.Unwrap(draw.ViewOf(game.Start())).SVG(view.Overlay{})
		c.Summary, _, _ = strings.Cut(game.Ruleset().About(), "\n\n")
	}
	return c
}

type gameReply struct {
	Name string `json:"name"`
	sourceFile
	// Own says that the text is a file's, and may change. So does Edition when
	// a file that it extends does.
	Own     bool    `json:"own"`
	Edition string  `json:"edition"`
	Opening Opening `json:"opening"`
}

// game answers GET /api/games/{name}.
func (s *Server) game(r *http.Request) (gameReply, error) {
	name := r.PathValue("name")
	source, err := s.library.source(name)
	reply := gameReply{Name: name, sourceFile: source, Own: name == s.library.ownName()}
	if reply.Own {
		reply.Edition = s.library.parentsDigest()
	}
	if reply.Own || name == s.config.Shipped {
		reply.Opening = s.config.Opening
	}
	return reply, err
}
