package moves_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/roka-games/roka/interp"
)

// example is a small game, with what was worked out for it by hand.
type example struct {
	name string
	// man is the body of the piece Man. There are also King and Stone, which do
	// nothing unless the forms define them.
	man, setup, forms string
	// After the moves of play, those of legal are the only ones, or the position
	// is reached.
	play, legal, reached string
}

func (e example) text() string {
	forms := []string{"(piece (name Man) " + e.man + ")", "(board-setup " + e.setup + ")", e.forms}
	for _, kind := range []string{"King", "Stone"} {
		if !strings.Contains(e.forms, "(name "+kind) {
			forms = append(forms, "(piece (name "+kind+"))")
		}
	}
	return file(forms...)
}

func check(t *testing.T, examples []example) {
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) {
			eachWay(t, e.text(), func(t *testing.T, state *interp.State) {
				if play(t, state, e.play); e.reached != "" {
					assert.Equal(t, e.reached, state.String())
				} else {
					assert.ElementsMatch(t, strings.Fields(e.legal), legal(state))
				}
			})
		})
	}
}

func TestTravel(t *testing.T) {
	check(t, []example{{
		name: "a missing link ends the run, and keeps what it added", man: "(moves (n add n add n add))",
		setup: "(White (Man c3))", legal: "c3-c4 c3-c5",
	}, {
		name: "any occupant is captured", man: "(moves (n add) (e add))",
		setup: "(White (Man c3) (Stone c4)) (Black (Stone d3))", legal: "c3xc4 c3xd3",
	}, {
		name: "a slide", man: "(moves (n (while empty? add n) (verify enemy?) add) (e (while empty? add e) (verify enemy?) add))",
		setup: "(White (Man a1) (Stone c1)) (Black (Stone a4))", legal: "a1-a2 a1-a3 a1xa4 a1-b1",
	}, {
		name: "a slide that passes cells where it may not stop", man: "(moves (n (while empty? (if (not-position? a3) add) n)))",
		setup: "(White (Man a1))", legal: "a1-a2 a1-a4 a1-a5",
	}, {
		name: "a cannon", man: "(moves (n (while empty? n) n (while empty? n) (verify enemy?) add))",
		setup: "(White (Man a1 b1) (Stone a3)) (Black (Stone a5 b5))", legal: "a1xa5",
	}, {
		name: "symmetry and zones are the mover's", man: "(moves (ne (verify (in-zone? far)) add))",
		setup: "(White (Man a4)) (Black (Man c2 c3))", play: "a4-b5", legal: "c2-d1",
	}, {
		name: "positions, opposite, mark and back", man: "(moves (e5 (opposite n) mark a1 back add) (n n back s add))",
		setup: "(White (Man c3))", legal: "c3-e4 c3-c2",
	}, {
		name: "mark takes a direction or a position", man: "(moves ((mark n) back add) ((mark e5) back add) ((mark w) back add))",
		setup: "(White (Man a1))", legal: "a1-a2 a1-e5",
	}, {
		name: "a link to a killed position replaces the grid's", man: "(moves (e add))", setup: "(White (Man a c))", legal: "c-d",
		forms: `(board (grid (dimensions ("a/b/c/d/k" (9 0))) (directions (e 1))) (kill-positions k) (links e (a k)))`,
	}, {
		name: "there is no move from an empty position", man: "(moves (n from n add))",
		setup: "(White (Man a1 c1) (Stone c2))", legal: "c2-c3",
	}, {
		name: "a glance aside", man: "(moves (n mark e (verify enemy?) back add))",
		setup: "(White (Man a1 c1 e1)) (Black (Stone b2))", legal: "a1-a2",
	}, {
		name: "go", man: "(moves (n n (go from) e add) (w to n (go to) (verify (position? b3)) n add))",
		setup: "(White (Man c3))", legal: "c3-d3 c3-b3",
	}, {
		name: "from moves another piece", man: "(moves (n (verify enemy?) from n add))",
		setup: "(White (Man c1)) (Black (Stone c2))", play: "c2-c3", reached: "White: Man c1; Black: Stone c3; turn: Black",
	}, {
		name: "identical moves are one", man: "(moves (n e add) (e n add) (ne add))",
		setup: "(White (Man a1))", legal: "a1-b2",
	}, {
		name: "a move may change nothing", man: "(moves (add))",
		setup: "(White (Man a1)) (Black (Man e5))", play: "a1", legal: "e5",
	}})
}

func TestPredicates(t *testing.T) {
	const setup = "(White (Man c3) (Stone c4 b3)) (Black (King d3) (Stone e5)) (Grey (Stone c2))"
	for condition, want := range map[string]string{
		"friend?":                          "c4 b3",
		"enemy?":                           "d3 c2",
		"neutral?":                         "c2",
		"not-friend?":                      "d3 c2 d4",
		"(piece? Stone)":                   "c4 b3 c2",
		"(and not-empty? (not enemy?))":    "c4 b3",
		"(or empty? (piece? King))":        "d3 d4",
		"(empty? n)":                       "c4 b3 d3 d4",
		"(in-zone? far n)":                 "c4 d4",
		"(and empty? (piece? Stone e5))":   "d4",
		"(and empty? (friend? e5))":        "",
		"(piece? Man (opposite n))":        "c4",
		"(and empty? adjacent-to-enemy?)":  "d4",
		"(and friend? adjacent-to-enemy?)": "c4 b3",
		"goal-position?":                   "d4 b3",
		"(marked? w)":                      "d3",
	} {
		var man, moves string
		for _, dir := range []string{"n", "s", "e", "w", "ne"} {
			man += "(" + dir + " (verify " + condition + ") add)"
		}
		for _, cell := range strings.Fields(want) {
			moves += strings.Replace(" c3x"+cell, "xd4", "-d4", 1)
		}
		check(t, []example{{
			name: condition, man: "(moves " + man + ")", setup: setup, legal: moves,
			forms: "(players White Black Grey) (win-condition (White) (absolute-config King (d4))) (win-condition (Black) (absolute-config King (b3)))",
		}})
	}
	check(t, []example{{
		name: "off the board a predicate is false, and its twin true", setup: "(White (Man a1))", legal: "a1-b1 a1-b2",
		man: "(moves (n (verify (empty? w)) add) (e (verify (not-empty? s)) add) (ne (verify (on-board? s)) add))",
	}, {
		name: "flags start false in every run, and outlast an add", setup: "(White (Man a1 c1))", legal: "a1-a2 a1-a3 c1-c2 c1-c3",
		man: "(moves ((verify (not-flag? f)) (set-flag f true) n add (verify (flag? f)) n add))",
	}, {
		name: "position flags", setup: "(White (Man a1))", legal: "a1-a3",
		man: `(moves (n (set-position-flag f true) (set-position-flag f true n) (set-position-flag f false)
			(while true (if (position-flag? f) add) n)))`,
	}, {
		name: "the last move", setup: "(White (Man a1)) (Black (Man b3))", play: "a1-a2", legal: "b3-b2 b3xa2 b3-a1",
		man: "(moves (n add) (nw (verify last-to?) add) ((go last-from) add))",
	}, {
		name: "attacked", setup: "(White (Man c1)) (Black (King b3 e2))", legal: "c1-c2",
		man:   "(moves (nw (verify not-attacked?) add) (n (verify not-attacked?) add) ((verify (not-attacked? ne)) ne add))",
		forms: "(piece (name King) (moves (n add) (w (verify enemy?) add)))",
	}, {
		name: "attacked by one type of move", setup: "(White (Man c1)) (Black (King b3 e2))", legal: "c1-d2",
		man:   "(moves (nw (verify (not-attacked? near)) add) (ne (verify (not-attacked? near)) add))",
		forms: "(piece (name King) (moves (w add) (move-type near) (n add)))",
	}, {
		name: "defended", setup: "(White (Man c1) (King d1))", legal: "c1-d2",
		man:   "(moves (n (verify (defended? guard)) add) (ne (verify (defended? guard)) add))",
		forms: "(piece (name King) (moves (move-type guard) (n (verify enemy?) add)))",
	}})
}

func TestEffects(t *testing.T) {
	check(t, []example{{
		name: "the board does not change during a run", man: "(moves (n capture n (verify (enemy? s)) s s (verify friend?) e add))",
		setup: "(White (Man a1)) (Black (Stone a2))", play: "a1xb1", reached: "White: Man b1; Black: ; turn: Black",
	}, {
		name: "an add clears what is pending", man: "(moves (n capture n add n add))",
		setup: "(White (Man a1)) (Black (Stone a2))", legal: "a1xa3 a1-a4",
	}, {
		name: "capturing the destination removes the mover", man: "(moves (n capture add))",
		setup: "(White (Man a1) (Stone e1)) (Black (Stone a2))", play: "a1xa2", reached: "White: Stone e1; Black: ; turn: Black",
	}, {
		name: "a shot", man: "(moves ((capture n) (capture e5) add))",
		setup: "(White (Man a1)) (Black (Stone a2 e5 c3))", play: "xe5xa2", reached: "White: Man a1; Black: Stone c3; turn: Black",
	}, {
		name: "create", man: "(moves (create n (create Stone e) (create Black King e5) add))",
		setup: "(White (Man a1))", play: "a1-a2", reached: "White: Man a1 a2, Stone b2; Black: King e5; turn: Black",
	}, {
		name: "change-type, change-owner and flip", man: "(moves ((change-type King e) (change-owner ne) (flip e5) (flip d5) n add))",
		setup: "(White (Man a1) (Stone e5)) (Black (Stone b1 b2 d5))", play: "a1-a2",
		reached: "White: Man a2, Stone b2 d5; Black: King b1, Stone e5; turn: Black",
	}, {
		name: "promotions", man: "(moves (n (if (in-zone? far) (add King Stone) else add)))",
		setup: "(White (Man a4 b1))", legal: "a4-a5=King a4-a5=Stone b1-b2",
	}, {
		name: "an optional promotion", man: "(moves (n (if (in-zone? far) (add King)) add))",
		setup: "(White (Man a4))", legal: "a4-a5=King a4-a5",
	}, {
		name: "promotion by change-type", man: "(moves (n (if (in-zone? far) (change-type King)) add))",
		setup: "(White (Man a4))", play: "a4-a5", reached: "White: King a5; Black: ; turn: Black",
	}, {
		name: "add-copy", man: "(attribute new? true) (moves (n add-copy))",
		setup: "(White (Man a1))", play: "a1-a2", reached: "White: Man a1 a2; Black: ; turn: Black; new?: a1 a2",
	}, {
		name: "moves that look alike name what else they fill", man: "(moves (n (create Stone s) add (create Stone e) add add))",
		setup: "(White (Man a1))", legal: "a1-a2@a1 a1-a2@b2 a1-a2",
	}, {
		name: "or empty", man: "(moves (n add) (n cascade se from n add))",
		setup: "(White (Man a1) (Stone b1))", legal: "a1-a2 a1-a2,b1@b2",
	}, {
		name: "a swap", man: "(moves (n cascade s add))",
		setup: "(White (Man a1)) (Black (King a2))", play: "a1-a2", reached: "White: Man a2; Black: King a1; turn: Black",
	}, {
		name: "a push of any length", man: "(moves (n (while not-empty? cascade n) add))",
		forms: "(piece (name King) (attribute proud? true))",
		setup: "(White (Man a1) (Stone a3)) (Black (King a2) (Stone a4))", play: "a1-a2",
		reached: "White: Man a2, Stone a4; Black: King a3, Stone a5; turn: Black; proud?: a3",
	}, {
		name: "a cascade stays for later adds", man: "(moves (n cascade s e from n add s from n n add))",
		setup: "(White (Man a1) (Stone b1))", play: "a1-a2@b3", reached: "White: Man a2, Stone b3; Black: ; turn: Black",
	}, {
		name: "unless cascades are discarded", man: "(moves (n cascade s e from n add s from n n add))", forms: `(option "discard cascades" true)`,
		setup: "(White (Man a1) (Stone b1))", legal: "a1-a2 b1-b3",
	}, {
		name: "a capture comes after a creation", man: "(moves ((capture e) (create Stone e) n add))",
		setup: "(White (Man a1))", play: "a1a2", reached: "White: Man a2; Black: ; turn: Black",
	}, {
		name: "and after a change of owner", man: "(moves (n capture change-owner n add))", forms: `(option "recycle captures" true)`,
		setup: "(White (Man a1)) (Black (Stone a2))", play: "a1a3", reached: "White: Man a3, 1 Stone in hand; Black: ; turn: Black",
	}, {
		name: "a creation captures even the moving piece", man: "(moves (n (create Stone) add))", forms: `(option "recycle captures" true)`,
		setup: "(White (Man a1))", play: "a1a2", reached: "White: Stone a2, 1 Man in hand; Black: ; turn: Black",
	}, {
		name: "castling", man: "(moves (e e cascade e from w w to add))",
		setup: "(White (Man a1) (King d1))", play: "a1-c1", reached: "White: Man c1, King b1; Black: ; turn: Black",
	}, {
		name: "attributes travel, and are captured with the piece", man: "(attribute new? true) (moves (n add) (e (set-attribute new? false) add))",
		setup: "(White (Man a1 c2)) (Black (Man c3 e5))", play: "a1-b1 c3xc2", reached: "White: Man b1; Black: Man c2 e5; turn: White; new?: c2 e5",
	}, {
		name: "attributes are read", man: "(attribute new? true) (moves ((verify new?) n (set-attribute new? (in-zone? far)) add))",
		setup: "(White (Man a1 b1)) (Black (Man e5))", play: "a1-a2 e5-e4", legal: "b1-b2",
	}, {
		name: "attributes outlast a change of type", man: "(attribute new? true) (moves (n (add King)))",
		forms: "(piece (name King) (attribute proud? true))",
		setup: "(White (Man a1))", play: "a1-a2", reached: "White: King a2; Black: ; turn: Black; new?: a2",
	}})
}

func TestDrops(t *testing.T) {
	check(t, []example{{
		name: "from a zone or a position", man: "(drops (far (verify empty?) add) (a1 (while not-empty? n) add))",
		setup: "(White (Man off 1) (Stone a1 a5 b5 c5))", legal: "@d5 @e5 @a2",
	}, {
		name: "a drop needs a reserve", man: "(drops (a1 add))", setup: "(Black (Man off 1))", legal: "",
	}, {
		name: "a drop may capture", man: "(drops ((verify enemy?) add))",
		setup: "(White (Man off 2)) (Black (Stone c3))", play: "xc3@c3", reached: "White: Man c3, 1 Man in hand; Black: ; turn: Black",
	}, {
		name: "a drop with effects", man: "(drops ((verify (and empty? (enemy? n))) (flip n) add))",
		setup: "(White (Man off 1)) (Black (Stone c3))", play: "@c2", reached: "White: Man c2, Stone c3; Black: ; turn: Black",
	}, {
		name: "a cascade drops several", man: "(drops (a1 cascade e cascade e add))",
		setup: "(White (Man off 4)) (Black (Stone b1))", play: "@a1", reached: "White: Man a1 b1 c1, 1 Man in hand; Black: ; turn: Black",
	}, {
		name: "if the reserve has so many", man: "(drops (a1 cascade e cascade e add) (c3 cascade e add))", setup: "(White (Man off 2))", legal: "@c3",
	}, {
		name: "but moves a piece after from", man: "(drops (a1 cascade from n add))",
		setup: "(White (Man off 2)) (Black (Stone a1))", play: "@a1", reached: "White: Man a1, 1 Man in hand; Black: Stone a2; turn: Black",
	}, {
		name: "a dummy is on the board", man: "(drops (add)) (moves ((verify (on-board? nx)) p add))", setup: "(White (Man q off 1))",
		forms: "(board (positions (p 0 0 9 9) (q 9 0 18 9)) (dummy end) (links nx (p q) (q end)))", legal: "@p xq@q @end q-p",
	}})
}
