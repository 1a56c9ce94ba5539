// Package solve finds the exact result of a position under perfect play.
//
// A small game is solved by retrograde analysis over the positions that can be reached
// ([Graph]), and a large one in tablebases of every placement ([Tables]). Where neither
// fits in memory, an iterative-deepening search looks for a forced win ([Search]).
// Whatever the method, an outcome is proved or is [Unknown]. A game with dice has
// [Analysis.Chances] instead, which only a graph can give.
//
// Endless play is worth what the ruleset says of repetition, and a draw if it says
// nothing. With three or more players, a win is one that the others cannot prevent
// together. A game with a feature that the solver cannot handle is refused, by an error
// that names the feature and matches [errors.ErrUnsupported].
package solve

// Each call of a Solver is a job (job.go). The job picks a method (method.go), which gives
// an oracle: a function from positions to values (graph.go, tables.go, search.go). It asks
// the oracle for the value after each move, checks those against the repetition history
// (history.go), and follows the best to make a line (line.go). A game with dice takes a
// way of its own (chances.go).
