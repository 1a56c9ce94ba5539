package model

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// kinds reads the pieces. One that has the name of an earlier one replaces it.
func (r *reader) kinds() {
	g := r.game
	for _, form := range r.pieces {
		kind := r.kind(form)
		if id, known := g.Kind(kind.Name); known {
			g.Kinds[id] = kind
			continue
		}
		g.Kinds = append(g.Kinds, kind)
		if len(g.Kinds)*len(g.Players) > core.MaxPieces {
			r.Errorf(form, "there are too many types of piece: the limit is %d for %d players", core.MaxPieces/len(g.Players), len(g.Players))
			return
		}
	}
	if len(g.Kinds) == 0 {
		r.Errorf(g.Node, "the game has no `piece`")
	}
}

func (r *reader) kind(form *sexp.Node) Kind {
	kind := Kind{Node: form}
	for _, part := range form.Args() {
		switch part.Head() {
		case "name":
			kind.Name = r.name(part)
		case "attribute":
			kind.Attributes = r.addAttribute(kind.Attributes, part)
		case "moves":
			kind.Moves = append(kind.Moves, r.blocks(part)...)
		case "drops":
			kind.Drops = append(kind.Drops, r.blocks(part)...)
		case "image", "glyph", "help", "description", "notation", "open", "dummy":
		default:
			unexpected(part, "a piece", r.Reporter, "name", "attribute", "moves", "drops", "image", "help", "description", "notation")
		}
	}
	if kind.Name == "" && !r.Failed() {
		r.Errorf(form, "this piece has no `name`")
	}
	return kind
}

// maxAttributes is the most that Zillions gives a piece.
const maxAttributes = 32

func (r *reader) addAttribute(attributes []Attribute, form *sexp.Node) []Attribute {
	switch args := form.Args(); {
	case len(args) != 2 || args[0].Kind != sexp.Atom:
		r.Errorf(form, "`attribute` needs a name and a value").Hintf("write it like (attribute never-moved? true)")
	case !args[1].Is("true") && !args[1].Is("false") && !isDagazValue(args[1]):
		r.Errorf(args[1], "the attribute `%s` must be true or false, not `%s`", args[0], args[1])
	case len(attributes) == maxAttributes:
		r.Errorf(form, "the piece has too many attributes: the limit is %d", maxAttributes)
	default:
		if isDagazValue(args[1]) {
			r.Warnf(args[0], "the attribute `%s` is neither true nor false, so it is taken as true unless it is 0", args[0]).
				Hintf("Dagaz keeps such values for rules in JavaScript, and the game is played without those")
		}
		attributes = slices.DeleteFunc(attributes, func(a Attribute) bool { return a.Name == args[0].Text })
		return append(attributes, Attribute{form, args[0].Text, !args[1].Is("false") && !args[1].Is("0")})
	}
	return attributes
}

// isDagazValue reports whether a node is a number, or text in single quotes.
func isDagazValue(node *sexp.Node) bool {
	_, isNumber := node.Int()
	return isNumber || node.Kind == sexp.Atom && strings.HasPrefix(node.Text, "'")
}

// blocks reads a `moves` or `drops` form.
func (r *reader) blocks(form *sexp.Node) (blocks []Block) {
	moveType := ""
	for _, node := range form.Args() {
		switch {
		case node.Kind != sexp.List:
			r.Errorf(node, "`%s` stands outside any block of `%s`", node, form.Head()).
				Hintf("each way to move has its own parentheses, as in (%s (n add) (s add))", form.Head())
		case node.Head() == "move-type":
			moveType = r.name(node)
		default:
			blocks = append(blocks, Block{node, moveType})
		}
	}
	return blocks
}
