package syntax

import (
	"maps"
	"slices"
	"strings"

	"github.com/alecthomas/participle/v2/lexer"
)

// maxLost bounds the names that one statement is taken to have declared.
const maxLost = 40

// Recovery records what error recovery skipped or guessed. Whatever could follow from
// that is not an error of its own.
type Recovery struct {
	// names holds what the lost statements may have declared.
	names map[string]bool
	// LostBoard says that the board, or a part of it, may be lost. LostPieces says the
	// same of a player, a piece, or where pieces start.
	LostBoard, LostPieces bool
	// LostName says that something lacks its name, which may then be any.
	LostName bool
	// guessed holds the heads of statements that were read by guesswork.
	guessed []Span
}

// Add merges in the record of another file.
func (r *Recovery) Add(more Recovery) {
	r.AssumeDeclared(slices.Collect(maps.Keys(more.names))...)
	r.guessed = append(r.guessed, more.guessed...)
	r.LostBoard, r.LostPieces, r.LostName = r.LostBoard || more.LostBoard, r.LostPieces || more.LostPieces, r.LostName || more.LostName
}

// AssumeDeclared takes some names to have been declared. It leaves copies as they were.
func (r *Recovery) AssumeDeclared(names ...string) {
	r.names = maps.Clone(r.names)
	for _, name := range names {
		r.lose(name)
	}
}

func (r *Recovery) lose(name string) {
	if r.names == nil {
		r.names = make(map[string]bool)
	}
	r.names[name] = true
}

// Lost reports whether a name may have been declared in what was skipped.
func (r *Recovery) Lost(name string) bool { return r.names[name] }

// Guessed reports whether a place was read by guesswork.
func (r *Recovery) Guessed(pos Pos) bool {
	return slices.ContainsFunc(r.guessed, func(s Span) bool { return s.Pos.Offset <= pos.Offset && pos.Offset < s.EndPos.Offset })
}

// record notes what may be lost with a statement that has an error.
func (r *Recovery) record(e syntaxError, statement []lexer.Token) {
	head, first := e.head(), statement[0]
	unknown := r.Guessed(first.Pos) || !e.hasKeyword() && !e.outOfPlace()
	switch {
	case e.block == "board" || e.block == "direction" || isWord(first, "board") && !e.inMoves():
		r.LostBoard = true
		r.loseWords(statement)
	case (e.inMoves() || e.block == "test" || e.block == "notation") && !e.outOfPlace():
	case unknown:
		hasBlock := len(statement) > len(head)+1
		r.LostPieces, r.LostBoard = true, r.LostBoard || e.block == "" && (hasBlock || slices.ContainsFunc(head, showsBoard))
		r.loseWords(statement)
	case isWord(first, "trait"): // Its values are names too, and are parts of the names of pieces.
		r.LostPieces, r.LostName = true, true
	case isWord(first, "direction"):
		r.loseWords(head)
	case isWord(first, "player", "neutral", "piece", "setup", "faces", "rename", "without", "moves"):
		r.LostPieces = true
		r.loseDeclared(e)
	case isWord(first, "zone", "condition", "setting", "rule", "marker", "counter", "clock", "die", "dice"):
		r.loseDeclared(e)
	}
}

// loseDeclared loses the name after a keyword, with any parameters.
func (r *Recovery) loseDeclared(e syntaxError) {
	names := e.head()[1:]
	if i := slices.IndexFunc(names, func(t lexer.Token) bool { return is(t, "=") }); i >= 0 && e.keyword() != "rule" {
		names = names[:i]
	}
	r.loseWords(names)
	if e.expected != aName || e.index != e.start+1 {
		return
	}
	// What stands in the place of the name may be it, as a cell or in quotes.
	t := e.at(0)
	r.lose(strings.ToLower(t.Value))
	r.LostName = r.LostName || t.Type == tPunct || t.Type == tEnd || e.keyword() == "piece"
}

func (r *Recovery) loseWords(tokens []lexer.Token) {
	for _, t := range tokens[:min(len(tokens), maxLost)] {
		if t.Type == tWord {
			r.lose(t.Value)
		}
	}
}

func showsBoard(t lexer.Token) bool {
	return t.Type == tSize || t.Type == tText || isWord(t, "board") || isWord(t, keywords["board"]...)
}
