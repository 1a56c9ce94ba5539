package plan

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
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
	// GoalFilter is the goals that this player's move can make true, but for those
	// that need a repetition or a player with no move. They are indexes into
	// what core.Program.GoalsAfter yields.
	GoalFilter []int
	// Royals is set if the player's only ban is on leaving these pieces attacked,
	// and that depends only on what stands on the attackers' paths. While they
	// are not in check, a move that keeps off those paths is legal.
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
	// Legs are how the line can begin, or nil if that is unknown.
	Legs []Leg
	// Setwise lines have legs that can be made for all pieces at once, and a Tail.
	Setwise bool
	Tail    Tail
	// Floods says that a set-wise line is its legs, made any number of times.
	Floods bool
	// Overlaps are the other lines of the level that may give one of the moves
	// of a set-wise line.
	Overlaps []*Line
	// Attacks is set only if the program has a core.Attacked.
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
	build        core.Builder
	testsAttacks bool
}

// New plans a program.
func New(prog *core.Program) *Plan {
	p := &planner{prog: prog, layout: NewLayout(prog.Board), build: core.Builder{All: prog.Board.All()}}
	for _, tree := range prog.Trees() {
		p.testsAttacks = p.testsAttacks || core.Contains[core.Attacked](tree)
	}
	plan := &Plan{Program: prog, Layout: p.layout, Sides: make([]Side, prog.Seats())}
	for player := range plan.Sides {
		side := &plan.Sides[player]
		for _, lines := range prog.Levels(core.PlayerID(player)) {
			side.Levels = append(side.Levels, p.level(lines))
		}
		side.GoalFilter = p.goalFilter(core.PlayerID(player), side)
	}
	for player := range plan.Sides {
		plan.Sides[player].Royals = p.royals(core.PlayerID(player), plan.Sides)
	}
	plan.MayRepeat = p.mayRepeat(plan.Sides)
	return plan
}

func (p *planner) level(lines core.Level) Level {
	level := Level{Longest: lines.Longest()}
	for _, source := range lines {
		line := p.split(source)
		if !level.Longest && line.Legs != nil && all(line.Legs, func(leg Leg) bool { return p.setwise(leg, line.Piece) }) {
			line.Tail, line.Setwise = p.tail(line)
			if line.Line.AnyPath && has(core.Sequence{Steps: line.rest}, core.MovesPieces|core.RemovesPieces) {
				// The proofs that moves differ rest on their capturing landings.
				line.Tail, line.Setwise = Tail{}, false
			}
			line.Floods = !line.Setwise && p.floods(line)
			line.Setwise = line.Setwise || line.Floods
		}
		level.Lines = append(level.Lines, line)
	}
	p.findOverlaps(level.Lines)
	if p.testsAttacks {
		for _, line := range level.Lines {
			line.Attacks = p.attacks(line)
		}
	}
	return level
}

// Lines returns all the lines of a side.
func (s *Side) Lines() []*Line {
	return xslices.FlatMap(s.Levels, func(level Level) []*Line { return level.Lines })
}

func all[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}
