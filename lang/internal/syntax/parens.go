package syntax

import (
	"slices"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/roka-games/roka/internal/diag"
)

// maxNesting bounds brackets within brackets, on which the parser recurses.
const maxNesting = 100

// checkNesting reports whether brackets nest within the limit.
func checkNesting(tokens []lexer.Token, diags *diag.List) bool {
	braces, parens := 0, 0
	for _, t := range tokens {
		switch {
		case is(t, "{"):
			braces++
		case is(t, "}"):
			braces = max(braces-1, 0)
		case is(t, "("):
			parens++
		case is(t, ")"):
			parens = max(parens-1, 0)
		}
		if braces+parens > maxNesting {
			diags.Errorf(t.Pos, "brackets are nested too deeply: the limit is %d", maxNesting).
				Hintf("name the inner parts, each in a `rule` or a `zone`")
			return false
		}
	}
	return true
}

func isBad(t lexer.Token) bool { return t.Type == tBad }

// pairParens turns each parenthesis that lacks a partner into tBad, and leaves
// out the newlines within the others.
func pairParens(tokens []lexer.Token, diags *diag.List) []lexer.Token {
	// until holds, for each opening parenthesis, the index at which it ends.
	until := make(map[int]int)
	var open []int
	for i, t := range tokens {
		switch last := len(open) - 1; {
		case diags.Full():
			return []lexer.Token{{Type: tBad, Pos: t.Pos}, lexer.EOFToken(t.Pos)}
		case is(t, "("):
			open = append(open, i)
		case is(t, ")") && last >= 0:
			until[open[last]], open = i, open[:last]
		case is(t, ")"):
			diags.Errorf(t.Pos, "this `)` closes nothing").Hintf("remove it, or add the `(` that opens it")
			tokens[i].Type = tBad
		case last >= 0 && endsParens(tokens, i):
			diags.Errorf(tokens[open[last]].Pos, "this `(` is never closed").Hintf("add a `)`")
			until[open[0]] = likelyEnd(tokens[:i], open[0])
			for _, j := range open {
				tokens[j].Type = tBad
			}
			open = nil
		}
	}
	out, enclosed := make([]lexer.Token, 0, len(tokens)), 0
	for i, t := range tokens {
		enclosed = max(enclosed, until[i])
		if !isNewline(t) || i >= enclosed {
			out = append(out, t)
		}
	}
	return out
}

// endsParens reports whether what starts at an index cannot be within parentheses.
func endsParens(tokens []lexer.Token, i int) bool {
	switch t := tokens[i]; {
	case t.EOF(), is(t, "{"), is(t, "}"), t.Type == tReserved && t.Value == "when":
		return true
	case isWord(t, "zone", "setting", "condition") && isNewline(tokens[i-1]):
		return tokens[i+1].Type == tWord && is(tokens[i+2], "=")
	}
	return false
}

// likelyEnd returns the newline that ends the statement round an index: the first
// that no deeper line follows.
func likelyEnd(tokens []lexer.Token, index int) int {
	start := index
	for start > 0 && !isNewline(tokens[start-1]) {
		start--
	}
	for i := index; i < len(tokens); i++ {
		if !isNewline(tokens[i]) {
			continue
		}
		next := slices.IndexFunc(tokens[i:], func(t lexer.Token) bool { return !isNewline(t) })
		if next < 0 || tokens[i+next].Pos.Column <= tokens[start].Pos.Column {
			return i
		}
		i += next
	}
	return len(tokens)
}
