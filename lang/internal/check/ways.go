package check

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/internal/geometry"
)

// relativeWays gives directions as eighths of a circle clockwise from forward.
var relativeWays = map[string][]int{
	"forward": {0}, "right": {2}, "back": {4}, "left": {6}, "sideways": {2, 6},
	"forward_right": {1}, "back_right": {3}, "back_left": {5}, "forward_left": {7},
	"forward_diagonal": {1, 7}, "back_diagonal": {3, 5},
}

var orthogonal = core.Fixed{geometry.North, geometry.East, geometry.South, geometry.West}

// waysWords returns the built-in words for directions.
func waysWords() map[string]word {
	words := map[string]word{
		"orthogonal": plain(waysValue(orthogonal)),
		"diagonal":   plain(waysValue(core.Fixed{geometry.Northeast, geometry.Southeast, geometry.Southwest, geometry.Northwest})),
		"ahead":      heading(core.Ahead{}),
		"behind":     heading(core.Reversed{Of: core.Ahead{}}),
		"all":        {result: waysSort, compile: func(u use) value { return waysValue(u.board.Lines()) }},
		"mirror":     {result: waysSort, compile: use.mirror},
		"opposite":   {waysSort, 1, 1, "opposite(forward)", use.opposite},
		"leaps":      {waysSort, 2, 3, "leaps(2, 1)", use.leaps},
	}
	for d, name := range geometry.Compass {
		words[name] = plain(waysValue(core.Fixed{core.Dir(d)}))
	}
	for name, turns := range relativeWays {
		words[name] = word{result: waysSort, compile: func(u use) value { return u.relative(turns) }}
	}
	return words
}

// heading returns a word for directions that depend on the cursor's heading.
func heading(ways core.Directions) word {
	return word{result: waysSort, compile: func(u use) value {
		u.headings++
		return waysValue(ways)
	}}
}

// facing returns the player's forward.
func (u use) facing() core.Dir {
	s := u.seats[u.player]
	if s.facing == core.NoDir {
		u.fail(waysSort, "add a line such as `faces east` to that player's block",
			"`%s` needs to know which way %s faces", u.name.Text, s.Name.Text)
		return geometry.North
	}
	u.program.Players[u.player].Facing = geometry.Compass[s.facing]
	return s.facing
}

func (u use) relative(turns []int) value {
	var dirs core.Fixed
	u.spendOnCells(len(turns))
	for _, eighths := range turns {
		dirs = append(dirs, u.board.Turn(u.facing(), eighths))
	}
	slices.Sort(dirs)
	return waysValue(dirs)
}

func (u use) opposite() value {
	of := u.as(waysSort, u.args[0], u.scope).ways
	return waysValue(u.foldWays(core.Reversed{Of: of}, of))
}

func (u use) mirror() value {
	d, err := u.board.Mirror()
	if err != nil {
		return u.fail(waysSort, geometry.HintFor(err), "%v", err)
	}
	return waysValue(core.Fixed{d})
}

func (u use) leaps() value {
	ahead, aside := u.fixedNumber(u.args[0], u.scope, 1), u.fixedNumber(u.args[1], u.scope, 0)
	ways := orthogonal
	if len(u.args) > 2 {
		ways = u.compassArg(2)
	}
	u.spend(len(ways))
	dirs, err := u.board.Leaps(ahead, aside, ways...)
	if err != nil {
		return u.fail(waysSort, geometry.HintFor(err), "%v", err)
	}
	return waysValue(dirs)
}

// combineWays applies an operator to directions that cost size to compile.
func (c *checker) combineWays(operator string, a, b core.Directions, size int) core.Directions {
	switch operator {
	case "or":
		return c.foldWays(core.DirUnion{A: a, B: b}, a, b)
	case "except":
		return c.foldWays(core.DirDifference{A: a, B: b}, a, b)
	}
	both := c.foldWays(core.DirDifference{A: a, B: core.DirDifference{A: a, B: b}}, a, b)
	if _, folded := both.(core.Fixed); !folded {
		c.spend(size) // a is in the tree twice
	}
	return both
}

// foldWays works out directions if none of their parts depends on the heading.
func (c *checker) foldWays(ways core.Directions, parts ...core.Directions) core.Directions {
	for _, part := range parts {
		if _, ok := part.(core.Fixed); !ok {
			return ways
		}
	}
	return core.Fixed(ways.Resolve(c.board.Board, core.NoDir))
}

// keepLeading drops the directions that have no link on this board.
func (c *checker) keepLeading(dirs core.Fixed) core.Fixed {
	kept := core.Fixed{}
	for _, d := range dirs {
		if _, seen := c.leading[d]; !seen {
			c.leading[d] = c.board.Leads(d)
		}
		if c.leading[d] {
			kept = append(kept, d)
		}
	}
	return kept
}
