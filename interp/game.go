package interp

import (
	"fmt"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/kernel"
	"github.com/roka-games/roka/interp/internal/machine"
	"github.com/roka-games/roka/interp/internal/match"
	"github.com/roka-games/roka/interp/internal/walker"
	"github.com/roka-games/roka/lang"
)

// Game is a compiled ruleset. It is safe for concurrent use.
type Game match.Game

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
	sealed := (*core.Sealed)(ruleset)
	m, kernels := walker.New(sealed.Program()), []machine.Assignment(nil)
	if !o.walkerOnly {
		m, kernels = kernel.New(sealed.Program())
	}
	game, err := match.NewGame(sealed, m, kernels)
	return (*Game)(game), err
}

func (g *Game) inner() *match.Game { return (*match.Game)(g) }

// Ruleset returns the ruleset that the game was compiled from.
func (g *Game) Ruleset() *lang.Ruleset { return (*lang.Ruleset)(g.inner().Sealed()) }

// Players returns the names of the players who take turns, in declared order.
func (g *Game) Players() []string {
	prog := g.inner().Program()
	names := make([]string, prog.Seats())
	for i := range names {
		names[i] = prog.Players[i].Name
	}
	return names
}

// Start returns a new game at the start position.
func (g *Game) Start() *State { return (*State)(g.inner().Start()) }

// Position returns a new game at a position written as [State.String] does.
func (g *Game) Position(text string) (*State, error) {
	state, err := g.inner().At(text)
	return (*State)(state), err
}

// Fallbacks lists the rules for which there is no fast kernel, each as
// "file:line:column: text". They work, but on the slow walker.
func (g *Game) Fallbacks() []string {
	var rules []string
	for _, a := range g.inner().Kernels() {
		if a.Kernel == machine.Walker {
			rules = append(rules, fmt.Sprintf("%s: %s", a.Rule, a.Rule.Text))
		}
	}
	return rules
}
