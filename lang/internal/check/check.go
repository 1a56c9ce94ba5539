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
	Merged  *variant.Merged
	Prelude *syntax.File
	Sources syntax.Sources
	// Recovery is what the parser may have lost to syntax errors.
	Recovery syntax.Recovery
	// ExtraZones are sets to add to the program's Terms, each under its own text.
	ExtraZones []syntax.Expr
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
	// linked caches whether a direction has any links.
	linked map[core.Dir]bool
	edge   func() core.CellSet
	// pieces and seats are parallel to the program's Pieces and Players.
	pieces []*variant.Piece
	seats  []seat
	// symbolsUncertain says that an error may have cost some piece its symbol.
	symbolsUncertain bool
	// noBoard says that the board is only a fallback for one that has errors.
	noBoard bool
	symbolTables

	// player and piece are those whose moves or goals are being compiled.
	player  core.PlayerID
	piece   core.PieceID
	context context
	// ownMoves says that the line is a player's own.
	ownMoves bool
	// prompt is that of the innermost term that has one.
	prompt string
	lineState
	// scratch are the counters that hold remembered numbers.
	scratch []core.CounterID
	// sameness is the state of the innermost `row`, for `same`.
	sameness *sameness

	budget
	// These count the placeholders made, and the uses of the cursor's heading, of what
	// a setting or a variant could change, and of what those or a caller could. To learn
	// whether an expression depends on one, compare its count before and after.
	placeholders, headingUses, settingUses, variableUses int

	annotations Annotations
	tautologies tautologies
	usage
	quotes   map[syntax.Span]string
	newWords map[string]string
}

// context is the kind of statement that is being compiled.
type context int

const (
	inGoal context = iota
	inBan
	inMove
)

// seat is what the checker knows of a player beyond the program's tables.
type seat struct {
	*variant.Player
	facing  core.Dir
	symbols map[string]symbol
}

func newChecker(in Input, diags *diag.List) *checker {
	return &checker{
		Input:       in,
		diags:       diags,
		program:     &core.Program{Title: in.Merged.Title, About: in.Merged.About, Catalogue: in.Merged.Catalogue},
		linked:      make(map[core.Dir]bool),
		tautologies: tautologies{falsifiable: make(map[syntax.Expr]bool), enclosingOr: make(map[syntax.Expr]*syntax.Binary)},
		annotations: Annotations{make(map[syntax.Span]string), make(map[syntax.Span]string), make(map[placingKey]bool)},
		usage:       usage{make(map[syntax.Statement]bool), make(map[string]bool), make(map[diag.Pos]*liveness)},
		quotes:      make(map[syntax.Span]string),
		newWords:    newWords(in.Merged),
	}
}

// Check returns the program, which is whole only if no error was found.
func Check(in Input, diags *diag.List) (*core.Program, Annotations) {
	c := newChecker(in, diags)
	program := c.compile()
	switch {
	case program == nil:
	case len(*diags) > 0:
		c.warnMisalignedRows() // These may be the cause.
	default:
		c.addTerms()
	}
	return program, c.annotations
}

// Errors returns the errors that Check would report, and the size of the work.
func Errors(in Input) (errors diag.List, work int) {
	c := newChecker(in, &errors)
	c.compile()
	work = c.size + c.chainWork/cellsPerNode
	if c.noBoard {
		work += maxSize / 8 // The cause of an error in a drawing takes long to find.
	}
	return errors, work
}

// compile builds all of the program that affects play. It returns nil if there is
// nobody or nothing to play with.
func (c *checker) compile() *core.Program {
	hasPieces := c.declarePlayers() && c.declarePieces()
	c.symbolsUncertain = c.symbolsUncertain || !hasPieces || c.Recovery.LostPieces
	var drawn drawing
	if hasPieces && c.pieces == nil && c.Merged.Board.Value == nil && !c.Recovery.LostBoard {
		nothing, _ := geometry.Points(nil) // No points are within every limit.
		c.setBoard(nothing)
	} else {
		drawn = c.buildBoard()
	}
	if !hasPieces {
		return nil
	}
	c.declareNames()
	c.checkRanges()
	c.buildStart(drawn)
	c.compileAllMoves()
	c.lowerShapes()
	for id := range c.program.Seats() {
		c.mergePaths(core.PlayerID(id))
		c.compileGoals(core.PlayerID(id))
	}
	c.program.Stacks = c.program.Stacks || c.program.Effects().Has(core.WritesStacks)
	c.finishStart()
	c.compileTests()
	c.checkUnused()
	c.addDescriptions()
	c.buildPalette()
	c.buildNotation()
	c.reportTautologies()
	return c.program
}

// setPiece makes a piece and its owner those that are being compiled.
func (c *checker) setPiece(id core.PieceID) { c.player, c.piece = c.program.Pieces[id].Owner, id }

// errorf records an error. One that shows up in the prelude was made in the
// ruleset's call.
func (c *checker) errorf(sc *scope, pos syntax.Pos, format string, args ...any) *diag.Diagnostic {
	c.placeholders++
	if sc.prelude {
		pos = sc.callSite
	}
	return c.diags.Errorf(pos, format, args...)
}

// errorMissing reports that the ruleset has none of something.
func (c *checker) errorMissing(what string, pos syntax.Pos) *diag.Diagnostic {
	d := &diag.Diagnostic{Pos: pos, Message: "the ruleset has no " + what, Missing: true}
	c.diags.Add(d)
	return d
}

// suggest hints at the name nearest to an unknown word. If there is none, the word
// may be the name that some statement lacks, and is then no error of its own.
func (c *checker) suggest(d *diag.Diagnostic, word string, candidates func() []string) {
	hint := d.Hint
	c.suggestions++
	if c.suggestions <= maxSuggestions {
		d.Suggest(word, candidates())
	}
	if d.Hint == hint && c.Recovery.LostName {
		c.diags.Remove(d)
	}
}

// maxQuoted is the most bytes of a statement that are kept with what it compiles to.
const maxQuoted = 2000

// quote returns what is written in a span, less its sentences, captions and prompts.
func (c *checker) quote(span syntax.Span) string {
	text, ok := c.quotes[span]
	if !ok {
		text = quotedText.ReplaceAllString(c.Sources.QuoteStart(span, maxQuoted), "")
		c.quotes[span] = text
	}
	return text
}

// maxCited is the most characters of an expression that a message repeats.
const maxCited = 40

// cite returns an expression as a message shows it.
func (c *checker) cite(e syntax.Expr) string {
	text := c.quote(e.Where())
	if chars := []rune(text); len(chars) > maxCited {
		text = string(chars[:maxCited]) + "..."
	}
	return "`" + text + "`"
}

func (c *checker) source(sc *scope, span syntax.Span) *core.Source {
	return &core.Source{
		File: span.Pos.Filename, Line: span.Pos.Line, Column: span.Pos.Column,
		Text: c.quote(span), Rule: sc.rule, Caller: sc.call, Prompt: c.prompt,
	}
}
