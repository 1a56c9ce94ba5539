package learn

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// Fingerprint names a program's rules. It hashes what the author wrote, and not the trees that
// were made of it, so that it outlasts a change to a front end. Titles, comments, tests and
// looks are left out. Stored weights depend on it.
func Fingerprint(prog *core.Program) string {
	hash := sha256.New()
	line := func(format string, args ...any) { fmt.Fprintf(hash, format+"\n", args...) }
	for cell, point := range prog.Board.Points {
		line("%q %v", point.Name, prog.Start.Stack(core.Cell(cell)))
	}
	for _, dir := range prog.Board.Lines() {
		line("%v", prog.Board.Directions[dir].Links)
	}
	line("%v %d %v %t", prog.Start.Hands, prog.Start.Turn, prog.Order, prog.NullMoves)
	for _, p := range prog.Players {
		line("%q %q %t %d", p.Name, p.Facing, p.Neutral, len(p.Goals))
	}
	for _, p := range prog.Pieces {
		line("%q %d %v %x %d", p.Name, p.Owner, p.Captive, p.Placings, len(p.Disabled))
	}
	for id, m := range prog.Markers {
		if m.Display != core.Internal {
			line("%q %d %x", m.Name, m.Lifetime, prog.Start.Marks[id])
		}
	}
	for id, c := range prog.Counters {
		if c.Display != core.Internal {
			line("%q %v", c.Name, prog.Start.Counters[id])
		}
	}
	for _, c := range prog.Clocks {
		line("%q %t %v", c.Name, c.Captures, c.Pieces)
	}
	for _, d := range prog.Dice {
		for _, face := range d.Faces {
			line("%d %t %d %d", d.Count, d.DoublesTwice, face.Pips, face.Sides)
		}
	}
	for _, z := range prog.Zones {
		line("%q %d %x", z.Name, z.Owner, z.Cells)
	}
	line("%q %q", prog.Settings, writtenRules(prog))
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

// writtenRules returns the author's text of each rule, with whose it is.
func writtenRules(prog *core.Program) (texts []string) {
	add := func(whose string, source *core.Source) {
		for ; source != nil; source = source.Caller {
			if source.File != core.PreludeFile {
				texts = append(texts, whose+source.Text)
			}
		}
	}
	for _, l := range prog.AllLines() {
		if whose := fmt.Sprint(prog.Owner(l), l.Piece, l.Line.Priority, l.Line.Longest, " "); !l.Line.IsRoll() {
			add(whose, l.Line.Source)
			core.Each(l.Line.Action, func(a core.Action) { add(whose, a.Source()) })
		}
	}
	for _, player := range prog.Players {
		for _, goal := range player.Goals {
			add(player.Name, goal.Source)
		}
		for _, ban := range player.Bans {
			add(player.Name, ban.Source)
		}
		for _, pass := range player.Passes {
			add(player.Name, pass)
		}
	}
	for _, definition := range prog.Definitions {
		add("", definition)
	}
	slices.Sort(texts)
	return slices.Compact(texts)
}
