package search

import (
	"cmp"
	"errors"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/interp/internal/search/bfs"
	"github.com/roka-games/roka/interp/internal/search/value"
)

const (
	// A beam starts narrow, and each that finds no win is followed by one twice as wide.
	minBeamWidth, maxBeamWidth = 8, 1 << 14
	maxBeamDepth               = 1000
	// maxBeamPositions keeps one beam to some tens of MiB.
	maxBeamPositions = 1 << 21
)

var beamSupport = core.Support{Tool: "the beam search", Features: core.Deterministic &^ core.Multiplayer}

// searchBeam looks for a long win in a game of one player. Each thread tries other
// widths. The result has no move if there was no time to try any.
func (s *Searcher) searchBeam(m engine.Machine, o Options, lim limits) (Result, error) {
	if err := beamSupport.CheckFeatures(s.features); err != nil {
		return Result{}, err
	}
	if known, ok := s.solution[m.StateHash()]; ok {
		return known, nil
	}
	rules, results := s.rules().WithHistory(value.HistoryOf(m)), make([]Result, o.Threads)
	nodes, err := s.parallel(m, o.Threads, lim, func(thread int, w *worker) {
		best := &results[thread]
		for width := minBeamWidth + thread*minBeamWidth/o.Threads; !w.stopped && best.Score < proven; width = min(2*width, maxBeamWidth) {
			b := beamSearch{worker: w, rules: rules, beam: bfs.NewBeam(memory.Unlimited(), width, w.rng.Uint64())}
			*best = slices.MaxFunc([]Result{*best, b.run(m.Clone())}, byScoreThenDepth)
			if !b.beam.Pruned {
				return
			}
		}
	})
	best := slices.MaxFunc(results, byScoreThenDepth)
	if err == nil && best.Score >= proven {
		s.keepSolution(m.Clone(), best)
	}
	best.Nodes = nodes
	return best, err
}

// byScoreThenDepth puts a result that has no move below all others.
func byScoreThenDepth(a, b Result) int {
	return cmp.Or(cmp.Compare(min(len(a.PV), 1), min(len(b.PV), 1)), cmp.Compare(a.Score, b.Score), cmp.Compare(a.Depth, b.Depth))
}

// keepSolution notes the rest of a win for each position along it, since a later
// beam might not find it again.
func (s *Searcher) keepSolution(m engine.Machine, win Result) {
	s.solution = map[uint64]Result{}
	for i, move := range win.PV {
		s.solution[m.StateHash()] = Result{PV: win.PV[i:], Score: win.Score.later(-i), Depth: win.Depth - i}
		if m.Play(move) != nil {
			return
		}
	}
}

// beamSearch is one goroutine's search at one width.
type beamSearch struct {
	*worker
	rules value.Rules
	beam  *bfs.Beam
	self  core.PlayerID
	moves []engine.Move
	key   []uint64

	// The position that has scored most, with its parent in the beam.
	bestKey    []uint64
	bestParent bfs.ID
	bestScore  Score
}

// run searches from a game in progress, and plays the best line out on it.
func (b *beamSearch) run(game engine.Machine) Result {
	b.self, b.bestScore = game.Turn(), -infinity
	err := b.beam.AddRoot(game.AppendKey(nil))
	for err == nil && !b.beam.Done() && len(b.beam.Levels()) < maxBeamDepth && b.beam.Len() < maxBeamPositions {
		if err = b.beam.ExpandLevel(1, b.expand, func(int) error { return nil }); err == nil {
			_, err = b.beam.Commit()
		}
	}
	if err != nil && !errors.Is(err, errStopped) {
		b.fail(err)
	}
	if b.bestKey == nil {
		return Result{}
	}
	return b.replay(game, append(b.beam.Path(b.bestParent)[1:], b.bestKey))
}

// expand offers the beam the unfinished successors of some positions. It stops at a win.
func (b *beamSearch) expand(_ int, first, end bfs.ID) (work int, _ error) {
	for id := first; id < end; id++ {
		if err := b.machine.LoadKey(b.beam.Key(id)); err != nil {
			return 0, err
		}
		b.moves = b.machine.AppendMoves(b.moves[:0])
		work += len(b.moves)
		for _, move := range b.moves {
			if b.bestScore >= proven || !b.play(move) {
				return 0, errStopped
			}
			b.offer(id)
			b.machine.Undo()
		}
	}
	return work, nil
}

// offer scores the machine's position, unless it is lost or is in the beam already.
func (b *beamSearch) offer(parent bfs.ID) {
	b.key = b.machine.AppendKey(b.key[:0])
	score := won.later(len(b.beam.Levels()))
	switch winner, over := b.rules.Terminal(b.machine); {
	case over && winner != b.self, !over && b.beam.Has(b.key):
		return
	case !over:
		score = Score(b.evaluator.Scores()[b.self])
		b.beam.Offer(b.key, parent, -int(score))
	}
	if score >= b.bestScore {
		b.bestKey, b.bestParent, b.bestScore = append(b.bestKey[:0], b.key...), parent, score
	}
}

// replay turns positions into the moves that lead through them. The beam's positions
// have no history, so it returns no move if the game's own ends the line otherwise.
func (b *beamSearch) replay(game engine.Machine, keys [][]uint64) Result {
	result := Result{Score: b.bestScore, Depth: len(keys)}
	for _, key := range keys {
		moves := game.AppendMoves(nil)
		i, err := bfs.MoveTo(game, moves, key, &b.key)
		if err != nil || i < 0 || game.Play(moves[i]) != nil {
			return Result{}
		}
		result.PV = append(result.PV, moves[i])
	}
	if end := game.Result(); end.Over != result.Score.Proven() || end.Over && end.Winner != b.self {
		return Result{}
	}
	return result
}
