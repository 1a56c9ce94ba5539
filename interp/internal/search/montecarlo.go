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
// tree stops growing, and its leaves go on being sampled.
const maxTreeNodes = 2 << 20

// monteCarlo grows a tree on each thread, and reports the move that they tried
// most between them. The report has no line if there was no time to try any.
func (e *Engine) monteCarlo(m engine.Machine, o Options, limits allowance) (Report, error) {
	trees := make([]*tree, o.Threads)
	nodes, err := e.together(m, o.Threads, limits, func(thread int, w *worker) {
		t := &tree{worker: w, model: e.model, style: styleFor(e.model.Traits), room: maxTreeNodes / o.Threads}
		for trees[thread] = t; !t.over && !t.root.decided; {
			t.visit(&t.root, 0)
		}
	})
	root := &trees[0].root
	for _, t := range trees[1:] {
		root.absorb(&t.root)
	}
	report := root.report(m.Turn())
	report.Nodes = nodes
	return report, err
}

// style is how a tree is grown.
type style struct {
	// anyOrder says that a move is about as good whenever it is made.
	anyOrder bool
	// curiosity weighs trying other moves against repeating the best.
	curiosity float32
	// ripe is how many samples a leaf gets before it grows.
	ripe float32
}

func styleFor(t eval.Traits) style {
	if t.FreePlacement {
		return style{anyOrder: true, curiosity: 0.05, ripe: 6}
	}
	return style{curiosity: 0.5, ripe: 2}
}

// tree is one goroutine's Monte Carlo search.
type tree struct {
	*worker
	style
	model *eval.Model
	root  node
	// room is how many more nodes the tree may have.
	room  int
	moves []engine.Move
	// round counts the samples, and played is the last in which each move was
	// made, by a hash of the move.
	round  uint32
	played [1 << playedBits]uint32
}

const playedBits = 14

// node is a move, and what has come of it.
type node struct {
	children []node
	move     engine.Move
	// direct is from the samples that began with the move, and later from those in
	// which the same player made it at any time.
	direct, later mean
	// decided says that best play from here is known to end in some plies, and
	// that winner wins.
	decided bool
	winner  int8
	plies   uint16
}

// mean is the rewards of some samples, for the player who made a move.
type mean struct{ sum, count float32 }

func (m *mean) add(reward float32) { m.sum, m.count = m.sum+reward, m.count+1 }

// rewards is each player's share of a win.
type rewards [core.MaxPlayers]float32

// visit takes one sample from a node, which is some plies from the root.
func (t *tree) visit(n *node, depth int) rewards {
	if depth == 0 {
		t.round++
	}
	if n.children == nil && !n.decided && (depth == 0 || n.direct.count >= t.ripe && t.room > 0 && depth < maxPly) {
		t.grow(n)
	}
	switch {
	case n.decided:
		t.spend()
		return t.share(core.PlayerID(n.winner), 0)
	case n.children == nil:
		return t.sample()
	}
	mover := t.machine.Turn()
	child := t.choose(n, mover)
	if !t.play(child.move) {
		return rewards{}
	}
	result := t.visit(child, depth+1)
	if t.machine.Undo(); t.over {
		return result
	}
	child.direct.add(result[mover])
	if child.decided {
		n.decide(mover)
	}
	if t.anyOrder {
		t.credit(n, child, mover, result[mover])
	}
	return result
}

// grow gives a node its children, and tries each to see if it ends the game.
func (t *tree) grow(n *node) {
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
			child.decided, child.winner = true, int8(result.Winner)
		}
		t.machine.Undo()
	}
	n.children, t.room = children, t.room-len(children)
	n.decide(mover)
}

// worth ranks a decided node for a player: a win the sooner the better, then a
// draw, then a loss the later the better.
func (n *node) worth(player core.PlayerID) Score {
	switch core.PlayerID(n.winner) {
	case player:
		return won.later(int(n.plies) + 1)
	case core.NoPlayer:
		return 0
	}
	return -won.later(int(n.plies) + 1)
}

// decide marks a node as decided if the mover has a win, or no undecided move.
func (n *node) decide(mover core.PlayerID) {
	var best *node
	open := false
	for i := range n.children {
		if child := &n.children[i]; !child.decided {
			open = true
		} else if best == nil || child.worth(mover) > best.worth(mover) {
			best = child
		}
	}
	if best != nil && (!open || best.worth(mover) > 0) {
		n.decided, n.winner, n.plies = true, best.winner, best.plies+1
	}
}

// choose returns the child that is most worth another sample. Its mean is blended
// with that of the same move made later, which counts for less as samples of its
// own come in, and a bonus goes to the moves least tried.
func (t *tree) choose(n *node, mover core.PlayerID) *node {
	var best *node
	var visits float32
	for i := range n.children {
		visits += n.children[i].direct.count
	}
	curiosity := t.curiosity * float32(math.Sqrt(math.Log(float64(visits+1))))
	top, first := float32(-1), t.rng.IntN(len(n.children))
	for k := range n.children {
		i := first + k
		if i >= len(n.children) {
			i -= len(n.children)
		}
		child := &n.children[i]
		if child.decided && child.worth(mover) < 0 {
			continue
		}
		value := child.expect() + curiosity/float32(math.Sqrt(float64(child.direct.count+1)))
		if value > top {
			best, top = child, value
		}
	}
	return best
}

// laterSamples is the most samples of its own that a move's later ones count for.
const laterSamples = 500

// expect returns a move's mean reward. It starts as a win, so that every move is
// tried.
func (n *node) expect() float32 {
	trust := laterSamples / (laterSamples + n.later.count)
	return (n.direct.sum + trust*n.later.sum + 1) / (n.direct.count + trust*n.later.count + 1)
}

func (t *tree) lastPlayed(mover core.PlayerID, move engine.Move) *uint32 {
	return &t.played[moveHash(int(mover), move)>>(32-playedBits)]
}

// credit gives a sample's reward to each move of a node that the mover made in
// it. Where pieces stay where they are put, the order of moves matters little.
func (t *tree) credit(n, chosen *node, mover core.PlayerID, reward float32) {
	*t.lastPlayed(mover, chosen.move) = t.round
	for i := range n.children {
		if child := &n.children[i]; *t.lastPlayed(mover, child.move) == t.round {
			child.later.add(reward)
		}
	}
}

// spareTurns is how many plies a playout may last beyond two for each cell. One
// that is cut off counts as a draw.
const spareTurns = 100

// sample plays at random from a leaf.
func (t *tree) sample() rewards {
	left := 2*t.model.Cells + spareTurns
	t.spend()
	result, err := t.machine.PlayoutWhile(t.pcg, func(mover core.PlayerID, move engine.Move) bool {
		*t.lastPlayed(mover, move) = t.round
		left--
		return left >= 0 && t.spend()
	})
	if err != nil {
		t.err, t.over = err, true
	}
	if !result.Over {
		result.Winner = core.NoPlayer
	}
	return t.share(result.Winner, result.Losers)
}

// share returns the rewards of a result. A draw is shared by those who did not
// lose.
func (t *tree) share(winner core.PlayerID, losers core.PlayerSet) (r rewards) {
	for player := range core.PlayerID(t.model.Seats) {
		if player == winner {
			r[player] = 1
		} else if winner == core.NoPlayer && !losers.Has(player) {
			r[player] = 1 / float32(max(t.model.Seats, 2))
		}
	}
	return r
}

// absorb adds what another tree found of the same position's moves.
func (n *node) absorb(other *node) {
	if n.children == nil {
		*n = *other
		return
	}
	for i := range other.children {
		child, found := &n.children[i], &other.children[i]
		total := mean{child.direct.sum + found.direct.sum, child.direct.count + found.direct.count}
		if !child.decided && (found.decided || found.direct.count > child.direct.count) {
			*child = *found
		}
		child.direct = total
	}
}

func mostTried(a, b node) int {
	return cmp.Or(cmp.Compare(a.direct.count, b.direct.count), cmp.Compare(a.direct.sum, b.direct.sum))
}

// report picks a root's move: a win, or else the most tried that does not lose.
func (n *node) report(mover core.PlayerID) Report {
	if n.children == nil {
		return Report{}
	}
	known := func(n *node) Score {
		if n.decided {
			return n.worth(mover)
		}
		return 0
	}
	best := slices.MaxFunc(n.children, func(a, b node) int { return cmp.Or(cmp.Compare(known(&a), known(&b)), mostTried(a, b)) })
	if !best.decided && best.children == nil {
		return Report{} // Even the best move has not been checked for a reply that wins.
	}
	report := Report{Score: known(&best), Line: best.line()}
	if report.Depth = len(report.Line); !best.decided {
		report.Score = Score(2*best.direct.sum/best.direct.count*certainty) - certainty
	}
	return report
}

// line returns a node's move and the play that is expected to follow.
func (n *node) line() []engine.Move {
	line := []engine.Move{n.move}
	if n.children == nil {
		return line
	}
	next := slices.MaxFunc(n.children, mostTried)
	for _, child := range n.children {
		if n.decided && child.decided && child.winner == n.winner && child.plies == n.plies-1 {
			next = child
		}
	}
	if !n.decided && next.direct.count < 2 {
		return line
	}
	return append(line, next.line()...)
}

// certainty is the score of a move that won every sample.
const certainty = 1000
