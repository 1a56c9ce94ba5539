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
	Sides      []Side
	Repetition Repetition
}

// Side is the plan for one player's turn.
type Side struct {
	Levels []Level
	// GoalFilter is the goals that this player's move can make true, but for those
	// that need a repetition or a player with no move. They are indexes into
	// what core.Program.GoalsAfter yields.
	GoalFilter []int
	// Royals is set if the player's ban of index RoyalBan is on leaving these pieces
	// attacked, and that depends only on what stands on the attackers' paths. A move that
	// keeps off those paths neither starts a check nor ends one.
	Royals   []core.PieceID
	RoyalBan int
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
	// Fixed, if not nil, is the steps of a line that needs no piece and gives exactly one
	// legal move, which no other line gives, whenever its Guard holds. So are most rolls.
	Fixed []core.Action
	// Unless, if not nil, is an action that must have no way for a searched line to give a move.
	Unless core.Action
	// Overlaps are the other lines of the level that may give one of the moves
	// of a set-wise line.
	Overlaps []*Line
	// Attacks is set only if the program has a core.Attacked.
	Attacks AttackBound

	// body is the actions that follow the checks, if Guard and Sources say all that those
	// do, and rest is the actions that follow the legs.
	body, rest []core.Action
	// effects and labels are those of the whole line.
	effects core.Effects
	labels  labels
	// instead is the line that begins with Unless.
	instead *Line
	// mayPut says that it may place a piece as its moving piece.
	mayPut bool
	// endsDiffer says of a searched line that no two ways from one cell end on one cell.
	endsDiffer bool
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
	// relations is nil until a line needs it.
	relations *relations
}

// New plans a program.
func New(prog *core.Program) *Plan {
	p := &planner{prog: prog, layout: NewLayout(prog.Board), build: core.Builder{All: prog.Board.All()}, testsAttacks: TestsAttacks(prog)}
	plan := &Plan{Program: prog, Layout: p.layout, Sides: make([]Side, prog.Seats())}
	for player := range plan.Sides {
		side := &plan.Sides[player]
		for _, lines := range prog.Levels(core.PlayerID(player)) {
			side.Levels = append(side.Levels, p.level(lines, core.PlayerID(player)))
		}
	}
	for player := range plan.Sides {
		plan.Sides[player].GoalFilter = p.goalFilter(core.PlayerID(player), plan.Sides)
		plan.Sides[player].Royals, plan.Sides[player].RoyalBan = p.royals(core.PlayerID(player), plan.Sides)
	}
	plan.Repetition = p.repetition(plan.Sides)
	return plan
}

// MayRepeat is false if no position can ever occur twice.
func (p *Plan) MayRepeat() bool { return p.Repetition != NeverRepeats }

// TestsAttacks reports whether a program has a core.Attacked.
func TestsAttacks(prog *core.Program) bool {
	for _, tree := range prog.Trees() {
		if core.Contains[core.Attacked](tree) {
			return true
		}
	}
	return false
}

func (p *planner) level(lines core.Level, player core.PlayerID) Level {
	level := Level{Longest: lines.Longest()}
	for _, source := range xslices.FlatMap(lines, separateDrops) {
		level.Lines = append(level.Lines, p.lines(source, level.Longest)...)
	}
	p.findOverlaps(level.Lines)
	if !level.Longest {
		p.findFixed(level.Lines, player)
	}
	for _, line := range level.Lines {
		line.endsDiffer = !line.Setwise && p.endsDiffer(line)
		if p.testsAttacks {
			line.Attacks = p.attacks(line)
		}
	}
	return level
}

// lines plans a line. One that begins with an Else, of which only the first part is set-wise,
// becomes a line for each part.
func (p *planner) lines(source core.PieceLine, longest bool) []*Line {
	whole, steps := p.line(source, longest), core.Flatten(source.Line.Action)
	if whole.Setwise || len(steps) == 0 || !core.Is[core.Else](steps[0]) || has(steps[0], core.ReadsVisited) {
		return []*Line{whole}
	}
	either := steps[0].(core.Else)
	first := p.line(withSteps(source, core.Flatten(either.First), steps[1:]), longest)
	second := p.split(withSteps(source, core.Flatten(either.Second), steps[1:]))
	if !first.Setwise {
		return []*Line{whole}
	}
	second.Unless, second.instead, second.Legs, second.body = either.First, first, nil, nil
	return []*Line{first, second}
}

// withSteps returns a copy of a line that does some lists of steps in turn.
func withSteps(source core.PieceLine, steps ...[]core.Action) core.PieceLine {
	line := *source.Line
	line.Action = core.Sequence{Steps: slices.Concat(steps...)}
	return core.PieceLine{Piece: source.Piece, Line: &line}
}

func (p *planner) line(source core.PieceLine, longest bool) *Line {
	line := p.split(source)
	if longest || line.Line.Weight > 0 || line.Legs == nil || !all(line.Legs, func(leg Leg) bool { return p.setwise(leg, line.Piece) }) {
		return line
	}
	line.Tail, line.Setwise = p.tail(line)
	if line.Line.AnyPath && has(core.Sequence{Steps: line.rest}, core.MovesPieces|core.RemovesPieces) {
		// The proofs that moves differ rest on their capturing landings.
		line.Tail, line.Setwise = Tail{}, false
	}
	line.Floods = !line.Setwise && p.floods(line)
	line.Setwise = line.Setwise || line.Floods
	return line
}

// Lines returns all the lines of a side.
func (s *Side) Lines() []*Line {
	return xslices.FlatMap(s.Levels, func(level Level) []*Line { return level.Lines })
}

func all[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}
