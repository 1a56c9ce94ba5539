package pattern

import (
	"fmt"

	"github.com/roka-games/roka/internal/core"
)

// UnsupportedError says why a game has no patterns.
type UnsupportedError struct {
	// Reason is a clause about the game, such as "it has counters".
	Reason string
}

func (e *UnsupportedError) Error() string { return e.Reason }

// irreversible is the reason for a node that the compiler has no case for.
const irreversible = "it has a rule that cannot be run backwards"

var support = core.Support{
	Tool:     "the tablebase",
	Features: core.ExtraTurns | core.Hands | core.Passes | core.Bans | core.NullMoves,
	Nodes: []core.Node{
		core.Sequence{}, core.Choice{}, core.Else{}, core.If{}, core.Check{}, core.Repeat{}, core.Times{}, core.Chain{}, core.While{},
		core.Face{}, core.Go{}, core.Pick{}, core.Grab{}, core.Remember{}, core.Again{}, core.Label{},
		core.Land{}, core.Put{}, core.Capture{}, core.Change{}, core.Fill{}, core.Supply{},
		core.Constant{}, core.Holding{}, core.Vacant{}, core.Here{}, core.Cursor{}, core.Origin{}, core.Visited{}, core.Taken{},
		core.Recalled{}, core.Intersection{}, core.Union{}, core.Difference{}, core.Beside{}, core.Run{}, core.Group{}, core.Row{},
		core.Along{}, core.Fixpoint{}, core.FixpointVar{},
		core.Literal(0), core.Count{}, core.Extreme{}, core.HandCount{}, core.Sum{},
		core.Truth(true), core.NonEmpty{}, core.Connected{}, core.Compare{}, core.Not{}, core.And{}, core.Or{},
		core.JustMoved{}, core.Stuck{}, core.Repeated{},
		// These are irreversible, but rule a game out only if its material reaches them.
		core.Attacked{}, core.EveryoneStuck{},
	},
}

// checkSupport returns what rules a game out before any of it is compiled.
func checkSupport(prog *core.Program, root *core.Position) error {
	switch features := prog.Features(); {
	case features.Has(core.Solitaire|core.Multiplayer) || root.Out != 0:
		return &UnsupportedError{"it is not for two players"}
	case features.Has(core.Chance):
		return &UnsupportedError{"it has dice"}
	case len(prog.Board.Points) > MaxCells:
		return &UnsupportedError{fmt.Sprintf("it has more than %d cells", MaxCells)}
	case len(prog.Pieces) > MaxKinds:
		return &UnsupportedError{fmt.Sprintf("it has more than %d kinds of piece", MaxKinds)}
	case features.Has(core.Marks | core.Counters | core.Clocks):
		return &UnsupportedError{"its positions hold marks, counters or clocks"}
	}
	return support.Check(prog)
}
