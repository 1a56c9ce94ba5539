package syntax

// Every construct is told from the others by its first token or two, so the
// parser never backtracks.

// Statement is a statement of a file or of a player's block.
type Statement interface{ Where() Span }

var statementTypes = []Statement{
	&Definition{}, &Rule{}, &Piece{}, &Goal{}, &Player{}, &Test{}, &Game{}, &About{}, &Board{}, &Setup{},
	&Starts{}, &Faces{}, &Passes{}, &Captures{}, &Without{}, &Rename{}, &Marker{}, &Counter{}, &Clock{}, &Extends{}, &Version{},
	&Colour{}, &Notation{},
}

// Name is a word, with its letter case folded.
type Name struct {
	Span
	Text string `parser:"@Word"`
}

// Cell is a cell's name, in lower case.
type Cell struct {
	Span
	Text string `parser:"@Cell"`
}

// Number is a number as it is written, perhaps with a sign and a fraction.
type Number struct {
	Span
	Text string `parser:"@('-':Punct Number | Number)"`
}

// Size is a width and a height, as "8x8".
type Size struct {
	Span
	Text string `parser:"@Size"`
}

// String is text in quotes.
type String struct {
	Span
	Text string `parser:"@(String | Text)"`
}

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
	Hand       Amount    `parser:"| @@ 'in':Reserved 'hand':Word"`
}

// Goal ends the game or, if its keyword is "forbid", outlaws moves.
type Goal struct {
	Span
	Keyword string `parser:"@('wins':Word | 'loses':Word | 'draws':Word | 'forbid':Word)"`
	Name    *Name  `parser:"('by':Preposition @@)?"`
	When    Expr   `parser:"'when':Reserved @@"`
}

// Passes says when a player may pass.
type Passes struct {
	Span
	When Expr `parser:"'passes':Word 'when':Reserved @@"`
}

// Captures says whose hand captured pieces go to.
type Captures struct {
	Span
	Keeps bool `parser:"(@'keeps':Word | 'returns':Word) 'captures':Word"`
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
}

// Counter declares a number that moves can change.
type Counter struct {
	Span
	Name  Name   `parser:"'counter':Word @@"`
	Per   string `parser:"('per':Word @('player':Word | 'cell':Word))?"`
	Start Expr   `parser:"('=':Punct @@"`
	At    Expr   `parser:"('at':Word @@)?)?"`
}

// Clock declares a count of the moves since something happened.
type Clock struct {
	Span
	Name  Name    `parser:"'clock':Word @@"`
	Since []*Name `parser:"'since':Word @@ ('or':Reserved @@)*"`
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
	Name   Name     `parser:"'rule':Word @@"`
	Params []*Param `parser:"('(':Punct @@ (',':Punct @@)* ')':Punct)?"`
	Block  Block    `parser:"@@"`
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

var boardPartTypes = []BoardPart{&Lattice{}, &Rings{}, &Turn{}, &Point{}, &Straight{}, &Direction{}}

// Lattice is a board of squares or hexagons. A hexagon has a Side, and the
// others a Size.
type Lattice struct {
	Span
	Keyword string  `parser:"( @('grid':Word | 'hex':Word)"`
	Size    *Size   `parser:"  @@"`
	Side    *Number `parser:"| 'hexagon':Word @@ )"`
	Without []Expr  `parser:"( 'without':Word @@"`
	Only    *Name   `parser:"| 'only':Word @@ )*"`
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

// Direction declares a direction, or adds links to one.
type Direction struct {
	Span
	Name     Name    `parser:"'direction':Word @@"`
	Opposite *Name   `parser:"('opposite':Word @@)?"`
	Paths    []*Path `parser:"'{':Punct (@@ End?)* '}':Punct"`
}

// Path is cells joined by dashes.
type Path struct {
	Span
	Cells []*Cell `parser:"@@ ('-':Punct @@)+"`
}
