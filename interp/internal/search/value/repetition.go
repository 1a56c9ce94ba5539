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
	// Sure says that occurrence number Times always ends the game, and always with
	// Winner as the winner. Otherwise Winner is Nobody if nobody is favoured, and
	// Undecided if somebody is.
	Sure   bool
	Winner core.PlayerID
	// Rule is the first that mentions repetition, if any does.
	Rule *core.Source
	// Guises is the most positions that count as repetitions of each other and can
	// yet differ: in the last mover, or without bound in their clocks and incidental marks.
	Guises int
}

// Ends reports whether a repetition can end the game at all.
func (r Repetition) Ends() bool { return r.Times < math.MaxInt }

// MustForce reports whether a value holds only if an end is forced before any
// repetition comes into force.
func (r Repetition) MustForce(v Value) bool {
	if v.Won() {
		return !r.Sure || r.Winner != v.Winner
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
	times  int
	sure   bool
	winner core.PlayerID
}

// RepetitionOf reads a program's rules on repetition.
func RepetitionOf(prog *core.Program) Repetition {
	r := Repetition{Times: math.MaxInt, Sure: true, Guises: guises(prog)}
	var endings []ending
	for last := range core.PlayerID(prog.Seats()) {
		endings = append(endings, endingsAfter(prog, last)...)
	}
	for _, e := range endings {
		r.Times, r.Sure = min(r.Times, e.times), r.Sure && e.sure && e == endings[0]
		if e.winner != Nobody {
			r.Favours = r.Favours.With(e.winner)
		}
	}
	for source, tree := range prog.Trees() {
		if repeats(tree) {
			r.Rule, r.Times = cmp.Or(r.Rule, source), min(r.Times, fewestTimes(tree))
		}
	}
	if opaque(prog) || prog.Seats() > 2 && r.Favours != 0 {
		r.Sure, r.Favours = false, core.PlayerSet(1<<Sides(prog.Seats())-1)
	}
	if r.Winner = endings[0].winner; !r.Sure && r.Favours != 0 {
		r.Winner = Undecided
	}
	return r
}

// endingsAfter lists how a repetition by one player may end the game, up to the
// first way that is sure. If no rule is, the last is the draw of endless play.
func endingsAfter(prog *core.Program, last core.PlayerID) (endings []ending) {
	for player, goal := range prog.GoalsAfter(last, 0) {
		if times, sure := threshold(goal.When, last); times < math.MaxInt {
			result := engine.Decide(prog, player, goal, 0)
			winner := Winner(prog.Seats(), result)
			if !result.Over {
				winner = prog.After(player, 0) // A loser drops out, which may favour any of the rest.
			}
			endings = append(endings, ending{times, sure, winner})
		}
	}
	endings = append(endings, ending{math.MaxInt, true, Nobody})
	slices.SortStableFunc(endings, func(a, b ending) int { return cmp.Compare(a.times, b.times) })
	return endings[:1+slices.IndexFunc(endings, func(e ending) bool { return e.sure })]
}

// threshold returns the first occurrence at which a condition may hold that did
// not at the first, or math.MaxInt, and whether it surely holds then.
func threshold(cond core.Cond, last core.PlayerID) (times int, sure bool) {
	switch cond := cond.(type) {
	case core.Repeated:
		return fewestTimes(cond), true
	case core.Or:
		a, aSure := threshold(cond.A, last)
		b, bSure := threshold(cond.B, last)
		return min(a, b), aSure && a <= b || bSure && b <= a
	case core.And:
		for _, pair := range [][2]core.Cond{{cond.A, cond.B}, {cond.B, cond.A}} {
			if moved, ok := pair[0].(core.JustMoved); ok && moved.Player == last {
				return threshold(pair[1], last)
			} else if ok {
				return math.MaxInt, false
			}
		}
	}
	return fewestTimes(cond), false
}

func fewestTimes(tree core.Node) int {
	times := math.MaxInt
	core.Each(tree, func(r core.Repeated) {
		if r.Times > 1 {
			times = min(times, r.Times)
		}
	})
	return times
}

func repeats(tree core.Node) bool { return fewestTimes(tree) < math.MaxInt }

// opaque reports whether a repetition can do more than end the game: allow a
// pass, or keep a goal from holding.
func opaque(prog *core.Program) (found bool) {
	for _, tree := range prog.Trees() {
		core.Each(tree, func(not core.Not) { found = found || repeats(not) })
	}
	return found || slices.ContainsFunc(prog.Players, func(p core.Player) bool { return p.Pass != nil && repeats(p.Pass) })
}

func guises(prog *core.Program) int {
	var timed, again, recalls bool
	for _, tree := range prog.Trees() {
		timed, again = timed || core.Contains[core.ClockValue](tree), again || core.Contains[core.Again](tree)
		recalls = recalls || core.Contains[core.JustMoved](tree) && !repeats(tree)
	}
	switch {
	case timed || slices.ContainsFunc(prog.Markers, func(m core.Marker) bool { return m.Incidental }):
		return math.MaxInt32
	case recalls && (again || prog.Order != nil || prog.Seats() > 2):
		return prog.Seats()
	}
	return 1
}
