package core

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestConstructorsFoldConstants(t *testing.T) {
	cells := func(c ...Cell) Set { return Constant{SetOf(c...)} }
	holding := func(p ...PieceID) Set { return Holding{p} }
	b, at, some := Builder{All: row(4).All()}, At{}, NonEmpty{Vacant{}}
	for name, c := range map[string]struct{ got, want Node }{
		"constants meet":            {Intersect(cells(0, 1), cells(1, 2)), cells(1)},
		"pieces unite in order":     {Unite(holding(2), holding(0, 2)), holding(0, 2)},
		"no piece is left":          {Subtract(holding(1), holding(0, 1)), Nowhere},
		"the costly operand last":   {Intersect(Attacked{}, Here{}), Intersection{Here{}, Attacked{}}},
		"the whole board":           {b.Intersect(cells(0, 1, 2, 3), Vacant{}), Vacant{}},
		"less the whole board":      {b.Subtract(Vacant{}, cells(0, 1, 2, 3)), Nowhere},
		"a union with a constant":   {Exists(Union{Here{}, cells(1)}), Truth(true)},
		"double negation":           {Negate(Negate(some)), some},
		"true and":                  {AllOf(Truth(true), some), some},
		"or true":                   {AnyOf(some, Truth(true)), Truth(true)},
		"more than the cells":       {b.Compare(Count{Vacant{}}, Literal(5), AtLeast), Truth(false)},
		"as many as the cells":      {b.Compare(Count{Vacant{}}, Literal(4), AtLeast), Compare{Count{Vacant{}}, Literal(4), AtLeast}},
		"a number with no value":    {b.Compare(Extreme{}, Literal(0), AtLeast|Less), Compare{Extreme{}, Literal(0), AtLeast | Less}},
		"nested sequences":          {Seq(at, Skip(at), Seq(at, Grab{}, Land{}), Again{}), Sequence{Steps: []Action{Grab{}, Land{}, Again{}}}},
		"a step that fails":         {Seq(at, Land{}, Require(at, Truth(false))), Fail(at)},
		"the only option":           {OneOf(at, Fail(at), Land{}), Land{}},
		"a first choice that fails": {OrElse(at, Fail(at), Land{}), Land{}},
		"never":                     {When(at, Truth(false), Land{}), Skip(at)},
		"no rounds":                 {Exactly(at, Fail(at), Literal(0)), Skip(at)},
		"negative rounds":           {Exactly(at, Land{}, Literal(-1)), Fail(at)},
		"optional rounds that fail": {ZeroOrMore(at, Fail(at)), Skip(at)},
	} {
		assert.Equal(t, c.want, c.got, name)
	}
}

func TestBoardAndDirections(t *testing.T) {
	board := row(5)
	assert.Equal(t, SetOf(1, 3), board.Beside(SetOf(2), 0, 1))
	assert.Equal(t, SetOf(1, 2), board.Flood(SetOf(0), SetOf(1, 2, 4), 0))
	assert.Equal(t, []Dir{1}, Reversed{Ahead{}}.Resolve(board, 0))
	assert.Equal(t, []Dir{0}, DirDifference{DirUnion{Fixed{1}, Fixed{0}}, Ahead{}}.Resolve(board, 1))
	assert.Empty(t, Ahead{}.Resolve(board, NoDir))
}
