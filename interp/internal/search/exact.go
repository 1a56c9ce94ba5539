package search

import (
	"slices"
	"time"

	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search/retrograde"
)

const (
	// exactShare is the part of the limits that an exact method may use before
	// alpha-beta takes over.
	exactShare = 2
	// earlyShare is the part for the search that comes before a proof.
	earlyShare = 10
	// chartCost is about how many nodes, and chartTime how long, a chart takes for
	// each position.
	chartCost, chartTime = 5, 3 * time.Microsecond
	// provable is the most positions among which a proof is worth looking for.
	provable = 1e10
)

// exactly tries to solve a small game outright, and leaves the rest to alpha-beta.
func (e *Engine) exactly(m engine.Machine, o Options, limits allowance) (Report, error) {
	size, share := retrograde.Placements(e.prog, m.Position()), limits.share(exactShare)
	switch {
	case e.model.Seats != 2 || o.Depth > 0:
	case size <= maxCharted && share.covers(size*chartCost, time.Duration(size)*chartTime):
		return e.afterChart(m, o, limits)
	case size <= provable && !e.model.Recurs:
		return e.afterProof(m, o, limits)
	}
	return e.alphaBeta(m, o, limits, nil)
}

// afterChart plays a forced result from a chart. If there is none, alpha-beta picks
// the most promising of the moves that do not lose.
func (e *Engine) afterChart(m engine.Machine, o Options, limits allowance) (report Report, err error) {
	var c *chart
	var whole bool
	nodes, err := e.together(m, 1, limits.share(exactShare), func(_ int, w *worker) { c, whole = survey(w) })
	switch {
	case err != nil:
	case !whole:
		report, err = e.alphaBeta(m, o, limits.after(nodes), nil)
	case c.places[0].score.Proven():
		report = c.report(m)
	default:
		report, err = e.alphaBeta(m, o, limits.after(nodes), c.safe(m.AppendMoves(nil)))
	}
	report.Nodes += nodes
	return report, err
}

// afterProof plays the win that a prover finds, unless alpha-beta sees a shorter.
// A short search comes first, since on a busy machine the time can run out while
// the prover is waiting for a core.
func (e *Engine) afterProof(m engine.Machine, o Options, limits allowance) (Report, error) {
	early, err := e.alphaBeta(m, o, limits.share(earlyShare), nil)
	if err != nil {
		return Report{}, err
	}
	var proof Report
	var wins bool
	nodes, err := e.together(m, 1, limits.share(exactShare), func(_ int, w *worker) { proof, wins = prove(w) })
	if err != nil {
		return Report{}, err
	}
	nodes += early.Nodes
	report, err := e.alphaBeta(m, o, limits.after(nodes), nil)
	nodes += report.Nodes
	if report = slices.MaxFunc([]Report{report, early}, surer); wins && proof.Score > report.Score {
		report = proof
	}
	report.Nodes = nodes
	return report, err
}
