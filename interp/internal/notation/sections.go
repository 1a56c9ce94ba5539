package notation

import (
	"fmt"

	"github.com/roka-games/roka/internal/core"
)

// The sections that no ruleset names. Two have a blank in them, so that no name
// can clash with a section that may be left out.
const (
	turnSection = "turn"
	lastSection = "last mover"
	outSection  = "dropped out"
)

// section is one "name: value" of a position's text. That of a stack is named after its
// cell, and is listed only once the stack is there.
type section struct {
	name   string
	field  core.Field
	format func() string
	parse  func(value string) error
}

// codec converts one position to text, or from it.
type codec struct {
	prog *core.Program
	pos  *core.Position
	// cellNames holds each cell's name, in its own letter case. Only parsing needs it.
	cellNames map[string]bool
}

// sections lists the sections in the order that Format writes them, which settles
// what a name means if two share it.
func (c *codec) sections() (all []section) {
	prog, pos := c.prog, c.pos
	for field := range core.AllFields.Each() {
		add := func(name string, format func() string, parse func(string) error) {
			all = append(all, section{name, field, format, parse})
		}
		switch field {
		case core.CellsField:
			for id, player := range prog.Players {
				add(player.Name,
					func() string { return c.formatPieces(core.PlayerID(id)) },
					func(value string) error { return c.parsePieces(core.PlayerID(id), value) })
			}
		case core.StacksField:
			for cell, under := range pos.Under {
				if len(under) > 0 {
					add(prog.Board.Points[cell].Name, func() string { return c.formatStack(core.Cell(cell)) }, nil)
				}
			}
		case core.HandsField: // Written with each player's pieces.
		case core.TurnField:
			add(turnSection, func() string { return prog.Players[pos.Turn].Name }, c.parseSeatInto(&pos.Turn))
		case core.MarksField:
			for id, marker := range prog.Markers {
				if marker.Display == core.Internal {
					continue
				}
				add(marker.Name,
					func() string { return c.formatCells(pos.Marks[id].Has) },
					func(value string) (err error) {
						pos.Marks[id], err = c.parseCellList(value)
						return err
					})
			}
		case core.CountersField:
			for _, dice := range prog.Dice {
				add(dice.Name, func() string { return formatDice(&dice, pos) }, func(value string) error { return parseDice(&dice, pos, value) })
			}
			for id, counter := range prog.Counters {
				if counter.Display == core.Internal {
					continue
				}
				add(counter.Name,
					func() string { return c.formatCounter(counter.Scope, pos.Counters[id]) },
					func(value string) error { return c.parseCounter(counter.Scope, pos.Counters[id], value) })
			}
		case core.ClocksField:
			for id, clock := range prog.Clocks {
				add(clock.Name,
					func() string { return c.formatCounter(core.PerGame, pos.Clocks[id:id+1]) },
					func(value string) (err error) {
						pos.Clocks[id], err = number(value, 0)
						return err
					})
			}
		case core.LastField:
			add(lastSection, c.formatLast, c.parseSeatInto(&pos.Last))
		case core.OutField:
			add(outSection, c.formatOut, c.parseOut)
		default:
			panic(fmt.Sprintf("notation: no section for field %#x of a position", field))
		}
	}
	return all
}
