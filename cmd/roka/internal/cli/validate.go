package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/lang"
)

// finding is a diagnostic as JSON gives it.
type finding struct {
	File     string `json:"file"`
	Line     int    `json:"line"`
	Column   int    `json:"column"`
	Severity string `json:"severity"`
	Message  string `json:"message"`
	Hint     string `json:"hint,omitempty"`
}

func newValidate(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "validate FILE...",
		Short: "Check rulesets for mistakes",
		Long: `Check rulesets for mistakes, and give the place and the cause of each. A FILE
may also be a shipped game. Warnings alone leave the exit status at 0.`,
		Example: "  roka validate my-game.roka",
		Args:    operands("FILE..."),
	}
	var flags gameFlags
	flags.register(cmd)
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, files []string) error {
		findings, invalid := []finding{}, 0
		for _, file := range files {
			diagnostics := flags.validate(file)
			if slices.ContainsFunc(diagnostics, isError) {
				invalid++
			}
			switch {
			case *asJSON:
				findings = append(findings, findingsOf(diagnostics)...)
			case len(diagnostics) == 0:
				fmt.Fprintf(s.out, "%s: ok\n", file)
			default:
				printDiagnostics(s.out, diagnostics)
			}
		}
		if *asJSON {
			if err := s.out.writeJSON(findings); err != nil {
				return err
			}
		}
		if invalid > 0 {
			return fmt.Errorf("found mistakes in %s", counted(invalid, "file"))
		}
		return nil
	}
	return cmd
}

// validate returns all that is wrong with a ruleset.
func (f *gameFlags) validate(file string) lang.Diagnostics {
	game, err := f.load(file)
	if err == nil {
		return game.Ruleset().Warnings()
	}
	if diagnostics := diagnosticsOf(err); diagnostics != nil {
		return diagnostics
	}
	return lang.Diagnostics{{File: file, Severity: lang.Error, Message: err.Error()}}
}

func isError(d lang.Diagnostic) bool { return d.Severity == lang.Error }

func findingsOf(diagnostics lang.Diagnostics) []finding {
	findings := make([]finding, len(diagnostics))
	for i, d := range diagnostics {
		findings[i] = finding{d.File, d.Line, d.Column, d.Severity.String(), d.Message, d.Hint}
	}
	return findings
}
