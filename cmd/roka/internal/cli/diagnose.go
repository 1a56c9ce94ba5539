package cli

import (
	"fmt"
	"io"
	"slices"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
)

// printError prints an error, with its place in a ruleset if it has one.
func printError(w io.Writer, err error) {
	diagnostics := rulefile.Diagnostics(err)
	if diagnostics == nil {
		fmt.Fprintln(w, "roka:", err)
	}
	for _, d := range diagnostics {
		fmt.Fprintln(w, d.Report())
	}
}

// diagnose returns all that is wrong with the text of a ruleset, as validate
// and an editor show it.
func diagnose(file string, text []byte, resolve lang.Resolver) lang.Diagnostics {
	ruleset, err := lang.Load(file, text, lang.WithResolver(resolve))
	if err != nil {
		return rulefile.LoadFailure(file, err)
	}
	game, err := interp.Compile(ruleset)
	if err != nil {
		return slices.Concat(ruleset.Warnings(), playFailure(file, ruleset, err))
	}
	return game.Warnings()
}

// playFailure returns an error in play as diagnostics that quote the rule at fault.
func playFailure(file string, ruleset *lang.Ruleset, err error) lang.Diagnostics {
	diagnostics := rulefile.LoadFailure(file, err)
	for i, d := range diagnostics {
		diagnostics[i].Excerpt = opaque.Unwrap(ruleset).SourceInfo.Quote(d.File, d.Line)
	}
	return diagnostics
}
