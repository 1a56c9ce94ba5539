package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
)

// MaxPositionLength is far more than the largest board needs with several
// counters on every cell.
const MaxPositionLength = 1 << 20

// Parse reads a position. What the text leaves out is empty or zero, except
// that the turn is the first mover's, and an unlimited hand stays so.
func Parse(prog *core.Program, text string) (*core.Position, error) {
	if len(text) > MaxPositionLength {
		return nil, fmt.Errorf("the position is longer than the limit of %d bytes", MaxPositionLength)
	}
	c := &codec{prog: prog, pos: emptyPosition(prog), cellNames: map[string]bool{}}
	c.pos.Last = core.NoPlayer
	for _, point := range prog.Board.Points {
		c.cellNames[point.Name] = true
	}

	r := sectionReader{codec: c, sections: c.sections(), used: map[int]bool{}}
	empty := true
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ';' || r == '\n' }) {
		part = strings.TrimSpace(part)
		if part == "" {
			continue
		}
		empty = false
		if err := r.read(part); err != nil {
			return nil, fmt.Errorf("in the position, at %s: %w", Quote(part), err)
		}
	}
	if empty {
		return nil, fmt.Errorf("the position is empty; the start is written %q", Format(prog, prog.Start))
	}
	if err := c.finish(); err != nil {
		return nil, fmt.Errorf("in the position: %w", err)
	}
	return c.pos, nil
}

// emptyPosition has the first mover's turn, and nothing but the unlimited hands.
func emptyPosition(prog *core.Program) *core.Position {
	pos := prog.NewPosition(prog.Start.Turn)
	for id, n := range prog.Start.Hands {
		if n == core.Unlimited {
			pos.Hands[id] = n
		}
	}
	return pos
}

// sectionReader reads each section at most once.
type sectionReader struct {
	*codec
	sections []section
	used     map[int]bool
}

func (r *sectionReader) read(part string) error {
	head, value, ok := r.cutHead(part)
	if !ok {
		return fmt.Errorf("a part is a name, a colon and what belongs to it, such as %q", turnSection+": "+r.prog.Players[0].Name)
	}
	names, unused := make([]string, len(r.sections)), make([]string, len(r.sections))
	for i, s := range r.sections {
		names[i] = s.name
		if !r.used[i] {
			unused[i] = s.name
		}
	}
	if i := findName(unused, head); i >= 0 && head != "" {
		r.used[i] = true
		return r.sections[i].parse(strings.TrimSpace(value))
	}
	if findName(names, head) >= 0 {
		return fmt.Errorf("%s is given twice", Quote(head))
	}
	switch cells, err := r.parseCellList(head); {
	case err == nil && !cells.Empty():
		return r.parseStack(cells, value)
	case err != nil && r.prog.Stacks && usualCell.MatchString(head):
		return err
	}
	usual := slices.DeleteFunc(names, func(name string) bool { return name == lastSection || name == outSection })
	return unknown("player or other part", head, usual)
}

// cutHead splits a part at its first colon that is not inside the part's name.
func (r *sectionReader) cutHead(part string) (head, value string, ok bool) {
	head, value, ok = strings.Cut(part, ":")
	for _, s := range r.sections {
		if rest, named := strings.CutPrefix(part, s.name+":"); named && len(s.name) > len(head) {
			head, value = s.name, rest
		}
	}
	return strings.Join(strings.Fields(head), " "), value, ok
}

func (c *codec) finish() error {
	pos := c.pos
	switch {
	case pos.Out.Has(pos.Turn):
		return fmt.Errorf("%s has dropped out, and cannot have the turn", c.prog.Players[pos.Turn].Name)
	case pos.Out != 0 && c.prog.After(pos.Turn, pos.Out) == pos.Turn:
		return errors.New("at least two players must be left in the game")
	case pos.Last == core.NoPlayer:
		pos.Last = c.prog.Before(pos.Turn, pos.Out)
	}
	return nil
}
