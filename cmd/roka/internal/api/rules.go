package api

import (
	"github.com/roka-games/roka/cmd/roka/internal/rulebook"
	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
	"github.com/roka-games/roka/interp/record"
	"github.com/roka-games/roka/lang"
)

// compiledGame is a game, with the files that it is made of. Rules with mistakes
// have no Game.
type compiledGame struct {
	*interp.Game
	rules    record.Rules
	variants []variantView
	// sections is the rules as the page shows them.
	sections    []rulebook.Section
	weightsName string
}

func (s *Service) compile(rules requestRules) (game compiledGame, err error) {
	if game, cached := s.games.get(rules.key); cached {
		return game, nil
	}
	game.variants = rules.variants()
	if game.rules, game.Game, err = rules.compile(); err == nil {
		game.sections, game.weightsName = rulebook.Sections(game.Game), ai.WeightsName(game.Game)
		s.games.put(rules.key, game)
	}
	return game, err
}

// problem is a mistake in a ruleset, or a warning.
type problem struct {
	// File is empty if the mistake is in the text that the page sent.
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
	Hint    string `json:"hint"`
	// Severity is "error", "warning" or "note".
	Severity string `json:"severity"`
}

// problemsOf lists what kept a file from compiling.
func problemsOf(err error, file string) []problem {
	return listProblems(rulefile.LoadFailure(file, err), file)
}

func listProblems(diagnostics lang.Diagnostics, file string) (problems []problem) {
	for _, d := range diagnostics {
		if d.File == file {
			d.File = ""
		}
		problems = append(problems, problem{d.File, d.Line, d.Column, d.Message, d.Hint, d.Severity.String()})
	}
	return problems
}

func parentsOf(rules record.Rules) (parents []sourceFile) {
	for _, file := range rules.Files[1:] {
		parents = append(parents, decodeSource(file.Name, file.Text, rules.Files[0].Name))
	}
	return parents
}
