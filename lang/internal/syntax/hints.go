package syntax

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/participle/v2/lexer"
)

// keywordSynonyms holds the words that people try in place of a keyword.
var keywordSynonyms = map[string]string{
	"title": "game", "name": "game", "description": "about", "side": "player", "team": "player", "area": "zone", "region": "zone",
	"set": "setting", "let": "setting", "option": "setting", "facing": "faces", "begins": "starts", "first": "starts",
	"size": "grid", "square": "grid", "inherits": "extends", "move": "moves", "roll": "dice", "attribute": "trait",
	"alias": "also", "aka": "also", "category": "family", "history": "notes",
}

// foreignOperators holds the signs that people bring from elsewhere, and ours for each.
var foreignOperators = map[string]string{
	"==": "=", "&": "and", "|": "or", "!": "not", "≤": "<=", "≥": ">=", "≠": "!=", "<>": "!=", "=<": "<=", "=>": ">=",
}

// hint returns a hint if the error is one of the usual ones.
func (e syntaxError) hint() string {
	if e.index == e.start {
		return e.startHint()
	}
	if is(e.at(-1), "/") && (is(e.at(0), "/") || is(e.at(0), "*")) {
		return commentHint
	}
	if e.block == "test" && isWord(e.tokens[e.start], "position", "play", "legal", "allows", "refuses", "reaches") {
		return fmt.Sprintf("put all that follows `%s` in double quotes", e.keyword())
	}
	return cmp.Or(e.phraseHint(), e.moveHint(), e.bracketHint(), e.operatorHint(), e.cellHint(), e.nameHint(), e.statementHint(), e.wordHint())
}

// startHint recognises the lines that start with the wrong thing.
func (e syntaxError) startHint() string {
	t, next := e.at(0), e.at(1)
	switch {
	case is(t, "/") || is(t, "%") || is(t, "-") && is(next, "-"):
		return commentHint
	case t.Type == tWord && is(next, "=") && e.block != "board":
		return fmt.Sprintf("say what it is: `setting %[1]s = ...` for a number or directions, `zone %[1]s = ...` for cells", t.Value)
	case t.Type == tSize && e.block == "board":
		return fmt.Sprintf("write `grid %s`", t.Value)
	case isWord(t, keywords["board"]...):
		return "it belongs in the board's block, as in `board { grid 8x8 }`"
	case isWord(t, "without", "only") && e.block == "board":
		return "put it on the line of the grid, as in `grid 7x7 without a1:b2`"
	case isWord(t, "with", "edges", "points") && e.block == "board":
		return "put it on the line of the grid, as in `grid 9x9 with edges` or `grid 9x9 on points`"
	case isWord(t, "step", "slide", "jump", "hop", "drop", "must", "chain", "flank") && e.block != "board":
		return "a move belongs in a piece's block, as in `piece fox { step }`"
	case isWord(t, "choose", "sow", "use") && e.block != "board":
		return fmt.Sprintf("a move belongs in a block of moves, as in `%s`", examples["moves"])
	case isWord(t, "at") && e.block != "board":
		return "put it on the line of its piece, as in `piece fox at d4`"
	case t.Type == tWord && isWord(next, "wins", "loses", "starts", "faces"):
		return fmt.Sprintf("start the line with `%s`, and put it in the block of `player %s`", next.Value, t.Value)
	case is(t, ".") && e.block == "board":
		return `a drawn board has no braces: write board """, the drawing, and """`
	case is(t, "."):
		return `a drawing stands between """ and """`
	case t.Type == tPreposition && t.Value == "if" && e.inMoves():
		return "the action comes first, on the same line, as in `drop if hand > 0`"
	case t.Type == tString && e.block == "test":
		return fmt.Sprintf("say what the test does with it, as in `play %q`", "d4-d5")
	}
	return e.operatorHint()
}

const commentHint = "a remark starts with `#`"

// phraseHint recognises the phrases of a rulebook that have a word of their own here.
func (e syntaxError) phraseHint() string {
	says := func(words ...string) bool {
		return slices.ContainsFunc(e.head(), func(t lexer.Token) bool { return isWord(t, words...) })
	}
	switch goal := slices.Contains([]string{"wins", "loses", "draws", "passes"}, e.keyword()) && e.expected == theEnd; {
	case e.inMoves() && (e.keyword() == "can" || e.keyword() == "may"):
		return fmt.Sprintf("leave out `%s`: a move is optional unless it says `must`", e.keyword())
	case goal && says("stuck", "can", "cannot", "blocked", "trapped"):
		return "`stuck` stands alone, for the player whose goal it is; one who cannot move loses anyway, unless a goal says otherwise"
	case goal && isWord(e.at(0), "row", "line"):
		return "three in a row is written `row(3)`"
	case e.keyword() == "draws" && isWord(e.at(0), "after"):
		return "count the moves with `clock idle since capture`, and write `draws when idle >= 40`"
	}
	return ""
}

// moveHint recognises the English that people put into a move.
func (e syntaxError) moveHint() string {
	before, t := e.at(-1), e.at(0)
	switch afterAction := e.index == e.start+1 && before.Type == tWord; {
	case !e.inMoves():
	case isWord(t, "unless") || isWord(before, "unless"):
		return "write `if not` in place of `unless`"
	case t.Value == "in" && slices.Contains([]string{"if", "not", "and"}, before.Value):
		return "for where the moving piece is, write `here in ...`"
	case afterAction && (t.Value == "or" || t.Value == "and"):
		return "give each way to move a line of its own, or join two actions of one move with `then`"
	case afterAction && t.Value == "except":
		return "say what to leave it out of: write `all except ...`"
	}
	return ""
}

// bracketHint recognises the standard words that people use without their brackets.
func (e syntaxError) bracketHint() string {
	before, t := e.at(-1), e.at(0)
	takesValues := isWord(before, "beside", "count", "row", "rank", "side", "repeated", "connected", "opposite")
	if takesValues && (t.Type == tWord || t.Type == tNumber || t.Type == tCell) && (e.expected == theEnd || e.expected == "`)`") {
		return fmt.Sprintf("put what follows `%s` in brackets: `%[1]s(%s)`", before.Value, t.Value)
	}
	return ""
}

// operatorHint recognises the signs that people use in place of ours.
func (e syntaxError) operatorHint() string {
	before, t := e.at(-1), e.at(0)
	if t.Type != tPunct {
		return ""
	}
	for _, sign := range []string{before.Value + t.Value, t.Value} {
		if ours, ok := foreignOperators[sign]; ok {
			return fmt.Sprintf("write `%s` in place of `%s`", ours, sign)
		}
	}
	switch {
	case is(t, ":") && e.expected == "`=`":
		return "write `=` in place of `:`"
	case is(t, ":") && e.expected == productions["String"] && e.at(1).Type != tString:
		return fmt.Sprintf("leave out the `:`, and put the text in double quotes, as in `%s`", examples[e.keyword()])
	case strings.ContainsAny(t.Value, "‘’‚'`"):
		return `put text in double quotes: "..."`
	case is(t, "/") && (is(e.at(1), "/") || is(e.at(1), "*")):
		return commentHint
	case is(t, "[") && (e.keyword() == "zone" || e.at(1).Type == tCell):
		return "list cells with spaces between them, and no brackets"
	case is(t, "{") && is(before, "="):
		return "list cells with spaces between them, and no braces"
	case is(t, ".") && e.at(1).Type == tEnd:
		return "a line ends without a full stop"
	case is(t, ",") && before.Type == tWord && e.inMoves():
		return "join two directions or sets with `or`, and give each way to move a line of its own"
	case (is(t, ":") || is(t, "=")) && e.keyword() != "" && (e.index <= e.start+2 || before.Value == "at" || before.Value == "when") && e.expected != aName:
		return fmt.Sprintf("leave out the `%s`", t.Value)
	}
	return ""
}

// cellHint recognises the wrong ways to write cells and sizes.
func (e syntaxError) cellHint() string {
	before, t, next := e.at(-1), e.at(0), e.at(1)
	switch {
	case is(t, ",") && before.Type == tCell:
		return "list cells with spaces between them, and no commas"
	case before.Type == tCell && (is(t, ".") && is(next, ".") || is(t, "…") || t.Value == "to" && next.Type == tCell):
		return "write the cells from one corner to another with `:`, as in `a1:c3`"
	case before.Type == tNumber && adjoin(before, t) && isLetter(t):
		return fmt.Sprintf("a cell's letter comes first: `%s%s`", t.Value, before.Value)
	case isLetter(before) && t.Type == tNumber:
		return fmt.Sprintf("write a cell with no space in it: `%s%s`", before.Value, t.Value)
	case (e.keyword() == "grid" || e.keyword() == "hex") && e.expected == "`by`":
		return fmt.Sprintf("join lengths that have names with `by`, as in `%s size by size`", e.keyword())
	case isWord(before, "grid", "hex") && t.Type == tNumber:
		return fmt.Sprintf("write the width and the height with `x` and no spaces, as in `%s %[2]sx%[2]s`", before.Value, t.Value)
	}
	return ""
}

func isLetter(t lexer.Token) bool { return t.Type == tWord && len([]rune(t.Value)) == 1 }

// nameHint recognises what cannot be a name.
func (e syntaxError) nameHint() string {
	before, t := e.at(-1), e.at(0)
	declaring := e.index == e.start+2 && before.Type == tWord && e.hasKeyword() && e.keyword() != "piece" || e.at(-2).Value == "by"
	switch {
	case is(t, "-") && before.Type == tWord, declaring && t.Type == tWord && e.at(1).Type != tEnd && e.at(1).Type != tWord,
		e.at(-2).Value == "by" && e.expected == "`when`" && t.Value == "in":
		return "a name is one word: join the words of a name with `_`"
	case e.expected != aName:
	case t.Type == tString && strings.Contains(t.Value, " "):
		return "a name is one word, without quotes: join the words of a name with `_`"
	case t.Type == tCell:
		return "a letter followed by digits is a cell, and cannot be a name"
	case t.Type == tString:
		return "write a name without quotes"
	case t.Type == tNumber:
		return "a name starts with a letter"
	case (t.Type == tReserved || t.Type == tPreposition) && t.Value != "when":
		return fmt.Sprintf("`%s` is a reserved word, and cannot be a name", t.Value)
	}
	return ""
}

// statementHint recognises what people leave out of a statement.
func (e syntaxError) statementHint() string {
	before, t := e.at(-1), e.at(0)
	switch piece := e.keyword() == "piece" && e.hasKeyword(); {
	case e.expected == productions["String"] && t.Type != tEnd && e.hasKeyword():
		return fmt.Sprintf("put the text in double quotes, as in `%s`", examples[e.keyword()])
	case piece && t.Type == tCell:
		return "write `at` before the cells where the piece starts"
	case piece && e.expected == "`in`" && isLetter(before):
		return fmt.Sprintf("put the piece's symbol in double quotes: `%q`", strings.ToUpper(before.Value))
	case piece && slices.ContainsFunc(e.head(), func(t lexer.Token) bool { return isWord(t, "step", "slide", "jump", "hop", "drop", "must") }):
		return "put the piece's moves between `{` and `}`"
	case e.keyword() == "moves" && e.hasKeyword():
		return fmt.Sprintf("put the moves between `{` and `}`, as in `%s`", examples["moves"])
	case (e.keyword() == "die" || e.keyword() == "dice") && e.expected == theEnd && before.Type == tNumber && (is(t, ".") || is(t, ":") || is(t, "…")):
		return "write the faces from the lowest to the highest with `to`, as in `1 to 6`"
	case e.keyword() == "trait" && is(t, ","):
		return fmt.Sprintf("join the values with `or`, as in `%s`", examples["trait"])
	case e.keyword() == "game" && before.Type == tString && t.Type == tWord:
		return fmt.Sprintf("a variant is written like `%s`", examples["extends"])
	case e.keyword() == "board" && isWord(t, keywords["board"]...):
		return "put the board's shape between `{` and `}`, as in `board { grid 8x8 }`"
	}
	return ""
}

// copulas are the verbs that people put between two values.
var copulas = []string{"is", "are", "equals", "has", "have", "reaches"}

// wordHint recognises the wrong words between two values or actions.
func (e syntaxError) wordHint() string {
	before, t := e.at(-1), e.at(0)
	switch {
	case isNewline(t) && continues(before):
		return fmt.Sprintf("to go on in the next line, start that line with `%s`", before.Value)
	case t.Value == "when" && e.inMoves():
		return "a move's condition starts with `if`; `when` is for goals"
	case t.Value == "if" && e.expected == "`when`":
		return "a goal's condition starts with `when`; `if` is for moves"
	case e.expected != theEnd && e.expected != "`)`":
	case isWord(t, copulas...) || !e.inMoves() && (t.Value == "on" || isWord(t, "at")):
		return "write `in` for where pieces stand, as in `fox in c7`, and `=`, `<` or `>` for numbers"
	case isWord(t, "fills"):
		return "write `fill`"
	case t.Type == tNumber && e.inMoves():
		return "a distance is written `slide north exactly 2`"
	case t.Type == tWord && e.inMoves():
		return "join two actions with `then`, and two directions or sets with `or`"
	case t.Type == tWord && (before.Type == tCell || before.Type == tWord) && (e.keyword() == "zone" || e.keyword() == "setting"):
		return "join two sets or directions with `or`"
	}
	return ""
}
