package core

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// Features is a set of the things that set a program apart from two players who
// take turns to move pieces.
type Features uint32

// The features.
const (
	// Solitaire is one player, and Multiplayer more than two.
	Solitaire Features = 1 << iota
	Multiplayer
	TurnOrder
	ExtraTurns
	Hands
	Marks
	Counters
	Clocks
	Passes
	Bans
	NullMoves
	// RepetitionBans make the legal moves depend on the earlier positions.
	RepetitionBans
	// OwnMoves are lines that belong to no piece.
	OwnMoves
	Stacks
	// Chance is a line with a Weight.
	Chance

	// EngineFeatures are those that change only what a position holds and which
	// moves are legal. A tool that sees a game only through a move generator
	// supports them all.
	EngineFeatures = Hands | Marks | Counters | Clocks | Passes | Bans | NullMoves | OwnMoves | Stacks
	// Positional are those under which a position alone decides its moves, so that a
	// game is a graph of positions.
	Positional = EngineFeatures | Solitaire | Multiplayer | TurnOrder | ExtraTurns
	// Deterministic are those under which a player chooses every move, as minimax assumes.
	Deterministic = Positional | RepetitionBans
)

// featureNames are in the words of a message, in the order of the bits.
var featureNames = [...]string{
	"a single player", "more than two players", "an uneven turn order", "extra turns", "pieces in hand",
	"marks", "counters", "clocks", "passing", "forbidden moves", "moves that change nothing", "forbidden repetitions",
	"moves that need no piece", "stacks", "dice",
}

// Has reports whether any of some features is present.
func (f Features) Has(some Features) bool { return f&some != 0 }

// String names the features.
func (f Features) String() string {
	var names []string
	for bit, name := range featureNames {
		if f.Has(1 << bit) {
			names = append(names, name)
		}
	}
	return strings.Join(names, " and ")
}

// Effects returns the effects of all the program's trees.
func (p *Program) Effects() (effects Effects) {
	for _, tree := range p.Trees() {
		effects |= EffectsOf(tree)
	}
	return effects
}

// Features returns the features that a program uses.
func (p *Program) Features() Features {
	features, effects := p.fieldFeatures(), p.Effects()
	for feature, used := range map[Features]bool{
		Solitaire:      p.Seats() == 1,
		Multiplayer:    p.Seats() > 2,
		TurnOrder:      p.Order != nil,
		ExtraTurns:     effects.Has(WritesTurn),
		Hands:          effects.Has(ReadsHands|WritesHands) || slices.ContainsFunc(p.Pieces, usesHand),
		Passes:         slices.ContainsFunc(p.Players, func(p Player) bool { return p.Pass != nil }),
		Bans:           slices.ContainsFunc(p.Players, func(p Player) bool { return len(p.Bans) > 0 }),
		NullMoves:      p.NullMoves,
		RepetitionBans: p.BansRepetition(),
		OwnMoves:       p.OwnLines != nil,
		Chance:         p.HasChance(),
	} {
		if used {
			features |= feature
		}
	}
	return features
}

// BansRepetition reports whether the program has the feature RepetitionBans.
func (p *Program) BansRepetition() bool {
	readsHistory := func(ban Ban) bool { return EffectsOf(ban.When).Has(ReadsHistory) }
	return slices.ContainsFunc(p.Players, func(p Player) bool { return slices.ContainsFunc(p.Bans, readsHistory) })
}

// HasChance reports whether the program has the feature Chance.
func (p *Program) HasChance() bool {
	return slices.ContainsFunc(p.AllLines(), func(l PieceLine) bool { return l.Line.Weight > 0 })
}

func usesHand(piece Piece) bool { return piece.Captive != nil || piece.Drops() }

// fieldFeatures returns the features of the fields that the program's positions use.
func (p *Program) fieldFeatures() (features Features) {
	for _, field := range fields {
		if field.size(p.Start) > 0 {
			features |= field.feature
		}
	}
	return features
}

// PiecesOnly reports whether a position is no more than the pieces, on the board
// and in hand, and whose turn it is.
func (p *Program) PiecesOnly() bool { return p.fieldFeatures() == 0 }

// Support states which programs a move generator, search, evaluator or solver can
// handle. What it does not name is unsupported, so a new feature or node is refused
// until someone has thought about it.
type Support struct {
	// Tool is the subject of a refusal: "the kernels".
	Tool     string
	Features Features
	// Nodes has a value of each node type that the tool compiles. It is nil for a
	// tool that is right about any node, because it only plays moves or asks for
	// Effects.
	Nodes []Node
}

// Check returns an [*UnsupportedError] if a program is not supported.
func (s Support) Check(p *Program) error {
	if err := s.CheckFeatures(p.Features()); err != nil || s.Nodes == nil {
		return err
	}
	known := make(map[reflect.Type]bool, len(s.Nodes))
	for _, n := range s.Nodes {
		known[reflect.TypeOf(n)] = true
	}
	for rule, tree := range p.Trees() {
		var unknown Node
		if Any(tree, func(n Node) bool { unknown = n; return !known[reflect.TypeOf(n)] }) {
			return &UnsupportedError{Tool: s.Tool, Node: unknown, Rule: rule}
		}
	}
	return nil
}

// CheckFeatures is Check for a tool that is right about any node, given the features
// of the program.
func (s Support) CheckFeatures(used Features) error {
	if missing := used &^ s.Features; missing != 0 {
		return &UnsupportedError{Tool: s.Tool, Features: missing}
	}
	return nil
}

// UnsupportedError names what a tool cannot handle: some features, or else a node.
type UnsupportedError struct {
	Tool     string
	Features Features
	Node     Node
	// Rule is the line or goal that holds the node.
	Rule *Source
}

func (e *UnsupportedError) Error() string {
	if e.Node == nil {
		return fmt.Sprintf("%s cannot handle a game with %s", e.Tool, e.Features)
	}
	rule := e.Rule.Outermost()
	return fmt.Sprintf("%s: %s cannot handle the operation %s, which %q uses", rule, e.Tool, NameOf(e.Node), rule.Text)
}

// Unwrap lets a caller outside the module match the error.
func (e *UnsupportedError) Unwrap() error { return errors.ErrUnsupported }

// NameOf returns the name of a node's type.
func NameOf(n Node) string { return reflect.TypeOf(n).Name() }
