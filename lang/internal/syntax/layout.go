package syntax

import (
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/roka-games/roka/lang/internal/problem"
)

// maxNesting bounds brackets within brackets, on which the parser recurses.
const maxNesting = 100

// bracket is an opening bracket that waits for its partner.
type bracket struct {
	lexer.Token
	// indent is the column at which the bracket's line starts.
	indent int
}

// checkBrackets reports whether brackets pair up and nest within the limit.
func checkBrackets(tokens []lexer.Token, problems *problem.List) bool {
	var open []bracket
	var suspect *bracket // the first whose block ends, to judge by indentation, before it is closed
	indent := 0
	for i, t := range tokens {
		if i == 0 || tokens[i-1].Type == tEnd && tokens[i-1].Value == "\n" {
			indent = t.Pos.Column
			if n := len(open); suspect == nil && n > 0 && outdents(t, open[n-1]) {
				last := open[n-1]
				suspect = &last
			}
		}
		last := len(open) - 1
		switch {
		case last >= 0 && open[last].Value == "(" && (is(t, "{") || is(t, "}") || t.EOF()):
			problems.Addf(open[last].Pos, "this `(` is never closed").Hintf("add a `)`")
			return false
		case is(t, "{") || is(t, "("):
			if open = append(open, bracket{t, indent}); len(open) > maxNesting {
				problems.Addf(t.Pos, "brackets are nested too deeply: the limit is %d", maxNesting)
				return false
			}
		case is(t, "}") && last < 0, is(t, ")") && (last < 0 || open[last].Value != "("):
			problems.Addf(t.Pos, "this `%s` closes nothing", t.Value).Hintf("remove it, or add the bracket that opens it")
			return false
		case is(t, "}") || is(t, ")"):
			open = open[:last]
		}
	}
	if len(open) == 0 {
		return true
	}
	if suspect == nil {
		suspect = &open[len(open)-1]
	}
	problems.Addf(suspect.Pos, "this `{` is never closed").Hintf("add a `}` where the block ends")
	return false
}

// outdents reports whether a line that starts with t looks to be outside a block.
func outdents(t lexer.Token, block bracket) bool {
	switch {
	case block.Value != "{" || t.Type == tEnd || t.Type == tText:
		return false
	case is(t, "}"):
		return t.Pos.Column < block.indent
	}
	return t.Pos.Column <= block.indent
}

// terminate leaves exactly one tEnd after each statement and none elsewhere.
// Brackets must be known to pair up.
func terminate(tokens []lexer.Token) []lexer.Token {
	out := make([]lexer.Token, 0, len(tokens))
	var pending *lexer.Token // the first tEnd since the last other token
	parens := 0
	for i, t := range tokens {
		if t.Type == tEnd {
			if pending == nil {
				pending = &tokens[i]
			}
			continue
		}
		if last := len(out) - 1; last >= 0 && !is(out[last], "{") {
			switch {
			case pending != nil && (pending.Value == ";" || parens == 0 && !continues(t)):
				out = append(out, *pending)
			case is(t, "}") || t.EOF() || is(out[last], "}"):
				out = append(out, lexer.Token{Type: tEnd, Pos: t.Pos})
			}
		}
		if is(t, "(") {
			parens++
		} else if is(t, ")") {
			parens--
		}
		out, pending = append(out, t), nil
	}
	return out
}

// continues reports whether a line that starts with t goes on from the one
// before.
func continues(t lexer.Token) bool {
	switch t.Type {
	case tReserved:
		return t.Value != "no" && t.Value != "not"
	case tPreposition:
		return t.Value != "if"
	}
	return t.Type == tText || is(t, "{")
}

// statementEnd returns the index after the tEnd of the statement that starts at
// an index.
func statementEnd(tokens []lexer.Token, start int) int {
	depth := 0
	for i := start; i < len(tokens); i++ {
		switch t := tokens[i]; {
		case is(t, "{"):
			depth++
		case is(t, "}"):
			depth--
		case t.Type == tEnd && depth == 0:
			return i + 1
		}
	}
	return len(tokens)
}

// enclosing returns where the statements that hold a token start, the outermost
// first.
func enclosing(tokens []lexer.Token, index int) []int {
	starts := []int{0}
	for i, t := range tokens[:index] {
		switch {
		case is(t, "{"):
			starts = append(starts, i+1)
		case is(t, "}"):
			starts = starts[:len(starts)-1]
		case t.Type == tEnd:
			starts[len(starts)-1] = i + 1
		}
	}
	return starts
}
