package api

import (
	"cmp"
	"context"
	_ "embed"
	"slices"

	"github.com/roka-games/roka/cmd/roka/internal/catalogue"
	"github.com/roka-games/roka/rulesets"
)

//go:embed starter.roka
var starter string

type catalogueReply struct {
	Shipped []catalogue.Entry `json:"shipped"`
	// Served is the file that was given, if one was.
	Served  *servedEntry `json:"served,omitempty"`
	Uploads []Upload     `json:"uploads,omitempty"`
	// Starter is the ruleset that a game from nothing begins as.
	Starter string `json:"starter"`
}

type servedEntry struct {
	card
	ID string `json:"id"`
}

// catalogue answers POST /api/catalogue. It draws none of the shipped games.
func (s *Service) catalogue(context.Context, struct{}) (reply catalogueReply, err error) {
	reply = catalogueReply{Uploads: s.config.Uploads, Starter: starter}
	if name := s.library.ownName(); name != "" {
		reply.Served = &servedEntry{s.cardOf(name), s.idOf(name)}
	}
	reply.Shipped, err = catalogue.Shipped()
	return reply, err
}

// idOf returns what the page stores a game under. That tells the given file from
// those of its name in other folders.
func (s *Service) idOf(name string) string {
	const digits = 12
	if name == s.library.ownName() {
		return name + "@" + digest(s.config.Folder)[:digits]
	}
	return name
}

// card is a game in the gallery, with its picture.
type card struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Summary string `json:"summary"`
	// Picture is the start, in SVG with no legend. A file with mistakes has none.
	Picture string `json:"picture"`
	Own     bool   `json:"own"`
}

type cardRequest struct {
	rulesRequest
	Variant string `json:"variant"`
}

// card answers POST /api/card. With no File, the card is of the gallery's own text.
func (s *Service) card(_ context.Context, request cardRequest) (card, error) {
	if request.File == "" {
		return s.cardOf(request.Game), nil
	}
	rules, err := s.rulesOf(request.rulesRequest, request.Variant, false)
	return rules.card(request.File), err
}

func (s *Service) cardOf(name string) card {
	source, _ := s.library.source(name) // An unknown game's card says that it has mistakes.
	c := requestRules{sourceFile: source, files: s.library.parentFiles(), variant: s.config.Opening.Variant}.card(name)
	c.Own = name == s.library.ownName()
	return c
}

func (r requestRules) card(name string) card {
	_, game, err := r.compile()
	if err != nil {
		return card{Name: name, Title: name, Summary: "These rules have mistakes."}
	}
	entry := catalogue.EntryOf(name, game.Ruleset())
	return card{Name: name, Title: entry.Title, Summary: entry.Summary, Picture: pictureOf(game.Start())}
}

type galleryReply struct {
	Games []card `json:"games"`
}

// gallery answers GET /api/games with every card at once.
func (s *Service) gallery(context.Context, struct{}) (galleryReply, error) {
	var own []card
	if s.library.own != nil {
		own = []card{s.cardOf(s.library.ownName())}
	}
	return galleryReply{slices.Concat(own, s.shipped())}, nil
}

func (s *Service) shippedCards() (cards []card) {
	for _, name := range rulesets.Names() {
		cards = append(cards, s.cardOf(name))
	}
	slices.SortStableFunc(cards, func(a, b card) int { return cmp.Compare(a.Title, b.Title) })
	return cards
}

type gameReply struct {
	Name string `json:"name"`
	ID   string `json:"id"`
	sourceFile
	// Own says that the text is a file's, and may change. So may the Files that it
	// extends or includes, and Edition with them.
	Own     bool         `json:"own"`
	Files   []sourceFile `json:"files,omitempty"`
	Edition string       `json:"edition"`
	Opening Opening      `json:"opening"`
}

// game answers GET /api/games/{name}.
func (s *Service) game(_ context.Context, name string) (gameReply, error) {
	source, err := s.library.source(name)
	reply := gameReply{Name: name, ID: s.idOf(name), sourceFile: source, Own: name == s.library.ownName()}
	if reply.Own {
		reply.Files = s.library.parentFiles()
		reply.Edition = digest(reply.Files)
	}
	if reply.Own || name == s.config.Shipped {
		reply.Opening = s.config.Opening
	}
	return reply, err
}
