package check

import (
	"math"
	"math/big"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// The core has only whole numbers. A fraction is kept as one of those with a denominator
// that is known before play, and a comparison multiplies both its sides out.

// maxDenominator allows two decimal places, and keeps products far from overflow.
const maxDenominator = 100

func (v value) denominatorOrOne() int { return max(1, v.denominator) }

// fraction returns a number over a denominator, in lowest terms if it is known.
func (c *checker) fraction(n core.Number, denominator int, e syntax.Expr, sc *scope) value {
	if known, ok := n.(core.Literal); ok {
		r := big.NewRat(int64(known), int64(denominator))
		n, denominator = core.Literal(r.Num().Int64()), int(r.Denom().Int64())
		if numerator := int(r.Num().Int64()); numerator != core.Clamp(numerator) {
			c.errorf(sc, e.Where().Pos, "this number is too large: the limit is %d", core.MaxNumber).Hintf(smallerNumber)
			return c.placeholder(numberType)
		}
	}
	if denominator > maxDenominator {
		c.errorf(sc, e.Where().Pos, "%s is too fine a fraction: the limit is hundredths", c.cite(e)).Hintf("multiply the other side instead")
		return c.placeholder(numberType)
	}
	v := numberValue(n)
	v.denominator = denominator
	return v
}

// literal reads a number, which may have a decimal point.
func (c *checker) literal(e *syntax.Number, sc *scope) value {
	whole, decimals, _ := strings.Cut(e.Text, ".")
	decimals = strings.TrimRight(decimals, "0")
	decimals = decimals[:min(len(decimals), 3)] + strings.Repeat("1", min(1, max(0, len(decimals)-3))) // Too fine either way.
	n := c.integer(&syntax.Number{Span: e.Span, Text: whole + decimals}, sc)
	return c.fraction(core.Literal(n), int(math.Pow10(len(decimals))), e, sc)
}

// scaled multiplies without the clamping of [core.Scale], so that an overflow is reported.
func scaled(n core.Number, by int) core.Number {
	if known, ok := n.(core.Literal); ok {
		return known * core.Literal(by)
	}
	return core.Scale(n, by)
}

// overOneDenominator returns the numerators of two numbers, and the denominator.
func overOneDenominator(left, right value) (a, b core.Number, denominator int) {
	p, q := left.denominatorOrOne(), right.denominatorOrOne()
	if p == q {
		return left.number, right.number, p
	}
	return scaled(left.number, q), scaled(right.number, p), p * q
}

func (c *checker) comparison(e *syntax.Binary, sc *scope) value {
	left, right := c.numbers(e, sc)
	c.checkBounded(left, e.Left, sc)
	c.checkBounded(right, e.Right, sc)
	a, b, _ := overOneDenominator(left, right)
	return condValue(c.numberFolds.Compare(a, b, relations[e.Operator]))
}

// arithmetic compiles a sum, a difference, a product or a quotient.
func (c *checker) arithmetic(e *syntax.Binary, sc *scope) value {
	placeholders := c.placeholders
	left, right := c.numbers(e, sc)
	if left.unbounded || left.typ == anyType {
		return left
	}
	if right.unbounded {
		return right
	}
	a, aKnown := left.number.(core.Literal)
	b, bKnown := right.number.(core.Literal)
	p, q := left.denominatorOrOne(), right.denominatorOrOne()
	switch {
	case e.Operator == "*" && bKnown:
		return c.fraction(scaled(left.number, int(b)), p*q, e, sc)
	case e.Operator == "*" && aKnown:
		return c.fraction(scaled(right.number, int(a)), p*q, e, sc)
	case e.Operator == "*":
		return c.fraction(core.Product{A: left.number, B: right.number}, p*q, e, sc)
	case e.Operator != "/":
		return c.sum(left, right, e, sc)
	case bKnown && b > 0:
		return c.fraction(scaled(left.number, q), p*int(b), e, sc)
	case c.placeholders == placeholders:
		c.errorf(sc, e.Right.Where().Pos, "a number can be divided only by one that is above 0, and known before play").Hintf("multiply the other side instead")
	}
	return c.placeholder(numberType)
}

func (c *checker) sum(left, right value, e *syntax.Binary, sc *scope) value {
	x, y, denominator := overOneDenominator(left, right)
	a, aKnown := x.(core.Literal)
	b, bKnown := y.(core.Literal)
	switch minus := e.Operator == "-"; {
	case !aKnown || !bKnown:
		return c.fraction(core.Sum{A: x, B: y, Minus: minus}, denominator, e, sc)
	case minus:
		return c.fraction(a-b, denominator, e, sc)
	}
	return c.fraction(a+b, denominator, e, sc)
}

func (u use) roundDown() value {
	v := u.as(numberType, u.args[0], u.scope)
	n, known := v.number.(core.Literal)
	if !known {
		return u.fail(numberType, "a fraction can be compared as it is", "%s depends on the position, but `round_down` needs a number that is known before play", u.cite(u.args[0]))
	}
	return numberValue(core.Literal(math.Floor(float64(n) / float64(v.denominatorOrOne()))))
}

// whole returns a number where no fraction will do.
func (c *checker) whole(v value, e syntax.Expr, sc *scope) core.Number {
	if v.denominator > 1 {
		c.errorf(sc, e.Where().Pos, "%s is not a whole number", c.cite(e)).Hintf("round it up or down, or write `round_down(...)`")
		return core.Literal(1)
	}
	return v.number
}
