package kernel

import (
	"math"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// compiled is a compiled program. Each machine has a shallow copy, which saves an indirection,
// and never changes it.
type compiled[R rest] struct {
	prog   *core.Program
	layout *plan.Layout
	// profiler is nil but in Profile.
	profiler *profiler
	// board and cells are the whole board.
	board bitboard[R]
	cells core.CellSet
	registers
	numberLayout

	sides []side[R]
	// fused has the turn of each player whose turns are simple enough for the fused playout.
	fused [core.MaxPlayers]*fusedTurn[R]
	// classes is indexed by engine.Move.Generator.
	classes []moveClass[R]

	// upkeep says that the end of a move involves more than a change of turn.
	upkeep bool
	// capturesLeaveTraces says that a capture may change marks, numbers or stacks.
	capturesLeaveTraces bool
	// placesPieces says that some line puts a piece on the board.
	placesPieces bool
	// minRepetitions is the first occurrence of a position that can end a game.
	minRepetitions int
	// repetition says from when a playout must keep a history, and drop needless marks.
	repetition      plan.Repetition
	lastMoverCounts bool
	bansRepetition  bool
	// hasIncidentals says that repetitions ignore some markers, or the hands.
	hasIncidentals bool
	// forgetsLast says that a key may leave out who moved last, while no goal holds.
	forgetsLast bool
	// hasChance and hasStacks are the program's features.
	hasChance, hasStacks bool

	// actionCost is the effort of one action, and maxDepth the most actions in one move.
	actionCost, maxDepth int

	// How many of each kind of working storage a machine needs.
	memoCount, locals, stateCount int
}

// side is what belongs to one player.
type side[R rest] struct {
	levels []level[R]
	bans   []condFunc[R]
	// bansReadMove says that a ban may tell apart two ways that are one move.
	bansReadMove bool
	// If there are royals, the first ban is on leaving them attacked.
	royals []core.PieceID
	// checks is engine.Checks.
	checks []condFunc[R]
	// pass is nil if the player never passes. Unless passesFreely, it holds
	// only when the player is stuck.
	pass         condFunc[R]
	passesFreely bool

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
	// readsVisited is engine.ReadsVisited for the line being compiled, and ways its bounds.
	readsVisited bool
	ways         *plan.Ways
	// readsHistory says that a rule asks for repetitions, and bansAnyTurn that a ban finds them
	// even where no position repeats.
	readsHistory, bansAnyTurn bool
	// loops counts those around what is being compiled.
	loops int
	// putsSucceed is that of the plan.Tail being compiled.
	putsSucceed bool

	// What has been compiled already, for use again.
	operands    map[string]cachedOperand[R]
	adjacencies map[string]*adjacency[R]
	rays        map[core.Dir]*rays[R]
	firstLinks  map[core.Dir]*firstLinks[R]
	sharedMemos []sharedMemo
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

func compile[R rest](p *plan.Plan, profiler *profiler) (engine.Machine, []engine.Assignment) {
	prog, effects := p.Program, p.Program.Effects()
	c := &compiler[R]{
		compiled: &compiled[R]{
			prog: prog, layout: p.Layout, profiler: profiler, cells: prog.Board.All(),
			registers: allocateRegisters(prog, effects), numberLayout: allocateNumbers(prog, effects, len(p.Layout.Cell)),
			sides: make([]side[R], len(p.Sides)), classes: []moveClass[R]{passID: {kind: passClass, line: &line[R]{piece: core.NoPiece}}},
			hasChance: prog.HasChance(), hasStacks: prog.Stacks, forgetsLast: len(p.Sides) == 2 && plan.LastOnlyOrdersGoals(prog),
			minRepetitions: math.MaxInt, lastMoverCounts: engine.ReadsLastMover(prog), bansRepetition: prog.BansRepetition(),
			actionCost: engine.ActionCost(prog), maxDepth: engine.Depth(prog), placesPieces: effects.Has(core.AddsPieces),
		},
		goals:       map[ownedGoal]goal[R]{},
		operands:    map[string]cachedOperand[R]{},
		adjacencies: map[string]*adjacency[R]{},
		rays:        map[core.Dir]*rays[R]{},
		firstLinks:  map[core.Dir]*firstLinks[R]{},
	}
	c.board, c.hasIncidentals = c.bitboard(c.cells), len(c.incidental) > 0 || prog.IncidentalHands
	c.upkeep = c.tracksMoves() || len(prog.Clocks) > 0 || prog.Order != nil || len(c.oneTurn) > 0 || c.hasChance || c.hasStacks
	c.capturesLeaveTraces = c.creditsCaptures || c.hasStacks || len(c.pieceMarks) > 0
	for i := range p.Sides {
		c.side(core.PlayerID(i), &p.Sides[i])
	}
	if c.tooManyTables {
		return leftToWalker(prog, nil)
	}
	if c.readsHistory {
		c.repetition = p.Repetition
	}
	if c.bansAnyTurn || len(c.ifNeeded) > 0 || c.bansRepetition && c.repetition == plan.RepeatsByPassing {
		c.repetition = plan.MayRepeat
	}
	for i := range c.sides {
		c.fused[i] = c.fuse(&c.sides[i])
		if c.fused[i] != nil {
			c.registerCount = fusedRegisters
		}
	}
	return newMachine(c.compiled), c.assignments
}

func (c *compiler[R]) side(player core.PlayerID, planned *plan.Side) {
	s, rules := &c.sides[player], c.prog.Players[player]
	s.royals, c.inMove = planned.Royals, true
	for _, ban := range rules.Bans {
		s.bans = append(s.bans, probed(c, ban.Source, c.cond(ban.When, core.NoDir)))
		s.bansReadMove = s.bansReadMove || core.EffectsOf(ban.When).Has(core.ReadsMoveState)
	}
	if s.royals != nil {
		s.bans[0], s.bans[planned.RoyalBan] = s.bans[planned.RoyalBan], s.bans[0]
	}
	for i, level := range planned.Levels {
		s.levels = append(s.levels, c.level(level, player, i < len(planned.Levels)-1))
	}

	c.inMove = false
	for _, check := range engine.Checks(c.prog, player) {
		s.checks = append(s.checks, c.cond(check, core.NoDir))
	}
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
