package check

import (
	"slices"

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
		"orthogonal": constSymbol(dirsValue(orthogonal)),
		"diagonal":   constSymbol(dirsValue(core.Fixed{geometry.Northeast, geometry.Southeast, geometry.Southwest, geometry.Northwest})),
		"ahead":      headingSymbol(core.Ahead{}),
		"behind":     headingSymbol(core.Reversed{Of: core.Ahead{}}),
		"all":        {result: dirsType, compile: func(u use) value { return dirsValue(u.board.Lines()) }},
		"mirror":     {result: dirsType, compile: use.mirror},
		"opposite":   {dirsType, 1, 1, "opposite(forward)", use.opposite},
		"leaps":      {dirsType, 2, 3, "leaps(2, 1)", use.leaps},
	}
	for d, name := range geometry.Compass {
		symbols[name] = constSymbol(dirsValue(core.Fixed{core.Dir(d)}))
	}
	for name, turns := range relativeDirs {
		symbols[name] = symbol{result: dirsType, compile: func(u use) value { return u.relative(turns) }}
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

func (u use) relative(turns []int) value {
	u.spendOnCells(len(turns))
	dirs := xslices.Map(turns, func(eighths int) core.Dir { return u.board.Turn(u.facing(), eighths) })
	slices.Sort(dirs)
	return dirsValue(core.Fixed(dirs))
}

func (u use) opposite() value {
	of := u.as(dirsType, u.args[0], u.scope).directions
	return dirsValue(u.foldDirs(core.Reversed{Of: of}, of))
}

func (u use) mirror() value {
	d, err := u.board.Mirror()
	if err != nil {
		return u.fail(dirsType, geometry.HintFor(err), "%v", err)
	}
	return dirsValue(core.Fixed{d})
}

func (u use) leaps() value {
	ahead, aside := u.fixedNumber(u.args[0], u.scope, 1), u.fixedNumber(u.args[1], u.scope, 0)
	directions := orthogonal
	if len(u.args) > 2 {
		directions = u.compassArg(2)
	}
	u.spend(len(directions))
	dirs, err := u.board.Leaps(ahead, aside, directions...)
	if err != nil {
		return u.fail(dirsType, geometry.HintFor(err), "%v", err)
	}
	return dirsValue(dirs)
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
