package web

import (
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/record"
)

// sentRules is what a request plays by.
type sentRules struct {
	text
	variant string
	// key is the same only for the same game.
	key string
}

// sourceOf checks a request, and returns its rules.
func (s *Server) sourceOf(request tableRequest) (sentRules, error) {
	if err := request.check(); err != nil {
		return sentRules{}, err
	}
	source, err := s.library.source(request.Game)
	source.Text = request.Source
	variant := request.Progress.Variant
	return sentRules{source, variant, digest(source) + digest(variant) + s.library.edition()}, err
}

// compiled is a game, with the files that it is made of. Rules with mistakes
// have no Game.
type compiled struct {
	*interp.Game
	rules    record.Rules
	variants []variantView
	// words is the rules as the page shows them.
	words []Section
}

func (s *Server) compile(source sentRules) (game compiled, err error) {
	if game, kept := s.games.get(source.key); kept {
		return game, nil
	}
	game.variants = s.library.variants(source.text, source.variant)
	if game.rules, game.Game, err = s.library.compile(source.text, source.variant); err == nil {
		game.words = s.config.Explain(game.Game)
		s.games.put(source.key, game)
	}
	return game, err
}
