package zsg

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/notation"
)

// delta is what one line of a save does to the board.
type delta struct {
	pass bool
	// partial says that the piece may go on, in the next line.
	partial bool
	// segments happen together, and then the effects in turn.
	segments []segment
	effects  []effect
}

// segment is `Man a1 - a2`.
type segment struct {
	kind     string
	from, to core.Cell
}

// effect is a change to one cell.
type effect struct {
	op   opcode
	cell core.Cell
	// kind and owner are those of a created piece, or the one that changes.
	kind  string
	owner core.PlayerID
	// value is that of an attribute.
	value bool
}

type opcode int

const (
	create opcode = iota
	capture
	changeType
	changeOwner
	flip
	setAttribute
)

// symbolTable finds what the words of a save stand for.
type symbolTable struct {
	prog  *core.Program
	cells map[string]core.Cell
}

func newSymbolTable(prog *core.Program) symbolTable {
	t := symbolTable{prog, map[string]core.Cell{}}
	for c, point := range prog.Board.Points {
		t.cells[point.Name] = core.Cell(c)
	}
	return t
}

func (t symbolTable) player(word string) (core.PlayerID, bool) {
	i := slices.IndexFunc(t.prog.Players, func(p core.Player) bool { return p.Name == word })
	return core.PlayerID(i), i >= 0
}

func (t symbolTable) isKind(word string) bool {
	return slices.ContainsFunc(t.prog.Pieces, func(p core.Piece) bool { return p.Name == word })
}

func (t symbolTable) isCell(word string) bool {
	_, ok := t.cells[word]
	return ok
}

// piece returns core.NoPiece if the owner has none of that kind.
func (t symbolTable) piece(owner core.PlayerID, kind string) core.PieceID {
	return core.PieceID(slices.IndexFunc(t.prog.Pieces, func(p core.Piece) bool { return p.Owner == owner && p.Name == kind }))
}

// maxWords bounds a line. It allows several parts for each cell of any board.
const maxWords = 16 * core.MaxCells

// parser reads the parts of a line. A word may be the name of a player, a
// piece and a position at once, so each part is known by its whole shape.
type parser struct {
	symbolTable
	delta
	words []string
	// last is the destination just named.
	last core.Cell
}

func (t symbolTable) parse(words []string) (delta, error) {
	p := parser{symbolTable: t, words: words, last: core.NoCell}
	if len(words) > maxWords {
		return delta{}, fmt.Errorf("a line may have at most %d words", maxWords)
	}
	if len(words) == 1 && strings.EqualFold(words[0], "pass") {
		return delta{pass: true}, nil
	}
	if _, err := strconv.Atoi(p.peek(1)); err == nil && words[0] == "partial" {
		p.partial, p.words = true, words[2:]
	}
	for len(p.words) > 0 {
		switch {
		case p.atSegment():
			p.readSegment()
		case p.atCreation():
			p.readCreation()
		case p.atChange():
			p.readChange()
		case p.peek(0) == "x" && p.isCell(p.peek(1)):
			p.readCells(1, effect{op: capture})
		case p.peek(0) == "flip" && p.isCell(p.peek(1)):
			p.readCells(1, effect{op: flip})
		case p.peek(0) == "@" && p.isCell(p.peek(1)) && (p.peek(3) == "0" || p.peek(3) == "1"):
			p.readAttribute()
		default:
			return delta{}, p.syntaxError()
		}
	}
	return p.delta, nil
}

// peek returns a word that is to come, or "".
func (p *parser) peek(i int) string {
	if i < len(p.words) {
		return p.words[i]
	}
	return ""
}

func (p *parser) atSegment() bool {
	return p.isKind(p.peek(0)) && p.isCell(p.peek(1)) && (p.peek(2) == "-" || p.peek(2) == "x") && p.isCell(p.peek(3))
}

func (p *parser) atCreation() bool {
	_, isPlayer := p.player(p.peek(0))
	return isPlayer && p.isKind(p.peek(1)) && p.isCell(p.peek(2))
}

func (p *parser) atChange() bool {
	_, isPlayer := p.player(p.peek(1))
	return p.peek(0) == "=" && (isPlayer || p.isKind(p.peek(1))) && (p.last != core.NoCell || p.namesCells())
}

// namesCells reports whether a change goes on with `on` and a cell.
func (p *parser) namesCells() bool { return p.peek(2) == "on" && p.isCell(p.peek(3)) }

// readSegment reads `Man a1 - a2` or `Man a1 x a2`.
func (p *parser) readSegment() {
	p.last = p.cells[p.words[3]]
	p.segments, p.words = append(p.segments, segment{p.words[0], p.cells[p.words[1]], p.last}), p.words[4:]
}

// readCreation reads `White Man a1`.
func (p *parser) readCreation() {
	owner, _ := p.player(p.words[0])
	p.last = p.cells[p.words[2]]
	p.effects, p.words = append(p.effects, effect{op: create, cell: p.last, kind: p.words[1], owner: owner}), p.words[3:]
}

// readChange reads `= King`, `= White` or `= King on a1 b2`.
func (p *parser) readChange() {
	change := effect{op: changeType, cell: p.last, kind: p.words[1]}
	if !p.isKind(p.words[1]) {
		change.op = changeOwner
		change.owner, _ = p.player(p.words[1])
	}
	if p.namesCells() {
		p.readCells(3, change)
	} else {
		p.effects, p.words = append(p.effects, change), p.words[2:]
	}
}

// readAttribute reads `@ a1 0 1`: a cell, the attribute's number and its value.
func (p *parser) readAttribute() {
	p.effects, p.words = append(p.effects, effect{op: setAttribute, cell: p.cells[p.words[1]], value: p.words[3] == "1"}), p.words[4:]
}

// readCells skips some words, and has an effect on each of the one or more cells
// that follow.
func (p *parser) readCells(skip int, e effect) {
	p.words = p.words[skip:]
	for more := true; more; more = p.isCell(p.peek(0)) && p.peek(0) != "x" && !p.atSegment() && !p.atCreation() {
		e.cell = p.cells[p.words[0]]
		p.effects, p.words = append(p.effects, e), p.words[1:]
	}
}

// syntaxError says what is wrong with a part that has no known shape.
func (p *parser) syntaxError() error {
	for _, word := range p.words[:min(len(p.words), 4)] {
		_, isPlayer := p.player(word)
		isSign := slices.Contains([]string{"-", "x", "=", "@", "on", "flip", "0", "1"}, word)
		if !isPlayer && !isSign && !p.isKind(word) && !p.isCell(word) {
			return fmt.Errorf("the rules have no player, piece or position called %s", notation.Quote(word))
		}
	}
	return errors.New(notation.Quote(strings.Join(p.words, " ")) + " is not a part of a move")
}
