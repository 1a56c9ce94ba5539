// Package engine states what a move generator must do, in the interface Machine.
//
// Two packages implement it, and must agree on every position: walker, a plain
// interpreter that runs any program, and kernel, which compiles to bitboards the
// programs that it supports. Searches and solvers see a game only as a Machine.
package engine

import (
	"math/rand/v2"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// Machine is one game in progress. It is not safe for concurrent use.
//
// A machine finds a position's moves and result when it arrives there, so that
// only Load and Play can fail. After a failed Play it is where it was.
type Machine interface {
	// Load starts a game from a position, which it does not keep.
	Load(*core.Position) error
	// Position returns a copy of the position.
	Position() *core.Position
	Turn() core.PlayerID
	Result() Result
	// AppendMoves appends the legal moves, of which a finished game has none.
	AppendMoves([]Move) []Move
	// CountMoves returns the number of legal moves.
	CountMoves() int
	// Chance reports whether the game goes on and chance, not the player, picks the move.
	Chance() bool
	// Weight is in proportion to how likely chance is to pick a legal move. It is zero
	// where the player picks.
	Weight(Move) int
	// Signature identifies a legal move to any machine for the same program.
	Signature(Move) Signature
	// Route returns the route of a legal move, for less than its Signature costs.
	Route(Move) Route
	// SignAll returns the legal moves in the order of AppendMoves, much faster than
	// Signature of each.
	SignAll() []Signed
	// Play makes a legal move.
	Play(Move) error
	// PlayNull passes the turn in an unfinished game, whether or not the rules allow it. It
	// counts as a move.
	PlayNull() error
	// Undo takes back a move, of which there must be one.
	Undo()
	// Plies is the number of moves played since Load.
	Plies() int
	// Hash is equal for positions that count as a repetition of each other.
	Hash() uint64
	// StateHash is equal for positions with the same future, draws and other results by
	// repetition aside. Where a repetition is banned, it covers the earlier positions.
	StateHash() uint64
	// Repetitions is how often the position has occurred, this time included.
	Repetitions() int
	// History returns the history of the position, which later moves do not change.
	History() History
	// Playout plays up to limit random moves, uniformly or by their Weight, and takes them back.
	Playout(rng *rand.PCG, limit int) (plies int, result Result, err error)
	// PlayoutWhile is Playout for as long as a function accepts each player's move.
	PlayoutWhile(rng *rand.PCG, accepts func(core.PlayerID, Move) bool) (Result, error)
	Clone() Machine

	// A search reads these at every node, where a copy of the position would cost too much.

	// Out is the players who have lost a game that goes on without them.
	Out() core.PlayerSet
	// InCheck reports whether one of the Checks of the player to move holds.
	InCheck() bool
	// Hand is how many of a piece are in hand.
	Hand(core.PieceID) int
	// Counter is one of a counter's values, indexed as in core.Position.
	Counter(id core.CounterID, index int) int
	// CaptureValue is how much a legal move that captures lowers the sum of the values
	// of the pieces on the board. It is zero for any other move.
	CaptureValue(move Move, values []int) int

	// AppendKey appends the position as a key of a few words. Unlike a hash a key is
	// exact, but for what cannot change the rest of the game. It means something only to a machine and its clones. No key starts with
	// another, so keys may be padded with zeros.
	AppendKey(dst []uint64) []uint64
	// AppendKeyAfter appends the key of the position that a legal move leads to.
	AppendKeyAfter(dst []uint64, move Move) ([]uint64, error)
	// LoadKey is Load from a key.
	LoadKey(key []uint64) error
}

// History says how often a position had occurred before the present one. It may be
// asked of the present position and, if the program bans a repetition, of any other.
// A nil History is that of a game's first position.
type History func(*core.Position) int

// Move is a legal move of one position, on the machine that listed it.
type Move struct {
	// Generator says which part of the machine found the move.
	Generator uint32
	// Nth tells apart moves that are otherwise equal.
	Nth uint32
	// From and To are the ends of the move's first leg, where it has them, in
	// the machine's own numbering of the cells.
	From, To core.Cell
}

// Result is how a game stands.
type Result struct {
	// Winner is core.NoPlayer for a draw, or where the only player lost.
	Winner core.PlayerID
	Losers core.PlayerSet
	Over   bool // Here it takes no word of its own, and Go keeps the struct in registers.
	Reason string
}

// Deadlock is the result when a player cannot move and no goal says what that
// means.
func Deadlock(out core.PlayerSet) Result {
	return Result{Over: true, Winner: core.NoPlayer, Losers: out, Reason: "deadlock"}
}

// Decide returns what a player's goal brings about. If the result is not Over,
// the player drops out and the rest play on.
func Decide(p *core.Program, player core.PlayerID, goal core.Goal, out core.PlayerSet) Result {
	result := Result{Over: true, Winner: core.NoPlayer, Losers: out, Reason: goal.Reason}
	switch goal.Verdict {
	case core.Draws:
	case core.Wins:
		result.Winner = player
		result.Losers = core.PlayerSet(1<<p.Seats()-1) &^ core.PlayerSet(0).With(player)
	case core.Loses:
		result.Losers = out.With(player)
		next := p.After(player, result.Losers)
		if p.After(next, result.Losers) != next {
			return Result{}
		}
		if next != player {
			result.Winner = next
		}
	}
	return result
}

// ReadsLastMover reports whether a move depends on who moved last, so that
// positions which differ only in that are not repetitions.
func ReadsLastMover(p *core.Program) bool {
	return slices.ContainsFunc(p.AllLines(), func(l core.PieceLine) bool { return core.EffectsOf(l.Line.Action).Has(core.ReadsLastMover) })
}

// ReadsVisited reports whether a line, or a ban on its mover, asks which cells the move
// has visited. If none does, a loop need not tell apart ways that differ only in those.
func ReadsVisited(p *core.Program, mover core.PlayerID, line *core.Line) bool {
	effects := core.EffectsOf(line.Action)
	for _, ban := range p.Players[mover].Bans {
		effects |= core.EffectsOf(ban.When)
	}
	return effects.Has(core.ReadsVisited)
}

// Checks returns a player's bans on leaving something attacked, which can be asked of a
// position as well as of a move.
func Checks(p *core.Program, player core.PlayerID) (checks []core.Cond) {
	for _, ban := range p.Players[player].Bans {
		if core.Contains[core.Attacked](ban.When) && !core.EffectsOf(ban.When).Has(core.ReadsMoveState|core.ReadsHistory|core.ReadsLastMover) {
			checks = append(checks, ban.When)
		}
	}
	return checks
}

// IntN returns a uniformly random number in [0, n), with a bias under n/2⁶⁴.
func IntN(rng *rand.PCG, n int) int {
	return int(rng.Uint64() % uint64(n))
}

// Sample returns one of the legal moves, which must be all of them: uniformly or, where chance
// picks, by their weights.
func Sample(m Machine, rng *rand.PCG, legal []Move) Move {
	if !m.Chance() {
		return legal[IntN(rng, len(legal))]
	}
	total := 0
	for _, move := range legal {
		total += m.Weight(move)
	}
	i := 0
	for n := IntN(rng, total); n >= m.Weight(legal[i]); i++ {
		n -= m.Weight(legal[i])
	}
	return legal[i]
}

// Kernel names a way of finding the moves of a rule.
type Kernel string

// The kernels, from the fastest.
const (
	Fixed   Kernel = "fixed"
	Drop    Kernel = "drop"
	Shift   Kernel = "shift"
	Table   Kernel = "table"
	Ray     Kernel = "ray"
	Counted Kernel = "counted ray"
	Flood   Kernel = "flood"
	Search  Kernel = "search"
	Walker  Kernel = "walker"
)

// Assignment says which kernel runs a rule. A program that is left to the Walker has
// just one, for the rule that is too large or that the kernels do not support.
type Assignment struct {
	Rule   *core.Source
	Kernel Kernel
}
