// Package variant merges a ruleset with those it extends into one: for
// each thing that can be overridden, the statement that is in force. It settles
// which statements hold for which player, and resolves no other names.
package variant

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// Generation counts the files of a ruleset from the one that extends nothing.
type Generation int

// Decl is a part of a ruleset with the file that states it. Its zero says
// that none does.
type Decl[T any] struct {
	Value      T
	Generation Generation
}

// Merged is a ruleset together with all that it inherits.
type Merged struct {
	// Start is the beginning of the last file.
	Start        syntax.Pos
	Title, About string
	core.Catalogue
	Board Decl[*syntax.Board]
	Setup Decl[*syntax.Setup]
	// Players are in turn order, with the neutral ones last.
	Players []*Player
	// Starter is the player who moves first, or nil if that is the first.
	Starter *Player
	Rules   Table[*syntax.Rule]
	// Values are the zones, conditions, settings, markers, counters, clocks, dice and traits
	// that hold for every player.
	Values Table[*Value]
	// PlayerRenames and PieceRenames hold the names that rules may still use.
	PlayerRenames, PieceRenames Renames
	// Dropped is the pieces that some player no longer has.
	Dropped []*Piece
	Tests   []*syntax.Test
	// Colours are in the order stated, so that a later one replaces an earlier.
	Colours []Decl[*syntax.Colour]
	// Notations are in the order stated, so that a later line replaces an earlier.
	Notations []Decl[*syntax.Notation]
	// Last is the generation of the last file.
	Last Generation

	files   []*syntax.File
	entries []entry
}

// Value is a named zone, condition, setting, marker, counter, clock, set of dice, trait or
// player's direction.
type Value struct {
	Name      *syntax.Name
	Statement syntax.Statement
	// Replaces says that it takes the place of an inherited value.
	Replaces bool
}

// Player is a player with all that holds for it, its own or shared.
type Player struct {
	// Name is in the first statement of the player, and LastDecl in the last.
	Name, LastDecl *syntax.Name
	Neutral        bool
	Faces          *syntax.Name
	// Values are the zones, conditions and directions of the player's own block.
	Values Table[*Value]
	Pieces []*Piece
	// Goals are in the order they are tested, and include bans.
	Goals []*syntax.Goal
	// Blockade and Repetition are the two goals that every ruleset inherits.
	Blockade, Repetition DefaultGoal
	Passes               []*syntax.Passes
	Captures             *syntax.Captures
	// Moves are the player's own, which need no piece.
	Moves *syntax.Moves
}

// DefaultGoal is what has become of a goal that every ruleset inherits.
type DefaultGoal struct {
	// Overridden says that Goals, which may be none, take its place.
	Overridden bool
	Goals      []*syntax.Goal
}

// The names of the goals that every ruleset inherits.
const (
	Blockade   = "blockade"
	Repetition = "repetition"
)

// Piece is one player's piece, with the parts that are in force.
type Piece struct {
	Name   *syntax.Name
	Symbol *syntax.String
	Figure *syntax.Figure
	// OldSymbols is the symbols that inherited drawings may still use for it.
	OldSymbols []string
	At         Decl[syntax.Expr]
	Hand       syntax.Expr
	CapturedAs *syntax.Name
	// Shape and Traits are the parts that give them, and Stacked those that add to At.
	Shape, Traits *syntax.PiecePart
	Stacked       []*syntax.PiecePart
	Block         *syntax.Block

	// decls is the statements that the parts come from, the inherited ones first.
	decls []entry
}

// Table holds named things in the order their names first came. Its zero is empty.
type Table[T any] struct {
	names  []string
	byName map[string]T
}

// Get returns the thing of a name.
func (t *Table[T]) Get(name string) (T, bool) {
	value, ok := t.byName[name]
	return value, ok
}

// All yields the names and the things.
func (t *Table[T]) All(yield func(string, T) bool) {
	for _, name := range t.names {
		if !yield(name, t.byName[name]) {
			return
		}
	}
}

// Names returns the names.
func (t *Table[T]) Names() []string { return slices.Clip(t.names) }

func (t *Table[T]) put(name string, value T) {
	if t.byName == nil {
		t.byName = make(map[string]T)
	}
	if _, ok := t.byName[name]; !ok {
		t.names = append(t.names, name)
	}
	t.byName[name] = value
}

func (t *Table[T]) remove(name string) {
	if _, ok := t.byName[name]; ok {
		delete(t.byName, name)
		t.names = slices.DeleteFunc(t.names, func(n string) bool { return n == name })
	}
}

// AllValues yields the values that hold for every player, with NoPlayer, and then
// each player's own.
func (m *Merged) AllValues(yield func(core.PlayerID, *Value) bool) {
	for owner := core.NoPlayer; int(owner) < len(m.Players); owner++ {
		table := &m.Values
		if owner != core.NoPlayer {
			table = &m.Players[owner].Values
		}
		for _, v := range table.All {
			if !yield(owner, v) {
				return
			}
		}
	}
}

// Set gives one of the Settings another value.
// A yes or no takes only another.
func (m *Merged) Set(name string, value syntax.Expr, diags *diag.List) {
	old, _ := m.Values.Get(name)
	stated := old.Statement.(*syntax.Definition)
	_, wasBool := syntax.BoolLiteral(stated.Value)
	if _, isBool := syntax.BoolLiteral(value); wasBool && !isBool {
		diags.Errorf(value.Where().Pos, "`%s` is either `yes` or `no`", name).Hintf("write `%[1]s=yes` or `%[1]s=no`", name)
		return
	}
	changed := &syntax.Definition{Span: old.Statement.Where(), Keyword: "setting", Name: *old.Name, Value: value}
	changed.Least, changed.Most = stated.Least, stated.Most
	m.Values.put(name, &Value{Name: old.Name, Statement: changed, Replaces: true})
}

// Settings returns the names of the settings.
func (m *Merged) Settings() []string {
	var names []string
	for name, value := range m.Values.All {
		if value.IsSetting() {
			names = append(names, name)
		}
	}
	return names
}

// IsSetting reports whether the value is a setting.
func (v *Value) IsSetting() bool {
	definition, ok := v.Statement.(*syntax.Definition)
	return ok && definition.Keyword == "setting"
}
