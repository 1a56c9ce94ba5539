package check

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/internal/syntax"
)

const (
	// maxSize bounds the work of inlining, and so the nodes of the program,
	// counted as trees. Chess needs about a thousand.
	maxSize = 250_000
	// maxDepth bounds calls and operators within one another, on which both the
	// checker and the interpreter recurse.
	maxDepth = 400
	// maxSlots bounds the sets that one line remembers, which a move carries.
	maxSlots = 64
	// maxSuggestions bounds the searches for a misspelt name, one of which is
	// made each time that the rule which holds it is used.
	maxSuggestions = 500
	// cellsPerNode is how many cells can be visited for the cost of a node.
	cellsPerNode = 128
	// piecesPerNode is how many kinds of piece can be compared for the same.
	piecesPerNode = 16
)

// budget keeps a ruleset within the limits on its size and depth.
type budget struct {
	size, depth, suggestions int
	// chainWork counts the cells visited in looking for endless chains.
	chainWork int
	// caseWork counts the atoms evaluated in looking for tautologies.
	caseWork int
	// site is the statement or line that is blamed for passing a limit.
	site      syntax.Pos
	exhausted bool
}

// begin starts on a statement or line of the ruleset, and returns its scope.
func (c *checker) begin(site syntax.Pos) *scope {
	c.site, c.lineState = site, lineState{}
	return &scope{}
}

// spend counts some nodes, and reports whether the checker may go on.
func (c *checker) spend(nodes int) bool {
	c.size += nodes
	if c.size > maxSize && !c.exhausted {
		c.exhausted = true
		c.diags.Errorf(c.site, "the ruleset is too large once its rules and zones are written out: the limit is %d parts", maxSize).
			Hintf("a rule or zone is copied wherever it is used, so one that uses another twice doubles it")
	}
	return !c.exhausted
}

// spendOnCells counts the work of some passes over the board.
func (c *checker) spendOnCells(passes int) { c.spend(passes * len(c.board.Points) / cellsPerNode) }

// enter goes some levels deeper, and reports whether the checker may go on.
// Whatever it reports, leave must follow.
func (c *checker) enter(levels int) bool {
	c.depth += levels
	if c.depth > maxDepth && !c.exhausted {
		c.exhausted = true
		c.diags.Errorf(c.site, "this is nested too deeply once its rules and zones are written out: the limit is %d levels", maxDepth).
			Hintf("use fewer rules and zones within one another")
	}
	return c.spend(1)
}

func (c *checker) leave(levels int) { c.depth -= levels }

// measure runs compile, and returns at least the size of what it built.
func (c *checker) measure(compile func()) int {
	before := c.size
	compile()
	return c.size - before
}

// spendOnCopy counts a tree that is used once more, and reports whether the checker
// may go on.
func (c *checker) spendOnCopy(tree core.Node) bool {
	return !core.Any(tree, func(core.Node) bool { return !c.spend(1) })
}
