// Package check turns the outline of a ruleset into a core program. It builds
// the board, resolves names, inlines rules and zones, and folds what is known
// before play.
//
// Everything that can depend on the player is compiled once for each. Arguments
// are substituted by name: each is kept as an expression with the scope it was
// written in, and compiled wherever its parameter is used. An expression has no
// sort of its own until then, so one name can be a player where a set is wanted
// and a direction where directions are.
//
// After a mistake the checker goes on with a stand-in value, and is silent
// about whatever follows from that.
package check

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/lang/internal/geometry"
	"github.com/roka-games/roka/lang/internal/syntax"
	"github.com/roka-games/roka/lang/internal/variant"
)

// Input is what a program is made from.
type Input struct {
	Outline *variant.Outline
	Prelude *syntax.File
	Sources syntax.Sources
	// Gaps is what the outline may lack for mistakes in the text.
	Gaps syntax.Gaps
	// Asked is sets to add to the program's Terms, each under its own text.
	Asked []syntax.Expr
}

type checker struct {
	Input
	diags   *diag.List
	program *core.Program
	board   *geometry.Board
	// Builder folds sets. Its All is the cells of `board`, which leaves out the hidden
	// cells of a Zillions game. Pieces can stand on those, so numberFolds has them.
	core.Builder
	numberFolds core.Builder
	// leading caches whether a direction has any links.
	leading map[core.Dir]bool
	edge    func() core.CellSet
	// pieces and seats are parallel to the program's Pieces and Players.
	pieces []*variant.Piece
	seats  []seat
	// symbolsInDoubt says that a mistake may have cost some piece its symbol.
	symbolsInDoubt bool
	// blind says that the board is only a stand-in for one that has mistakes.
	blind bool
	vocabulary

	// player and piece are those whose moves or goals are being compiled.
	player core.PlayerID
	piece  core.PieceID
	// slots counts the sets that the present line remembers.
	slots int

	budget
	// unknowns counts the stand-in values made so far, and variables the uses
	// of what a setting, a variant or a caller could change. To learn whether an
	// expression depends on either, compare the count before and after it.
	unknowns, variables int
	// headings likewise counts the uses of the cursor's heading.
	headings int
	// settings counts the uses of what a setting or a variant could change.
	settings int

	notes   Notes
	truisms truisms
	usage
	quotes map[syntax.Span]string
}

// seat is what the checker knows of a player beyond the program's tables.
type seat struct {
	*variant.Player
	facing core.Dir
	words  map[string]word
}

func newChecker(in Input, diags *diag.List) *checker {
	return &checker{
		Input:   in,
		diags:   diags,
		program: &core.Program{Title: in.Outline.Title, About: in.Outline.About},
		leading: make(map[core.Dir]bool),
		truisms: truisms{cleared: make(map[syntax.Expr]bool), after: make(map[syntax.Expr]*syntax.Binary)},
		usage:   newUsage(),
		quotes:  make(map[syntax.Span]string),
	}
}

// Check returns the program, which is whole only if no diagnostic was found.
func Check(in Input, diags *diag.List) *core.Program { return newChecker(in, diags).run() }

// Errors returns the errors that Check would report, and the size of the work.
func Errors(in Input) (errors diag.List, work int) {
	c := newChecker(in, &errors)
	c.compile()
	work = c.size + c.chainWork/cellsPerNode
	if c.blind {
		work += maxSize / 8 // The cause of an error in a drawing takes long to find.
	}
	return errors, work
}

func (c *checker) run() *core.Program {
	if c.compile() == nil {
		return nil
	}
	if len(*c.diags) > 0 {
		c.doubtRaggedRows() // These may be the cause.
	}
	c.addTerms()
	return c.program
}

// compile builds all of the program that affects play. It returns nil if there is
// nobody or nothing to play with.
func (c *checker) compile() *core.Program {
	hasPieces := c.declarePlayers() && c.declarePieces()
	c.symbolsInDoubt = c.symbolsInDoubt || !hasPieces || c.Gaps.Cast
	drawn := c.buildBoard()
	if !hasPieces {
		return nil
	}
	c.declareNames()
	c.buildStart(drawn)
	for id := range c.program.Pieces {
		c.compileMoves(core.PieceID(id))
	}
	for id := range c.program.Seats() {
		c.compileGoals(core.PlayerID(id))
	}
	c.compileTests()
	c.checkUnused()
	c.describe()
	c.paint()
	c.reportTruisms()
	return c.program
}

// adopt turns to a piece and its owner.
func (c *checker) adopt(id core.PieceID) { c.player, c.piece = c.program.Pieces[id].Owner, id }

// errorf records a mistake. One that shows up in the prelude was made in the
// ruleset's call.
func (c *checker) errorf(sc *scope, pos syntax.Pos, format string, args ...any) *diag.Diagnostic {
	c.unknowns++
	if sc.prelude {
		pos = sc.blame
	}
	return c.diags.Errorf(pos, format, args...)
}

// suggest hints at the name nearest to an unknown word. If there is none, the word
// may be the name that some statement lacks, and is then no mistake of its own.
func (c *checker) suggest(p *diag.Diagnostic, word string, candidates func() []string) {
	hint := p.Hint
	c.suggestions++
	if c.suggestions <= maxSuggestions {
		p.Suggest(word, candidates())
	}
	if p.Hint == hint && c.Gaps.Nameless {
		c.diags.Remove(p)
	}
}

// maxQuoted is the most bytes of a statement that are kept with what it compiles to.
const maxQuoted = 2000

// quote returns what is written in a span.
func (c *checker) quote(span syntax.Span) string {
	text, ok := c.quotes[span]
	if !ok {
		text = c.Sources.QuoteStart(span, maxQuoted)
		c.quotes[span] = text
	}
	return text
}

// maxCited is the most characters of an expression that a message repeats.
const maxCited = 40

// cite returns an expression as a message shows it.
func (c *checker) cite(e syntax.Expr) string {
	text := c.quote(e.Where())
	count := 0
	for i := range text {
		count++
		if count > maxCited {
			return "`" + text[:i] + "...`"
		}
	}
	return "`" + text + "`"
}

func (c *checker) source(sc *scope, span syntax.Span) *core.Source {
	return &core.Source{
		File: span.Pos.Filename, Line: span.Pos.Line, Column: span.Pos.Column,
		Text: c.quote(span), Rule: sc.rule, Caller: sc.call,
	}
}
