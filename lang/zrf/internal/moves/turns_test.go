package moves_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
)

// jumper jumps north and east, and steps north.
const jumper = `(moves (move-type jump)
	(n (verify enemy?) capture n (verify empty?) (add-partial jump))
	(e (verify enemy?) capture e (verify empty?) (add-partial jump))
	(move-type step) (n (verify empty?) add))`

// demoter jumps like jumper, but a King that it jumps only becomes a Stone.
const demoter = `(moves (move-type jump)
	(n (verify enemy?) (if (piece? King) (change-type Stone) else capture) n (verify empty?) (add-partial jump))
	(e (verify enemy?) (if (piece? King) (change-type Stone) else capture) e (verify empty?) (add-partial jump))
	(move-type step) (n (verify empty?) add))`

func TestChains(t *testing.T) {
	const fork = "(White (Man a1 e1)) (Black (Stone a2 a4 b1))"
	check(t, []example{{
		name: "a chain is one move", man: jumper, setup: fork, legal: "a1xa3xa5 a1xc1 e1-e2",
	}, {
		name: "priorities", man: jumper, setup: fork, forms: "(move-priorities jump step)", legal: "a1xa3xa5 a1xc1",
	}, {
		name: "unlisted types come last", man: jumper, setup: fork, forms: "(move-priorities step)", legal: "e1-e2",
	}, {
		name: "pass partial", man: jumper, setup: fork, forms: `(option "pass partial" true)`, legal: "a1xa3 a1xa3xa5 a1xc1 e1-e2",
	}, {
		name: "maximal captures", man: jumper, setup: fork, forms: `(option "maximal captures" true)`, legal: "a1xa3xa5",
	}, {
		name: "maximal captures 2 prefers promoted pieces", man: jumper + "(drops ((add King)))",
		setup: "(White (Man a1)) (Black (Stone a2) (King b1))", forms: `(option "maximal captures" 2)`, legal: "a1xc1",
	}, {
		name: "or else the more mobile", man: jumper, setup: "(White (Man a1)) (Black (Stone a2) (King b1))", legal: "a1xc1",
		forms: `(option "maximal captures" 2) (piece (name Stone) (moves (n add))) (piece (name King) (moves (n (while empty? add n))))`,
	}, {
		name: "a chain is as long as its steps", man: demoter, forms: `(option "maximal captures" true)`,
		setup: "(White (Man a1)) (Black (King a2 a4) (Stone b1))", legal: "a1-a5",
	}, {
		name: "however much one step captures", forms: `(option "maximal captures" true)`,
		man: `(moves (move-type hop) (n (verify enemy?) capture n (verify empty?) (add-partial hop))
			(move-type blast) (e (verify enemy?) (capture e) (capture n) (add-partial hop)))`,
		setup: "(White (Man a1)) (Black (Stone a2 a4 b1 c1 b2))", legal: "a1xa3xa5",
	}, {
		name: "without priorities, one jump is no longer than a step", man: jumper, forms: `(option "maximal captures" true)`,
		setup: "(White (Man a1)) (Black (Stone b1))", legal: "a1xc1 a1-a2",
	}, {
		name: "a plain add ends a chain", setup: "(White (Man a3)) (Black (Stone a4 b5))", legal: "a3xa5",
		man: `(moves (n (verify enemy?) capture n (if (in-zone? far) (add King) else add-partial))
			(e (verify enemy?) capture e (if (in-zone? far) add else add-partial)))`,
	}, {
		name: "a promoted piece goes on as what it is", man: "(moves (n (add-partial King after)))",
		forms: "(piece (name King) (moves (move-type after) (e (verify enemy?) add) (move-type other) (w add)))",
		setup: "(White (Man b1)) (Black (Stone c2))", play: "b1-b2xc2", reached: "White: King c2; Black: ; turn: Black",
	}, {
		name: "each step is the last move to the next", setup: "(White (Man c3))", legal: "c3-c5 c3-c1",
		man: `(moves (move-type first) (n (add-partial second)) (s (add-partial second))
			(move-type second) (n (verify not-last-from?) add) (s (verify not-last-from?) add))`,
		forms: "(move-priorities first)",
	}, {
		name: "hops that can go round for ever are finite", setup: "(White (Man a1) (Stone a2 a4))", legal: "a1-a1 a1-a3 a1-a5",
		man:   "(moves (n (verify not-empty?) n (verify empty?) add-partial) (s (verify not-empty?) s (verify empty?) add-partial))",
		forms: `(option "pass partial" true)`,
	}, {
		name: "a dropped piece goes on", man: "(drops (a1 add-partial)) (moves (n (verify enemy?) add))",
		setup: "(White (Man off 1)) (Black (Stone a2))", legal: "@a1xa2",
	}})
}

func TestTurnOrders(t *testing.T) {
	const (
		walker = "(moves (move-type up) (n add) (move-type aside) (e add))"
		setup  = "(White (Man a1)) (Black (Man a5))"
	)
	check(t, []example{{
		name: "a double move", man: walker, setup: setup, forms: "(turn-order White repeat Black Black White White)",
		play: "a1-a2 a5-a4 a4-b4 a2-b2 b2-c2", reached: "White: Man c2; Black: Man b4; turn: Black; stage: 1",
	}, {
		name: "types of move", man: walker, setup: setup, forms: "(turn-order (White up) (Black aside) White)",
		play: "a1-a2", legal: "a5-b5",
	}, {
		name: "moving for another, in the other's directions", man: walker, setup: setup, forms: "(turn-order White (White Black up) Black)",
		play: "a1-a2", legal: "a5-a4",
	}, {
		name: "neutral pieces", man: walker, setup: setup + "(Grey (Man c3))",
		forms: "(players White Black Grey) (turn-order (White Grey) (Black Grey aside))", play: "c3-c4", legal: "c4-d4",
	}, {
		name: "a pass ends a stage", man: walker, setup: "(White (Man e5)) (Black (Man a5))",
		forms: `(turn-order White White Black) (option "pass turn" forced)`, play: "pass pass", legal: "a5-a4 a5-b5",
	}, {
		name: "a free pass", man: walker, setup: setup, forms: `(option "pass turn" true)`, legal: "a1-a2 a1-b1 pass",
	}, {
		name: "no pass out of check, and no move into it at any stage", man: walker, setup: "(White (Man a1)) (Black (Man a2))",
		forms: `(turn-order White White (Black aside) Black) (option "pass turn" true) (loss-condition (White) (checkmated Man))`,
		legal: "a1xa2 a1-b1",
	}, {
		name: "recycle captures", man: "(moves (n add))", setup: "(White (Man a1)) (Black (King a2))",
		forms: `(option "recycle captures" true)`, play: "a1xa2", reached: "White: Man a2; Black: 1 King in hand; turn: Black",
	}, {
		name: "recycle promotions offers what the reserve holds", man: "(moves (n (add King Stone)) (e (change-type King) add))",
		setup: "(White (Man a1) (Stone off 1)) (Black (King off 1))", forms: `(option "recycle promotions" true)`, legal: "a1-a2=Stone",
	}, {
		name: "and takes it from there", man: "(moves (n (add King)))", setup: "(White (Man a1) (King off 2))",
		forms: `(option "recycle promotions" true)`, play: "a1-a2", reached: "White: King a2, 1 King in hand; Black: ; turn: Black",
	}, {
		name: "one for each piece changed, from its owner's", man: "(moves ((change-type King e) (change-type King ne) n add))",
		setup: "(White (Man a1)) (Black (Stone b1 b2) (King off 2))",
		forms: `(option "recycle promotions" true)`, play: "a1-a2", reached: "White: Man a2; Black: King b1 b2; turn: Black",
	}})
}

func TestWrittenPositionGetsAStageOfItsPlayer(t *testing.T) {
	e := example{man: "(moves (n add))", setup: "(White (Man a1))", forms: "(turn-order White White Black)"}
	eachWay(t, e.text(), func(t *testing.T, start *interp.State) {
		state, err := start.Game().Position("White: Man a1; Black: Man e5; turn: Black")
		require.NoError(t, err)
		assert.Equal(t, "White: Man a1; Black: Man e5; turn: Black; stage: 2", state.String())
	})
}

func TestRepetitionsIgnoreTheLastMove(t *testing.T) {
	e := example{man: "(moves (e add) (w (verify last-from?) add) (w add))", setup: "(White (Man a1)) (Black (Man a5))"}
	eachWay(t, e.text(), func(t *testing.T, state *interp.State) {
		play(t, state, "a1-b1 a5-b5 b1-a1 b5-a5")
		assert.Equal(t, 2, state.Repetitions())
	})
}

func TestPlayersWhoAreOutLoseTheirStages(t *testing.T) {
	e := example{
		man: "(moves (e add))", setup: "(White (Man a1)) (Black (Man b1)) (Red (Man a3))",
		forms: "(players White Black Red) (turn-order White Black Black Red) (loss-condition (White Black Red) (captured Man))",
	}
	eachWay(t, e.text(), func(t *testing.T, state *interp.State) {
		play(t, state, "a1xb1 a3-b3 b1-c1")
		assert.Equal(t, []string{"b3-c3"}, legal(state))
	})
}
