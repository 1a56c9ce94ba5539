// Package zrf reads the rules files of Zillions of Games.
//
// A file holds a game and any number of variants. [Parse] reads it, and
// [File.Load] translates one of them to the same checked [lang.Ruleset] as a
// roka file gives. What cannot be translated faithfully is refused, by name and
// line. docs/guide/zillions.md lists what that is.
//
// # Design
//
// The package is a second compiler front end for roka's core. It shares no syntax
// with the first, and nothing that runs a program knows which of them wrote it.
// Each pass is an internal package. A pass that reports an error is the last to
// run, since later ones would only repeat it.
//
// Reading (sexp). The text is parsed to S-expressions, includes are spliced in,
// and definitions are set apart. Zillions' macros are textual: they substitute
// arguments into a body, and can paste them into names. They are expanded on demand,
// so loading one variant does not pay for the rest. Every node keeps its position
// and the macro calls that led to it, for diagnostics and for explaining moves.
//
// Declarations (model). A variant is merged with the game that it overrides, and its
// players, turn order, board, pieces, setup and options are resolved to indexes.
// Move blocks and goals stay as S-expressions, because their meaning depends on
// the player: a symmetry maps directions, and each player has its own zones.
//
// Layout (layout). A file gives only each position's pixels, over a bitmap that
// roka does not use. From those and the links, this pass infers whether the board
// is squares, hexagons or points joined by lines, and gives each cell a file and
// a rank.
//
// Goals (goals). Each condition becomes a core condition for each player, ordered as
// Zillions tests them, and followed by its default draws. This comes before the
// moves, because blocks can ask for the goal positions, and passing depends on check.
//
// Moves (moves). A Zillions block is an imperative program, which walks a cursor
// over an unchanging board and emits a move at each `add`. A core line is a
// nondeterministic action, each way through which is a move. Any block can be
// emulated, with its variables in the core's slots and each `add` a choice between
// stopping and going on. The usual steps, slides and jumps are traced instead, by
// symbolic execution, into the simple lines that the kernels run fastest.
//
// Last, this package adds what Zillions leaves to its pictures: a letter for each
// piece, and which zones to shade.
//
// The passes follow Jeff Mallett's ZRF Language Reference. Wherever a saved game of
// version 1 needs another reading, they test model.Game.Legacy.
//
// A few lines of macros can expand without end, so each pass counts its work
// against a named limit, and passing one is an ordinary diagnostic.
package zrf
