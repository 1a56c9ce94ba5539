package search

import (
	"errors"
	"slices"

	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/interp/internal/search/retrograde"
	"github.com/roka-games/roka/interp/internal/search/value"
)

// graphFirst plays a forced result that retrograde analysis finds. Unlike a tree search
// that is not troubled by cycles, so it finds the shortest win even where a repetition
// would lose. If there is none, alpha-beta picks among the moves that do not lose.
func (s *Searcher) graphFirst(m engine.Machine, o Options, lim limits) (Result, error) {
	var g *retrograde.Graph
	rules := s.rules().WithHistory(value.HistoryOf(m))
	nodes, err := s.parallel(m, 1, lim.share(exactShare), func(_ int, w *worker) { g = solveGraph(w, rules) })
	if err != nil {
		return Result{}, err
	}
	if g != nil {
		moves, scores := scoreMoves(g, m)
		if best := slices.Max(scores); best.Proven() {
			return Result{PV: forcedLine(g, m.Clone(), best.Plies()), Score: best, Depth: best.Plies(), Nodes: nodes}, nil
		}
		for i, move := range moves {
			if scores[i] == 0 {
				o.RootMoves = append(o.RootMoves, move)
			}
		}
	}
	result, err := s.searchAlphaBeta(m, o, lim.after(nodes))
	result.Nodes += nodes
	return result, err
}

// solveGraph returns the solved graph of a worker's position, or nil if that is beyond
// its limits.
func solveGraph(w *worker, rules value.Rules) *retrograde.Graph {
	g, err := retrograde.New(meteredMachine{w.machine, &w.meter}, rules, 1, memory.Unlimited())
	for err == nil && !g.Explored() {
		if g.Positions() > maxExactPositions {
			return nil
		}
		err = g.Explore(w.ctx)
	}
	if err == nil {
		err = g.Solve(w.ctx, func(uint64) {})
	}
	if err == nil {
		return g
	}
	if !errors.Is(err, errStopped) && w.ctx.Err() == nil {
		w.fail(err)
	}
	return nil
}

// meteredMachine counts a node for each successor that a graph generates.
type meteredMachine struct {
	engine.Machine
	meter *meter
}

func (m meteredMachine) Clone() engine.Machine { return meteredMachine{m.Machine.Clone(), m.meter} }

func (m meteredMachine) AppendKeyAfter(dst []uint64, move engine.Move) ([]uint64, error) {
	if !m.meter.countNode() {
		return dst, errStopped
	}
	return m.Machine.AppendKeyAfter(dst, move)
}

// scoreMoves returns the moves of a position of a graph, and their scores for the
// mover. A score is zero unless a side can force an end and win.
func scoreMoves(g *retrograde.Graph, m engine.Machine) (moves []engine.Move, scores []Score) {
	mover, moves := m.Turn(), m.AppendMoves(nil)
	scores = make([]Score, len(moves))
	for i, move := range moves {
		if m.Play(move) != nil {
			continue // The graph has made this move, and no rule failed.
		}
		v, _ := g.Value(m)
		m.Undo()
		if score := won.later(v.Plies + 1); v.Won() && v.Plies >= 0 && score >= proven {
			scores[i] = score
			if v.Winner != mover {
				scores[i] = -score
			}
		}
	}
	return moves, scores
}

// forcedLine makes the best moves of a graph for some plies, and returns them.
func forcedLine(g *retrograde.Graph, m engine.Machine, plies int) (pv []engine.Move) {
	for len(pv) < plies && !m.Result().Over {
		moves, scores := scoreMoves(g, m)
		best := moves[slices.Index(scores, slices.Max(scores))]
		pv = append(pv, best)
		if m.Play(best) != nil {
			break
		}
	}
	return pv
}
