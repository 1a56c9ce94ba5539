// Package goals translates the win, loss, draw and count conditions of a Zillions
// game, and adds the draws that every such game has.
//
// A condition is translated once for each player that it names (conditions.go,
// configs.go). Zillions tests conditions in phases, and within a phase in file order,
// so each form becomes one tier of the core's goals. It never tests the start
// position, and so a condition that holds there is given a guard (start.go).
package goals

import (
	"reflect"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/zrf/internal/model"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// Limits on the conditions of a game, which are tested after every move.
const (
	maxForms = 1000
	// maxTerms bounds their words and lists, counted once for each player.
	maxTerms = 200_000
)

// phase orders the conditions that are tested after a move.
type phase int

const (
	onBoard phase = iota
	repetition
	checkmate
	stalemate
)

// condition is a translated goal of one player, with the reason that a result gives.
type condition struct {
	when   core.Cond
	phase  phase
	reason string
}

// tier is the goals that are tested together, one for each of some players.
type tier struct {
	phase  phase
	owners []core.PlayerID
	goals  []core.Goal
}

type translator struct {
	*sexp.Reporter
	game  *model.Game
	prog  *core.Program
	tiers []tier
	// startCells holds the cells on which each piece starts.
	startCells []core.CellSet
	// keyword is that of the form being translated, such as `win-condition`.
	keyword string
	// startMark is the marker that only the start has, once one is needed.
	startMark core.Set
	supply    supply
	// terms counts towards maxTerms.
	terms int
}

// Translate gives the players of a program their goals, and the bans that go
// with checkmate. The program has its start already.
func Translate(game *model.Game, prog *core.Program, reporter *sexp.Reporter) {
	if len(game.Goals) > maxForms {
		reporter.Errorf(game.Goals[maxForms], "the game has too many conditions: the limit is %d", maxForms)
		return
	}
	t := &translator{Reporter: reporter, game: game, prog: prog, startCells: make([]core.CellSet, len(prog.Pieces)), supply: supplyOf(game)}
	for cell, piece := range prog.Start.Cells {
		if piece != core.NoPiece {
			t.startCells[piece].Add(core.Cell(cell))
		}
	}
	for _, form := range game.Goals {
		t.form(form)
	}
	t.addDefaults()
	slices.SortStableFunc(t.tiers, func(a, b tier) int { return int(a.phase - b.phase) })
	for rank, tr := range t.tiers {
		for i, goal := range tr.goals {
			goal.Late, goal.Tier = tr.phase != onBoard, rank
			player := &prog.Players[tr.owners[i]]
			player.Goals = append(player.Goals, goal)
		}
	}
}

func (tr *tier) add(owner core.PlayerID, source *core.Source, verdict core.Verdict, goal condition) {
	if goal.when == core.Truth(false) {
		return
	}
	tr.phase, tr.owners = max(tr.phase, goal.phase), append(tr.owners, owner)
	tr.goals = append(tr.goals, core.Goal{Source: source, Verdict: verdict, Reason: goal.reason, When: goal.when})
}

// form translates `(win-condition (A B) goal)` and its like.
func (t *translator) form(form *sexp.Node) {
	t.keyword = form.Head()
	players, goal := t.operands(form)
	if goal == nil || t.terms > maxTerms {
		return
	}
	goal.Walk(func(*sexp.Node) { t.terms += len(players) })
	if t.terms > maxTerms {
		t.Errorf(form, "the conditions are too long: the limit is %d words and lists", maxTerms)
		return
	}
	if t.keyword == "count-condition" {
		t.countCondition(form.Source(), players, goal)
		return
	}
	verdict := map[string]core.Verdict{"win-condition": core.Wins, "loss-condition": core.Loses, "draw-condition": core.Draws}[t.keyword]
	var tr tier
	for _, player := range players {
		translated := t.exceptAtStart(t.goal(goal, player))
		if t.game.Players[player].Random {
			for _, seat := range t.game.Seats() {
				tr.add(seat, form.Source(), t.verdictAgainstChance(verdict), translated)
			}
			continue
		}
		for _, seat := range t.responsibleSeats(player) {
			own := translated
			if (seat != player || len(form.Args()) == 1) && own.phase == onBoard {
				own.when = core.AllOf(core.JustMoved{Player: seat}, own.when)
			}
			tr.add(seat, form.Source(), verdict, own)
		}
	}
	t.tiers = append(t.tiers, tr)
}

// verdictAgainstChance returns what a random player's verdict means for the seats. It is a lone
// seat's opponent, and among several seats it makes none the winner.
func (t *translator) verdictAgainstChance(verdict core.Verdict) core.Verdict {
	switch {
	case len(t.game.Seats()) > 1 || verdict == core.Draws:
		return core.Draws
	case verdict == core.Wins:
		return core.Loses
	}
	return core.Wins
}

// operands returns a form's players and its goal, which is nil after a mistake. A
// count needs no players, and nor does a total, which then falls to whoever moved.
func (t *translator) operands(form *sexp.Node) (players []core.PlayerID, goal *sexp.Node) {
	args := form.Args()
	switch {
	case len(args) == 1 && (t.keyword == "count-condition" || args[0].Head() == "total-piece-count"):
		return t.game.Seats(), args[0]
	case len(args) != 2 || len(args[0].Items) == 0:
		t.Errorf(form, "`%s` needs its players in parentheses, and then one goal", t.keyword).
			Hintf("write it like (%s (%s) stalemated), and join several goals with `and` or `or`", t.keyword, t.game.Players[0].Name)
		return nil, nil
	}
	return t.game.PlayersAt(args[0].Items, t.Reporter), args[1]
}

// responsibleSeats returns the seats that a player's goal may fall to: its own or,
// for a player with no seat, those that move for it, or else any.
func (t *translator) responsibleSeats(player core.PlayerID) []core.PlayerID {
	if t.game.Players[player].IsSeat() {
		return []core.PlayerID{player}
	}
	movers := slices.DeleteFunc(t.game.Seats(), func(seat core.PlayerID) bool {
		return !slices.ContainsFunc(t.game.Turns, func(turn model.Turn) bool { return turn.Seat == seat && t.isTurnOf(player, turn) })
	})
	if len(movers) == 0 {
		return t.game.Seats()
	}
	return movers
}

// isTurnOf reports whether a turn is a player's own or, for a neutral one, moves its pieces.
func (t *translator) isTurnOf(player core.PlayerID, turn model.Turn) bool {
	return turn.Player == player || t.game.Players[player].Neutral && turn.Owner == player
}

// atTurnOf holds when it is a player's turn or, if ended, when it just was. In a game without
// random players the seat says all, and so it always holds.
func (t *translator) atTurnOf(player core.PlayerID, ended bool) core.Cond {
	if !t.game.HasChance() {
		return core.Truth(true)
	}
	stages := xslices.Indices[int](t.game.Turns, func(turn model.Turn) bool { return t.isTurnOf(player, turn) })
	if ended {
		stages = xslices.Map(stages, func(stage int) int { return t.prog.Order.After(stage, 0) })
	}
	return model.AtStage(t.prog.Order, stages)
}

// countCondition ends the game when a goal holds for any of some players. Whoever has
// the most pieces wins, and if several have, nobody does.
func (t *translator) countCondition(source *core.Source, players []core.PlayerID, goal *sexp.Node) {
	over := condition{when: core.Truth(false), reason: "count"}
	for _, player := range players {
		own := t.goal(goal, player)
		over.when, over.phase = core.AnyOf(over.when, own.when), own.phase
	}
	over = t.exceptAtStart(over)
	var won, tied tier
	rivals := t.game.Seats()
	if len(rivals) == 1 {
		rivals = t.game.Movers()
	}
	for _, rival := range rivals {
		ahead := over
		for _, other := range rivals {
			if other != rival {
				ahead.when = core.AllOf(ahead.when, core.Compare{A: t.pieceCount(t.prog.PiecesOf(rival)), B: t.pieceCount(t.prog.PiecesOf(other)), Relation: core.Greater})
			}
		}
		if t.game.Players[rival].Random {
			won.add(0, source, core.Loses, ahead)
			continue
		}
		won.add(rival, source, core.Wins, ahead)
		tied.add(rival, source, core.Draws, over)
	}
	for i, goal := range won.goals {
		if goal.Verdict == core.Wins {
			won.goals[i].Sentence = "`mine` has the most pieces"
		}
	}
	for i := range tied.goals {
		tied.goals[i].Sentence = "nobody has the most pieces"
	}
	t.tiers = append(t.tiers, won, tied)
}

// isPuzzle reports whether the one player loses by stalemate, and may repeat positions.
func (t *translator) isPuzzle() bool { return len(t.game.Movers()) == 1 && !t.game.Legacy }

// addDefaults ends the game by repetition and by stalemate, where no condition has
// decided otherwise.
func (t *translator) addDefaults() {
	source := func(text string) *core.Source {
		at := t.game.Node.Source()
		at.Text = text
		return at
	}
	t.keyword = "draw-condition"
	var repeated, stuck tier
	for _, seat := range t.game.Seats() {
		if t.isPuzzle() {
			stuck.add(seat, source("a stalemate loses a puzzle"), core.Loses, t.stalemated(seat))
			continue
		}
		if !t.hasGoal(seat, t.repeatedBy(seat)) {
			// Whoever moved, any goal that speaks of repetition has been tested.
			repeated.add(seat, source("a third repetition is a draw"), core.Draws, condition{core.Repeated{Times: repetitions}, repetition, "repetition"})
		}
		if goal := t.stuck(seat); !t.hasGoal(seat, goal.when) {
			stuck.add(seat, source("a stalemate is a draw"), core.Draws, goal)
		}
	}
	t.tiers = append(t.tiers, repeated, stuck)
}

// hasGoal reports whether a player has a goal with just this simple condition.
func (t *translator) hasGoal(player core.PlayerID, when core.Cond) bool {
	for _, tr := range t.tiers {
		for i, goal := range tr.goals {
			if tr.owners[i] == player && reflect.DeepEqual(goal.When, when) {
				return true
			}
		}
	}
	return false
}
