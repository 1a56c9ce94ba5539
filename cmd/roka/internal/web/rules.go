package web

import (
	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/record"
)

// requestRules is what a request plays by.
type requestRules struct {
	sourceFile
	variant string
	legacy  bool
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
	variant, legacy := request.Progress.Variant, request.Progress.Legacy
	return requestRules{source, variant, legacy, digest(source) + digest(variant) + digest(legacy) + s.library.parentsDigest()}, err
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

func (s *Server) compile(rules requestRules) (game compiledGame, err error) {
	if game, cached := s.games.get(rules.key); cached {
		return game, nil
	}
	game.variants = s.library.variants(rules.sourceFile, rules.variant)
	if game.rules, game.Game, err = s.library.compile(rules); err == nil {
		game.sections = s.config.Explain(game.Game)
		s.games.put(rules.key, game)
	}
	return game, err
}

// problem is a mistake in a ruleset.
type problem struct {
	// File is empty if the mistake is in the text that the page sent.
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
	Hint    string `json:"hint"`
}

// problemsOf lists what kept a file from compiling.
func problemsOf(err error, file string) (problems []problem) {
	for _, d := range rulefile.LoadFailure(file, err) {
		if d.File == file {
			d.File = ""
		}
		problems = append(problems, problem{d.File, d.Line, d.Column, d.Message, d.Hint})
	}
	return problems
}

func parentsOf(rules record.Rules) (parents []sourceFile) {
	for _, file := range rules.Files[1:] {
		parents = append(parents, decodeSource(file.Name, file.Text, rules.Files[0].Name))
	}
	return parents
}
