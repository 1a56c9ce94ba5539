package check

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/syntax"
	"github.com/roka-games/roka/lang/internal/variant"
)

// declareTraits lists the traits. It comes before the pieces, which are made from them.
func (c *checker) declareTraits() {
	for _, v := range c.Merged.Values.All {
		if s, ok := v.Statement.(*syntax.Trait); ok {
			values := xslices.Map(s.Values, func(name *syntax.Name) string { return name.Text })
			c.program.Traits = append(c.program.Traits, core.Trait{Name: s.Name.Text, Values: values})
		}
	}
}

func (c *checker) traitNames() []string {
	return xslices.Map(c.program.Traits, func(t core.Trait) string { return t.Name })
}

// kindsOf returns a kind of piece for each combination of a piece's traits. It stops
// once they are too many.
func (c *checker) kindsOf(piece *variant.Piece, owner core.PlayerID) []core.Piece {
	if piece.Traits == nil {
		return []core.Piece{{Name: piece.Name.Text, Owner: owner}}
	}
	if piece.Symbol != nil {
		c.diags.Errorf(piece.Symbol.Pos, "a piece with traits is several kinds, and so has no one symbol").Hintf("leave the symbol out")
	}
	kinds := []core.Piece{{Owner: owner, Traits: slices.Repeat([]int{-1}, len(c.program.Traits))}}
	for _, name := range piece.Traits.Traits {
		c.referenced[name.Text] = true
		trait, ok := c.indexOf(nameRef{name, &scope{}}, c.traitNames(), aTrait)
		if !ok || kinds[0].Traits[trait] >= 0 || len(kinds) > core.MaxPieces {
			continue
		}
		kinds = xslices.FlatMap(kinds, func(kind core.Piece) (split []core.Piece) {
			for i, value := range c.program.Traits[trait].Values {
				next := core.Piece{Name: strings.TrimPrefix(kind.Name+"_"+value, "_"), Owner: owner, Traits: slices.Clone(kind.Traits)}
				next.Traits[trait] = i
				split = append(split, next)
			}
			return split
		})
	}
	return kinds
}

// having returns the cells of the pieces with one value of a trait.
func (c *checker) having(trait, value int) core.Set {
	return core.HoldingAny(xslices.Indices[core.PieceID](c.program.Pieces, func(p core.Piece) bool { return p.Traits != nil && p.Traits[trait] == value }))
}

// declareTraitValues names each value of a trait, and each kind that traits make.
func (c *checker) declareTraitValues() {
	for trait, t := range c.program.Traits {
		stated, _ := c.Merged.Values.Get(t.Name)
		for i, name := range stated.Statement.(*syntax.Trait).Values {
			_, isValue := c.Merged.Values.Get(name.Text)
			if _, taken := c.globals[name.Text]; taken || isValue {
				c.diags.Errorf(name.Pos, "`%s` is already the name of something else", name.Text).Hintf(anotherName)
			}
			c.globals[name.Text] = constSymbol(setValue(c.having(trait, i)))
		}
	}
	for _, piece := range c.program.Pieces {
		if _, taken := c.globals[piece.Name]; !taken {
			c.globals[piece.Name] = constSymbol(setValue(core.HoldingAny(c.kind(piece.Name))))
		}
	}
}

var traitSymbol = symbol{result: anyType, compile: func(u use) value {
	return u.fail(anyType, "name one of its values, or write it like `row(4, same("+u.name.Text+"))`", "`%s` is a trait, not %s", u.name.Text, u.want)
}}

// shareOf returns the cells of an `at` that are a piece's: all, or an equal share in order if it
// is one of the kinds that traits make.
func (c *checker) shareOf(id core.PieceID, at syntax.Expr) []core.Cell {
	placeholders := c.placeholders
	cells := slices.Collect(c.fixedCells(at, c.begin(at.Where().Pos)).Cells())
	kinds := xslices.Indices[core.PieceID](c.pieces, func(p *variant.Piece) bool { return p == c.pieces[id] })
	if len(cells)%len(kinds) != 0 && c.placeholders == placeholders {
		c.diags.Errorf(at.Where().Pos, "%d kinds of piece cannot share %d cells equally", len(kinds), len(cells)).Hintf("give one cell for each combination of traits")
	}
	share := len(cells) / len(kinds)
	return cells[slices.Index(kinds, id)*share:][:share]
}

// sameness is how a set is compiled once for each value that its `same` can stand for.
type sameness struct{ value, values int }

// forEachSame returns a symbol for the union of a set over the values of any `same` in it.
func forEachSame(sym symbol) symbol {
	compile := sym.compile
	sym.compile = func(u use) value {
		defer func(outer *sameness) { u.sameness = outer }(u.sameness)
		u.sameness = &sameness{}
		v := compile(u)
		for u.sameness.value = 1; u.sameness.value < u.sameness.values && v.typ == setType; u.sameness.value++ {
			v = setValue(core.Unite(v.set, compile(u).set))
		}
		return v
	}
	return sym
}

// same stands for each value of some traits in turn, or of all.
func (u use) same() value {
	if u.sameness == nil || u.program.Traits == nil {
		return u.fail(setType, "write it like `trait size = tall or short` and `row(4, same(size))`", "`same` is for a `row` of pieces with traits")
	}
	names := xslices.FlatMap(u.args, func(e syntax.Expr) []nameRef { return u.nameRefs(e, u.scope, aTrait) })
	traits := xslices.Map(names, func(name nameRef) int { i, _ := u.indexOf(name, u.traitNames(), aTrait); return i })
	var sets []core.Set
	for trait, t := range u.program.Traits {
		for i := range t.Values {
			if u.args == nil || slices.Contains(traits, trait) {
				sets = append(sets, u.having(trait, i))
			}
		}
	}
	if sets == nil {
		return u.placeholder(setType)
	}
	u.sameness.values = max(u.sameness.values, len(sets))
	return setValue(sets[u.sameness.value%len(sets)])
}
