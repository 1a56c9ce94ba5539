package interp

import (
	"fmt"

	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/kernel"
	"github.com/roka-games/roka/interp/internal/engine/walker"
	"github.com/roka-games/roka/interp/internal/machine"
	"github.com/roka-games/roka/interp/internal/referee"
	"github.com/roka-games/roka/lang"
)

// Game is a compiled ruleset. It is safe for concurrent use.
type Game struct {
	gameHandle
	ruleset *lang.Ruleset
	kernels []engine.Assignment
}

type gameHandle = opaque.Handle[*referee.Game]

// RuleError says that a rule went on for ever, or past a limit, during play.
// It has the fields File, Line, Column and Message.
type RuleError = machine.RuleError

// Option changes how a ruleset is compiled.
type Option func(*options)

type options struct{ walkerOnly bool }

// WalkerOnly makes a game use the plain move generator for every rule. The
// game is the same, but many times slower.
func WalkerOnly() Option {
	return func(o *options) { o.walkerOnly = true }
}

// Compile prepares a ruleset for play. The error is a [*RuleError] if the
// moves of the start position cannot be listed.
func Compile(ruleset *lang.Ruleset, opts ...Option) (*Game, error) {
	var o options
	for _, opt := range opts {
		opt(&o)
	}
	unit := opaque.Unwrap(ruleset)
	m, kernels := walker.New(unit.Program), []engine.Assignment(nil)
	if !o.walkerOnly {
		m, kernels = kernel.New(unit.Program)
	}
	inner, err := referee.NewGame(unit, m)
	if err != nil {
		return nil, err
	}
	game := opaque.Wrap[Game](inner)
	game.ruleset, game.kernels = ruleset, kernels
	return game, nil
}

func (g *Game) inner() *referee.Game { return opaque.Unwrap(g) }

// Ruleset returns the ruleset that the game was compiled from.
func (g *Game) Ruleset() *lang.Ruleset { return g.ruleset }

// Players returns the names of the players who take turns, in declared order.
func (g *Game) Players() []string {
	prog := g.inner().Program()
	return xslices.Tabulate(prog.Seats(), func(i int) string { return prog.Players[i].Name })
}

// Start returns a new game at the start position.
func (g *Game) Start() *State { return g.wrap(g.inner().Start()) }

// Position returns a new game at a position written as [State.String] or [State.FEN] does.
// The error matches [ErrBadPosition], or is a [*RuleError].
func (g *Game) Position(text string) (*State, error) {
	state, err := g.inner().At(text)
	if err != nil {
		return nil, err
	}
	return g.wrap(state), nil
}

func (g *Game) wrap(inner *referee.State) *State {
	state := opaque.Wrap[State](inner)
	state.game = g
	return state
}

// RuleKernel says how the moves of one line of a ruleset are found.
type RuleKernel struct {
	// Rule is the line, as "file:line:column: text".
	Rule string
	// Kernel names the method, such as "shift" or "search". The names are for
	// people, and may change.
	Kernel string
}

// Kernels lists the kernel that runs each line of a piece's block. A line that
// stands for several ways to move may have several.
func (g *Game) Kernels() []RuleKernel {
	var rules []RuleKernel
	seen := map[RuleKernel]bool{}
	for _, a := range g.kernels {
		source := a.Rule.Outermost()
		if rule := (RuleKernel{fmt.Sprintf("%s: %s", source, source.Text), string(a.Kernel)}); !seen[rule] {
			seen[rule], rules = true, append(rules, rule)
		}
	}
	return rules
}

// Fallbacks lists the rules, as [RuleKernel] writes them, that the kernels cannot
// run, such as one that is too large. A game that has one is played by the slow walker.
func (g *Game) Fallbacks() []string {
	var rules []string
	for _, rule := range g.Kernels() {
		if rule.Kernel == string(engine.Walker) {
			rules = append(rules, rule.Rule)
		}
	}
	return rules
}
