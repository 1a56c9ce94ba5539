package syntax

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/internal/suggest"
)

// syntaxError is where the parser gave up, with the context that a message needs.
type syntaxError struct {
	tokens []lexer.Token
	// index is the token that does not fit, and start the first of its statement.
	index, start int
	// block is the keyword of the block round the statement, if any.
	block string
	// expected is what would have fitted, in words, if that is known.
	expected string
}

// keywords lists the words that start a statement in each kind of block.
var keywords = map[string][]string{
	"": {
		"game", "about", "board", "setup", "player", "piece", "rule", "zone", "setting", "wins", "loses", "draws", "test",
		"condition", "neutral", "forbid", "passes", "keeps", "returns", "without", "marker", "counter", "clock", "extends", "version",
		"rename", "colour", "color", "notation", "moves", "die", "dice", "trait", "notes", "family", "also", "for",
	},
	"player":  {"piece", "wins", "loses", "draws", "starts", "faces", "zone", "condition", "forbid", "passes", "keeps", "returns", "without", "moves", "direction"},
	"neutral": {"piece", "zone", "without"},
	"board":   {"grid", "hex", "hexagon", "rings", "turn", "point", "line", "direction", "blocks", "loops"},
}

// maxListed is how many keywords a hint lists. The commonest come first.
const maxListed = 13

// examples shows how each statement is written.
var examples = map[string]string{
	"game": `game "Fox and Geese"`, "extends": `game "More Geese" extends "fox-and-geese"`, "version": "version 1",
	"about": `about "The geese try to shut the fox in."`, "board": "board { grid 8x8 }", "setup": `setup """ ...a drawing... """`,
	"zone": "zone fort = c5:e7", "condition": "condition home = mine in fort", "setting": "setting fewest = 5",
	"player": "player fox { ... }", "neutral": "neutral walls { ... }", "starts": "starts", "faces": "faces north",
	"piece": `piece goose "G" at a1:g1 2 in hand { step }`, "rule": "rule march { slide orthogonal }",
	"wins": "wins by escape when king in corners", "loses": "loses by capture when no mine",
	"draws": "draws by exhaustion when no empty", "forbid": "forbid by check when mine in king in attacked",
	"passes": "passes when stuck", "keeps": "keeps captures", "returns": "returns captures", "without": "without goal repetition",
	"marker": "marker castling at a1 h1 until moved", "counter": "counter score per player = 0",
	"clock": "clock idle since capture or pawn", "test": `test "the fox jumps" { play "d4xd6" }`,
	"grid": "grid 7x7 without a1:b2", "hex": "hex 11x11", "hexagon": "hexagon 5", "rings": "rings 6 6 6",
	"turn": "turn b c by 30", "point": "point a1 at 0 0", "line": "line a1-b1-c1",
	"direction": "direction inward opposite outward { b1-a1 b2-a1 }", "rename": "rename piece goose to hen",
	"colour": `colour fox = "#d9731a"`, "color": `color fox = "#d9731a"`, "notation": "notation { moves short }",
	"moves": "moves { choose empty then create stone }", "die": "die pips = 1 to 6", "dice": "dice throw = 4 of 0, 1",
	"trait": "trait size = tall or short", "blocks": "blocks 3x3", "loops": "loops b1-a2 c1-a3",
	"notes": `notes "The old book gives no start, so this one is rebuilt."`, "family": `family "Hunts"`,
	"also": `also "Othello", "Reversi"`, "for": "for beginners",
}

const moveExample = "a move is written like `step north to empty then again if hand > 0`"

// blockHints says what the blocks that have no keywords hold.
var blockHints = map[string]string{
	"piece":     moveExample,
	"rule":      moveExample,
	"moves":     moveExample,
	"test":      "a test has lines like `play \"d4-d5\"` and `winner fox`",
	"notation":  "a notation has lines like `moves short` and `name \"O-O\" for castle east`",
	"direction": "a direction lists its links, like `b1-a1 b2-a1`",
}

// locate finds the token at which the parser gave up.
func locate(tokens []lexer.Token, err error) syntaxError {
	e := syntaxError{tokens: tokens}
	if failure, ok := errors.AsType[participle.Error](err); ok {
		e.expected = expectation(failure.Message())
		e.index = max(0, slices.IndexFunc(tokens, func(t lexer.Token) bool { return t.Pos.Offset >= failure.Position().Offset }))
	}
	starts := enclosing(tokens, e.index)
	if is(tokens[starts[len(starts)-1]], "}") {
		starts = starts[:len(starts)-1]
	}
	e.start = starts[len(starts)-1]
	if len(starts) > 1 {
		e.block = tokens[starts[len(starts)-2]].Value
	}
	if e.inMoves() && e.expected == "" {
		e.expected = "an action"
	}
	return e
}

// at returns the token some places after the one that does not fit, or else the
// zero token.
func (e syntaxError) at(offset int) lexer.Token {
	if i := e.index + offset; i >= e.start && i < len(e.tokens) {
		return e.tokens[i]
	}
	return lexer.Token{}
}

// head returns the statement up to its block or its end.
func (e syntaxError) head() []lexer.Token {
	rest := e.tokens[e.start:]
	return rest[:slices.IndexFunc(rest, func(t lexer.Token) bool { return t.Type == tEnd || is(t, "{") })]
}

func (e syntaxError) keyword() string {
	if t := e.tokens[e.start]; t.Type == tWord {
		return t.Value
	}
	return ""
}

// hasKeyword reports whether the statement starts as one in its block may.
func (e syntaxError) hasKeyword() bool { return slices.Contains(keywords[e.block], e.keyword()) }

// meantKeyword returns the keyword that the statement's first word is a typo for.
func (e syntaxError) meantKeyword() (string, bool) {
	known := keywords[e.block]
	if e.index != e.start || e.keyword() == "" || e.hasKeyword() || is(e.at(1), "=") {
		return "", false
	}
	if meant := keywordSynonyms[e.keyword()]; slices.Contains(known, meant) {
		return meant, true
	}
	meant, ok := suggest.Nearest(e.keyword(), known)
	return meant, ok && meant != "for" // It is near to too many names.
}

func (e syntaxError) inMoves() bool { return blockHints[e.block] == moveExample }

// outOfPlace reports whether the statement belongs outside the block it is in.
func (e syntaxError) outOfPlace() bool {
	return contents[e.block] != "" && !e.hasKeyword() && !isOwnWord(e.block, e.keyword()) && slices.Contains(keywords[""], e.keyword())
}

// isOwnWord reports whether a keyword of the file has a meaning of its own in a block.
func isOwnWord(block, keyword string) bool {
	return keyword == "without" || block == "notation" && keyword == "moves"
}

// contents says what the blocks hold that no statement of the game's may be in.
var contents = map[string]string{
	"piece": "a piece's moves", "rule": "a rule's moves", "moves": "a player's moves", "board": "the parts of the board",
	"test": "the lines of a test", "direction": "a direction's links", "notation": "the lines of a notation",
}

func (e syntaxError) diagnostic() *diag.Diagnostic {
	t := e.at(0)
	d := &diag.Diagnostic{Pos: t.Pos, Message: misplaced(t, e.expected), Hint: blockHints[e.block]}
	known, hasKeywords := keywords[e.block]
	switch example := examples[e.keyword()]; {
	case e.outOfPlace():
		d.Pos, d.Message = e.tokens[e.start].Pos, fmt.Sprintf("`%s` cannot stand among %s", e.keyword(), contents[e.block])
		return d.Hintf("move it out of this block, or close the block before it with `}`")
	case e.index == e.start:
		d.Message = describe(t) + " cannot start a line here"
		if hasKeywords {
			d.Hintf("a line here starts with one of: %s; a remark starts with `#`", strings.Join(known[:min(len(known), maxListed)], ", "))
		}
		if meant, ok := e.meantKeyword(); ok {
			return d.Hintf("did you mean `%s`?", meant)
		}
	case hasKeywords && example != "":
		d.Hintf("write it like `%s`", example)
	}
	d.Hint = cmp.Or(e.hint(), d.Hint)
	return d
}

func misplaced(t lexer.Token, expected string) string {
	ended := t.Type == tEnd || t.EOF()
	switch {
	case ended && expected != "":
		return expected + " is missing here"
	case ended:
		return "something is missing here"
	case expected == "" || expected == theEnd:
		return describe(t) + " does not belong here"
	}
	return fmt.Sprintf("%s should come here, not %s", expected, describe(t))
}

func describe(t lexer.Token) string {
	switch {
	case t.Type == tString || t.Type == tText:
		return "a text in quotes"
	case t.Value == "`":
		return "a backquote"
	case t.Value == "\n":
		return "a new line"
	case t.Type == tPunct && strings.ContainsFunc(t.Value, func(r rune) bool { return !unicode.IsGraphic(r) }):
		return fmt.Sprintf("the invisible character %U", []rune(t.Value)[0])
	}
	return "`" + t.Value + "`"
}

const (
	aName  = "a name"
	theEnd = "the end of the line"
)

// productions puts the grammar's names into words.
var productions = map[string]string{
	"Name": aName, "<end>": theEnd, "Expr": "a value", "Amount": "a number", "Cell": "a cell", "Range": "a cell", "Path": "a row of cells",
	"Number": "a number", "<number>": "a number", "Size": "a size such as 8x8", "String": "a text in quotes",
	"Drawing": `a drawing between """ and """`, "Block": "`{`", "Param": aName, "Figure": "a figure's name or an emoji in quotes",
	"Sequence": "an action", "Fallback": "an action", "Term": "an action",
}

var firstExpected = regexp.MustCompile(`^unexpected token "(?:[^"\\]|\\.)*" \(expected ("[^"]+"|<\w+>|\w+)`)

// expectation returns, in words, the first thing that a parser's message says
// was expected, unless that was a choice.
func expectation(message string) string {
	match := firstExpected.FindStringSubmatch(message)
	switch {
	case match == nil:
		return ""
	case strings.HasPrefix(match[1], `"`):
		return "`" + strings.Trim(match[1], `"`) + "`"
	}
	return productions[match[1]]
}
