package moves_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// This file is a second reading of move blocks, written as the format's reference describes
// them: one run, on a board that does not change, that emits a move at each `add`.
// It knows the board of helpers_test.go, White's moves, and one attribute.

// form is an instruction or a condition.
type form struct {
	word string
	// name and where are arguments, which may be empty.
	name, where string
	test        *form
	// operands are the body of `if` and `while`, or the conditions of `and` and `or`.
	operands, otherwise []form
}

func (f form) String() string {
	parts := []string{f.word, f.name}
	if f.test != nil {
		parts = append(parts, f.test.String())
	}
	parts = append(parts, f.where, written(f.operands))
	if f.otherwise != nil {
		parts = append(parts, "else", written(f.otherwise))
	}
	if parts = strings.Fields(strings.Join(parts, " ")); len(parts) == 1 {
		return f.word
	}
	return "(" + strings.Join(parts, " ") + ")"
}

func written(forms []form) string { return strings.Trim(fmt.Sprint(forms), "[]") }

type man struct {
	black, king, shiny bool
}

// men says what stands on each cell, by name.
type men map[string]man

var offsets = map[string][2]int{"n": {0, 1}, "s": {0, -1}, "e": {1, 0}, "w": {-1, 0}, "ne": {1, 1}}

// from returns the cell that a direction or a position means, or "" if none.
func from(cell, where string) string {
	offset, isDir := offsets[where]
	switch file, rank := int(cell[0])+offset[0], int(cell[1])+offset[1]; {
	case where != "" && !isDir:
		return where
	case file < 'a' || file > 'e' || rank < '1' || rank > '5':
		return ""
	default:
		return fmt.Sprintf("%c%c", file, rank)
	}
}

type segment struct{ from, to string }

// run is one run of a block.
type run struct {
	board                men
	discardsCascades     bool
	origin, cursor, mark string
	flags                map[string]bool
	// What is pending: the closed segments, the open one, and the cells of effects.
	segments []segment
	open     segment
	effects  map[string][]string
	shine    map[string]bool

	// emitted is the boards after the moves. doubtful says that one of them depends
	// on what the format leaves open.
	emitted  []men
	doubtful bool
	fuel     int
}

func runFrom(board men, cell string, block []form, discardsCascades bool) *run {
	r := &run{board: board, discardsCascades: discardsCascades, origin: cell, cursor: cell, mark: cell, flags: map[string]bool{}, fuel: 500}
	r.clear()
	r.do(block)
	r.doubtful = r.doubtful || r.fuel <= 0
	return r
}

func (r *run) clear() {
	r.open, r.effects, r.shine = segment{from: r.origin}, map[string][]string{}, map[string]bool{}
}

func (r *run) holds(f form) bool {
	switch f.word {
	case "and":
		return r.holds(f.operands[0]) && r.holds(f.operands[1])
	case "or":
		return r.holds(f.operands[0]) || r.holds(f.operands[1])
	}
	word, negated := strings.CutPrefix(f.word, "not-")
	cell := from(r.cursor, f.where)
	m, occupied := r.board[cell]
	return negated != (cell != "" && map[string]bool{
		"empty?": !occupied, "friend?": occupied && !m.black, "enemy?": m.black, "piece?": m.king, "shiny?": m.shiny,
		"on-board?": true, "in-zone?": strings.HasSuffix(cell, "5"), "flag?": r.flags[""], "position-flag?": r.flags[cell],
	}[word])
}

// do reports whether the run goes on.
func (r *run) do(block []form) bool {
	return !slices.ContainsFunc(block, func(f form) bool { r.fuel--; return r.fuel <= 0 || !r.step(f) })
}

func (r *run) step(f form) bool {
	switch f.word {
	case "verify":
		return r.holds(*f.test)
	case "if":
		if r.holds(*f.test) {
			return r.do(f.operands)
		}
		return r.do(f.otherwise)
	case "while":
		for r.holds(*f.test) {
			if !r.do(f.operands) {
				return false
			}
		}
	case "mark":
		r.mark = from(r.cursor, f.where)
	case "back":
		r.cursor = r.mark
	case "from":
		r.open.from = r.cursor
	case "to":
		r.open.to = r.cursor
	case "cascade":
		r.closeSegment()
	case "set-flag":
		r.flags[""] = r.holds(*f.test)
	case "set-position-flag":
		r.flags[r.cursor] = r.holds(*f.test)
	case "set-attribute":
		r.shine[r.cursor] = r.holds(*f.test)
	case "capture", "create", "change-type", "change-owner", "flip":
		r.effects[f.word] = append(r.effects[f.word], from(r.cursor, f.where))
	case "add", "add-copy":
		r.closeSegment()
		if _, ok := r.board[r.segments[0].from]; ok {
			r.emitted = append(r.emitted, r.apply(f))
		}
		r.segments = r.segments[:len(r.segments)-1]
		if r.discardsCascades {
			r.segments = nil
		}
		r.clear()
	default:
		r.cursor = from(r.cursor, f.word)
	}
	return r.cursor != ""
}

func (r *run) closeSegment() {
	if r.open.to == "" {
		r.open.to = r.cursor
	}
	r.segments, r.open = append(r.segments, r.open), segment{from: r.cursor}
}

func (r *run) apply(add form) men {
	after, first, segments := maps.Clone(r.board), r.segments[0], slices.Clone(r.segments)
	if add.word == "add-copy" {
		segments = append(segments, segment{first.from, first.from})
	}
	for _, s := range segments {
		delete(after, s.from)
	}
	landed := map[string]bool{}
	for _, s := range segments {
		if m, ok := r.board[s.from]; ok {
			r.doubtful = r.doubtful || landed[s.to]
			after[s.to], landed[s.to] = m, true
		}
	}
	change := func(cells []string, to func(*man)) {
		for _, cell := range slices.Compact(slices.Sorted(slices.Values(cells))) {
			if m, ok := after[cell]; ok {
				to(&m)
				after[cell] = m
			}
		}
	}
	crown := func(m *man) { m.king = true }
	if add.name != "" {
		change([]string{first.to}, crown)
	}
	for _, cell := range r.effects["create"] {
		after[cell] = man{shiny: true}
	}
	delete(after, "")
	change(r.effects["change-type"], crown)
	change(r.effects["change-owner"], func(m *man) { m.black = false })
	change(r.effects["flip"], func(m *man) { m.black = !m.black })
	for cell, value := range r.shine {
		change([]string{cell}, func(m *man) { m.shiny = value })
	}
	maps.DeleteFunc(after, func(cell string, _ man) bool { return slices.Contains(r.effects["capture"], cell) })
	return after
}

// position writes a board as roka reads it.
func (board men) position(turn string) string {
	cells := func(label string, keep func(man) bool) string {
		kept := slices.DeleteFunc(slices.Sorted(maps.Keys(board)), func(cell string) bool { return !keep(board[cell]) })
		if len(kept) == 0 {
			return ""
		}
		return label + strings.Join(kept, " ")
	}
	army := func(black bool) string {
		return strings.Trim(cells("Man ", func(m man) bool { return m.black == black && !m.king })+
			cells(", King ", func(m man) bool { return m.black == black && m.king }), ", ")
	}
	return "White: " + army(false) + "; Black: " + army(true) + "; turn: " + turn + cells("; shiny?: ", func(m man) bool { return m.shiny })
}
