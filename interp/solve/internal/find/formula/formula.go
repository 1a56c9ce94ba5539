package formula

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/solve/internal/find/motion"
)

// Formula is a condition with no negation in it. It never changes.
type Formula struct {
	analysis *motion.Analysis
	from     *core.Position
	material motion.Material
	// nodes come after their parts, so the whole is last.
	nodes []node
}

// ref is an index into a list of nodes.
type ref int32

// The two nodes that every builder starts with.
const (
	falseRef ref = iota
	trueRef
)

type op uint8

const (
	opAtLeast      op = iota // at least need of parts hold
	opCell                   // cell holds one of contents
	opCount                  // constraint is met
	opTurn                   // player is to move
	opLastMover              // player made the last move
	opNotLastMover           // player did not
	opCompact                // always holds, but draws the pieces of contents together in a beam search
)

type node struct {
	leaf
	need  int
	parts []ref
}

// leaf is an op with its operands, but for those of opAtLeast.
type leaf struct {
	op         op
	cell       core.Cell
	contents   motion.Contents
	constraint motion.CountConstraint
	player     core.PlayerID
}

// meetsTurn reports whether a leaf that is about the turn holds.
func (l *leaf) meetsTurn(turn motion.Turn) bool {
	if l.op == opTurn {
		return turn.Next == l.player
	}
	return (turn.Last == l.player) == (l.op == opLastMover)
}

// New grounds a condition, for the games that begin at a position.
func New(analysis *motion.Analysis, cond core.Cond, from *core.Position) *Formula {
	f := &Formula{analysis: analysis, from: from, material: analysis.Material(from)}
	g := &grounder{builder: newBuilder(analysis.Anything()), Formula: f, board: analysis.Program.Board}
	whole := []ref{g.cond(cond, true)}
	for _, constraint := range f.material.Constraints {
		whole = append(whole, g.counts(constraint))
	}
	f.nodes = g.extract(g.allOf(whole...))
	return f
}

// Size returns the number of nodes, which is what it costs to evaluate the formula.
func (f *Formula) Size() int { return len(f.nodes) }
