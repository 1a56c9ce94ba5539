package diag_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/lang"
)

func at(line int) diag.Pos { return diag.Pos{Filename: "a.roka", Line: line, Column: 2} }

func messages(list diag.List) (all []string) {
	for _, d := range list {
		all = append(all, d.Message)
	}
	return all
}

func TestAPositionHasOneDiagnosticUnlessItIsNominal(t *testing.T) {
	var list diag.List
	list.Errorf(at(1), "first")
	list.Warnf(at(1), "second")
	list.Add(&diag.Diagnostic{Pos: at(1), Message: "no board", Missing: true})
	for _, message := range []string{"one", "other", "one"} {
		list.Errorf(diag.Pos{}, "%s", message)
	}
	assert.Equal(t, []string{"first", "no board", "one", "other"}, messages(list))
}

func TestDistinctMessagesMayShareAPosition(t *testing.T) {
	var list diag.List
	assert.True(t, list.AddDistinct(diag.New(diag.Error, at(1), "one")))
	assert.True(t, list.AddDistinct(diag.New(diag.Error, at(1), "other")))
	assert.False(t, list.AddDistinct(diag.New(diag.Error, at(1), "one")))
	assert.Equal(t, []string{"one", "other"}, messages(list))
}

func TestAFullListDropsDiagnosticsAndSparesTheirHints(t *testing.T) {
	var list diag.List
	for line := range diag.Max {
		assert.Equal(t, "did you mean `north`?", list.Errorf(at(line+1), "unknown").Suggest("nroth", []string{"north"}).Hint)
	}
	assert.Empty(t, list.Errorf(at(diag.Max+1), "unknown").Suggest("nroth", []string{"north"}).Hint)
	assert.Len(t, list, diag.Max)
}

func TestExportKeepsEveryField(t *testing.T) {
	list := diag.List{
		{Pos: at(3), Severity: diag.Note, Message: "m", Hint: "h", Excerpt: "e", Calls: []diag.Call{{Name: "inner", Pos: at(5)}, {Name: "outer", Pos: at(7)}}},
		{Severity: diag.Warning},
		{Severity: diag.Error},
	}
	outer := &lang.Call{Name: "outer", File: "a.roka", Line: 7, Column: 2}
	inner := &lang.Call{Name: "inner", File: "a.roka", Line: 5, Column: 2, Via: outer}
	assert.Equal(t, lang.Diagnostics{
		{File: "a.roka", Line: 3, Column: 2, Severity: lang.Note, Message: "m", Hint: "h", Excerpt: "e", Via: inner},
		{Severity: lang.Warning},
		{Severity: lang.Error},
	}, diag.Export[lang.Diagnostics](list))
}
