package lang_test

import (
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/lang"
)

// from returns a resolver for some texts by name, and for testdata after them.
func from(texts map[string]string) lang.Option {
	return lang.WithResolver(func(name, _ string) (string, []byte, error) {
		file := name + ".roka"
		if text, ok := texts[name]; ok {
			return file, []byte(text), nil
		}
		for _, dir := range []string{"testdata", "testdata/examples"} {
			if src, err := fs.ReadFile(os.DirFS(dir), file); err == nil {
				return file, src, nil
			}
		}
		return "", nil, fs.ErrNotExist
	})
}

// chunksIn yields the rulesets that "---" separates in a folder's files, each
// with its file and first line.
func chunksIn(t testing.TB, dir string) iter.Seq2[string, string] {
	files, err := filepath.Glob(dir + "/*.roka")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	return func(yield func(string, string) bool) {
		for _, file := range files {
			src, err := os.ReadFile(file)
			require.NoError(t, err)
			line := 1
			for text := range strings.SplitSeq(string(src), "\n---\n") {
				if !yield(fmt.Sprintf("%s:%d", filepath.Base(file), line), text) {
					return
				}
				line += strings.Count(text, "\n") + 2
			}
		}
	}
}

func load(t testing.TB, text string, opts ...lang.Option) *core.Program {
	t.Helper()
	rules, err := lang.Load("test.roka", []byte(text), append([]lang.Option{from(nil)}, opts...)...)
	require.NoError(t, err)
	return opaque.Unwrap(rules).Program
}

func refusal(t testing.TB, text string, opts ...lang.Option) lang.Diagnostics {
	t.Helper()
	rules, err := lang.Load("test.roka", []byte(text), append([]lang.Option{from(nil)}, opts...)...)
	require.Nil(t, rules)
	var diagnostics lang.Diagnostics
	require.ErrorAs(t, err, &diagnostics)
	return diagnostics
}

// cellNames lists a set's cells in alphabetical order.
func cellNames(p *core.Program, cells core.CellSet) string {
	var names []string
	for c := range cells.Cells() {
		names = append(names, p.Board.Points[c].Name)
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

// starting returns where each owner's pieces start, under keys such as "geese goose".
func starting(p *core.Program) map[string]string {
	places := make(map[string]string)
	for id, piece := range p.Pieces {
		var cells core.CellSet
		for c, standing := range p.Start.Cells {
			if int(standing) == id {
				cells.Add(core.Cell(c))
			}
		}
		places[p.Players[piece.Owner].Name+" "+piece.Name] = cellNames(p, cells)
	}
	return places
}

func reasons(player core.Player) []string {
	var all []string
	for _, goal := range player.Goals {
		all = append(all, goal.Reason)
	}
	return all
}
