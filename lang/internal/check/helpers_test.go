package check

import (
	"os"
	"reflect"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/lang/internal/geometry"
	"github.com/roka-games/roka/lang/internal/syntax"
	"github.com/roka-games/roka/lang/internal/variant"
)

// smallGame has the cells 0 to 8, from a1 along each rank to c3, and the pieces below.
const smallGame = `board { grid 3x3 }
player white { piece man at a1; piece king }
player black { piece man at c3; piece king }
`

const (
	whiteMan core.PieceID = iota
	whiteKing
	blackMan
	blackKing
)

var (
	whites, blacks = holding(whiteMan, whiteKing), holding(blackMan, blackKing)
	everywhere     = cells(0, 1, 2, 3, 4, 5, 6, 7, 8)
	north, south   = core.Fixed{geometry.North}, core.Fixed{geometry.South}
)

func holding(pieces ...core.PieceID) core.Set { return core.Holding{Pieces: pieces} }
func cells(list ...core.Cell) core.Set        { return core.Constant{Cells: core.SetOf(list...)} }
func seq(steps ...core.Action) core.Action    { return core.Sequence{Steps: steps} }

func stepTo(dirs core.Directions, to core.Set) core.Action {
	return seq(core.Go{Dirs: dirs, To: to}, core.Land{})
}

// input parses smallGame with more statements after it.
func input(t *testing.T, more string) Input {
	t.Helper()
	prelude, err := os.ReadFile("../../prelude.roka")
	require.NoError(t, err)
	var in Input
	var diags diag.List
	spellings := syntax.Spellings{}
	in.Prelude = syntax.Parse(in.Sources.Add(core.PreludeFile, string(prelude)), nil, spellings, &diags)
	file := syntax.Parse(in.Sources.Add("test.roka", smallGame+more), nil, spellings, &diags)
	in.Merged = variant.Merge([]*syntax.File{file}, &diags)
	require.Empty(t, diags)
	return in
}

func compile(t *testing.T, more string) *core.Program {
	t.Helper()
	var diags diag.List
	program, _ := Check(input(t, more), &diags)
	require.Empty(t, diags)
	return program
}

// linesOf returns the lines of the white man, with a block, and without their sources.
func linesOf(t *testing.T, block, more string) []core.Line {
	t.Helper()
	return withoutSources(compile(t, "piece man { "+block+" }\n"+more).Pieces[whiteMan].Lines)
}

func messages(diags diag.List) (all []string) {
	for _, d := range diags {
		all = append(all, d.Message)
	}
	return all
}

// withoutSources returns a deep copy in which every source is nil.
func withoutSources[T any](value T) T {
	copied := reflect.New(reflect.TypeFor[T]())
	copyWithoutSources(copied.Elem(), reflect.ValueOf(&value).Elem())
	return *copied.Interface().(*T)
}

func copyWithoutSources(to, from reflect.Value) {
	switch {
	case from.IsZero(), from.Type() == reflect.TypeFor[*core.Source]():
	case from.Kind() == reflect.Interface:
		inner := reflect.New(from.Elem().Type()).Elem()
		copyWithoutSources(inner, from.Elem())
		to.Set(inner)
	case from.Kind() == reflect.Struct:
		for i := range from.NumField() {
			copyWithoutSources(to.Field(i), from.Field(i))
		}
	case from.Kind() == reflect.Slice:
		to.Set(reflect.MakeSlice(from.Type(), from.Len(), from.Len()))
		for i := range from.Len() {
			copyWithoutSources(to.Index(i), from.Index(i))
		}
	default:
		to.Set(from)
	}
}
