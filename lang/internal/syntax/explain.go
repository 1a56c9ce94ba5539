package syntax

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/roka-games/roka/lang/internal/problem"
)

// mistake is where the parser gave up, for putting into a rulebook's words.
type mistake struct {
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
		"rename", "colour", "color",
	},
	"player":  {"piece", "wins", "loses", "draws", "starts", "faces", "zone", "condition", "forbid", "passes", "keeps", "returns", "without"},
	"neutral": {"piece", "zone", "without"},
	"board":   {"grid", "hex", "hexagon", "rings", "turn", "point", "line", "direction"},
}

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
	"colour": `colour fox = "#d9731a"`, "color": `color fox = "#d9731a"`,
}

// blockHints says what the blocks that have no keywords hold.
var blockHints = map[string]string{
	"piece":     "a move is written like `step north to empty then again if hand > 0`",
	"rule":      "a move is written like `step north to empty then again if hand > 0`",
	"test":      "a test has lines like `play \"d4-d5\"` and `winner fox`",
	"direction": "a direction lists its links, like `b1-a1 b2-a1`",
}

func (m mistake) keyword() string {
	if t := m.tokens[m.start]; t.Type == tWord {
		return t.Value
	}
	return ""
}

func (m mistake) inMoves() bool { return m.block == "piece" || m.block == "rule" }

// statementInMoves reports whether a line of moves starts like a statement that
// belongs outside them.
func (m mistake) statementInMoves() bool {
	return m.inMoves() && slices.Contains(keywords[""], m.keyword())
}

func (m mistake) explain() *problem.Problem {
	t := m.tokens[m.index]
	if m.inMoves() && m.expected == "" {
		m.expected = "an action"
	}
	p := &problem.Problem{Pos: t.Pos, Message: misplaced(t, m.expected), Hint: blockHints[m.block]}
	known, hasKeywords := keywords[m.block]
	switch example := examples[m.keyword()]; {
	case m.statementInMoves():
		p.Pos, p.Message = m.tokens[m.start].Pos, fmt.Sprintf("`%s` cannot stand among a %s's moves", m.keyword(), m.block)
		return p.Hintf("move it out of this block")
	case m.index == m.start && hasKeywords:
		p.Message = describe(t) + " cannot start a line here"
		p.Hintf("a line here starts with one of: %s", strings.Join(known, ", ")).Suggest(t.Value, known)
	case m.index == m.start:
		p.Message = describe(t) + " cannot start a line here"
	case hasKeywords && example != "":
		p.Hintf("write it like `%s`", example)
	}
	if hint := m.slip(); hint != "" {
		p.Hint = hint
	}
	return p
}

// slip returns a hint if the mistake is one of the usual ones.
func (m mistake) slip() string {
	t, before := m.tokens[m.index], m.tokens[max(m.index-1, 0)]
	switch {
	case is(t, ":") && m.expected == "`=`", is(t, "=="):
		return fmt.Sprintf("write `=` in place of `%s`", t.Value)
	case t.Type == tPunct && strings.ContainsAny(t.Value, "“”„‘’'«»"):
		return `put text in straight double quotes: "..."`
	case is(t, ",") && before.Type == tCell:
		return "list cells with spaces between them, and no commas"
	case is(t, "-") && before.Type == tWord:
		return "join the words of a name with `_`"
	case t.Type == tCell && m.expected == aName:
		return "a letter followed by digits is a cell, and cannot be a name"
	case (t.Type == tReserved || t.Type == tPreposition) && m.expected == aName:
		return fmt.Sprintf("`%s` is a reserved word, and cannot be a name", t.Value)
	case t.Type == tEnd && (before.Type == tReserved || before.Type == tPreposition) && t.Value == "\n" && continues(before):
		return fmt.Sprintf("to go on in the next line, start that line with `%s`", before.Value)
	case t.Type == tWord && m.expected == theEnd && m.inMoves():
		return "join two actions with `then`, and two directions or sets with `or`"
	}
	return ""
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
	"Name": aName, "<end>": theEnd, "Expr": "a value", "Cell": "a cell", "Range": "a cell", "Path": "a row of cells",
	"Number": "a number", "<number>": "a number", "Size": "a size such as 8x8", "String": "a text in quotes",
	"Drawing": `a drawing between """ and """`, "Block": "`{`", "Param": aName,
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
