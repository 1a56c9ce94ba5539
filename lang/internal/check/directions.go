package check

import (
	"cmp"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/geometry"
)

// relativeDirs gives directions as eighths of a circle clockwise from forward.
var relativeDirs = map[string][]int{
	"forward": {0}, "right": {2}, "back": {4}, "left": {6}, "sideways": {2, 6},
	"forward_right": {1}, "back_right": {3}, "back_left": {5}, "forward_left": {7},
	"forward_diagonal": {1, 7}, "back_diagonal": {3, 5},
}

var orthogonal = core.Fixed{geometry.North, geometry.East, geometry.South, geometry.West}

// directionBuiltins returns the built-in symbols for directions.
func directionBuiltins() map[string]symbol {
	symbols := map[string]symbol{
		"orthogonal": {result: dirsType, compile: func(u use) value { return dirsValue(u.board.Orthogonal()) }},
		"diagonal":   {result: dirsType, compile: func(u use) value { return dirsValue(u.board.Diagonal()) }},
		"ahead":      headingSymbol(core.Ahead{}),
		"behind":     headingSymbol(core.Reversed{Of: core.Ahead{}}),
		"all":        {result: dirsType, compile: func(u use) value { return dirsValue(u.board.Lines()) }},
		"mirror":     {result: dirsType, compile: use.mirror},
		"opposite":   {dirsType, 1, 1, "opposite(forward)", use.opposite},
		"leaps":      {dirsType, 2, 3, "leaps(2, 1)", use.leaps},

		"loops":         {result: dirsType, compile: func(u use) value { return dirsValue(u.board.Loops()) }},
		"onward":        {result: dirsType, compile: use.onward},
		"within_block":  {dirsType, 0, 1, "within_block(orthogonal)", func(u use) value { return u.blockDirs(u.board.WithinBlock) }},
		"across_blocks": {dirsType, 0, 1, "across_blocks(orthogonal)", func(u use) value { return u.blockDirs(u.board.AcrossBlocks) }},
	}
	for d, name := range geometry.Compass {
		symbols[name] = constSymbol(dirsValue(core.Fixed{core.Dir(d)}))
	}
	for name, turns := range relativeDirs {
		symbols[name] = symbol{dirsType, 0, 1, name + "(ahead)", func(u use) value { return u.relative(turns) }}
	}
	return symbols
}

// headingSymbol returns a symbol for directions that depend on the cursor's heading.
func headingSymbol(directions core.Directions) symbol {
	return symbol{result: dirsType, compile: func(u use) value {
		u.headingUses++
		return dirsValue(directions)
	}}
}

// facing returns the player's forward.
func (u use) facing() core.Dir {
	s := u.seats[u.player]
	if s.facing == core.NoDir {
		u.fail(dirsType, "add a line such as `faces east` to that player's block",
			"`%s` needs to know which way %s faces", u.name.Text, s.Name.Text)
		return geometry.North
	}
	u.program.Players[u.player].Facing = geometry.Compass[s.facing]
	return s.facing
}

// relative turns the directions in brackets, or else the player's forward.
func (u use) relative(turns []int) value {
	var from core.Directions
	size := u.measure(func() {
		if u.args == nil {
			from = core.Fixed{u.facing()}
		} else {
			from = u.needCompass(u.as(dirsType, u.args[0], u.scope).directions)
		}
	})
	u.spend(size * (len(turns) - 1))
	u.spendOnCells(len(turns))
	turned := xslices.Map(turns, func(eighths int) core.Directions {
		return u.mapCompass(from, func(d core.Dir) core.Dir { return u.board.Turn(d, eighths) })
	})
	if len(turned) == 1 {
		return dirsValue(turned[0])
	}
	return dirsValue(u.combineDirs("or", turned[0], turned[1], size))
}

// mapCompass replaces each direction of the compass by another, and drops the rest.
func (c *checker) mapCompass(of core.Directions, to func(core.Dir) core.Dir) core.Directions {
	return c.foldDirs(core.Mapped{Of: of, To: xslices.Map(xslices.Iota[core.Dir](len(geometry.Compass)), to)}, of)
}

// needCompass refuses fixed directions that are not of the compass.
func (u use) needCompass(directions core.Directions) core.Directions {
	if dirs, _ := directions.(core.Fixed); len(dirs) > 0 && !geometry.IsCompass(dirs[len(dirs)-1]) {
		return u.refuseDirs()
	}
	return directions
}

func (u use) refuseDirs() core.Directions {
	return u.fail(dirsType, "use a word such as `north` or `forward`", "`%s` needs directions of the compass", u.name.Text).directions
}

func (u use) opposite() value {
	of := u.as(dirsType, u.args[0], u.scope).directions
	return dirsValue(u.foldDirs(core.Reversed{Of: of}, of))
}

func (u use) mirror() value {
	d, err := u.board.Mirror()
	return u.unlessError(dirsValue(core.Fixed{d}), err)
}

// unlessError returns a value, unless the board could not give it.
func (u use) unlessError(v value, err error) value {
	if err != nil {
		return u.fail(v.typ, geometry.HintFor(err), "%v", err)
	}
	return v
}

// onward is `ahead` for a move that may go round loops.
func (u use) onward() value {
	u.headingUses++
	var dirs core.Directions = core.Ahead{}
	for i, to := range u.board.Onward() {
		if next := (core.Mapped{Of: core.Ahead{}, To: to}); i == 0 {
			dirs = next
		} else {
			dirs = core.DirUnion{A: dirs, B: next}
		}
	}
	return dirsValue(dirs)
}

// blockDirs replaces the compass, or those of its directions that are in brackets.
func (u use) blockDirs(leap func(core.Dir) (core.Dir, error)) value {
	var of core.Directions = core.Fixed(xslices.Iota[core.Dir](len(geometry.Compass)))
	if u.args != nil {
		of = u.needCompass(u.as(dirsType, u.args[0], u.scope).directions)
	}
	var failure error
	dirs := u.mapCompass(of, func(d core.Dir) core.Dir {
		to, err := leap(d)
		failure = cmp.Or(failure, err)
		return to
	})
	return u.unlessError(dirsValue(dirs), failure)
}

func (u use) leaps() value {
	ahead, aside := u.fixedNumber(u.args[0], u.scope, 1), u.fixedNumber(u.args[1], u.scope, 0)
	directions := orthogonal
	if len(u.args) > 2 {
		directions = u.compassArg(2)
	}
	u.spend(len(directions))
	dirs, err := u.board.Leaps(ahead, aside, directions...)
	return u.unlessError(dirsValue(dirs), err)
}

// combineDirs applies an operator to directions that cost size to compile.
func (c *checker) combineDirs(operator string, a, b core.Directions, size int) core.Directions {
	switch operator {
	case "or":
		return c.foldDirs(core.DirUnion{A: a, B: b}, a, b)
	case "except":
		return c.foldDirs(core.DirDifference{A: a, B: b}, a, b)
	}
	both := c.foldDirs(core.DirDifference{A: a, B: core.DirDifference{A: a, B: b}}, a, b)
	if _, folded := both.(core.Fixed); !folded {
		c.spend(size) // a is in the tree twice
	}
	return both
}

// foldDirs works out directions if none of their parts depends on the heading.
func (c *checker) foldDirs(directions core.Directions, parts ...core.Directions) core.Directions {
	for _, part := range parts {
		if _, ok := part.(core.Fixed); !ok {
			return directions
		}
	}
	return core.Fixed(directions.Resolve(c.board.Board, core.NoDir))
}

// keepLinked drops the directions that have no link on this board.
func (c *checker) keepLinked(dirs core.Fixed) core.Fixed {
	kept := core.Fixed{}
	for _, d := range dirs {
		if _, seen := c.linked[d]; !seen {
			c.linked[d] = c.board.HasLinks(d)
		}
		if c.linked[d] {
			kept = append(kept, d)
		}
	}
	return kept
}
