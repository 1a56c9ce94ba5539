package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/internal/atomicfile"
	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/lang"
)

// standardInput is the FILE that stands for standard input.
const standardInput = "-"

func newFmt(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "fmt FILE...",
		Short: "Tidy the layout of rulesets",
		Long: `Tidy the indentation and spacing of rulesets, and name the files that changed.
Only white space changes, and never that of a text or a drawing. A file keeps
its encoding, and one that cannot be read is left as it is.

A FILE may be a folder, or - to copy standard input to standard output.`,
		Example:           "  roka fmt my-game.roka\n  roka fmt --check games",
		Args:              operands("FILE..."),
		ValidArgsFunction: cobra.FixedCompletions([]cobra.Completion{rulefile.Extension[1:]}, cobra.ShellCompDirectiveFilterFileExt),
	}
	f := formatter{streams: s}
	cmd.Flags().BoolVar(&f.check, "check", false, "change nothing, and fail if a file would change")
	cmd.RunE = func(_ *cobra.Command, paths []string) error {
		for _, path := range paths {
			files, err := rulesetsAt(path, rulefile.Extension)
			f.recordError(err)
			for _, file := range files {
				f.recordError(f.format(file))
			}
		}
		switch {
		case f.failed > 0:
			return fmt.Errorf("could not format %s", wording.Counted(f.failed, "file"))
		case f.unformatted > 0:
			return fmt.Errorf("'roka fmt' would change %s", wording.Counted(f.unformatted, "file"))
		}
		return nil
	}
	return cmd
}

// formatter is one run of fmt, which goes on past a file that fails.
type formatter struct {
	streams
	check               bool
	unformatted, failed int
}

func (f *formatter) recordError(err error) {
	if err != nil {
		printError(f.err, err)
		f.failed++
	}
}

func (f *formatter) format(file string) error {
	src, err := f.read(file)
	if err != nil {
		return err
	}
	formatted, err := lang.Format(src.file, src.text)
	switch {
	case err != nil:
		return err
	case file == standardInput && !f.check:
		f.out.writeFile(formatted)
		return nil
	case bytes.Equal(formatted, src.text):
		return nil
	case f.check:
		f.unformatted++
	default:
		if err := rewrite(src, formatted); err != nil {
			return err
		}
	}
	fmt.Fprintln(f.out, src.file)
	return nil
}

func (f *formatter) read(file string) (source, error) {
	switch {
	case file == standardInput:
		text, err := io.ReadAll(io.LimitReader(f.in, lang.MaxFileSize+1))
		return source{"<stdin>", text}, err
	case rulefile.IsZillions(file):
		return source{}, fmt.Errorf("%s is a Zillions file, and fmt knows only %s files", file, rulefile.Extension)
	case isRegular(file):
		text, err := readRuleset(file)
		return source{file, text}, err
	}
	if _, err := os.Stat(file); err == nil {
		return source{}, fmt.Errorf("%s is not an ordinary file", file)
	}
	return findGame(file)
}

// rewrite replaces what a file holds, unless that has changed since it was read.
func rewrite(src source, content []byte) error {
	atomicfile.Sweep(src.file)
	return atomicfile.WriteIf(src.file, atomicfile.Bytes(content), func() error {
		text, err := readRuleset(src.file)
		if err == nil && !bytes.Equal(text, src.text) {
			return errors.New("another program has just changed it")
		}
		return err
	})
}
