package cli

import (
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
)

// playTimeout bounds --play for one file. The shipped games need far less, so
// only very slow rules get fewer games on a slower computer.
const playTimeout = 20 * time.Second

// diagnosticReport is a diagnostic as JSON gives it.
type diagnosticReport struct {
	File     string       `json:"file"`
	Line     int          `json:"line"`
	Column   int          `json:"column"`
	Severity string       `json:"severity"`
	Message  string       `json:"message"`
	Hint     string       `json:"hint,omitempty"`
	Calls    []callReport `json:"calls,omitempty"`
}

// callReport is one of the macro calls that led to a diagnostic, the innermost first.
type callReport struct {
	Name   string `json:"name"`
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
}

// validator checks files, and reports each thing that is wrong once, however
// many variants inherit it.
type validator struct {
	gameFlags
	play bool
	seed seedFlag
	// out is where reports go as they are made. With JSON it discards them.
	out io.Writer

	reports   []diagnosticReport
	described map[string]bool
	invalid   int
}

func newValidate(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "validate FILE...",
		Short: "Check rulesets for mistakes",
		Long: `Check rulesets for mistakes, and give the place and the cause of each. A FILE
may also be a shipped game, or a folder. Warnings and notes alone leave the exit
status at 0. Every variant of a Zillions file is checked, unless --variant names one.

With --play, random games are played too, and notes name the rules that never
fired and the goals that were never reached, and say if games seldom ended.
That is evidence, not proof.`,
		Example: "  roka validate my-game.roka\n  roka validate --play my-games",
		Args:    operands("FILE..."),
	}
	v := validator{out: s.out, seed: seedFlag{1, true}, reports: []diagnosticReport{}, described: map[string]bool{}}
	v.register(cmd)
	v.warn = nil // Warnings are among the reports.
	cmd.Flags().BoolVar(&v.play, "play", false, "also play seeded games, and note what never happens in them")
	v.seed.register(cmd, "with --play, play other games")
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, operands []string) error {
		if *asJSON {
			v.out = io.Discard
		}
		for _, operand := range operands {
			files, err := rulesetsAt(operand, rulefile.Extension, rulefile.ZillionsExtension)
			for _, file := range files {
				v.check(cmd.Context(), file)
			}
			if err != nil {
				v.add(operand, rulefile.LoadFailure(operand, err), "")
			}
		}
		if *asJSON {
			if err := s.out.writeJSON(v.reports); err != nil {
				return err
			}
		}
		if v.invalid > 0 {
			return fmt.Errorf("found mistakes in %s", wording.Counted(v.invalid, "file"))
		}
		return nil
	}
	return cmd
}

// check checks a file. One from Zillions may hold several games.
func (v *validator) check(ctx context.Context, file string) {
	var all lang.Diagnostics
	games := 0
	for ruleset, err := range v.rulesetsIn(file) {
		if err != nil {
			all = append(all, rulefile.LoadFailure(file, err)...)
			continue
		}
		diagnostics, played := v.examine(ctx, file, ruleset)
		all, games = append(all, diagnostics...), games+played
	}
	evidence := ""
	if v.play {
		evidence = fmt.Sprintf(" after %s (evidence, not proof)", wording.Counted(games, "random game"))
	}
	v.add(file, all, evidence)
}

// examine compiles a ruleset, and plays some games if it is asked to.
func (v *validator) examine(ctx context.Context, file string, ruleset *lang.Ruleset) (_ lang.Diagnostics, games int) {
	game, err := interp.Compile(ruleset)
	if err != nil {
		return slices.Concat(ruleset.Warnings(), playFailure(file, ruleset, err)), 0
	}
	if !v.play {
		return game.Warnings(), 0
	}
	ctx, cancel := context.WithTimeout(ctx, playTimeout)
	defer cancel()
	rehearsal, err := game.Rehearse(ctx, v.seed.generator())
	diagnostics := slices.Concat(game.Warnings(), rehearsal.Notes)
	if err != nil {
		diagnostics = append(diagnostics, playFailure(file, ruleset, err)...)
	}
	return diagnostics, rehearsal.Games
}

// add reports a file's diagnostics or else that it is sound, with any evidence for that.
func (v *validator) add(file string, diagnostics lang.Diagnostics, evidence string) {
	fresh := 0
	for _, d := range diagnostics {
		if report := d.Report(); !v.described[report] {
			v.described[report] = true
			v.reports = append(v.reports, diagnosticReportOf(d))
			fresh++
			fmt.Fprintln(v.out, report)
		}
	}
	if slices.ContainsFunc(diagnostics, func(d lang.Diagnostic) bool { return d.Severity == lang.Error }) {
		v.invalid++
	}
	if len(diagnostics) == 0 {
		fmt.Fprintf(v.out, "%s: ok%s\n", printable.Line(file), evidence)
	} else if fresh == 0 {
		fmt.Fprintf(v.out, "%s: see %s above\n", printable.Line(file), printable.Line(diagnostics[0].File))
	}
}

func diagnosticReportOf(d lang.Diagnostic) diagnosticReport {
	report := diagnosticReport{File: d.File, Line: d.Line, Column: d.Column, Severity: d.Severity.String(), Message: d.Message, Hint: d.Hint}
	for call := d.Via; call != nil; call = call.Via {
		report.Calls = append(report.Calls, callReport{call.Name, call.File, call.Line, call.Column})
	}
	return report
}
