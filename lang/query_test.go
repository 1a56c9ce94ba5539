package lang_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/lang"
)

const questioned = `game "Den"
board { grid 3x3 }
setting few = 2
player fox { zone den = a1; piece fox at b1 { step }; wins when fox in den }
player geese { piece goose at a3:c3 { step } }
`

func questionReader(t testing.TB) core.QueryCompiler {
	t.Helper()
	ruleset, err := lang.Load("den.roka", []byte(questioned), lang.WithSetting("few", "1"))
	require.NoError(t, err)
	return opaque.Unwrap(ruleset).SourceInfo.CompileQuery
}

func TestQuestionIsReadForEachPlayer(t *testing.T) {
	read, both := questionReader(t), []core.PlayerID{0, 1}

	question, err := read("STUCK", both)
	require.NoError(t, err)
	assert.Equal(t, []core.Cond{core.Stuck{Player: 0}, core.Stuck{Player: 1}}, question.Conds)

	question, err = read("count(geese) = few", both[:1])
	require.NoError(t, err)
	geese := core.Count{Of: core.Holding{Pieces: []core.PieceID{1}}}
	assert.Equal(t, []core.Cond{core.Compare{A: geese, B: core.Literal(1), Relation: core.Equal}}, question.Conds)

	question, err = read("geese in den", both)
	require.NoError(t, err)
	assert.Len(t, question.Conds, 1, "only the fox has a den")
}

func TestMistakesInQuestions(t *testing.T) {
	read := questionReader(t)
	for text, want := range map[string]string{
		"count(gese) < 2":          "<condition>:1:7: error: nothing is called `gese`\n  count(gese) < 2\n        ^\n  hint: did you mean `geese`?",
		"fox stuck":                "hint: `stuck` stands alone",
		"fox in a3 or c3":          "write `fox in a3 c3`",
		"count(geese)":             "is a number, but a condition is needed",
		"here in a1":               "has a meaning only during a move",
		"fox in d9":                "d9 is not on the board",
		"geese in den":             "`den` belongs to fox",
		"":                         "hint: a condition is what follows `when`",
		strings.Repeat("a1 ", 3e4): "too long",
	} {
		_, err := read(text, []core.PlayerID{1})
		var diagnostics lang.Diagnostics
		require.ErrorAs(t, err, &diagnostics, text)
		assert.Contains(t, diagnostics[0].Report(), want)
	}
}

func FuzzQuestion(f *testing.F) {
	f.Add("count(geese) <= few and stuck or no fox in beside(den)")
	read := questionReader(f)
	f.Fuzz(func(t *testing.T, text string) {
		question, err := read(text, []core.PlayerID{0, 1})
		assert.NotEqual(t, err == nil, question.Conds == nil, "exactly one of a reading and an error")
	})
}
