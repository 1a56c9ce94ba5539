package syntax

import (
	"cmp"
	"slices"
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/roka-games/roka/internal/diag"
)

// slip returns a diagnostic for the common mistakes where what the parser expected is no
// guide to what was meant, or else nil.
func (e syntaxError) slip() *diag.Diagnostic {
	if e.block == "test" || e.index == e.start {
		return nil
	}
	return cmp.Or(e.misspeltCell(), e.missingAt(), e.missingComma())
}

// misspeltCell recognises `4d` and `d 4` where the second half has been taken for the
// number in `N in hand`.
func (e syntaxError) misspeltCell() *diag.Diagnostic {
	switch first, second := e.at(-2), e.at(-1); {
	case e.expected != "`in`":
	case first.Type == tNumber && isLetter(second) && adjoin(first, second):
		return diag.New(diag.Error, first.Pos, "`%s%s` is not a cell", first.Value, second.Value).
			Hintf("a cell's letter comes first: `%s%s`", second.Value, first.Value)
	case isWord(e.at(-3), "at") && isLetter(first) && second.Type == tNumber:
		return diag.New(diag.Error, first.Pos, "`%s %s` is not a cell", first.Value, second.Value).
			Hintf("write a cell with no space in it: `%s%s`", first.Value, second.Value)
	}
	return nil
}

// placeWords are those that people try in place of `at`.
var placeWords = []string{"on", "in", "from", "to", "upon", "onto", "within", "starts", "start", "starting", "begins", "stands", "placed"}

// missingAt recognises the other ways to say where a piece or a marker starts.
func (e syntaxError) missingAt() *diag.Diagnostic {
	before := e.tokens[e.start:e.index]
	if !e.hasKeyword() || e.keyword() != "piece" && e.keyword() != "marker" || slices.ContainsFunc(before, func(t lexer.Token) bool { return isWord(t, "at") }) {
		return nil
	}
	// A word after the name is taken for a number in hand, so the error may come after it.
	isPlaceWord := func(i int) bool {
		return i >= e.start+2 && slices.Contains(placeWords, e.tokens[i].Value) && e.tokens[i].Type != tString
	}
	first := e.index
	for isPlaceWord(first - 1) {
		first--
	}
	var words []string
	next := first
	for ; isPlaceWord(next); next++ {
		words = append(words, e.tokens[next].Value)
	}
	d := &diag.Diagnostic{Pos: e.tokens[first].Pos, Message: misplaced(e.tokens[first], "")}
	switch t := e.tokens[next]; {
	case words == nil || !startsExpr(t) || t.Type == tNumber || isWord(t, "hand"):
		return nil
	case isWord(t, "at"):
		return d.Hintf("leave out `%s`", strings.Join(words, " "))
	}
	return d.Hintf("write `at` in place of `%s`, before the cells where it starts", strings.Join(words, " "))
}

// takeOneValue are the standard words in whose brackets a comma is never the remedy.
var takeOneValue = []string{
	"count", "connected", "repeated", "opposite", "hand", "rank", "side", "lowest_rank", "highest_rank", "lowest_file", "highest_file",
}

// missingComma recognises two values side by side in the brackets of a call.
func (e syntaxError) missingComma() *diag.Diagnostic {
	before, t := e.at(-1), e.at(0)
	if e.expected != "`)`" || !startsExpr(t) || e.bracketHint() != "" || e.cellHint() != "" || isWord(t, copulas...) || isWord(t, "at", "fills") {
		return nil
	}
	open, depth := e.index, 1
	for ; open > e.start && depth > 0; open-- {
		if is(e.tokens[open-1], ")") {
			depth++
		} else if is(e.tokens[open-1], "(") {
			depth--
		}
	}
	if open == e.start {
		return nil
	}
	name := e.tokens[open-1]
	if name.Type != tWord || !adjoin(name, e.tokens[open]) || isWord(name, takeOneValue...) {
		return nil
	}
	return diag.New(diag.Error, t.Pos, "a comma is missing between %s and %s", describe(before), describe(t)).
		Hintf("put commas between the values of `%s`; to make one value of two sets or directions, join them with `or`", name.Value)
}

// adjoin reports whether two tokens have no space between them.
func adjoin(a, b lexer.Token) bool { return a.Pos.Offset+len(a.Value) == b.Pos.Offset }
