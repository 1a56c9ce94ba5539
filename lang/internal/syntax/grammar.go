package syntax

import "strings"

// Every construct is told from the others by its first token or two, so the
// parser never backtracks.

// Statement is a statement of a file or of a player's block.
type Statement interface{ Where() Span }

var statementTypes = []Statement{
	&Definition{}, &Rule{}, &Piece{}, &Goal{}, &Player{}, &Test{}, &Game{}, &About{}, &Board{}, &Setup{},
	&Starts{}, &Faces{}, &Passes{}, &Captures{}, &Without{}, &Rename{}, &Marker{}, &Counter{}, &Clock{}, &Extends{}, &Version{},
	&Colour{}, &Notation{}, &Moves{}, &Dice{}, &Trait{}, &Direction{}, &Notes{}, &Family{}, &Also{}, &ForBeginners{},
}

// Name is a word, with its letter case folded.
type Name struct {
	Span
	Text string `parser:"@Word"`
}

// Cell is a cell's name, in lower case.
type Cell struct {
	Span
	Text string
}

// Number is a number as it is written, perhaps with a sign and a fraction.
type Number struct {
	Span
	Text string `parser:"@('-':Punct Number | Number)"`
}

// Size is a width, a height and perhaps more, as "8x8".
type Size struct {
	Span
	Text string `parser:"@Size"`
}

// String is text in quotes.
type String struct {
	Span
	Text string `parser:"@(String | Text)"`
}

// Line returns the text on one line, with single spaces.
func (s *String) Line() string { return strings.Join(strings.Fields(s.Text), " ") }

// Drawing is text in triple quotes, which starts three columns after Pos.
type Drawing struct {
	Span
	Text string `parser:"@Text"`
}

// Game gives the title.
type Game struct {
	Span
	Title   String   `parser:"'game':Word @@"`
	Extends *Extends `parser:"@@?"`
}

// Extends names the ruleset that this one is a variant of.
type Extends struct {
	Span
	Parent String `parser:"'extends':Word @@"`
}

// Version says which version of the language the file is in.
type Version struct {
	Span
	Number Number `parser:"'version':Word @@"`
}

// About describes the game.
type About struct {
	Span
	Text String `parser:"'about':Word @@"`
}

// Notes says what was chosen, rebuilt or simplified.
type Notes struct {
	Span
	Text String `parser:"'notes':Word @@"`
}

// Family names the group that the game is listed in.
type Family struct {
	Span
	Name String `parser:"'family':Word @@"`
}

// Also gives the game's other names.
type Also struct {
	Span
	Names []*String `parser:"'also':Word @@ (',':Punct? @@)*"`
}

// ForBeginners marks a good first game.
type ForBeginners struct {
	Span
	Keyword string `parser:"'for':Word @'beginners':Word"`
}

// Setup draws the start position.
type Setup struct {
	Span
	Drawing Drawing `parser:"'setup':Word @@"`
}

// Definition names an expression: a zone, a condition or a setting.
type Definition struct {
	Span
	Keyword string   `parser:"@('zone':Word | 'condition':Word | 'setting':Word)"`
	Name    Name     `parser:"@@"`
	Params  []*Param `parser:"('(':Punct @@ (',':Punct @@)* ')':Punct)?"`
	Value   Expr     `parser:"'=':Punct @@"`
	// Least and Most bound a setting.
	Least Expr `parser:"('from':Preposition @@"`
	Most  Expr `parser:"'to':Preposition @@)?"`
	// Fallback is a setting's name in the variants that have another use for its own.
	Fallback *Name `parser:"('else':Reserved @@)?"`
}

// Param is a parameter of a rule, zone or condition.
type Param struct {
	Span
	Preposition string `parser:"@Preposition?"`
	Name        Name   `parser:"@@"`
	Default     Expr   `parser:"('=':Punct @@)?"`
}

// Player declares a player, or adds to an inherited one.
type Player struct {
	Span
	Neutral bool        `parser:"('player':Word | @'neutral':Word)"`
	Name    Name        `parser:"@@"`
	Body    []Statement `parser:"('{':Punct (@@ End)* '}':Punct)?"`
}

// Starts marks the player who moves first.
type Starts struct {
	Span
	Keyword string `parser:"@'starts':Word"`
}

// Faces says which way is a player's forward.
type Faces struct {
	Span
	Dir Name `parser:"'faces':Word @@"`
}

// Piece states some of the parts of a piece.
type Piece struct {
	Span
	Name  Name         `parser:"'piece':Word @@"`
	Parts []*PiecePart `parser:"@@*"`
	Block *Block       `parser:"@@?"`
}

// PiecePart is one of the parts that come before a piece's block.
type PiecePart struct {
	Span
	Symbols    []*String `parser:"  @@+"`
	At         Expr      `parser:"| 'at':Word @@"`
	CapturedAs *Name     `parser:"| 'captured':Word 'as':Preposition @@"`
	Figure     *Figure   `parser:"| (?= 'figure':Word (?! 'in':Reserved | '(':Punct | '+':Punct | '-':Punct | '*':Punct)) Word @@"`
	Shape      []*Range  `parser:"| (?= 'shaped':Word (Cell | Word)) Word @@+"`
	Unturned   bool      `parser:"  ((?= 'unturned':Word (?! 'in':Reserved)) @Word)?"`
	Traits     []*Name   `parser:"| (?= 'with':Word Word (?! 'in':Reserved)) Word @@ (',':Punct @@)*"`
	Stacked    Amount    `parser:"| (?= 'stacked':Word Number) Word @@"`
	StackedAt  Expr      `parser:"  'at':Word @@"`
	Hand       Amount    `parser:"| @@ 'in':Reserved 'hand':Word"`
}

// Figure is what a piece is drawn as: a name, or an emoji in quotes.
type Figure struct {
	Span
	Text string `parser:"@(Word | String)"`
}

// Moves is the ways to move that belong to a player, and to no piece.
type Moves struct {
	Span
	Block Block `parser:"'moves':Word @@"`
}

// Dice declares one die, or some that are rolled together. Its faces are listed, or run
// from one to the Last.
type Dice struct {
	Span
	Several      bool     `parser:"('die':Word | @'dice':Word)"`
	Name         Name     `parser:"@@ '=':Punct"`
	Count        Amount   `parser:"((?= (Word | Number) 'of':Word) @@ Word)?"`
	Faces        []Amount `parser:"((?! 'doubles':Word 'twice':Word) @@ (',':Punct | 'or':Reserved)?)*"`
	Last         Amount   `parser:"('to':Preposition @@)?"`
	DoublesTwice bool     `parser:"(@'doubles':Word 'twice':Word)?"`
}

// Trait declares a way in which pieces differ.
type Trait struct {
	Span
	Name   Name    `parser:"'trait':Word @@ '=':Punct"`
	Values []*Name `parser:"@@ ('or':Reserved @@)*"`
}

// Goal ends the game or, if its keyword is "forbid", outlaws moves.
type Goal struct {
	Span
	Keyword  string  `parser:"@('wins':Word | 'loses':Word | 'draws':Word | 'forbid':Word)"`
	Name     *Name   `parser:"('by':Preposition @@)?"`
	Sentence *String `parser:"@@?"`
	When     Expr    `parser:"'when':Reserved @@"`
}

// Passes says when a player may pass.
type Passes struct {
	Span
	When Expr `parser:"'passes':Word 'when':Reserved @@"`
}

// Captures says whose hand captured pieces go to.
type Captures struct {
	Span
	Keeps bool `parser:"(@'keeps':Word"`
	// Own says that only a player's captures of its own pieces go to a hand.
	Own bool `parser:"@'own':Word? | 'returns':Word) 'captures':Word"`
}

// Without drops an inherited goal or piece.
type Without struct {
	Span
	What string `parser:"'without':Word @('goal':Word | 'piece':Word)"`
	Name Name   `parser:"@@"`
}

// Rename gives an inherited player or piece another name.
type Rename struct {
	Span
	What string `parser:"'rename':Word @('player':Word | 'piece':Word)"`
	Old  Name   `parser:"@@"`
	New  Name   `parser:"'to':Preposition @@"`
}

// Marker declares a set of cells that moves can change.
type Marker struct {
	Span
	Name       Name `parser:"'marker':Word @@"`
	At         Expr `parser:"('at':Word @@)?"`
	UntilMoved bool `parser:"( @'until':Word 'moved':Word"`
	OneMove    bool `parser:"| @'for':Word 'one':Word 'move':Word"`
	IfNeeded   bool `parser:"  (@'if':Preposition 'needed':Word)?)?"`
	Hidden     bool `parser:"@'hidden':Word?"`
}

// Counter declares a number that moves can change.
type Counter struct {
	Span
	Name    Name   `parser:"'counter':Word @@"`
	Per     string `parser:"('per':Word @('player':Word | 'cell':Word))?"`
	Start   Expr   `parser:"('=':Punct @@"`
	At      Expr   `parser:"('at':Word @@)?)?"`
	OneTurn bool   `parser:"(@'for':Word 'one':Word 'turn':Word)?"`
	Hidden  bool   `parser:"( @'hidden':Word"`
	ShownAs *Name  `parser:"| 'shown':Word 'as':Preposition @@)?"`
}

// Clock declares a count of the moves since something happened.
type Clock struct {
	Span
	Name   Name    `parser:"'clock':Word @@"`
	Since  []*Name `parser:"'since':Word @@ ('or':Reserved @@)*"`
	Hidden bool    `parser:"@'hidden':Word?"`
}

// Colour says what colour a player, a zone or the board is drawn in.
type Colour struct {
	Span
	Name Name    `parser:"('colour':Word | 'color':Word) @@ '=':Punct"`
	Word *Name   `parser:"( @@"`
	Code *String `parser:"| @@ )"`
}

// Notation says how the game's players write it.
type Notation struct {
	Span
	Lines []*NotationLine `parser:"'notation':Word '{':Punct (@@ End)* '}':Punct"`
}

// NotationLine is one line of a notation. The checker knows what each key takes.
type NotationLine struct {
	Span
	Key   Name            `parser:"@@"`
	Items []*NotationItem `parser:"(@@ ',':Punct?)*"`
}

// NotationItem is a name or a text.
type NotationItem struct {
	Span
	Name *Name   `parser:"  @@"`
	Text *String `parser:"| @@"`
}

// Test is a test written in the ruleset.
type Test struct {
	Span
	Name  String      `parser:"'test':Word @@"`
	Steps []*TestStep `parser:"'{':Punct (@@ End)* '}':Punct"`
}

// TestStep is one line of a test. The checker knows what each verb takes.
type TestStep struct {
	Span
	Verb   Name      `parser:"@@"`
	Texts  []*String `parser:"@@*"`
	Player *Name     `parser:"@@?"`
	Reason *Name     `parser:"('by':Preposition @@)?"`
}

// Rule names some ways to move.
type Rule struct {
	Span
	Name    Name     `parser:"'rule':Word @@"`
	Params  []*Param `parser:"('(':Punct @@ (',':Punct @@)* ')':Punct)?"`
	Caption *String  `parser:"@@?"`
	Block   Block    `parser:"@@"`
}

// Block is the lines of a piece or a rule.
type Block struct {
	Span
	Lines []*Line `parser:"'{':Punct (@@ End)* '}':Punct"`
}

// Line is one way to move.
type Line struct {
	Span
	Must    bool     `parser:"(@'must':Word"`
	First   bool     `parser:"((?= 'first':Word (Word | '(':Punct)) @Word)?"`
	Longest bool     `parser:"((?= 'longest':Word (Word | '(':Punct)) @Word)?)?"`
	Action  Sequence `parser:"@@"`
}

// Sequence is actions joined by "then".
type Sequence struct {
	Span
	Steps []*Fallback `parser:"@@ ('then':Reserved @@)*"`
}

// Fallback is actions joined by "else".
type Fallback struct {
	Span
	Options []*Term `parser:"@@ ('else':Reserved @@)*"`
}

// Term is a group, or a call with its first argument, and the words round it.
type Term struct {
	Span
	// Prompt asks a player for the clicks that the term needs.
	Prompt   *String   `parser:"@@?"`
	Prefixes []string  `parser:"((?= ('chain':Word | 'repeat':Word | 'maybe':Word) (Word | '(':Punct)) @Word)*"`
	Group    *Sequence `parser:"( '(':Punct @@ ')':Punct"`
	Name     *Name     `parser:"| @@"`
	First    Expr      `parser:"  @@? )"`
	Args     []*Arg    `parser:"@@*"`
}

// ActionWords are the words that come before an action. Where no action follows,
// all but "must" are names.
var ActionWords = []string{"must", "first", "longest", "chain", "repeat", "maybe"}

// Arg is an argument named by a preposition.
type Arg struct {
	Span
	Preposition string `parser:"@Preposition"`
	Value       Expr   `parser:"@@"`
}

// Board is a drawing, or a list of parts.
type Board struct {
	Span
	Drawing *Drawing    `parser:"'board':Word ( @@"`
	Parts   []BoardPart `parser:"| '{':Punct (@@ End)* '}':Punct )"`
}

// BoardPart is a statement of a board's block.
type BoardPart interface{ Where() Span }

var boardPartTypes = []BoardPart{&Lattice{}, &Rings{}, &Turn{}, &Point{}, &Straight{}, &Direction{}, &Blocks{}, &Loops{}}

// Lattice is a board of squares or hexagons. A hexagon has a Side, and the
// others a Size or else Lengths.
type Lattice struct {
	Span
	Keyword  string   `parser:"( (?= ('grid':Word | 'hex':Word) (Word | '(':Punct | Number ('by':Preposition | Punct))) @Word"`
	Lengths  []Amount `parser:"  @@ 'by':Preposition @@ ('by':Preposition @@)*"`
	SizeOf   string   `parser:"| @('grid':Word | 'hex':Word)"`
	Size     *Size    `parser:"  @@"`
	Side     Amount   `parser:"| 'hexagon':Word @@ )"`
	Without  []Expr   `parser:"( 'without':Word @@"`
	Only     *Name    `parser:"| 'only':Word @@"`
	Edges    bool     `parser:"| @'with':Word 'edges':Word"`
	OnPoints bool     `parser:"| @'on':Preposition 'points':Word )*"`
}

// Range is one cell, or the rectangle from one cell to another.
type Range struct {
	Span
	From Cell  `parser:"@@"`
	To   *Cell `parser:"(':':Punct @@)?"`
}

// Rings is a board of circles, the innermost first.
type Rings struct {
	Span
	Sizes    []*Number `parser:"'rings':Word @@+"`
	Unjoined bool      `parser:"@'unjoined':Word?"`
}

// Turn rotates rings clockwise.
type Turn struct {
	Span
	Rings   []*Name `parser:"'turn':Word @@+"`
	Degrees Number  `parser:"'by':Preposition @@"`
}

// Point is a cell with a place of its own.
type Point struct {
	Span
	Cell Cell   `parser:"'point':Word @@"`
	X    Number `parser:"'at':Word @@"`
	Y    Number `parser:"',':Punct? @@"`
}

// Straight declares straight lines.
type Straight struct {
	Span
	Paths []*Path `parser:"'line':Word @@+"`
}

// Blocks divides a grid into equal parts.
type Blocks struct {
	Span
	Lengths []Amount `parser:"( (?= 'blocks':Word (Word | '(':Punct | Number ('by':Preposition | Punct))) Word @@ 'by':Preposition @@"`
	Size    *Size    `parser:"| 'blocks':Word @@ )"`
}

// Loops joins the ends of a grid's lines outside the board.
type Loops struct {
	Span
	Paths []*Path `parser:"'loops':Word @@+"`
}

// Direction declares a direction, or adds links to one.
type Direction struct {
	Span
	Name     Name    `parser:"'direction':Word @@"`
	Opposite *Name   `parser:"('opposite':Word @@)?"`
	Paths    []*Path `parser:"'{':Punct (@@ End?)* '}':Punct"`
}

// Path is cells joined by dashes. A range stands for each of its cells in turn.
type Path struct {
	Span
	Ranges []*Range `parser:"(?= (Cell | Word) ':':Punct) @@ ('-':Punct @@)* | @@ ('-':Punct @@)+"`
}
