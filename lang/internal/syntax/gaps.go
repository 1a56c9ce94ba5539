package syntax

import (
	"maps"
	"slices"
	"strings"

	"github.com/alecthomas/participle/v2/lexer"
)

// maxLost bounds the names that one statement is taken to have declared.
const maxLost = 40

// Gaps is what a ruleset may lack because some of it could not be read. Whatever
// could follow from a gap is not a mistake of its own.
type Gaps struct {
	// names holds what the lost statements may have declared.
	names map[string]bool
	// Board says that the board, or a part of it, may be lost. Cast says the same of
	// a player, a piece, or where pieces start.
	Board, Cast bool
	// Nameless says that something lacks its name, which may then be any.
	Nameless bool
	// guessed holds the heads of statements that were read by guesswork.
	guessed []Span
}

// Add takes in the gaps of another file.
func (g *Gaps) Add(more Gaps) {
	g.Trust(slices.Collect(maps.Keys(more.names))...)
	g.guessed = append(g.guessed, more.guessed...)
	g.Board, g.Cast, g.Nameless = g.Board || more.Board, g.Cast || more.Cast, g.Nameless || more.Nameless
}

// Trust takes some names to have been declared. It leaves copies as they were.
func (g *Gaps) Trust(names ...string) {
	g.names = maps.Clone(g.names)
	for _, name := range names {
		g.lose(name)
	}
}

func (g *Gaps) lose(name string) {
	if g.names == nil {
		g.names = make(map[string]bool)
	}
	g.names[name] = true
}

// Lost reports whether a name may have been declared in a gap.
func (g *Gaps) Lost(name string) bool { return g.names[name] }

// Guessed reports whether a place was read by guesswork.
func (g *Gaps) Guessed(pos Pos) bool {
	return slices.ContainsFunc(g.guessed, func(s Span) bool { return s.Pos.Offset <= pos.Offset && pos.Offset < s.EndPos.Offset })
}

// record notes what may be lost with a statement that has a mistake.
func (g *Gaps) record(m mistake, statement []lexer.Token) {
	head, first := m.head(), statement[0]
	unknown := g.Guessed(first.Pos) || !m.hasKeyword() && !m.outOfPlace()
	switch {
	case m.block == "board" || m.block == "direction" || isWord(first, "board") && !m.inMoves():
		g.Board = true
		g.loseWords(statement)
	case (m.inMoves() || m.block == "test") && !m.outOfPlace():
	case unknown:
		hasBlock := len(statement) > len(head)+1
		g.Cast, g.Board = true, g.Board || m.block == "" && (hasBlock || slices.ContainsFunc(head, showsBoard))
		g.loseWords(statement)
	case isWord(first, "player", "neutral", "piece", "setup", "faces", "rename", "without"):
		g.Cast = true
		g.loseDeclared(m)
	case isWord(first, "zone", "condition", "setting", "rule", "marker", "counter", "clock"):
		g.loseDeclared(m)
	}
}

// loseDeclared loses the name after a keyword, with any parameters.
func (g *Gaps) loseDeclared(m mistake) {
	names := m.head()[1:]
	if i := slices.IndexFunc(names, func(t lexer.Token) bool { return is(t, "=") }); i >= 0 && m.keyword() != "rule" {
		names = names[:i]
	}
	g.loseWords(names)
	if m.expected != aName || m.index != m.start+1 {
		return
	}
	// What stands in the place of the name may be it, as a cell or in quotes.
	t := m.at(0)
	g.lose(strings.ToLower(t.Value))
	g.Nameless = g.Nameless || t.Type == tPunct || t.Type == tEnd || m.keyword() == "piece"
}

func (g *Gaps) loseWords(tokens []lexer.Token) {
	for _, t := range tokens[:min(len(tokens), maxLost)] {
		if t.Type == tWord {
			g.lose(t.Value)
		}
	}
}

func showsBoard(t lexer.Token) bool {
	return t.Type == tSize || t.Type == tText || isWord(t, "board") || isWord(t, keywords["board"]...)
}
