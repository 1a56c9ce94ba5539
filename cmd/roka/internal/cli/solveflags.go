package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/roka-games/roka/interp/solve"
)

// solveFlags say how a game is to be solved.
type solveFlags struct {
	options                solve.Options
	depth, threads, sample *int
	noSave, verify, census bool
}

func (f *solveFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	funcFlag(cmd, "method", "NAME", "solve by graph, tables or search (default: whichever suits)", f.setMethod)
	funcFlag(cmd, "memory", "SIZE", "use at most this much, such as 500MiB or 8GiB (default: half the machine's)", f.setMemory)
	timeFlag(cmd, &f.options.Time, "stop after this long (default: never, but 10s for a search)")
	f.depth = countFlag(cmd, "depth", 0, 1, maxDepth, "search at most N plies deep")
	f.threads = countFlag(cmd, "threads", 0, 1, maxThreads, "work on N threads (default: one for each core)")
	flags.StringVar(&f.options.Dir, "tables", "", "keep large tables in this `FOLDER` (default: roka/tables in your cache folder)")
	flags.BoolVar(&f.noSave, "no-save", false, "neither read nor write saved tables")
	flags.BoolVar(&f.options.OutcomeOnly, "outcome-only", false, "leave the plies out of tables, even if there is room")
	flags.BoolVar(&f.census, "census", false, "make tables, and count the outcomes of every placement")
	flags.BoolVar(&f.verify, "verify", false, "make tables, and check them against the move generator")
	f.sample = countFlag(cmd, "sample", 0, 1, maxCount, "verify only about N positions")
	cmd.MarkFlagsMutuallyExclusive("tables", "no-save")
}

func (f *solveFlags) verifies() bool    { return f.verify || *f.sample > 0 }
func (f *solveFlags) needsTables() bool { return f.verifies() || f.census }

// check refuses flags that do not go together, or with --find.
func (f *solveFlags) check(finds bool) error {
	switch method := f.options.Method; {
	case f.needsTables() && finds:
		return usagef("--census, --verify and --sample do not go with --find")
	case f.needsTables() && (method == solve.Graph || method == solve.Search):
		return usagef("--census, --verify and --sample work on tables, not with --method %s", method)
	}
	return nil
}

// solveOptions returns the options that the flags ask for.
func (f *solveFlags) solveOptions(progress func(solve.Progress)) solve.Options {
	options := f.options
	options.Depth, options.Threads, options.Progress = *f.depth, *f.threads, progress
	if options.Dir == "" && !f.noSave {
		options.Dir = solve.DefaultDir()
	}
	if f.needsTables() {
		options.Method = solve.Tables
	}
	return options
}

func (f *solveFlags) setMethod(text string) error {
	methods := []solve.Method{solve.Automatic, solve.Graph, solve.Tables, solve.Search}
	i := slices.IndexFunc(methods, func(m solve.Method) bool { return strings.EqualFold(m.String(), text) })
	if i < 0 {
		return errors.New("it must be auto, graph, tables or search")
	}
	f.options.Method = methods[i]
	return nil
}

func (f *solveFlags) setMemory(text string) error {
	bytes, err := humanize.ParseBytes(text)
	if err != nil || bytes == 0 {
		return errors.New("it must be a size of more than zero, such as 500MiB or 8GiB")
	}
	f.options.Memory = bytes
	return nil
}
