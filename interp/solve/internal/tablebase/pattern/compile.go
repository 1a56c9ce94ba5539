package pattern

import (
	"cmp"
	"context"
	"slices"
	"unsafe"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/memory"
)

// Limits on the work, which keep a refusal within a second or two.
const (
	maxTicks = 12_000_000
	maxSteps = 1_000_000
	maxDepth = 2_000
	// maxPositions is far more than any machine's memory could tabulate.
	maxPositions = 1e15
)

// compiler finds the phases that follow from one, and the patterns of each.
type compiler struct {
	*Rules
	layers map[Material]*Layer
	queue  []*Phase
	// guards caches factorCube.
	guards    map[Diagram]Step
	lines     map[*core.Line]*compiledLine
	positions float64

	// phase is the one being compiled, and line the one being executed in it.
	phase      *Phase
	line       *compiledLine
	loopStates map[loopState]bool
	// stuck is the value of core.Stuck in the goals being compiled.
	stuck       bool
	fixpointVar symbolicSet

	ctx      context.Context
	maxBytes uint64
	// steps and segments count those that have been made.
	depth, ticks, steps, segments int
	err                           error
}

// Compile returns the patterns of the game that starts from a position. The error is
// an *UnsupportedError or *core.UnsupportedError, the context's, or memory.ErrExhausted
// if the work needs more than some bytes.
func Compile(ctx context.Context, prog *core.Program, root *core.Position, maxBytes uint64) (*Rules, error) {
	if err := checkSupport(prog, root); err != nil {
		return nil, err
	}
	c := &compiler{
		Rules:  &Rules{Manager: newManager(len(prog.Pieces)), Program: prog, phases: map[phaseKey]*Phase{}},
		layers: map[Material]*Layer{}, guards: map[Diagram]Step{}, lines: map[*core.Line]*compiledLine{}, loopStates: map[loopState]bool{},
		ctx: ctx, maxBytes: maxBytes,
	}
	_, material := Read(root)
	first := c.phaseOf(phaseKey{material, root.Turn, root.Last})
	for i := 0; i < len(c.queue) && c.tick(); i++ {
		c.compilePhase(c.queue[i])
	}
	if c.tick() {
		c.sortLayers(first.Layer, map[*Layer]bool{})
	}
	if c.err != nil {
		return nil, c.err
	}
	c.unique, c.computed, c.guards, c.loopStates = nil, nil, nil, nil
	c.Bytes = c.bytes()
	return c.Rules, nil
}

// refuse fails the compilation. The first reason stands.
func (c *compiler) refuse(reason string) {
	if c.err == nil {
		c.err = &UnsupportedError{Reason: reason}
	}
}

// tick counts a unit of work, and reports whether to go on.
func (c *compiler) tick() bool {
	c.ticks++
	if c.ticks > maxTicks || c.steps > maxSteps || c.depth > maxDepth || c.full() {
		c.refuse("its rules are too intricate to be run backwards")
	}
	if c.err == nil && c.bytes() > c.maxBytes {
		c.err = memory.ErrExhausted
	} else if c.err == nil {
		c.err = c.ctx.Err()
	}
	return c.err == nil
}

// bytes returns about the memory in use. A slice or a map may have room for twice what it holds.
func (c *compiler) bytes() uint64 {
	return 2 * (uint64(c.steps+len(c.guards))*uint64(unsafe.Sizeof(Step{})) +
		uint64(c.segments+len(c.loopStates))*uint64(unsafe.Sizeof(loopState{})+unsafe.Sizeof(Segment{})) +
		uint64(len(c.nodes)+len(c.unique))*uint64(unsafe.Sizeof(node{})) +
		uint64(len(c.computed))*uint64(unsafe.Sizeof(operation{})+unsafe.Sizeof(True)) +
		uint64(len(c.phases))*uint64(unsafe.Sizeof(Phase{})+unsafe.Sizeof(phaseKey{})+2*unsafe.Sizeof(Layer{})))
}

// phaseOf returns the phase with a key, and queues it if it is new.
func (c *compiler) phaseOf(key phaseKey) *Phase {
	if c.layers[key.material] == nil {
		c.layers[key.material] = &Layer{Material: key.material, Index: -1}
	}
	if c.phases[key] == nil {
		c.phases[key] = &Phase{Layer: c.layers[key.material], Turn: key.turn, Last: key.last, Index: -1}
		c.queue = append(c.queue, c.phases[key])
	}
	return c.phases[key]
}

func (c *compiler) compilePhase(phase *Phase) {
	c.phase = phase
	positions := c.positions + phase.Layer.Material.Placements(c.Size())
	if positions > maxPositions {
		c.refuse("it has too many positions")
		return
	}
	var mobilePass, stuckPass Diagram
	phase.Mobile, mobilePass = c.compileGoals(false)
	if mobilePass != False {
		c.refuse("a player who can move may pass")
	}
	phase.Stuck, stuckPass = c.compileGoals(true)
	if end := phase.Mobile; end == phase.Stuck && slices.Contains([]Diagram{end.Wins, end.Loses, end.Draws}, True) {
		return
	}
	phase.Layer.Phases, c.positions = append(phase.Layer.Phases, phase), positions

	var moves Segment
	for _, piece := range c.Program.PiecesOf(phase.Turn) {
		lines := c.Program.Pieces[piece].Lines
		for i := range lines {
			c.execute(ContentOf(piece), &lines[i], &moves)
		}
	}
	c.when(stuckPass, c.newState(&moves), func(s state) { c.endTurn(&s, PassPriority) })
	phase.Steps = moves.Steps
	slices.SortStableFunc(phase.Steps, func(a, b Step) int { return cmp.Compare(b.Priority, a.Priority) })
}

// compileGoals returns where the goals end the game, and where else the player to move
// may pass, given whether that player is stuck.
func (c *compiler) compileGoals(stuck bool) (ending Ending, pass Diagram) {
	c.stuck = stuck
	s, goesOn := c.newState(nil), True
	for player, goal := range c.Program.GoalsAfter(c.phase.Last, 0) {
		verdict := &ending.Loses
		switch engine.Decide(c.Program, player, goal, 0).Winner {
		case c.phase.Turn:
			verdict = &ending.Wins
		case core.NoPlayer:
			verdict = &ending.Draws
		}
		holds := c.cond(goal.When, &s)
		*verdict, goesOn = c.or(*verdict, c.and(goesOn, holds)), c.and(goesOn, c.not(holds))
	}
	if allowed := c.Program.Players[c.phase.Turn].Pass; allowed != nil {
		pass = c.and(goesOn, c.cond(allowed, &s))
	}
	if stuck {
		ending.Draws = c.or(ending.Draws, c.and(goesOn, c.not(pass)))
	}
	return ending, pass
}
