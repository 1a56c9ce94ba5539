package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search/eval"
)

// maxTreeNodes bounds the trees of one search together, to about 100 MiB. A full
// tree stops growing, and playouts go on from its leaves.
const maxTreeNodes = 2 << 20

var mctsSupport = core.Support{Tool: "the Monte Carlo search", Features: core.Deterministic | core.Chance}

// searchMCTS grows a tree on each thread, and picks the move that they visited most
// between them. The result has no move if there was no time to try any.
func (s *Searcher) searchMCTS(m engine.Machine, o Options, lim limits) (Result, error) {
	if err := mctsSupport.CheckFeatures(s.features); err != nil {
		return Result{}, err
	}
	trees := make([]*tree, o.Threads)
	nodes, err := s.parallel(m, o.Threads, lim, func(thread int, w *worker) {
		t := &tree{worker: w, model: s.model, treePolicy: policyFor(s.model.Traits), room: maxTreeNodes / o.Threads}
		trees[thread] = t
		for !t.stopped && !t.root.solved {
			t.simulate(&t.root, 0)
		}
	})
	root := &trees[0].root
	for _, t := range trees[1:] {
		root.merge(&t.root)
	}
	result := root.result(m.Turn())
	result.Nodes = nodes
	return result, err
}

// treePolicy is how a tree is grown.
type treePolicy struct {
	// rave blends in the all-moves-as-first (AMAF) statistics. It suits games in which
	// a move is about as good whenever it is made.
	rave bool
	// exploration is the exploration constant of UCT.
	exploration float32
	// expansionThreshold is how many playouts a leaf gets before it is expanded.
	expansionThreshold float32
}

func policyFor(t eval.Traits) treePolicy {
	if t.FreePlacement {
		return treePolicy{rave: true, exploration: 0.05, expansionThreshold: 6}
	}
	return treePolicy{exploration: 0.5, expansionThreshold: 2}
}

// tree is one goroutine's search: UCT with RAVE, which also backs up proven results as
// MCTS-Solver does.
type tree struct {
	*worker
	treePolicy
	model *eval.Model
	root  node
	// room is how many more nodes the tree may have.
	room  int
	moves []engine.Move
	// simulation numbers the present one, and played the last in which each move was
	// made, by a hash of the move.
	simulation uint32
	played     [1 << playedBits]uint32
}

const playedBits = 14

// node is a move, and what has come of it.
type node struct {
	children []node
	move     engine.Move
	// direct is from the simulations that began with the move, and amaf from those in
	// which the same player made it at any time.
	direct, amaf mean
	// solved says that best play from here is known to end in some plies, and
	// that winner wins.
	solved bool
	winner int8
	plies  uint16
	// chance says that chance picks among the children.
	chance bool
}

// mean is the rewards of some simulations, for the player who made a move.
type mean struct{ sum, count float32 }

func (m *mean) add(reward float32) { m.sum, m.count = m.sum+reward, m.count+1 }

// simulate selects a leaf below a node at some depth, expands it if that is due, plays
// out from it, and backs the rewards up.
func (t *tree) simulate(n *node, depth int) Rewards {
	if depth == 0 {
		t.simulation++
	}
	if n.children == nil && !n.solved && (depth == 0 || n.direct.count >= t.expansionThreshold && t.room > 0 && depth < maxPly) && !t.machine.Result().Over {
		t.expand(n)
	}
	switch {
	case n.solved:
		t.countNode()
		return RewardsOf(t.model.Seats, core.PlayerID(n.winner), 0)
	case n.children == nil:
		return t.playout()
	}
	mover := t.machine.Turn()
	child := t.selectChild(n, mover)
	if !t.play(child.move) {
		return Rewards{}
	}
	reward := t.simulate(child, depth+1)
	t.machine.Undo()
	if t.stopped {
		return reward
	}
	child.direct.add(reward[mover])
	if child.solved {
		n.updateSolved(mover)
	}
	if t.rave {
		t.updateAMAF(n, child, mover, reward[mover])
	}
	return reward
}

// expand gives a node its children, and tries each to see if it ends the game.
func (t *tree) expand(n *node) {
	mover := t.machine.Turn()
	t.moves = t.machine.AppendMoves(t.moves[:0])
	children := make([]node, len(t.moves))
	for i, move := range t.moves {
		if !t.play(move) {
			return
		}
		child := &children[i]
		child.move = move
		if result := t.machine.Result(); result.Over && (result.Winner != core.NoPlayer || result.Losers == 0) {
			child.solved, child.winner = true, int8(result.Winner)
		}
		t.machine.Undo()
	}
	n.children, n.chance, t.room = children, t.machine.Chance(), t.room-len(children)
	n.updateSolved(mover)
}

// provenScore scores a solved node for a player: a win the sooner the better, then a
// draw, then a loss the later the better.
func (n *node) provenScore(player core.PlayerID) Score {
	switch core.PlayerID(n.winner) {
	case player:
		return won.later(int(n.plies) + 1)
	case core.NoPlayer:
		return 0
	}
	return -won.later(int(n.plies) + 1)
}

// updateSolved marks a node as solved if the mover has a win, or no unsolved move. A
// chance node is solved only if every outcome has the same result.
func (n *node) updateSolved(mover core.PlayerID) {
	if n.chance {
		slowest := slices.MaxFunc(n.children, func(a, b node) int { return cmp.Compare(a.plies, b.plies) })
		if !slices.ContainsFunc(n.children, func(c node) bool { return !c.solved || c.winner != slowest.winner }) {
			n.solved, n.winner, n.plies = true, slowest.winner, slowest.plies+1
		}
		return
	}
	var best *node
	open := false
	for i := range n.children {
		if child := &n.children[i]; !child.solved {
			open = true
		} else if best == nil || child.provenScore(mover) > best.provenScore(mover) {
			best = child
		}
	}
	if best != nil && (!open || best.provenScore(mover) > 0) {
		n.solved, n.winner, n.plies = true, best.winner, best.plies+1
	}
}

// selectChild returns the child with the highest upper confidence bound, of those that are
// not proven losses. Ties go at random. At a chance node it draws one by the odds.
func (t *tree) selectChild(n *node, mover core.PlayerID) *node {
	if n.chance {
		t.moves = t.machine.AppendMoves(t.moves[:0])
		return &n.children[slices.Index(t.moves, engine.Sample(t.machine, t.pcg, t.moves))]
	}
	var best *node
	var visits float32
	for i := range n.children {
		visits += n.children[i].direct.count
	}
	exploration := t.exploration * float32(math.Sqrt(math.Log(float64(visits+1))))
	top, first := float32(-1), t.rng.IntN(len(n.children))
	for k := range n.children {
		i := first + k
		if i >= len(n.children) {
			i -= len(n.children)
		}
		child := &n.children[i]
		if child.solved && child.provenScore(mover) < 0 {
			continue
		}
		value := child.meanReward() + exploration/float32(math.Sqrt(float64(child.direct.count+1)))
		if value > top {
			best, top = child, value
		}
	}
	return best
}

// raveEquivalence is the most direct simulations that a move's AMAF ones count for.
const raveEquivalence = 500

// meanReward returns a move's mean reward, with its AMAF rewards blended in. It starts as a
// win, so that every move is tried.
func (n *node) meanReward() float32 {
	weight := raveEquivalence / (raveEquivalence + n.amaf.count)
	return (n.direct.sum + weight*n.amaf.sum + 1) / (n.direct.count + weight*n.amaf.count + 1)
}

func (t *tree) lastPlayed(mover core.PlayerID, move engine.Move) *uint32 {
	return &t.played[moveHash(mover, move)>>(32-playedBits)]
}

// updateAMAF gives a simulation's reward to each move of a node that the mover made in it.
func (t *tree) updateAMAF(n, chosen *node, mover core.PlayerID, reward float32) {
	*t.lastPlayed(mover, chosen.move) = t.simulation
	for i := range n.children {
		if child := &n.children[i]; *t.lastPlayed(mover, child.move) == t.simulation {
			child.amaf.add(reward)
		}
	}
}

// extraPlayoutPlies is how many plies a playout may last beyond two for each cell. One
// that is cut off counts as a draw.
const extraPlayoutPlies = 100

// playout plays at random from a leaf.
func (t *tree) playout() Rewards {
	left := 2*t.model.Cells + extraPlayoutPlies
	t.countNode()
	result, err := t.machine.PlayoutWhile(t.pcg, func(mover core.PlayerID, move engine.Move) bool {
		*t.lastPlayed(mover, move) = t.simulation
		left--
		return left >= 0 && t.countNode()
	})
	if err != nil {
		t.fail(err)
	}
	if !result.Over {
		result.Winner = core.NoPlayer
	}
	return RewardsOf(t.model.Seats, result.Winner, result.Losers)
}

// merge adds what another tree found of the same position's moves.
func (n *node) merge(other *node) {
	if n.children == nil {
		*n = *other
		return
	}
	for i := range other.children {
		child, found := &n.children[i], &other.children[i]
		total := mean{child.direct.sum + found.direct.sum, child.direct.count + found.direct.count}
		if !child.solved && (found.solved || found.direct.count > child.direct.count) {
			*child = *found
		}
		child.direct = total
	}
}

func byVisits(a, b node) int {
	return cmp.Or(cmp.Compare(a.direct.count, b.direct.count), cmp.Compare(a.direct.sum, b.direct.sum))
}

// result picks a root's move: a win, or else the most visited that does not lose.
func (n *node) result(mover core.PlayerID) Result {
	if n.children == nil {
		return Result{}
	}
	known := func(n *node) Score {
		if n.solved {
			return n.provenScore(mover)
		}
		return 0
	}
	best := slices.MaxFunc(n.children, func(a, b node) int { return cmp.Or(cmp.Compare(known(&a), known(&b)), byVisits(a, b)) })
	if !best.solved && best.children == nil {
		return Result{} // Even the best move has not been checked for a reply that wins.
	}
	result := Result{Score: known(&best), PV: best.pv()}
	result.Depth = len(result.PV)
	if !best.solved {
		result.Score = Expected(float64(2*best.direct.sum/best.direct.count) - 1)
	}
	return result
}

// pv returns a node's move and the play that is expected to follow, up to a roll.
func (n *node) pv() []engine.Move {
	pv := []engine.Move{n.move}
	if n.children == nil || n.chance {
		return pv
	}
	next := slices.MaxFunc(n.children, byVisits)
	for _, child := range n.children {
		if n.solved && child.solved && child.winner == n.winner && child.plies == n.plies-1 {
			next = child
		}
	}
	if !n.solved && next.direct.count < 2 {
		return pv
	}
	return append(pv, next.pv()...)
}
