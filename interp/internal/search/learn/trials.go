package learn

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/roka-games/roka/internal/xslices"
)

// These are shares of a run's time: the most for the survey, that for training each model of a
// trial, and that for their match.
const surveyShare, trialShare, trialMatchShare = 0.08, 0.05, 0.035

const (
	// trialGames is the games that a trial's match aims at.
	trialGames = 100
	// The learning rate of a trial falls to trialRate of its full value.
	trialRate = 0.1
	// Samples are plenty if a network's trial gives it samplesPerWeight. It then overtakes
	// tuples, which learn sooner, and may lose its match by networkHandicap of the points.
	// Otherwise it must win by as much.
	samplesPerWeight, networkHandicap = 22, 0.08
)

// chooseModel tries a network that is added to the derived evaluation against large tuples alone.
// Where samples are few, small tuples that are added to it are tried too. An earlier model takes the
// place of the new one of its kind.
func (t *trainer) chooseModel(ctx context.Context, earlier *model) (*model, error) {
	f, err := t.survey(ctx, t.rng, t.share(surveyShare))
	if err != nil {
		return nil, err
	}
	e := t.newEncoding(f)
	network := t.startModel(e, recipe{Hidden: hiddenUnits(e), Derived: true}, earlier)
	if err := t.fitBriefly(ctx, network); err != nil {
		return nil, err
	}
	rivals, handicap := []recipe{{Tuples: e.patterns()}}, networkHandicap
	if t.played.plies*len(f.Symmetries) < samplesPerWeight*len(network.weights) {
		rivals, handicap = append(rivals, recipe{Tuples: e.localPatterns(), Derived: true}), -networkHandicap
	}
	var tuples *model
	for _, r := range rivals {
		if m := t.startModel(e, r, earlier); m != nil {
			if err := t.fitBriefly(ctx, m); err != nil {
				return nil, err
			}
			if tuples, err = t.winner(ctx, m, tuples, 0); err != nil {
				return nil, err
			}
		}
	}
	if earlier != nil && ctx.Err() != nil {
		return earlier, nil //nolint:nilerr // A run that is stopped keeps what it had.
	}
	return t.winner(ctx, network, tuples, handicap)
}

func (t *trainer) fitBriefly(ctx context.Context, m *model) error {
	return t.fit(ctx, m, schedule{length: t.share(trialShare), firstRate: 1, lastRate: trialRate, depth: 1})
}

// startModel returns the earlier model if it is of a recipe's kind, and else a new one, or nil
// if that would be too large.
func (t *trainer) startModel(e *encoding, r recipe, earlier *model) *model {
	if earlier != nil && (earlier.Hidden > 0) == (r.Hidden > 0) && (r.Hidden > 0 || earlier.Derived == r.Derived) {
		return earlier
	}
	r.Quiescence = t.hasExchanges()
	m, fits := e.newModel(r)
	if fits {
		m.initialise(rand.New(t.rng))
	}
	return m
}

// winner returns the challenger, which may be nil, if it wins a match by some share of the
// points, and else the holder.
func (t *trainer) winner(ctx context.Context, holder, challenger *model, handicap float64) (*model, error) {
	if challenger == nil {
		return holder, nil
	}
	score, err := t.match(ctx, challenger.searchModel(), holder.searchModel(), t.share(trialMatchShare), trialGames)
	if score.Games > 0 && score.Share() > score.Even+handicap {
		return challenger, err
	}
	return holder, err
}

// hasExchanges reports whether a player can capture pieces of different values. Self-play
// needs quiescence search there, and elsewhere learns faster without.
func (g *Game) hasExchanges() bool {
	return slices.ContainsFunc(g.derived.CaptureValues, func(values []int) bool {
		return len(xslices.Unique(xslices.Filter(values, func(value int) bool { return value > 0 }))) > 1
	})
}
