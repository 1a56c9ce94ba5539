package cli

import (
	"slices"

	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
)

// diagnose returns all that is wrong with the text of a ruleset, as validate
// and an editor show it.
func diagnose(file string, text []byte, resolve lang.Resolver) lang.Diagnostics {
	ruleset, err := lang.Load(file, text, lang.WithResolver(resolve))
	if err != nil {
		return failure(file, err)
	}
	game, err := interp.Compile(ruleset)
	if err != nil {
		return slices.Concat(ruleset.Warnings(), playFailure(file, ruleset, err))
	}
	return game.Warnings()
}

// failure returns the error that kept a file from loading, as diagnostics.
func failure(file string, err error) lang.Diagnostics {
	if diagnostics := diagnosticsOf(err); diagnostics != nil {
		return diagnostics
	}
	return lang.Diagnostics{{File: file, Severity: lang.Error, Message: err.Error()}}
}

// playFailure is failure for an error in play, with the line of the rule at fault.
func playFailure(file string, ruleset *lang.Ruleset, err error) lang.Diagnostics {
	diagnostics := failure(file, err)
	for i, d := range diagnostics {
		diagnostics[i].Excerpt = opaque.Unwrap(ruleset).SourceInfo.Quote(d.File, d.Line)
	}
	return diagnostics
}
