package assist

// Kind is what sort of thing a word stands for. Its value is how the glossary
// and an editor name it.
type Kind string

// The words that start a statement, by where it may stand.
const (
	FileStatement   Kind = "statement"
	SharedStatement Kind = "statement for one player or all"
	PlayerStatement Kind = "statement for a player"
	BoardStatement  Kind = "part of a board"
	NotationPart    Kind = "line of a notation"
	TestStep        Kind = "line of a test"
)

// The other keywords.
const (
	// Prefix stands before an action, as `must` and `chain` do.
	Prefix Kind = "word before an action"
	// Connective is a reserved word, and Keyword one that some statement gives a meaning.
	Connective Kind = "joining word"
	Keyword    Kind = "keyword"
)

// The things that have names.
const (
	Action    Kind = "action"
	Set       Kind = "set of cells"
	Number    Kind = "number"
	Condition Kind = "condition"
	Direction Kind = "directions"
	Setting   Kind = "setting"
	Player    Kind = "player"
	Piece     Kind = "piece"
	Trait     Kind = "trait"
	Goal      Kind = "goal"
	Colour    Kind = "colour"
	Figure    Kind = "figure"
	Game      Kind = "game"
	// Parameter also covers a set or a number that a line names with `as`.
	Parameter Kind = "parameter"
)

// declaredKinds maps each keyword that is followed by a name to the kind of that name.
var declaredKinds = map[string]Kind{
	"zone": Set, "marker": Set, "counter": Number, "clock": Number, "condition": Condition, "setting": Setting,
	"rule": Action, "player": Player, "neutral": Player, "piece": Piece, "direction": Direction, "goal": Goal,
	"die": Number, "dice": Number, "trait": Trait,
}
