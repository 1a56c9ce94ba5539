package check

import (
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/internal/geometry"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// eval compiles an expression. The wanted type chooses among a name's meanings,
// but the value may be of another.
func (c *checker) eval(e syntax.Expr, sc *scope, want valueType) value {
	defer c.leave(1)
	if !c.enter(1) {
		return c.placeholder(anyType)
	}
	switch e := e.(type) {
	case *syntax.Name:
		return c.lookup(use{c, e, nil, sc, want})
	case *syntax.Call:
		return c.lookup(use{c, e.Name, e.Args, sc, want})
	case *syntax.Group:
		return c.eval(e.Of, sc, want)
	case *syntax.Number:
		return c.literal(e, sc)
	case *syntax.Cells:
		return c.cells(e, sc)
	case *fixpointVar:
		return setValue(core.FixpointVar{})
	case *syntax.No:
		return condValue(core.Truth(false))
	case *syntax.Not:
		return condValue(core.Negate(c.condition(e.Of, sc)))
	case *syntax.Binary:
		return c.binary(e, sc, want)
	}
	return c.placeholder(anyType)
}

const smallerNumber = "use a smaller one; a hand that never runs out is `unlimited in hand`"

// integer reads a whole number.
func (c *checker) integer(e *syntax.Number, sc *scope) int {
	n, err := strconv.Atoi(e.Text)
	switch {
	case strings.Contains(e.Text, "."):
		c.errorf(sc, e.Pos, "`%s` is not a whole number", e.Text).Hintf("round it up or down")
	case err != nil || n != core.Clamp(n):
		c.errorf(sc, e.Pos, "this number is too large: the limit is %d", core.MaxNumber).Hintf(smallerNumber)
	default:
		return n
	}
	return 1
}

func (c *checker) cells(e *syntax.Cells, sc *scope) value {
	if c.noBoard {
		return c.placeholder(setType)
	}
	var cells core.CellSet
	var written []geometry.Rectangle
	for _, r := range e.Ranges {
		if !c.spend(1) {
			break
		}
		if r.To == nil {
			cell, _ := c.cell(&r.From, sc)
			square, _ := geometry.ParseSquare(r.From.Text)
			cells, written = cells.Or(core.SetOf(cell)), append(written, geometry.Rectangle{A: square, B: square})
		} else if rectangle, ok := c.rectangle(r, sc); ok {
			c.spendOnCells(1)
			cells, written = cells.Or(c.board.Within(rectangle)), append(written, rectangle)
		}
	}
	v := cellsValue(cells)
	v.order, v.certain = c.rectanglesOrder(written), cells
	return v
}

func (c *checker) cell(name *syntax.Cell, sc *scope) (core.Cell, bool) {
	square, _ := geometry.ParseSquare(name.Text)
	cell, ok := c.board.Cell(square)
	if ok {
		return cell, true
	}
	c.placeholders++
	if c.Recovery.Lost(name.Text) {
		return core.NoCell, false
	}
	d := c.errorf(sc, name.Pos, "%s is not on the board", name.Text).Hintf("the board has no cell there")
	if len(c.board.Points) == 0 {
		d.Hint = addBoard
	} else if bounds := c.board.Bounds(); !bounds.Has(square) && bounds.A.File > 0 {
		d.Hintf("the board lies within %s:%s", bounds.A, bounds.B)
	} else if near := c.board.Around(square); near != nil {
		d.Hintf("the board has no cell there; next to it are %s", strings.Join(near, " "))
	}
	return core.NoCell, false
}

func (c *checker) square(name *syntax.Cell, sc *scope) (geometry.Square, bool) {
	square, ok := geometry.ParseSquare(name.Text)
	if !ok {
		c.errorf(sc, name.Pos, "no board has a cell called %s", name.Text).Hintf("files are a to z, and ranks count from 1")
	}
	return square, ok
}

func (c *checker) rectangle(r *syntax.Range, sc *scope) (geometry.Rectangle, bool) {
	from, ok := c.square(&r.From, sc)
	to := from
	if ok && r.To != nil {
		to, ok = c.square(r.To, sc)
	}
	return geometry.Rectangle{A: from, B: to}, ok
}

var relations = map[string]core.Relation{
	"=": core.Equal, "!=": core.Unequal, "<": core.Less, "<=": core.AtMost, ">": core.Greater, ">=": core.AtLeast,
}

func (c *checker) binary(e *syntax.Binary, sc *scope, want valueType) value {
	switch e.Operator {
	case "or":
		if want == condType {
			c.tautologies.enclosingOr[e.Right] = e
			return condValue(core.AnyOf(c.condition(e.Left, sc), c.condition(e.Right, sc)))
		}
		return c.combine(e, sc, want)
	case "in", "except":
		return c.combine(e, sc, want)
	case "and":
		return c.conjunction(e, sc, want)
	case "fill":
		filling := c.set(e.Left, sc)
		return condValue(core.Negate(core.Exists(c.Subtract(c.set(e.Right, sc), filling))))
	case "+", "-", "*", "/":
		if c.misusesDash(e, sc) {
			return c.placeholder(anyType)
		}
		return c.arithmetic(e, sc)
	case "=", "!=":
		if yes, ok := syntax.BoolLiteral(e.Right); ok {
			cond := c.as(condType, e.Left, sc).cond
			if yes != (e.Operator == "=") {
				cond = core.Negate(cond)
			}
			return condValue(cond)
		}
	}
	return c.comparison(e, sc)
}

func (c *checker) conjunction(e *syntax.Binary, sc *scope, want valueType) value {
	if want == setType || want == dirsType {
		c.errorf(sc, e.Pos, "`and` joins conditions, but %s is needed here", want).
			Hintf("write `or` for all that is in either, and `in` for what is in both")
		return c.placeholder(want)
	}
	return condValue(core.AllOf(c.condition(e.Left, sc), c.condition(e.Right, sc)))
}

// combine compiles `or`, `in` and `except`, which join sets or directions.
func (c *checker) combine(e *syntax.Binary, sc *scope, want valueType) value {
	if want != dirsType && want != anyType {
		want = setType
	}
	var left, right value
	size := c.measure(func() { left, right = c.eval(e.Left, sc, want), c.eval(e.Right, sc, want) })
	if held, ok := left.set.(core.Holding); ok {
		c.spend(len(held.Pieces) / piecesPerNode)
	}
	typ := operandType(e.Operator, left.typ, right.typ, want)
	left, right = c.convert(left, typ, e.Left, sc), c.convert(right, typ, e.Right, sc)
	switch {
	case typ == anyType:
		return c.placeholder(anyType)
	case typ == condType:
		return condValue(core.AnyOf(left.cond, right.cond))
	case typ == dirsType:
		return dirsValue(c.combineDirs(e.Operator, left.directions, right.directions, size))
	case e.Operator == "or":
		return c.joined(core.Unite(left.set, right.set), e.Operator, left, right)
	case e.Operator == "except":
		return c.joined(c.Subtract(left.set, right.set), e.Operator, left, right)
	}
	c.spend(size / cellsPerNode) // Intersect looks through its operands
	return c.joined(c.Intersect(left.set, right.set), e.Operator, left, right)
}

// operandType decides what an operator joins.
func operandType(operator string, left, right, want valueType) valueType {
	switch {
	case left == right && (left == setType || left == dirsType):
		return left
	case want != anyType:
		return want
	case operator == "or" && (left == condType || right == condType):
		return condType
	case left == anyType || right == anyType:
		return anyType
	case left == dirsType:
		return dirsType
	}
	return setType
}
