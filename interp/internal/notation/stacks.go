package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// formatStack writes the pieces on a cell from the bottom up: "white flat, 2 black flat".
func (c *codec) formatStack(cell core.Cell) string {
	var runs []string
	for stack := c.pos.Stack(cell); len(stack) > 0; {
		n, run := 1, c.formatPiece(stack[0])
		for n < len(stack) && stack[n] == stack[0] {
			n++
		}
		if n > 1 {
			run = fmt.Sprint(n, " ", run)
		}
		runs, stack = append(runs, run), stack[n:]
	}
	return strings.Join(runs, ", ")
}

// formatPiece names a piece's owner and, if that has several, its kind.
func (c *codec) formatPiece(id core.PieceID) string {
	piece := c.prog.Pieces[id]
	if len(c.prog.PiecesOf(piece.Owner)) == 1 {
		return c.prog.Players[piece.Owner].Name
	}
	return c.prog.Players[piece.Owner].Name + " " + piece.Name
}

// parseStack reads what formatStack writes, with or without the commas, onto each of some cells.
func (c *codec) parseStack(cells core.CellSet, value string) error {
	var stack []core.PieceID
	for words := c.words(value); len(words) > 0; {
		n := 1
		if count, err := number(words[0], 1); err == nil && len(words) > 1 {
			n, words = count, words[1:]
		}
		piece, rest, err := c.cutPiece(words)
		switch {
		case err != nil:
			return err
		case c.prog.Pieces[piece].Shaped:
			return fmt.Errorf("a %s covers several cells, so write it with its player", c.prog.Pieces[piece].Name)
		case len(stack)+n > 1 && !c.prog.Stacks:
			return errors.New("this game has no stacks, so a cell holds one piece at most")
		case len(stack)+n > core.MaxStack:
			return fmt.Errorf("a stack may have at most %d pieces", core.MaxStack)
		}
		stack, words = append(stack, slices.Repeat([]core.PieceID{piece}, n)...), rest
	}
	if stack == nil {
		return errors.New("say whose pieces stand there, from the bottom up, or leave the part out")
	}
	return c.fill(cells, stack)
}

// cutPiece reads an owner and any kind from the start of some words.
func (c *codec) cutPiece(words []string) (_ core.PieceID, rest []string, _ error) {
	owner, err := c.player(words[0], c.prog.Players)
	if err != nil {
		return core.NoPiece, nil, err
	}
	ids := c.prog.PiecesOf(owner)
	kinds := xslices.Map(ids, func(id core.PieceID) string { return c.prog.Pieces[id].Name })
	if len(words) > 1 {
		// An only kind that is named like a player is not written.
		isPlayer := slices.ContainsFunc(c.prog.Players, func(p core.Player) bool { return sameName(p.Name, words[1]) })
		if kind := findName(kinds, words[1]); kind >= 0 && (len(ids) > 1 || !isPlayer) {
			return ids[kind], words[2:], nil
		}
	}
	if len(ids) != 1 {
		return core.NoPiece, nil, whichKind("after "+words[0], kinds)
	}
	return ids[0], words[1:], nil
}
