package wording

import (
	"fmt"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
)

// Directions says some directions as an adverb: "diagonally", "north or east".
func (d *Describer) Directions(dirs core.Directions) string {
	switch e := dirs.(type) {
	case core.Fixed:
		return d.fixedDirections(e)
	case core.Ahead:
		return "straight on"
	case core.Reversed:
		if e.Of == (core.Ahead{}) {
			return "straight back"
		}
	case core.Mapped:
		if turn, ok := d.turnOf(e); ok {
			return relative[turn] + " from its heading"
		}
	case core.DirUnion:
		return d.Directions(e.A) + " or " + d.Directions(e.B)
	case core.DirDifference:
		return d.Directions(e.A) + " (but not " + d.Directions(e.B) + ")"
	default: // It has no words.
	}
	return d.placeholder("in some directions")
}

// turnOf returns by how many points of the compass some directions are turned from the heading.
func (d *Describer) turnOf(dirs core.Mapped) (int, bool) {
	board := d.program.Board
	point := func(dir core.Dir) int { return slices.Index(compass, board.Directions[dir].Name) }
	var turns []int
	for from, to := range dirs.To {
		if to != core.NoDir && (point(core.Dir(from)) < 0 || point(to) < 0) {
			return 0, false
		} else if to != core.NoDir {
			turns = append(turns, (point(to)-point(core.Dir(from))+len(compass))%len(compass))
		}
	}
	turns = slices.Compact(turns)
	if len(turns) != 1 || dirs.Of != ahead {
		return 0, false
	}
	return turns[0], true
}

// acrossBlocks reports whether some directions are as many as the compass has, and all go by whole blocks.
func (d *Describer) acrossBlocks(dirs core.Directions) bool {
	fixed, _ := dirs.(core.Fixed)
	block := d.program.Board.Block
	steps, _ := d.offsets(fixed)
	return len(steps) == len(compass) && block.Files > 0 && !slices.ContainsFunc(steps, func(o offset) bool {
		return o.file%block.Files != 0 || o.rank%block.Ranks != 0
	})
}

// allDirections reports whether some directions are all the lines of the board.
func (d *Describer) allDirections(dirs core.Directions) bool {
	fixed, ok := dirs.(core.Fixed)
	return ok && slices.Equal(fixed, d.lineDirs)
}

// unlessAllDirections is Directions, or nothing where no direction is left out.
func (d *Describer) unlessAllDirections(dirs core.Directions) string {
	return either(d.allDirections(dirs), "", d.Directions(dirs))
}

func (d *Describer) fixedDirections(dirs core.Fixed) string {
	board := d.program.Board
	var names, own []string
	var leaps []offset
	if plain, suffix := underlying(board, dirs); plain != nil {
		return phrase(d.fixedDirections(plain), suffix)
	}
	for _, dir := range dirs {
		if step, ok := offsetOf(board, dir); ok && step.isLeap() {
			leaps = append(leaps, step)
		} else if name := directionName(board, dir); !isAdverb(name) {
			own = append(own, `"`+name+`"`)
		} else if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	names = abbreviate(names, "orthogonally", "north", "east", "south", "west")
	names = abbreviate(names, "diagonally", "northeast", "southeast", "southwest", "northwest")
	names = d.relativeNames(names)
	if own != nil {
		names = append(names, "in direction "+series(own, "or"))
	}
	switch {
	case len(dirs) == 0:
		return "in no direction"
	case !d.allDirections(dirs) || len(names) == 1 && own == nil && board.Look == core.Squares:
		return series(append(names, leapNames(leaps)...), "or")
	case board.Look == core.Squares || board.Look == core.Hexagons:
		return "in any direction"
	}
	return "along any line"
}

// derivations are the ways in which the checker makes directions of the compass into others,
// which it names like "half(north)", with the words that each adds.
var derivations = map[string]string{"half": "", "within_block": "within a block"}

// underlying returns the directions that some others are all derived from in one way, or nil.
func underlying(board *core.Board, dirs core.Fixed) (plain core.Fixed, suffix string) {
	for i, dir := range dirs {
		how, of, _ := strings.Cut(strings.TrimSuffix(board.Directions[dir].Name, ")"), "(")
		words, derived := derivations[how]
		base := slices.IndexFunc(board.Directions, func(d core.Direction) bool { return d.Name == of })
		if !derived || base < 0 || i > 0 && words != suffix {
			return nil, ""
		}
		plain, suffix = append(plain, core.Dir(base)), words
	}
	slices.Sort(plain)
	return plain, suffix
}

// isAdverb reports whether a direction's name can follow a verb as it is.
func isAdverb(name string) bool {
	return slices.Contains(compass, name) || name == mirrored || strings.HasSuffix(name, "ward") || strings.HasSuffix(name, "wise")
}

const mirrored = "across the main diagonal"

// abbreviate puts one word in the place of some names, if all of them are there.
func abbreviate(names []string, word string, parts ...string) []string {
	rest := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(parts, name) })
	if len(names)-len(rest) < len(parts) {
		return names
	}
	return append(rest, word)
}

// directionName prefers the compass, since a Zillions file may call north anything.
func directionName(board *core.Board, dir core.Dir) string {
	if step, ok := offsetOf(board, dir); ok && board.Look == core.Squares {
		return either(step.rank == 0, "", either(step.rank > 0, "north", "south")) + either(step.file == 0, "", either(step.file > 0, "east", "west"))
	}
	name := board.Directions[dir].Name
	return either(name == "mirror()", mirrored, name)
}

// offset is how far a direction leads, in files and ranks.
type offset struct{ file, rank int }

// offsetOf returns a direction's offset, if it has the same from every cell of a
// board with square files and ranks.
func offsetOf(board *core.Board, dir core.Dir) (step offset, ok bool) {
	if direction := board.Directions[dir]; board.Look != core.Squares && (board.Look != core.Lines || !direction.Leap) {
		return step, false
	}
	for from, links := range board.Directions[dir].Links {
		for _, to := range links {
			p, q := board.Points[from], board.Points[to]
			this := offset{q.File - p.File, q.Rank - p.Rank}
			if ok && this != step {
				return step, false
			}
			step, ok = this, true
		}
	}
	return step, step != offset{}
}

func (o offset) isLeap() bool { return o.shape().file > 1 }

// shape is an offset whichever way it is turned: the longer part and the shorter.
func (o offset) shape() offset {
	x, y := max(o.file, -o.file), max(o.rank, -o.rank)
	return offset{max(x, y), min(x, y)}
}

// leapNames says each shape of leap once if it goes every way, and else each leap.
func leapNames(leaps []offset) []string {
	var names []string
	for _, leap := range leaps {
		shape, name := leap.shape(), leap.String()
		turns := len(slices.DeleteFunc(slices.Clone(leaps), func(o offset) bool { return o.shape() != shape }))
		switch {
		case shape.rank == 0 && turns == 4:
			name = fmt.Sprintf("%d cells orthogonally", shape.file)
		case shape.rank == shape.file && turns == 4:
			name = fmt.Sprintf("%d cells diagonally", shape.file)
		case turns == 8:
			name = fmt.Sprintf("%d cells one way and %d across", shape.file, shape.rank)
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func (o offset) String() string {
	var parts []string
	if o.rank != 0 {
		parts = append(parts, fmt.Sprint(max(o.rank, -o.rank), either(o.rank > 0, " north", " south")))
	}
	if o.file != 0 {
		parts = append(parts, fmt.Sprint(max(o.file, -o.file), either(o.file > 0, " east", " west")))
	}
	return series(parts, "and")
}

// leaping reports whether every one of some directions passes over cells.
func (d *Describer) leaping(dirs core.Directions) bool {
	fixed, ok := dirs.(core.Fixed)
	return ok && !slices.ContainsFunc(fixed, func(dir core.Dir) bool {
		step, ok := offsetOf(d.program.Board, dir)
		return !d.program.Board.Directions[dir].Leap && (!ok || !step.isLeap())
	})
}
