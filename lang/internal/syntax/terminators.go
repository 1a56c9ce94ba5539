package syntax

import "github.com/alecthomas/participle/v2/lexer"

// joinLines leaves out the newlines that end no statement: those after another,
// and those before a line that goes on from the last.
func joinLines(tokens []lexer.Token) []lexer.Token {
	out := make([]lexer.Token, 0, len(tokens))
	for _, t := range tokens {
		switch afterNewline := len(out) > 0 && isNewline(out[len(out)-1]); {
		case isNewline(t) && (afterNewline || len(out) == 0):
		case afterNewline && continues(t):
			out[len(out)-1] = t
		default:
			out = append(out, t)
		}
	}
	return out
}

// insertTerminators leaves exactly one tEnd after each statement and none elsewhere.
// Lines must have been joined, and braces paired.
func insertTerminators(tokens []lexer.Token) []lexer.Token {
	out := make([]lexer.Token, 0, len(tokens))
	var pending *lexer.Token // the first tEnd since the last other token
	for i, t := range tokens {
		if t.Type == tEnd {
			if pending == nil {
				pending = &tokens[i]
			}
			continue
		}
		if last := len(out) - 1; last >= 0 && !is(out[last], "{") {
			switch {
			case pending != nil:
				out = append(out, *pending)
			case is(t, "}") || t.EOF() || is(out[last], "}"):
				out = append(out, lexer.Token{Type: tEnd, Pos: t.Pos})
			}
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
