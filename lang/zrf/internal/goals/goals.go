// Package goals translates the win, loss, draw and count conditions of a
// Zillions game, and adds those that every such game has.
package goals

import (
	"reflect"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/model"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// Limits on the conditions of a game, which are tested after every move.
const (
	maxForms = 1000
	// maxTerms bounds their words and lists, counted once for each player.
	maxTerms = 200_000
)

// phase orders the tests after a move. Within one, they are in file order.
type phase int

const (
	onBoard phase = iota
	repetition
	checkmate
	stalemate
)

// test is a translated goal of one player.
type test struct {
	when   core.Cond
	phase  phase
	reason string
}

// ruling is the goals that are tested together, one for each of some players.
type ruling struct {
	phase  phase
	owners []core.PlayerID
	goals  []core.Goal
}

type translator struct {
	*sexp.Reporter
	game    *model.Game
	prog    *core.Program
	rulings []ruling
	// placed holds the cells on which each piece starts.
	placed []core.CellSet
	// verdict is the keyword of the form being translated.
	verdict string
	// unplayed is the marker that only the start has, once one is needed.
	unplayed core.Set
	terms    int
}

// Translate gives the players of a program their goals, and the bans that go
// with checkmate. The program has its start already.
func Translate(game *model.Game, prog *core.Program, reporter *sexp.Reporter) {
	if len(game.Goals) > maxForms {
		reporter.Errorf(game.Goals[maxForms], "the game has too many conditions: the limit is %d", maxForms)
		return
	}
	t := &translator{Reporter: reporter, game: game, prog: prog, placed: placed(prog)}
	for _, form := range game.Goals {
		t.form(form)
	}
	t.addDefaults()
	slices.SortStableFunc(t.rulings, func(a, b ruling) int { return int(a.phase - b.phase) })
	for tier, r := range t.rulings {
		for i, goal := range r.goals {
			goal.Late, goal.Tier = r.phase != onBoard, tier
			player := &prog.Players[r.owners[i]]
			player.Goals = append(player.Goals, goal)
		}
	}
}

func (r *ruling) add(owner core.PlayerID, source *core.Source, verdict core.Verdict, goal test) {
	if goal.when == core.Truth(false) {
		return
	}
	r.phase, r.owners = max(r.phase, goal.phase), append(r.owners, owner)
	r.goals = append(r.goals, core.Goal{Source: source, Verdict: verdict, Reason: goal.reason, When: goal.when})
}

// form translates `(win-condition (A B) goal)` and its like.
func (t *translator) form(form *sexp.Node) {
	t.verdict = form.Head()
	players, goal := t.parts(form)
	if goal == nil || t.terms > maxTerms {
		return
	}
	if t.terms += len(players) * sizeOf(goal); t.terms > maxTerms {
		t.Errorf(form, "the conditions are too long: the limit is %d words and lists", maxTerms)
		return
	}
	if t.verdict == "count-condition" {
		t.count(form.Source(), players, goal)
		return
	}
	verdict := map[string]core.Verdict{"win-condition": core.Wins, "loss-condition": core.Loses, "draw-condition": core.Draws}[t.verdict]
	var r ruling
	for _, player := range players {
		translated := t.afterMoves(t.goal(goal, player))
		for _, seat := range t.agents(player) {
			own := translated
			if seat != player && own.phase == onBoard {
				own.when = core.AllOf(core.JustMoved{Player: seat}, own.when)
			}
			r.add(seat, form.Source(), verdict, own)
		}
	}
	t.rulings = append(t.rulings, r)
}

func sizeOf(node *sexp.Node) int {
	size := 1
	for _, item := range node.Items {
		size += sizeOf(item)
	}
	return size
}

// parts returns a form's players and its goal, which is nil after a mistake. A
// count needs no players.
func (t *translator) parts(form *sexp.Node) (players []core.PlayerID, goal *sexp.Node) {
	args := form.Args()
	switch {
	case len(args) == 1 && t.verdict == "count-condition":
		return t.seats(), args[0]
	case len(args) != 2 || len(args[0].Items) == 0:
		t.Errorf(form, "`%s` needs its players in parentheses, and then one goal", t.verdict).
			Hintf("write it like (%s (%s) stalemated), and join several goals with `and` or `or`", t.verdict, t.game.Players[0].Name)
		return nil, nil
	}
	for _, node := range args[0].Items {
		if player, ok := t.game.PlayerAt(node, t.Reporter); ok && !slices.Contains(players, player) {
			players = append(players, player)
		}
	}
	return players, args[1]
}

func (t *translator) seats() []core.PlayerID {
	seats := make([]core.PlayerID, t.game.Seats())
	for i := range seats {
		seats[i] = core.PlayerID(i)
	}
	return seats
}

// agents returns the seats that a player's goal may fall to: its own or, for a
// neutral player, those that move its pieces, or else any.
func (t *translator) agents(player core.PlayerID) []core.PlayerID {
	if !t.game.Players[player].Neutral {
		return []core.PlayerID{player}
	}
	movers := slices.DeleteFunc(t.seats(), func(seat core.PlayerID) bool {
		return !slices.ContainsFunc(t.game.Turns, func(turn model.Turn) bool { return turn.Chooser == seat && turn.Owner == player })
	})
	if len(movers) == 0 {
		return t.seats()
	}
	return movers
}

// count ends the game when a goal holds for any of some players. Whoever has
// the most pieces wins, and if several have, nobody does.
func (t *translator) count(source *core.Source, players []core.PlayerID, goal *sexp.Node) {
	over := test{when: core.Truth(false), reason: "count"}
	for _, player := range players {
		own := t.goal(goal, player)
		over.when, over.phase = core.AnyOf(over.when, own.when), own.phase
	}
	over = t.afterMoves(over)
	var won, tied ruling
	for _, seat := range t.seats() {
		ahead := over
		for _, other := range t.seats() {
			if other != seat {
				ahead.when = core.AllOf(ahead.when, core.Compare{A: t.number(t.prog.PiecesOf(seat)), B: t.number(t.prog.PiecesOf(other)), Relation: core.Greater})
			}
		}
		won.add(seat, source, core.Wins, ahead)
		tied.add(seat, source, core.Draws, over)
	}
	t.rulings = append(t.rulings, won, tied)
}

// addDefaults draws by repetition and by stalemate, where no condition has
// decided otherwise.
func (t *translator) addDefaults() {
	source := func(text string) *core.Source {
		at := t.game.Node.Source()
		at.Text = text
		return at
	}
	t.verdict = "draw-condition"
	var repeated, stuck ruling
	for _, seat := range t.seats() {
		if !t.decides(seat, t.repeatedBy(seat)) {
			// Whoever moved, any goal that speaks of repetition has been tested.
			repeated.add(seat, source("a third repetition is a draw"), core.Draws, test{core.Repeated{Times: repetitions}, repetition, "repetition"})
		}
		if goal := t.stalemated(seat); !t.decides(seat, goal.when) {
			stuck.add(seat, source("a stalemate is a draw"), core.Draws, goal)
		}
	}
	t.rulings = append(t.rulings, repeated, stuck)
}

// decides reports whether a player has a goal with just this simple condition.
func (t *translator) decides(player core.PlayerID, when core.Cond) bool {
	for _, r := range t.rulings {
		for i, goal := range r.goals {
			if r.owners[i] == player && reflect.DeepEqual(goal.When, when) {
				return true
			}
		}
	}
	return false
}
