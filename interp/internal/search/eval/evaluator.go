package eval

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// maxTerms bounds the time that scoring a position takes.
const maxTerms = 200

// feature measures one thing about a position, in points.
type feature[R rest] func(*position[R]) int

// precondition says whether a term counts in a search. It is asked once, of the
// search's root, since a term that came and went within a search would be a false gain.
type precondition[R rest] func(*position[R]) bool

// weight says whom a feature counts for, and how much.
type weight struct {
	player core.PlayerID
	// percent is negative for what the player wants to avoid.
	percent int
}

// favours reports whether a player is on the side that wants a feature to rise.
func (w weight) favours(player core.PlayerID) bool { return (player == w.player) == (w.percent > 0) }

func (w weight) scaled(percent int) weight { return weight{w.player, w.percent * percent / 100} }

// term is a weighted feature.
type term[R rest] struct {
	weight
	feature feature[R]
	// newFeature, if not nil, makes each evaluator its own copy of an incremental feature.
	newFeature func() feature[R]
	// applies is nil if the term always does.
	applies precondition[R]
	// base is the feature's value at the start of the game.
	base int
}

func (d *deriver[R]) add(w weight, f feature[R]) { d.addIf(w, nil, f) }

func (d *deriver[R]) addIf(w weight, applies precondition[R], f feature[R]) {
	d.addTerm(term[R]{weight: w, feature: f, applies: applies})
}

func (d *deriver[R]) addTerm(t term[R]) {
	if t.percent != 0 && len(d.terms) < maxTerms {
		d.terms = append(d.terms, t)
	}
}

// evaluators measures the finished terms at the start, and returns Model.NewEvaluator.
func (d *deriver[R]) evaluators() func(engine.Machine) Evaluator {
	graph, terms, start := d.graph, d.terms, d.newPosition(d.start)
	for i := range terms {
		terms[i].base = terms[i].feature(start)
	}
	return func(m engine.Machine) Evaluator {
		e := &evaluator[R]{pos: graph.newPosition(m), scores: make([]int, graph.prog.Seats())}
		for _, t := range terms {
			if t.newFeature != nil {
				t.feature = t.newFeature()
			}
			if t.applies == nil || t.applies(e.pos) {
				e.terms = append(e.terms, t)
			}
		}
		return e
	}
}

// evaluator sums the terms that apply.
type evaluator[R rest] struct {
	pos    *position[R]
	terms  []term[R]
	scores []int
}

func (e *evaluator[R]) Scores() []int {
	e.pos.refresh()
	scores, total := e.scores, 0
	clear(scores)
	for i := range e.terms {
		t := &e.terms[i]
		points := (t.feature(e.pos) - t.base) * t.percent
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
