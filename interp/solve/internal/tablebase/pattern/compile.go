package pattern

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// Limits on the work, which keep a refusal within a second or two.
const (
	maxEffort = 12_000_000
	maxSteps  = 1_000_000
	maxDepth  = 2_000
	// maxPositions is far more than any machine's memory could tabulate.
	maxPositions = 1e15
)

// UnsupportedError says why a game has no patterns.
type UnsupportedError struct {
	// Reason is a clause about the game, such as "it has counters".
	Reason string
	// Positions is how many there are at least, if that is the reason.
	Positions float64
}

func (u *UnsupportedError) Error() string { return u.Reason }

// compiler finds the phases that follow from one, and the patterns of each.
type compiler struct {
	*Rules
	layers  map[Material]*Layer
	waiting []*Phase
	// guards caches split.
	guards    map[Node]Step
	tracers   map[*core.Line]*tracer
	positions float64

	// phase is the one being compiled, and line the one being done in it.
	phase *Phase
	line  *tracer
	met   map[lap]bool
	// stuck is the answer to the goals that ask it.
	stuck bool
	soFar region

	depth, effort, steps int
	unfit                *UnsupportedError
}

// Compile returns the patterns of the game that starts from a position, or an
// *UnsupportedError.
func Compile(prog *core.Program, root *core.Position) (*Rules, error) {
	if reason := objection(prog, root); reason != "" {
		return nil, &UnsupportedError{Reason: reason}
	}
	c := &compiler{
		Rules:  &Rules{Diagrams: newDiagrams(len(prog.Pieces)), Program: prog, phases: map[situation]*Phase{}},
		layers: map[Material]*Layer{}, guards: map[Node]Step{}, tracers: map[*core.Line]*tracer{}, met: map[lap]bool{},
	}
	_, material := Read(root)
	first := c.phaseOf(situation{material, root.Turn, root.Last})
	for i := 0; i < len(c.waiting) && c.working(); i++ {
		c.compile(c.waiting[i])
	}
	if c.working() {
		c.order(first.Layer, map[*Layer]bool{})
	}
	if c.unfit != nil {
		return nil, c.unfit
	}
	c.unique, c.results = nil, nil
	return c.Rules, nil
}

// objection returns what plainly rules a game out, if anything does.
func objection(prog *core.Program, root *core.Position) string {
	switch {
	case prog.Seats() != 2 || root.Out != 0:
		return "it is not for two players"
	case len(prog.Board.Points) > MaxCells:
		return fmt.Sprintf("it has more than %d cells", MaxCells)
	case len(prog.Pieces) > MaxKinds:
		return fmt.Sprintf("it has more than %d kinds of piece", MaxKinds)
	case !prog.PiecesOnly():
		return "its positions hold marks, counters or clocks"
	}
	return ""
}

func (c *compiler) refuse(reason string) {
	if c.unfit == nil {
		c.unfit = &UnsupportedError{Reason: reason}
	}
}

// working counts a piece of work, and reports whether to go on.
func (c *compiler) working() bool {
	if c.effort++; c.effort > maxEffort || c.steps > maxSteps || c.depth > maxDepth || c.full() {
		c.refuse("its rules are too intricate to be run backwards")
	}
	return c.unfit == nil
}

// phaseOf returns the phase of a situation, and queues it if it is new.
func (c *compiler) phaseOf(at situation) *Phase {
	if c.layers[at.material] == nil {
		c.layers[at.material] = &Layer{Material: at.material, Index: -1}
	}
	if c.phases[at] == nil {
		c.phases[at] = &Phase{Layer: c.layers[at.material], Turn: at.turn, Last: at.last, Index: -1}
		c.waiting = append(c.waiting, c.phases[at])
	}
	return c.phases[at]
}

func (c *compiler) compile(phase *Phase) {
	c.phase = phase
	positions := c.positions + phase.Layer.Material.Placements(c.Size())
	if positions > maxPositions {
		c.unfit = &UnsupportedError{Reason: "it has too many positions", Positions: positions}
		return
	}
	var pass Node
	if phase.Mobile, pass = c.judge(false); pass != Never {
		c.refuse("a player who can move may pass")
	}
	phase.Stuck, pass = c.judge(true)
	if end := phase.Mobile; end == phase.Stuck && slices.Contains([]Node{end.Wins, end.Loses, end.Draws}, Always) {
		return
	}
	phase.Layer.Phases, c.positions = append(phase.Layer.Phases, phase), positions

	var moves Stage
	for _, piece := range c.Program.PiecesOf(phase.Turn) {
		lines := c.Program.Pieces[piece].Lines
		for i := range lines {
			c.trace(ContentOf(piece), &lines[i], &moves)
		}
	}
	if s := c.begin(&moves); c.assume(pass, &s) {
		c.arrive(&s, Passing)
	}
	phase.Steps = moves.Steps
	slices.SortStableFunc(phase.Steps, func(a, b Step) int { return cmp.Compare(b.Priority, a.Priority) })
}

// judge returns where the goals end the game, and where else the player to move
// may pass, given whether that player is stuck.
func (c *compiler) judge(stuck bool) (ending Ending, pass Node) {
	c.stuck = stuck
	s, goesOn := c.begin(nil), Always
	for player, goal := range c.Program.GoalsAfter(c.phase.Last, 0) {
		verdict := &ending.Loses
		switch engine.Decide(c.Program, player, goal, 0).Winner {
		case c.phase.Turn:
			verdict = &ending.Wins
		case core.NoPlayer:
			verdict = &ending.Draws
		}
		holds := c.holds(goal.When, &s)
		*verdict, goesOn = c.or(*verdict, c.and(goesOn, holds)), c.and(goesOn, c.not(holds))
	}
	if allowed := c.Program.Players[c.phase.Turn].Pass; allowed != nil {
		pass = c.and(goesOn, c.holds(allowed, &s))
	}
	if stuck {
		ending.Draws = c.or(ending.Draws, c.and(goesOn, c.not(pass)))
	}
	return ending, pass
}
