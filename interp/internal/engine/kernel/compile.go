package kernel

import (
	"math"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// compiled is a compiled program. Machines share it, and never change it.
type compiled[R rest] struct {
	prog   *core.Program
	layout *plan.Layout
	// board and cells are the whole board.
	board bitboard[R]
	cells core.CellSet
	registers
	numberLayout

	sides []side[R]
	// classes is indexed by engine.Move.Generator.
	classes []moveClass[R]

	// upkeep says that the end of a move involves more than a change of turn.
	upkeep bool
	// placesPieces says that some line puts a piece on the board.
	placesPieces bool
	// minRepetitions is the first occurrence of a position that can end a game.
	minRepetitions int
	// tracksRepetition says that a playout must keep a history, and drop needless marks.
	tracksRepetition bool
	lastMoverCounts  bool
	bansRepetition   bool

	// actionCost is the effort of one action, and maxDepth the most actions in one move.
	actionCost, maxDepth int

	// How many of each kind of working storage a machine needs.
	memoCount, locals int
}

// side is what belongs to one player.
type side[R rest] struct {
	levels []level[R]
	bans   []condFunc[R]
	royals []core.PieceID
	// pass is nil if the player never passes. Unless passesFreely, it holds
	// only when the player is stuck.
	pass         condFunc[R]
	passesFreely bool
	// fused is nil unless the player's turns are simple enough for the fused playout.
	fused *fusedTurn[R]

	// goals are everybody's, in their order after this player's move. They need
	// testing only if the filter says that one may hold.
	goals      []goal[R]
	goalFilter goalFilter[R]

	// attackers are this player's lines that can capture.
	attackers []attacker[R]
}

// compiler builds a compiled program.
type compiler[R rest] struct {
	*compiled[R]
	// inMove says that what is being compiled runs during a move, where Here
	// and its like have values.
	inMove bool
	// readsVisited is engine.ReadsVisited for the line being compiled.
	readsVisited bool

	// What has been compiled already, for use again.
	operands    map[string]cachedOperand[R]
	adjacencies map[string]*adjacency[R]
	rays        map[core.Dir]*rays[R]
	goals       map[ownedGoal]goal[R]
	// tables counts the sets looked up by cell. While tabulating one, its parts
	// get none of their own.
	tables     int
	tabulating bool
	// tooManyTables says that the program has too many sets of directions, and that
	// what is being compiled cannot be run.
	tooManyTables bool

	assignments []engine.Assignment
}

func compile[R rest](p *plan.Plan) (engine.Machine, []engine.Assignment) {
	prog, effects := p.Program, p.Program.Effects()
	c := &compiler[R]{
		compiled: &compiled[R]{
			prog: prog, layout: p.Layout, cells: prog.Board.All(),
			registers: allocateRegisters(prog, effects), numberLayout: allocateNumbers(prog, len(p.Layout.Cell)),
			sides: make([]side[R], len(p.Sides)), classes: []moveClass[R]{passID: {kind: passClass}},
			minRepetitions: math.MaxInt, lastMoverCounts: engine.ReadsLastMover(prog), bansRepetition: prog.BansRepetition(),
			actionCost: engine.ActionCost(prog), maxDepth: engine.Depth(prog), placesPieces: effects.Has(core.AddsPieces),
		},
		goals:       map[ownedGoal]goal[R]{},
		operands:    map[string]cachedOperand[R]{},
		adjacencies: map[string]*adjacency[R]{},
		rays:        map[core.Dir]*rays[R]{},
	}
	c.board = c.bitboard(c.cells)
	c.upkeep = c.tracksMoves() || len(prog.Clocks) > 0 || prog.Order != nil
	for i := range p.Sides {
		c.side(core.PlayerID(i), &p.Sides[i])
	}
	if c.tooManyTables {
		return leftToWalker(prog, nil)
	}
	c.tracksRepetition = c.tracksRepetition && p.MayRepeat || len(c.ifNeeded) > 0
	for i := range c.sides {
		c.sides[i].fused = c.fuse(&c.sides[i])
		if c.sides[i].fused != nil {
			c.registerCount = fusedRegisters
		}
	}
	return newMachine(c.compiled), c.assignments
}

func (c *compiler[R]) side(player core.PlayerID, planned *plan.Side) {
	s, rules := &c.sides[player], c.prog.Players[player]
	s.royals, c.inMove = planned.Royals, true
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
	for owner, goal := range c.prog.GoalsAfter(player, 0) {
		s.goals = append(s.goals, c.goal(owner, goal))
	}
	s.goalFilter = c.goalFilter(s.goals, planned.GoalFilter)
}

// bitboard converts a set of cells.
func (c *compiled[R]) bitboard(cells core.CellSet) bitboard[R] {
	if cells == c.cells && !c.board.Empty() {
		return c.board
	}
	return bitset.OfCells[R](cells, c.layout.Bit)
}

// cellSet converts a bitboard.
func (c *compiled[R]) cellSet(s bitboard[R]) (cells core.CellSet) {
	for ; !s.Empty(); s = s.Others() {
		cells.Add(c.layout.Cell[s.First()])
	}
	return cells
}

// byBit converts a table that has a set for each cell. A nil table stays nil.
func (c *compiled[R]) byBit(byCell []core.CellSet) []bitboard[R] {
	if byCell == nil {
		return nil
	}
	table := make([]bitboard[R], len(c.layout.Cell))
	for cell, bit := range c.layout.Bit {
		table[bit] = c.bitboard(byCell[cell])
	}
	return table
}
