// Package pattern compiles a game's rules to patterns: a move becomes a test on
// the cells and a change to them, and a goal becomes a test. A pattern can be
// matched to many positions at once, run backwards as an unmove, and compared with
// its mirror image, none of which a rule's actions allow.
//
// The method is symbolic execution. Each line is run once from each cell, on a board
// whose contents are unknown. An action is compiled to a continuation that calls the
// rest of the line once for each way of doing it. A state carries the path condition,
// called its guard, and splits into cases whenever it must know what a cell holds.
// Each path that reaches the end of the line gives a [Step].
//
// Conditions and numbers are a [Diagram]: a BDD that has a variable for each cell,
// a branch for each thing that the cell may hold, and whole numbers as terminals.
// A set of cells is a Diagram for each cell.
//
// The numbers of pieces are never symbolic. The rules are compiled afresh for each
// [Phase], a [Material] with a player to move, so that hands and most counts fold to
// constants. [Compile] starts from one phase and goes on to those its steps lead to.
//
// Two compiled games are compared by a signature, a hash of what their patterns mean.
// That is how symmetries are found, and how stored tables are named.
package pattern
