package eval

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// maxTerms bounds the time that scoring a position takes.
const maxTerms = 200

// term is one thing that counts for or against a player.
type term[R rest] struct {
	aim
	value func(*view[R]) int
	// applies, if not nil, is asked once, of the position that a search starts
	// from. A term that came and went within a search would be a false gain.
	applies func(*view[R]) bool
	// fresh, if not nil, makes a value that keeps state, for one judge.
	fresh func() func(*view[R]) int
	// base is the value at the start of the game.
	base int
}

// aim says whom a term counts for, and how much.
type aim struct {
	player core.PlayerID
	// percent is negative for what the player wants to avoid.
	percent int
}

// suits reports whether a player is on the side that wants a term to rise.
func (a aim) suits(player core.PlayerID) bool { return (player == a.player) == (a.percent > 0) }

func (a aim) scaled(percent int) aim { return aim{a.player, a.percent * percent / 100} }

func (d *deriver[R]) add(a aim, value func(*view[R]) int) { d.addIf(a, nil, value) }

func (d *deriver[R]) addIf(a aim, applies func(*view[R]) bool, value func(*view[R]) int) {
	if a.percent != 0 && len(d.terms) < maxTerms {
		d.terms = append(d.terms, term[R]{aim: a, value: value, applies: applies})
	}
}

// addFresh adds a term whose value keeps state from one position to the next.
func (d *deriver[R]) addFresh(a aim, fresh func() func(*view[R]) int) {
	if len(d.terms) < maxTerms {
		d.terms = append(d.terms, term[R]{aim: a, value: fresh(), fresh: fresh})
	}
}

// judges measures the finished terms at the start, and returns Model.NewEvaluator.
func (d *deriver[R]) judges() func(engine.Machine) Evaluator {
	start := d.view(d.start)
	for i := range d.terms {
		d.terms[i].base = d.terms[i].value(start)
	}
	sheet, terms := d.sheet, d.terms
	return func(m engine.Machine) Evaluator {
		j := &judge[R]{view: sheet.view(m), scores: make([]int, sheet.prog.Seats())}
		for _, t := range terms {
			if t.fresh != nil {
				t.value = t.fresh()
			}
			if t.applies == nil || t.applies(j.view) {
				j.terms = append(j.terms, t)
			}
		}
		return j
	}
}

type judge[R rest] struct {
	view   *view[R]
	terms  []term[R]
	scores []int
}

func (j *judge[R]) Scores() []int {
	j.view.refresh()
	scores, total := j.scores, 0
	clear(scores)
	for i := range j.terms {
		t := &j.terms[i]
		points := (t.value(j.view) - t.base) * t.percent
		scores[t.player] += points
		total += points
	}
	for player, own := range scores {
		others := total - own
		if len(scores) > 2 {
			others /= len(scores) - 1
		}
		scores[player] = max(-Max, min((own-others)/100, Max))
	}
	return scores
}
