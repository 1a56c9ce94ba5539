package lsp_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

const variant = "extends \"fox-and-geese\"\n"

func TestDiagnosticsFollowTheTyping(t *testing.T) {
	e := newEditor(t)
	doc := e.address("never saved.roka")
	e.open(doc, variant+"setting fox_ways = diagnal\n")
	found := e.diagnostics(doc)
	require.Len(t, found, 1)
	assert.Equal(t, span(1, 19, 26), found[0].Range)
	assert.Equal(t, protocol.DiagnosticSeverityError, found[0].Severity)
	assert.Contains(t, found[0].Message, "did you mean `diagonal`?")

	e.change(doc, &protocol.TextDocumentContentChangePartial{Range: span(1, 23, 23), Text: "o"})
	assert.Empty(t, e.diagnostics(doc))
	e.change(doc, &protocol.TextDocumentContentChangeWholeDocument{Text: variant + "player fox {"})
	assert.NotEmpty(t, e.diagnostics(doc))
	require.NoError(t, e.DidClose(t.Context(), &protocol.DidCloseTextDocumentParams{TextDocument: named(doc)}))
	assert.Empty(t, e.diagnostics(doc))
}

func TestColumnsCountUTF16(t *testing.T) {
	e := newEditor(t)
	doc := e.address("róka.roka")
	// The mark is one unit, the fox two, and the o with its accent two.
	e.open(doc, "\uFEFFgame \"🦊 ro\u0301ka\" extends \"fox-and-geese\"; setting flock = flok\r\nabout \"🦊\"; wins when flock in mine")
	found := e.diagnostics(doc)
	require.Len(t, found, 1)
	assert.Equal(t, span(0, 58, 62), found[0].Range)
	assert.Equal(t, protocol.Location{URI: doc, Range: span(0, 50, 55)}, e.definition(doc, 1, 22))
}

func TestAVariantSeesItsParentUnsaved(t *testing.T) {
	e := newEditor(t)
	parent, child := e.save("parent.roka", variant+"setting fewest = nonsense\n"), e.address("heir.roka")
	e.open(child, "game \"Heir\" extends \"parent\"\n")
	found := e.diagnostics(child)
	require.Len(t, found, 1)
	assert.Equal(t, span(0, 20, 28), found[0].Range)
	assert.Contains(t, found[0].Message, "in parent.roka, line 2: ")
	assert.Equal(t, protocol.Location{URI: parent, Range: span(1, 17, 17)}, found[0].RelatedInformation[0].Location)

	e.open(parent, variant+"setting fewest = 4\n")
	assert.Empty(t, e.diagnostics(child))
	require.NoError(t, e.DidClose(t.Context(), &protocol.DidCloseTextDocumentParams{TextDocument: named(parent)}))
	assert.Len(t, e.diagnostics(child), 1)

	e.save("parent.roka", variant)
	require.NoError(t, e.DidChangeWatchedFiles(t.Context(), &protocol.DidChangeWatchedFilesParams{}))
	assert.Empty(t, e.diagnostics(child))
}

func TestDefinition(t *testing.T) {
	e := newEditor(t)
	parent, doc := e.save("parent.roka", variant+"zone den = d1\n"), e.address("heir.roka")
	e.open(doc, "extends \"parent\"\nsetting fewest = 2\npiece fox {\n  slide fox_ways to den\n")

	assert.Equal(t, protocol.Location{URI: parent}, e.definition(doc, 0, 10))
	assert.Equal(t, protocol.Location{URI: parent, Range: span(1, 5, 8)}, e.definition(doc, 3, 21))
	assert.Regexp(t, `^fewest = 5`, e.lineAt(e.definition(doc, 1, 9)))
	assert.Regexp(t, `^fox_ways = `, e.lineAt(e.definition(doc, 3, 10)))
	prelude := e.definition(doc, 3, 2)
	assert.Regexp(t, `^slide\(ways`, e.lineAt(prelude))

	e.open(prelude.URI, "rule r { step }")
	assert.Empty(t, e.diagnostics(prelude.URI), "the prelude is not held to be a game")
}

func TestHover(t *testing.T) {
	e := newEditor(t)
	doc := uri.MustParse("untitled:Untitled-1")
	e.open(doc, variant+"zone den = d1 # ![a](b) <c>\nwins when count(den) < fewest")
	hover := func(character uint32) *protocol.Hover {
		result, err := e.Hover(t.Context(), &protocol.HoverParams{TextDocumentPositionParams: at(doc, 2, character)})
		require.NoError(t, err)
		return result
	}
	text := func(character uint32) string { return hover(character).Contents.(*protocol.MarkupContent).Value }

	assert.Equal(t, "```roka\ncount(mine)\n```\n\nThe number of cells in a set.", text(12))
	assert.Equal(t, span(2, 10, 15), *hover(12).Range)
	assert.Equal(t, "```roka\nzone den = d1\n```\n\n!\\[a](b) \\<c>", text(17))
	assert.Regexp(t, `(?s)setting fewest = 5.*From fox-and-geese.roka, line \d+\.$`, text(9999))
	assert.Nil(t, hover(21))
}

func TestCompletion(t *testing.T) {
	e := newEditor(t)
	e.save("neighbour.roka", "")
	doc := e.address("game.roka")
	e.open(doc, variant+"piece fox {\n  step fo")
	complete := func(line, character uint32, label string) protocol.CompletionItem {
		result, err := e.Completion(t.Context(), &protocol.CompletionParams{TextDocumentPositionParams: at(doc, line, character)})
		require.NoError(t, err)
		items := result.(*protocol.CompletionList).Items
		i := slices.IndexFunc(items, func(item protocol.CompletionItem) bool { return item.Label == label })
		require.NotEqual(t, -1, i, "%s is not offered", label)
		return items[i]
	}
	assert.Equal(t, &protocol.TextEdit{Range: span(2, 7, 9), NewText: "fox_ways"}, complete(2, 9, "fox_ways").TextEdit)
	assert.Contains(t, complete(2, 3, "slide").Documentation.(*protocol.MarkupContent).Value, "any distance")
	assert.Equal(t, &protocol.TextEdit{Range: span(0, 9, 22), NewText: "tablut"}, complete(0, 12, "tablut").TextEdit)
	complete(0, 9, "neighbour")
}

func TestFormatting(t *testing.T) {
	e := newEditor(t)
	doc := e.address("game.roka")
	edits := func(text string) []protocol.TextEdit {
		e.open(doc, text)
		result, err := e.Formatting(t.Context(), &protocol.DocumentFormattingParams{TextDocument: named(doc)})
		require.NoError(t, err)
		return result
	}
	whole := protocol.Range{End: protocol.Position{Line: 1, Character: 12}}
	assert.Equal(t, []protocol.TextEdit{{Range: whole, NewText: "player a {\r\n  starts } # 🦊\r\n"}}, edits("player a{\r\nstarts} # 🦊"))
	assert.Empty(t, edits("player a\n"))
	assert.Empty(t, edits("player  a {"))
}

func TestSymbols(t *testing.T) {
	e := newEditor(t)
	doc := e.address("game.roka")
	e.open(doc, "player Fox { piece cub }\nrule hunt(ways) { jump ways }")
	result, err := e.DocumentSymbol(t.Context(), &protocol.DocumentSymbolParams{TextDocument: named(doc)})
	require.NoError(t, err)
	var names []string
	for _, symbol := range result.(protocol.SymbolInformationSlice) {
		names = append(names, symbol.Name)
	}
	assert.Equal(t, []string{"Fox", "cub", "hunt"}, names)
}
