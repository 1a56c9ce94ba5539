package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/internal/atomicfile"
	"github.com/roka-games/roka/interp/record"
	"github.com/roka-games/roka/rulesets"
)

func newNew(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "new NAME --from GAME",
		Short: "Start a ruleset of your own, as a variant of another",
		Long: `Write NAME.roka, a variant that plays as GAME does until you change it. Its
comments give the settings of GAME, and show how to change the board, the start
and the moves. No file is ever overwritten.`,
		Example: `  roka new big-hunt --from wolf-and-12-dogs
  roka new small-pack --from wolf-and-12-dogs --set pack_size=8
  roka new class/second-try --from first-try.roka`,
		Args: operands("NAME"),
	}
	var flags gameFlags
	flags.register(cmd)
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	from := cmd.Flags().String("from", "", "the `GAME` to start from; 'roka list' names the shipped ones")
	completeGameFlag(cmd, "from")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		path, err := variantPath(args[0])
		switch {
		case err != nil:
			return err
		case *from == "":
			return usagef("say which game to start from, as in 'roka new %s --from fox-and-geese'", args[0])
		}
		parent, err := findGame(*from)
		if err != nil {
			return err
		}
		return startVariant(s.out, path, parent, flags)
	}
	return cmd
}

// variantPath returns the file that a NAME stands for.
func variantPath(name string) (string, error) {
	if rulefile.HasExtension(name, rulefile.Extension) {
		name = name[:len(name)-len(rulefile.Extension)]
	}
	if _, stem := filepath.Split(name); strings.Trim(stem, ". ") == "" || strings.ContainsFunc(stem, illegalInFileName) {
		return "", usagef("%q cannot name a game; try letters, digits and dashes, as in my-game", name)
	}
	return name + rulefile.Extension, nil
}

// illegalInFileName reports whether some system refuses a character in a file's name.
func illegalInFileName(r rune) bool { return r < ' ' || strings.ContainsRune(`<>:"\|?*`, r) }

func startVariant(out io.Writer, path string, parent source, flags gameFlags) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s already exists, and is left as it is; choose another name", path)
	}
	if parent.isZillions() {
		return fmt.Errorf("%s is a Zillions file, and a variant can extend only a roka ruleset", parent.file)
	}
	game, rules, err := flags.compile(parent)
	if err != nil {
		return err
	}
	flattened, err := new(gameFlags).flatten(parent)
	name, copied := parentName(path, parent, flattened, shadowsAncestor(path, parent, rules))
	if err != nil && copied != nil {
		return err
	}
	variant := source{path, []byte(template{
		path: path, parent: name, flattened: flattened, program: programOf(game), changed: flags.settings,
	}.String())}
	files := []source{variant}
	if copied != nil {
		files = []source{*copied, variant}
	}
	if err := createAll(files); err != nil {
		return err
	}
	if copied != nil {
		fmt.Fprintf(out, "Copied the rules of %s to %s, since a variant needs its parent beside it.\n", parent.file, copied.file)
	}
	fmt.Fprintf(out, "Wrote %s. Change it in a text editor, and then:\n  roka validate %s\n  roka play %[2]s\n", path, shellWord(path))
	return nil
}

// parentName returns the name by which a variant at a path extends its parent.
// If no name leads from there to the parent, it also returns a copy to write,
// which has the parent's whole text.
func parentName(path string, parent source, flattened string, shadows bool) (string, *source) {
	stem := baseName(parent.file)
	file, text, err := resolveParent(stem, path)
	if err == nil && (file == parent.file || sameFile(file, parent.file) || string(text) == flattened) && !shadows {
		return stem, nil
	}
	stem = strings.Map(func(r rune) rune {
		if illegalInFileName(r) {
			return '-'
		}
		return r
	}, stem)
	// A copy under a shipped name would change the folder's other variants of that game.
	if _, shipped := rulesets.Source(stem); shipped || strings.EqualFold(stem, baseName(path)) {
		stem = baseName(path) + "-parent"
	}
	copied := freeName(filepath.Join(filepath.Dir(path), stem+rulefile.Extension))
	return baseName(copied), &source{copied, []byte(flattened)}
}

// shadowsAncestor reports whether a new file would take the place of a shipped game
// that its parent, in the same folder, descends from.
func shadowsAncestor(path string, parent source, rules record.Rules) bool {
	return !rulefile.IsShipped(parent.file) && slices.ContainsFunc(rules.Files, func(f record.File) bool { return baseName(f.Name) == baseName(path) })
}

// createAll writes files that do not exist: all of them, or none.
func createAll(files []source) error {
	for i, src := range files {
		if err := atomicfile.Create(src.file, atomicfile.Bytes(src.text)); err != nil {
			for _, written := range files[:i] {
				_ = os.Remove(written.file) // The failure to write is the one to report.
			}
			return err
		}
	}
	return nil
}

// shellWord quotes a path that a shell would split.
func shellWord(path string) string {
	if strings.ContainsAny(path, " '&;()") {
		return `"` + path + `"`
	}
	return path
}
