package moves

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/model"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// anyType is the move type of a block that has none. Where a type is asked for,
// it stands for all of them.
const anyType = ""

func (t *translator) findMoveTypes() {
	known, blocks := map[string]bool{anyType: true}, t.game.Blocks()
	t.moveTypes = []string{anyType}
	for _, block := range blocks {
		switch {
		case known[block.MoveType]:
		case len(t.moveTypes) > maxMoveTypes:
			t.Errorf(t.game.Node, "a game can have at most %d move types", maxMoveTypes)
		default:
			known[block.MoveType], t.moveTypes = true, append(t.moveTypes, block.MoveType)
		}
	}
	for _, block := range blocks {
		block.Node.Walk(func(n *sexp.Node) {
			if !isPartialAdd(n) {
				return
			}
			if next, _ := t.continuationType(n); known[next] && !slices.Contains(t.continuationTypes, next) {
				t.continuationTypes = append(t.continuationTypes, next)
			}
		})
	}
}

// continuationType returns the move type that may end the arguments of
// `add-partial`, and the arguments before it.
func (t *translator) continuationType(add *sexp.Node) (string, []*sexp.Node) {
	args := add.Args()
	if len(args) == 0 {
		return anyType, nil
	}
	last := args[len(args)-1]
	if _, isKind := t.game.Kind(last.Text); last.Kind != sexp.Atom || isKind && !slices.Contains(t.moveTypes, last.Text) {
		return anyType, args
	}
	return last.Text, args[:len(args)-1]
}

// OrderTurns gives the program an order, unless the seats simply move in turn.
func OrderTurns(game *model.Game, prog *core.Program) {
	order := &core.Order{RepeatAt: game.RepeatAt, Counter: core.CounterID(len(prog.Counters))}
	for _, turn := range game.Turns {
		order.Stages = append(order.Stages, turn.Seat)
	}
	for stage, turn := range game.Turns {
		next := order.Stages[order.After(stage, 0)]
		if game.IsRandom(turn) || turn.Owner != turn.Seat || turn.MoveType != anyType || next != prog.After(turn.Seat, 0) {
			prog.Order = order
			prog.Counters = append(prog.Counters, core.Counter{Name: "stage", Scope: core.PerGame})
			prog.Start.Counters = append(prog.Start.Counters, []int{0})
			return
		}
	}
}

// stages returns the turns at which a player's pieces may make moves of a type.
func (t *translator) stages(owner core.PlayerID, moveType string) (stages []int) {
	for stage, turn := range t.game.Turns {
		if turn.Owner == owner && (turn.MoveType == anyType || turn.MoveType == moveType) {
			stages = append(stages, stage)
		}
	}
	return stages
}

// priority ranks a move type. Types that `move-priorities` does not list come
// last. The ordinary moves get core.May: they are those of the last type listed,
// unless that is also the first.
func (t *translator) priority(moveType string) core.Priority {
	listed := t.game.Priorities
	rank := slices.IndexFunc(listed, func(n *sexp.Node) bool { return n.Is(moveType) })
	if rank < 0 {
		rank = len(listed)
	}
	ordinary := len(listed)
	if ordinary > 1 {
		ordinary--
	}
	return core.May + core.Priority(ordinary-rank)
}
