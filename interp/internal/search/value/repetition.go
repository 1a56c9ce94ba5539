package value

import (
	"cmp"
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// Repetition is what a ruleset says of a position that occurs again.
//
// A solver sees positions and not their history. That is sound because a side
// that can force an end needs no repetition for it: with each ply it is nearer.
// So only those whom a repetition favours can get more than the positions show.
type Repetition struct {
	// Times is the first occurrence that may end the game, or math.MaxInt.
	Times int
	// Favours is the sides that a repetition may make the winner.
	Favours core.PlayerSet
	// Certain says that occurrence number Times always ends the game, and always with
	// Winner as the winner. Otherwise Winner is Nobody if nobody is favoured, and
	// Undecided if somebody is.
	Certain bool
	Winner  core.PlayerID
	// Rule is the first that mentions repetition, if any does.
	Rule *core.Source
	// Aliases is the most positions that count as repetitions of each other and can
	// yet differ: in the last mover, or without bound in their clocks and incidental marks and hands.
	Aliases int
	// AffectsPlay says that a repetition can do more than end the game, so that play
	// may lead where the positions alone would not.
	AffectsPlay bool
}

// Ends reports whether a repetition can end the game at all.
func (r Repetition) Ends() bool { return r.Times < math.MaxInt }

// MustForce reports whether a value holds only if an end is forced before any
// repetition comes into force.
func (r Repetition) MustForce(v Value) bool {
	if v.Won() {
		return !r.Certain || r.Winner != v.Winner
	}
	return v.Winner == Nobody && r.Favours != 0
}

// Forcers returns those who must force such an end.
func (r Repetition) Forcers(v Value) core.PlayerSet {
	if v.Won() {
		return core.PlayerSet(0).With(v.Winner)
	}
	return ^r.Favours
}

// ending is a way in which a repetition may end the game.
type ending struct {
	times   int
	certain bool
	winner  core.PlayerID
}

func repetitionOf(prog *core.Program) Repetition {
	r := Repetition{Times: math.MaxInt, Certain: true, Aliases: aliases(prog)}
	var endings []ending
	for last := range core.PlayerID(prog.Seats()) {
		endings = append(endings, endingsAfter(prog, last)...)
	}
	for _, e := range endings {
		r.Times, r.Certain = min(r.Times, e.times), r.Certain && e.certain && e == endings[0]
		if e.winner != Nobody {
			r.Favours = r.Favours.With(e.winner)
		}
	}
	for source, tree := range prog.Trees() {
		if readsHistory(tree) {
			r.Rule, r.Times = cmp.Or(r.Rule, source), min(r.Times, minOccurrence(tree))
		}
	}
	r.AffectsPlay = !onlyEnds(prog) || prog.Seats() > 2 && r.Favours != 0
	if r.AffectsPlay {
		r.Certain, r.Favours = false, core.PlayerSet(1<<Sides(prog.Seats())-1)
	}
	r.Winner = endings[0].winner
	if !r.Certain && r.Favours != 0 {
		r.Winner = Undecided
	}
	return r
}

// endingsAfter lists how a repetition by one player may end the game, up to the
// first way that is certain. If no rule is, the last is the draw of endless play.
func endingsAfter(prog *core.Program, last core.PlayerID) (endings []ending) {
	for player, goal := range prog.GoalsAfter(last, 0) {
		if times, certain := threshold(goal.When, last); times < math.MaxInt {
			result := engine.Decide(prog, player, goal, 0)
			winner := Winner(prog.Seats(), result)
			if !result.Over {
				winner = prog.After(player, 0) // A loser drops out, which may favour any of the rest.
			}
			endings = append(endings, ending{times, certain, winner})
		}
	}
	endings = append(endings, ending{math.MaxInt, true, Nobody})
	slices.SortStableFunc(endings, func(a, b ending) int { return cmp.Compare(a.times, b.times) })
	return endings[:1+slices.IndexFunc(endings, func(e ending) bool { return e.certain })]
}

// threshold returns the first occurrence at which a condition may hold that did
// not at the first, or math.MaxInt, and whether it surely holds then.
func threshold(cond core.Cond, last core.PlayerID) (times int, certain bool) {
	switch cond := cond.(type) {
	case core.Repeated:
		return minOccurrence(cond), true
	case core.Or:
		a, aCertain := threshold(cond.A, last)
		b, bCertain := threshold(cond.B, last)
		return min(a, b), aCertain && a <= b || bCertain && b <= a
	case core.And:
		for _, pair := range [][2]core.Cond{{cond.A, cond.B}, {cond.B, cond.A}} {
			if moved, ok := pair[0].(core.JustMoved); ok && moved.Player == last {
				return threshold(pair[1], last)
			} else if ok {
				return math.MaxInt, false
			}
		}
	default: // Any other condition may hold, and is never certain to.
	}
	return minOccurrence(cond), false
}

// minOccurrence returns the first occurrence of a position that a tree can tell from the
// first, or math.MaxInt.
func minOccurrence(tree core.Node) int {
	times := math.MaxInt
	core.Each(tree, func(n core.Node) {
		if r, ok := n.(core.Repeated); ok && r.Times > 1 {
			times = min(times, r.Times)
		} else if !ok && core.OwnEffects(n).Has(core.ReadsHistory) {
			times = 2
		}
	})
	return times
}

func readsHistory(tree core.Node) bool { return core.EffectsOf(tree).Has(core.ReadsHistory) }

// onlyEnds reports whether a repetition can do nothing but make a goal hold.
func onlyEnds(prog *core.Program) bool {
	for _, tree := range prog.Trees() {
		if nonMonotone(tree) {
			return false
		}
	}
	return !slices.ContainsFunc(prog.Players, func(p core.Player) bool { return readsHistory(p.Pass) })
}

// nonMonotone reports whether a repetition can do anything to a tree but make it true.
func nonMonotone(tree core.Node) bool {
	switch tree.(type) {
	case core.Repeated:
		return false
	case core.And, core.Or:
		return slices.ContainsFunc(core.Children(tree), nonMonotone)
	default:
		return readsHistory(tree)
	}
}

func aliases(prog *core.Program) int {
	var all, besideHistory core.Effects
	for _, tree := range prog.Trees() {
		effects := core.EffectsOf(tree)
		all |= effects
		if !effects.Has(core.ReadsHistory) {
			besideHistory |= effects
		}
	}
	alternates := !all.Has(core.WritesTurn) && prog.Order == nil && prog.Seats() <= 2
	switch {
	case all.Has(core.ReadsClocks) || prog.IncidentalHands || slices.ContainsFunc(prog.Markers, func(m core.Marker) bool { return m.Incidental }):
		return math.MaxInt32
	case besideHistory.Has(core.ReadsLastMover) && !alternates:
		return prog.Seats()
	}
	return 1
}
