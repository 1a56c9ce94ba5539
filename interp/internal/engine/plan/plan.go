// Package plan works out, from what a program's rules do, which of them can
// run on whole sets of pieces, and what need not be computed at all. It knows
// nothing of bit sets: package kernel carries the plan out.
//
// A line is split into its first leg, which ends where a piece first lands or
// is placed, and a tail. A line is direct if its legs are simple and every way
// of doing it is provably a different move, so that its moves can be counted
// without being listed. Any other line is searched, a piece at a time.
//
// Every analysis here may say "unknown", which costs speed but never changes
// the game.
package plan

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// Plan is how to run a program.
type Plan struct {
	Program *core.Program
	Layout  *Layout
	// Sides has an entry for each player who takes turns.
	Sides []Side
	// MayRepeat is false if no position can ever occur twice.
	MayRepeat bool
}

// Side is the plan for one player's turn.
type Side struct {
	Levels []Level
	// GoalFilter are the goals that this player's move can make true, but for those
	// that need a repetition or a player with no move. They are indexes into
	// what core.Program.GoalsAfter yields.
	GoalFilter []int
	// Royals is set if the player's only ban is on leaving these pieces attacked,
	// and that depends only on what stands on the attackers' paths. While they
	// are safe, a move that keeps off those paths needs no test.
	Royals []core.PieceID
}

// Level is the lines of one priority.
type Level struct {
	Longest bool
	Lines   []*Line
}

// Line is the plan for one line.
type Line struct {
	core.PieceLine
	// Guard must hold, and the piece must stand on a cell of Sources, for the
	// line to give a move. Neither depends on the piece.
	Guard   core.Cond
	Sources core.Set
	// Legs are the ways the line can begin, or nil if they are unknown.
	Legs []Leg
	// Setwise lines have legs that kernels can run, and a Tail.
	Setwise bool
	Tail    Tail
	// Floods says that a direct line is its legs, made any number of times.
	Floods bool
	// Overlaps are the other lines of the level that may give one of the moves
	// of a direct line.
	Overlaps []*Line
	// Attacks is set if the program tests for attacks.
	Attacks AttackBound

	// rest is the actions that follow the legs.
	rest []core.Action
	// loop is set if the legs are all that the body of a loop does. The first
	// of rest is then the loop's other rounds.
	loop core.Action
}

// planner holds what the analyses share.
type planner struct {
	prog         *core.Program
	layout       *Layout
	board        core.CellSet
	testsAttacks bool
}

// New plans a program.
func New(prog *core.Program) *Plan {
	p := &planner{prog: prog, layout: NewLayout(prog.Board), board: prog.Board.All(), testsAttacks: testsAttacks(prog)}
	plan := &Plan{Program: prog, Layout: p.layout, Sides: make([]Side, prog.Seats())}
	for player := range plan.Sides {
		side := &plan.Sides[player]
		for _, lines := range prog.Levels(core.PlayerID(player)) {
			side.Levels = append(side.Levels, p.level(lines))
		}
		side.GoalFilter = p.alarms(core.PlayerID(player), side)
	}
	for player := range plan.Sides {
		plan.Sides[player].Royals = p.wards(core.PlayerID(player), plan.Sides)
	}
	plan.MayRepeat = p.recurs(plan.Sides)
	return plan
}

func (p *planner) level(lines core.Level) Level {
	level := Level{Longest: lines.Longest()}
	for _, source := range lines {
		line := p.begin(source)
		if !level.Longest && line.Legs != nil && !slices.ContainsFunc(line.Legs, p.irregular(line)) {
			line.Tail, line.Setwise = p.tail(line)
			line.Floods = !line.Setwise && p.roams(line)
			line.Setwise = line.Setwise || line.Floods
		}
		level.Lines = append(level.Lines, line)
	}
	p.findRivals(level.Lines)
	if p.testsAttacks {
		for _, line := range level.Lines {
			line.Attacks = p.danger(line)
		}
	}
	return level
}

// Lines returns all the lines of a side.
func (s *Side) Lines() []*Line {
	var lines []*Line
	for _, level := range s.Levels {
		lines = append(lines, level.Lines...)
	}
	return lines
}
