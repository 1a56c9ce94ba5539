package kernel

import (
	"math"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// rules is a compiled program.
type rules[R rest] struct {
	prog   *core.Program
	layout *plan.Layout
	// board and cells are the whole board.
	board set[R]
	cells core.CellSet
	registers
	numbering

	sides []side[R]
	// ways is indexed by engine.Move.Way.
	ways []way[R]

	// upkeep says that the end of a move involves more than a change of turn.
	upkeep bool
	// placesPieces says that some line puts a piece on the board.
	placesPieces bool
	// fewestRepeats is the first occurrence of a position that can end a game.
	fewestRepeats int
	// watchesRepeats says that a playout must keep a history.
	watchesRepeats  bool
	lastMoverCounts bool

	// weight is the effort of one action, and maxDepth the most in one move.
	weight, maxDepth int

	// How many of each kind of working storage a machine needs.
	memoCount, locals int
}

// side is what belongs to one player.
type side[R rest] struct {
	levels []level[R]
	bans   []cond[R]
	wards  []core.PieceID
	// pass is nil if the player never passes. Unless passesFreely, it holds
	// only when the player is stuck.
	pass         cond[R]
	passesFreely bool
	// dash is nil unless the player's turns are simple enough for one.
	dash *dash[R]

	// goals are everybody's, in their order after this player's move. They need
	// testing only if the alarm rings.
	goals []goal[R]
	alarm alarm[R]

	// threats are this player's lines that can capture.
	threats []threat[R]
}

// compiler builds rules.
type compiler[R rest] struct {
	*rules[R]
	// inMove says that what is being compiled runs during a move, where Here
	// and its like have values.
	inMove bool

	// What has been compiled already, for use again.
	terms    map[string]maybeTerm[R]
	shifters map[string]*shifter[R]
	rays     map[core.Dir]*rays[R]
	goals    map[ownedGoal]goal[R]
	// tables counts the sets looked up by cell. While tabulating one, its parts
	// get none of their own.
	tables     int
	tabulating bool
	// overgrown says that the program has too many sets of directions, and that
	// what is being compiled cannot be run.
	overgrown bool

	assignments []engine.Assignment
}

func compile[R rest](p *plan.Plan) (engine.Machine, []engine.Assignment) {
	prog := p.Program
	c := &compiler[R]{
		rules: &rules[R]{
			prog: prog, layout: p.Layout, cells: prog.Board.All(),
			registers: allocateRegisters(prog), numbering: allocateNumbers(prog, len(p.Layout.Cell)),
			sides: make([]side[R], len(p.Sides)), ways: []way[R]{passWay: {kind: passing}},
			fewestRepeats: math.MaxInt, lastMoverCounts: engine.ReadsLastMover(prog),
			weight: engine.ActionCost(prog), maxDepth: engine.Depth(prog),
		},
		goals:    map[ownedGoal]goal[R]{},
		terms:    map[string]maybeTerm[R]{},
		shifters: map[string]*shifter[R]{},
		rays:     map[core.Dir]*rays[R]{},
	}
	c.placesPieces = anywhere(prog, func(core.Put) bool { return true }) || anywhere(prog, func(core.Fill) bool { return true })
	c.board = c.bits(c.cells)
	c.upkeep = c.marksMoves() || len(prog.Clocks) > 0 || prog.Order != nil
	for i := range p.Sides {
		c.side(core.PlayerID(i), &p.Sides[i])
	}
	if c.overgrown {
		return leftToWalker(prog, firstRule(prog))
	}
	c.watchesRepeats = c.watchesRepeats && p.MayRepeat
	for i := range c.sides {
		if c.sides[i].dash = c.dash(&c.sides[i]); c.sides[i].dash != nil {
			c.registerCount = dashRegisters
		}
	}
	return newGame(c.rules), c.assignments
}

func (c *compiler[R]) side(player core.PlayerID, planned *plan.Side) {
	s, rules := &c.sides[player], c.prog.Players[player]
	s.wards, c.inMove = planned.Royals, true
	for _, ban := range rules.Bans {
		s.bans = append(s.bans, c.cond(ban.When, core.NoDir))
	}
	for _, level := range planned.Levels {
		s.levels = append(s.levels, c.level(level, player))
	}

	c.inMove = false
	if rules.Pass != nil {
		s.pass, s.passesFreely = c.cond(rules.Pass, core.NoDir), !plan.NeedsStuck(rules.Pass)
	}
	for owner, g := range c.prog.GoalsAfter(player, 0) {
		s.goals = append(s.goals, c.goal(owner, g))
	}
	s.alarm = c.alarm(s.goals, planned.GoalFilter)
}

// bits converts a set of cells.
func (r *rules[R]) bits(cells core.CellSet) (s set[R]) {
	if cells == r.cells && !r.board.Empty() {
		return r.board
	}
	for cell := range cells.Cells() {
		s = s.Or(one[R](r.layout.Bit[cell]))
	}
	return s
}

// cellsOf converts a set of bits.
func (r *rules[R]) cellsOf(s set[R]) (cells core.CellSet) {
	for ; !s.Empty(); s = s.Others() {
		cells.Add(r.layout.Cell[s.First()])
	}
	return cells
}
