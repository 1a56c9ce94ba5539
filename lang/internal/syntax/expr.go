package syntax

import (
	"slices"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// Expr is a set, a number, directions or a condition. Only the checker can tell
// which. It is a *Name, *Number, *Cells, *Call, *Group, *Not, *No or *Binary.
type Expr interface{ Where() Span }

// Amount is an Expr with no operator but those of numbers outside brackets, so that `in`
// may follow it.
type Amount interface{ Expr }

// Cells is cells and rectangles in a row.
type Cells struct {
	Span
	Ranges []*Range
}

// Call is a name with arguments in brackets.
type Call struct {
	Span
	Name *Name
	Args []Expr
}

// Group is an expression in brackets.
type Group struct {
	Span
	Of Expr
}

// Not is "no" or "not" before a condition.
type Not struct {
	Span
	Of Expr
}

// No is "no" by itself, the opposite of "yes".
type No struct{ Span }

// BoolLiteral reads a plain "yes" or "no".
func BoolLiteral(e Expr) (yes, ok bool) {
	if name, isName := e.(*Name); isName {
		return true, name.Text == "yes"
	}
	_, ok = e.(*No)
	return false, ok
}

// Binary is two operands with an operator between them.
type Binary struct {
	Span
	Operator    string
	Left, Right Expr
}

// precedence is how tightly an operator binds.
type precedence int

const (
	precOr precedence = iota
	precAnd
	precNot
	precCompare
	precSum
	precProduct
	precSet
	precOperand
)

var operators = [precOperand][]string{
	precOr:      {"or"},
	precAnd:     {"and"},
	precCompare: {"fill", "=", "!=", "<", "<=", ">", ">="},
	precSum:     {"+", "-"},
	precProduct: {"*", "/"},
	precSet:     {"in", "except"},
}

// exprParser is the grammar's production for expressions. It climbs the levels
// of precedence, which as structs would wrap every operand seven times.
type exprParser struct{ *lexer.PeekingLexer }

func parseExpr(lex *lexer.PeekingLexer) (Expr, error) {
	if !startsExpr(*lex.Peek()) {
		return nil, participle.NextMatch
	}
	return exprParser{lex}.expr(precOr)
}

func parseAmount(lex *lexer.PeekingLexer) (Amount, error) {
	if t := *lex.Peek(); t.Type != tWord && t.Type != tNumber && !is(t, "(") && !is(t, "-") {
		return nil, participle.NextMatch
	}
	p := exprParser{lex}
	return p.operations(precSum, func() (Expr, error) { return p.operations(precProduct, p.operand) })
}

func startsExpr(t lexer.Token) bool {
	return t.Type == tWord || t.Type == tCell || t.Type == tNumber || is(t, "(") || is(t, "-") || negates(t)
}

func negates(t lexer.Token) bool { return t.Type == tReserved && (t.Value == "no" || t.Value == "not") }

func (p exprParser) expr(level precedence) (Expr, error) {
	switch level {
	case precOperand:
		return p.operand()
	case precNot:
		return p.negation()
	}
	return p.operations(level, func() (Expr, error) { return p.expr(level + 1) })
}

// operations reads the operators of one level, between operands that a function reads.
func (p exprParser) operations(level precedence, inner func() (Expr, error)) (Expr, error) {
	var operands []Expr
	var between []string
	for {
		operand, err := inner()
		if err != nil {
			return nil, err
		}
		operands = append(operands, operand)
		if t := p.Peek(); t.Type != tPunct && t.Type != tReserved || !slices.Contains(operators[level], t.Value) {
			break
		}
		between = append(between, p.Next().Value)
	}
	if level <= precAnd {
		return balance(operators[level][0], operands), nil
	}
	left := operands[0]
	for i, operator := range between {
		left = join(operator, left, operands[i+1])
	}
	return left, nil
}

// balance joins operands into a tree that stays shallow however many they are.
func balance(operator string, operands []Expr) Expr {
	if len(operands) == 1 {
		return operands[0]
	}
	half := (len(operands) + 1) / 2
	return join(operator, balance(operator, operands[:half]), balance(operator, operands[half:]))
}

func join(operator string, left, right Expr) Expr {
	return &Binary{Span{left.Where().Pos, right.Where().EndPos}, operator, left, right}
}

func (p exprParser) negation() (Expr, error) {
	var words []lexer.Token
	for negates(*p.Peek()) {
		words = append(words, *p.Next())
	}
	var e Expr
	var err error
	if last := len(words) - 1; last >= 0 && words[last].Value == "no" && !startsExpr(*p.Peek()) {
		e, words = &No{p.since(words[last].Pos)}, words[:last]
	} else {
		e, err = p.expr(precCompare)
	}
	for _, word := range slices.Backward(words) {
		e = &Not{p.since(word.Pos), e}
	}
	return e, err
}

func (p exprParser) operand() (Expr, error) {
	t := *p.Peek()
	switch {
	case t.Type == tCell, p.startsCells():
		return p.cells()
	case t.Type == tWord:
		return p.call()
	case t.Type == tNumber || is(t, "-"):
		return p.number()
	case t.Type == tReserved && t.Value == "no":
		p.Next()
		return &No{p.since(t.Pos)}, nil
	case !p.accept("("):
		return nil, p.expected("Expr")
	}
	e, err := p.expr(precOr)
	if err != nil {
		return nil, err
	}
	if !p.accept(")") {
		return nil, p.expected(`")"`)
	}
	return &Group{p.since(t.Pos), e}, nil
}

func (p exprParser) number() (Expr, error) {
	start, text := p.Peek().Pos, ""
	if p.accept("-") {
		text = "-"
	}
	if p.Peek().Type != tNumber {
		return nil, p.expected("Number")
	}
	text += p.Next().Value
	return &Number{p.since(start), text}, nil
}

func (p exprParser) call() (Expr, error) {
	t := p.Next()
	name := &Name{p.since(t.Pos), t.Value}
	if !p.accept("(") {
		return name, nil
	}
	var args []Expr
	for more := true; more; more = p.accept(",") {
		arg, err := p.expr(precOr)
		if err != nil {
			return nil, err
		}
		args = append(args, arg)
	}
	if !p.accept(")") {
		return nil, p.expected(`")"`)
	}
	return &Call{p.since(t.Pos), name, args}, nil
}

func (p exprParser) cells() (Expr, error) {
	start := p.Peek().Pos
	var ranges []*Range
	for p.atCell() {
		r := &Range{From: *p.cell()}
		if p.accept(":") {
			if t := *p.Peek(); t.Type != tCell && !isLongCell(t) {
				return nil, p.expected("Cell")
			}
			r.To = p.cell()
		}
		r.Span = p.since(r.From.Pos)
		ranges = append(ranges, r)
	}
	return &Cells{p.since(start), ranges}, nil
}

// atCell reports whether a cell comes next, and not a name that starts a piece's hand.
func (p exprParser) atCell() bool {
	if t := *p.Peek(); !isLongCell(t) {
		return t.Type == tCell
	}
	defer p.LoadCheckpoint(p.MakeCheckpoint())
	p.Next()
	after := *p.Next()
	if after.Type == tPunct {
		return !slices.Contains([]string{"(", "+", "-", "*", "/"}, after.Value)
	}
	return after.Value != "in" || !isWord(*p.Peek(), "hand")
}

// startsCells reports whether a word comes next that can only be the first of several cells.
func (p exprParser) startsCells() bool {
	if !isLongCell(*p.Peek()) {
		return false
	}
	defer p.LoadCheckpoint(p.MakeCheckpoint())
	p.Next()
	return is(*p.Peek(), ":") || p.atCell()
}

// Parse is the grammar's production for a cell.
func (c *Cell) Parse(lex *lexer.PeekingLexer) error {
	if t := *lex.Peek(); t.Type != tCell && !isLongCell(t) {
		return participle.NextMatch
	}
	*c = *exprParser{lex}.cell()
	return nil
}

func (p exprParser) cell() *Cell {
	t := p.Next()
	return &Cell{p.since(t.Pos), t.Value}
}

func (p exprParser) accept(punct string) bool {
	if !is(*p.Peek(), punct) {
		return false
	}
	p.Next()
	return true
}

func (p exprParser) since(start Pos) Span { return Span{start, p.Peek().Pos} }

func (p exprParser) expected(what string) error {
	return &participle.UnexpectedTokenError{Unexpected: *p.Peek(), Expect: what}
}
