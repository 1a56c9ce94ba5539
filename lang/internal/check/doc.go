// Package check is the semantic analysis of a ruleset. It takes the syntax trees that
// package variant has merged, resolves their names, checks their types, and lowers
// them to a [core.Program], all in one walk.
//
// # Passes
//
// [Check] runs these in order. Each needs only those before it.
//
//  1. Players and pieces get their indexes (players.go, piecesymbols.go).
//  2. The board is built, by package geometry (board.go, holes.go).
//  3. Every name is entered in a symbol table (declare.go, state.go).
//  4. The start position is worked out (start.go).
//  5. Each piece's block is lowered to lines (moves.go, calls.go, primitives.go), and
//     each player's goals to conditions (goals.go). Both lower their expressions
//     with eval (expr.go).
//  6. Whatever was never used is lowered and thrown away, for its errors (unused.go).
//  7. What only describes the game is added (describe.go, colours.go, notation.go, terms.go).
//
// [Lint] runs them again, and then looks for warnings (lint*.go). Few commands ask for
// it. A ruleset that loads must always load, so a further check belongs there.
//
// # Symbols and scopes
//
// A symbol is a function that lowers one use of a name (symbols.go). A name is looked
// up among the sets that the line has remembered, the parameters, the player's own
// names, the ruleset's, the board's directions, and last the universe: the built-in
// symbols and the prelude's. The prelude's text sees only the universe, so a ruleset
// that hides a name cannot change what `step` means. Actions have a namespace of their
// own: the ruleset's rules, the prelude's, and the primitives.
//
// An expression is a set of cells, a number, some directions or a condition (value.go).
// The type that its context wants is passed down, and chooses among the symbols of one
// name. So `north` can be a player in one place and a direction in another.
//
// # Inlining and folding
//
// The core has no calls. A rule, zone, condition or setting is inlined at every use, in
// a scope of its own (scope.go). Arguments are passed by name: each is kept as an
// expression with the scope that it was written in, and is lowered wherever its
// parameter is used. Recursion is an error. Inlining can still grow exponentially, so
// all work is charged to a budget (budget.go).
//
// Moves and goals are lowered once for each player, which turns `mine` and `forward`
// into plain pieces and directions. Nodes are made by the core's constructors, which
// fold constants. So `step forward` becomes
//
//	Sequence{Go{Dirs: north, To: Vacant}, Land}
//
// for the first player, with no trace of the parameters that were left at their
// defaults. A line that folds to failure is dropped.
//
// # Error recovery
//
// After an error the checker goes on with a placeholder, whose type fits anywhere, and
// is silent about whatever depends on one. It is likewise silent about the names that
// the parser may have lost ([syntax.Recovery]). A board that cannot be built is
// replaced by one whose cells are unknown (fallbackboard.go). An error within the prelude
// is reported at the call that led to it.
package check
