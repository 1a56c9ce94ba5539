package web

import (
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/record"
)

// requestRules is what a request plays by.
type requestRules struct {
	sourceFile
	variant string
	// key is the same only for the same game.
	key string
}

// rulesOf checks a request, and returns its rules.
func (s *Server) rulesOf(request playRequest) (requestRules, error) {
	if err := request.check(); err != nil {
		return requestRules{}, err
	}
	source, err := s.library.source(request.Game)
	source.Text = request.Source
	variant := request.Progress.Variant
	return requestRules{source, variant, digest(source) + digest(variant) + s.library.parentsDigest()}, err
}

// compiledGame is a game, with the files that it is made of. Rules with mistakes
// have no Game.
type compiledGame struct {
	*interp.Game
	rules    record.Rules
	variants []variantView
	// sections is the rules as the page shows them.
	sections []Section
}

func (s *Server) compile(source requestRules) (game compiledGame, err error) {
	if game, cached := s.games.get(source.key); cached {
		return game, nil
	}
	game.variants = s.library.variants(source.sourceFile, source.variant)
	if game.rules, game.Game, err = s.library.compile(source.sourceFile, source.variant); err == nil {
		game.sections = s.config.Explain(game.Game)
		s.games.put(source.key, game)
	}
	return game, err
}
