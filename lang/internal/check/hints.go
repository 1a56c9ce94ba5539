package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/roka-games/roka/lang/internal/syntax"
)

// synonyms holds hints for the words that people try in place of the right ones.
var synonyms = map[string]string{
	"true": "write `yes`", "false": "write `no`", "up": "write `north`, or `forward`", "down": "write `south`, or `back`",
	"friend": "write `mine`", "friendly": "write `mine`", "own": "write `mine`", "opponent": "write `enemy`",
	"anywhere": "write `board`", "everywhere": "write `board`", "backward": "write `back`", "backwards": "write `back`",
	"straight": "write `orthogonal`", "horizontal": "write `east or west`", "vertical": "write `north or south`",
	"horizontally": "write `east or west`", "vertically": "write `north or south`", "middle": "write `centre`",
	"border": "write `edge`", "free": "write `empty`", "vacant": "write `empty`", "blocked": "write `stuck`", "trapped": "write `stuck`",
	"adjacent": "write `beside(...)`", "number": "write `count(...)`",
}

// actionSynonyms does the same for actions, and for statements put among them.
var actionSynonyms = map[string]string{
	"move": "write `step` for one cell, or `slide` for any distance", "moves": "write `step` for one cell, or `slide` for any distance",
	"walk": "write `step`", "leap": "write `jump` to capture, or `hop` not to", "place": "write `drop`", "eat": "write `jump`",
	"promote": "write `then become queen if here in last_rank`", "can": "leave it out: a move is optional unless it says `must`",
	"may": "leave it out: a move is optional unless it says `must`", "pass": "outside the piece's block, write `passes when stuck`",
	"at": "it goes before the `{`, as in `piece fox at d4 { ... }`", "symbol": "it goes before the `{`, as in `piece fox \"F\" { ... }`",
	"starts": "it goes in the player's block, not the piece's", "faces": "it goes in the player's block, not the piece's",
}

// declaringHint says what to do about an unknown name that is like no other.
func declaringHint(name string, want valueType) string {
	if n := slices.Index(strings.Fields("zero one two three four five six seven eight nine ten eleven twelve"), name); n >= 0 {
		return fmt.Sprintf("write `%d`", n)
	}
	switch want {
	case dirsType:
		return "directions are north, northeast and the rest of the compass, orthogonal, diagonal, all, forward, back and sideways"
	case numberType:
		return fmt.Sprintf("declare it, as in `setting %s = 3`", name)
	case condType:
		return fmt.Sprintf("use the name of a player or a piece, or declare it, as in `condition %s = ...`", name)
	}
	return fmt.Sprintf("use the name of a player or a piece, or declare it, as in `zone %s = c5:e7`", name)
}

// misusesDash reports a `-` that stands where no sum can: between two cells, or
// between the halves of one word.
func (c *checker) misusesDash(e *syntax.Binary, sc *scope) bool {
	if e.Operator != "-" {
		return false
	}
	_, fromCell := e.Left.(*syntax.Cells)
	if _, toCell := e.Right.(*syntax.Cells); fromCell && toCell {
		c.errorf(sc, e.Pos, "`-` cannot join cells").Hintf("write the cells from one corner to another with `:`, as in `a1:c3`")
		return true
	}
	left, leftOK := e.Left.(*syntax.Name)
	right, rightOK := e.Right.(*syntax.Name)
	if !leftOK || !rightOK || c.couldBeNumber(left, sc) && c.couldBeNumber(right, sc) {
		return false
	}
	for _, joint := range []string{"", "_"} {
		name := left.Text + joint + right.Text
		if _, standard := c.universe[name]; standard || c.declares(name) {
			c.errorf(sc, e.Pos, "nothing is called `%s-%s`", left.Text, right.Text).Hintf("did you mean `%s`?", name)
			return true
		}
	}
	return c.Recovery.Lost(left.Text) && c.Recovery.Lost(right.Text)
}

func (c *checker) couldBeNumber(name *syntax.Name, sc *scope) bool {
	for _, table := range c.tables(sc) {
		if sym, ok := table[name.Text]; ok && sym.result.assignableTo(numberType) {
			return true
		}
	}
	return sc.params[name.Text] != nil
}

// numbers compiles the two sides of a sum or a comparison. Two sets are one
// error: that of taking the sign for one of the words that join sets.
func (c *checker) numbers(e *syntax.Binary, sc *scope) (left, right value) {
	left, right = c.eval(e.Left, sc, numberType), c.eval(e.Right, sc, numberType)
	if left.typ != right.typ || left.typ != setType && left.typ != dirsType {
		return c.convert(left, numberType, e.Left, sc), c.convert(right, numberType, e.Right, sc)
	}
	d := c.errorf(sc, e.Pos, "`%s` is for numbers, but %s is %s", e.Operator, c.cite(e.Left), left.typ)
	word := map[string]string{"+": "or", "-": "except", "=": "in"}[e.Operator]
	d.Hint = c.conversionHint(left, numberType, e.Left)
	if word != "" {
		d.Hintf("write `%s %s %s`", strings.Trim(c.cite(e.Left), "`"), word, strings.Trim(c.cite(e.Right), "`"))
	}
	return c.placeholder(anyType), c.placeholder(anyType)
}
