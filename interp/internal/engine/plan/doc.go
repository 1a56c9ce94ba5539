// Package plan is the static analysis of a program's rules. It finds which moves
// can be generated set-wise, for all pieces at once, and which tests can be skipped.
// It knows nothing of bitboards: package kernel carries a plan out, and the
// evaluator and the solvers read it to learn how pieces move.
//
// # Legs and tails
//
// A line, which is one rule for moving, is a backtracking program that walks a
// cursor. The planner looks at what it does and not at how it was written, and
// splits it up:
//
//	check hand > 0, check here in home | go north, go ahead, land | become king
//	Guard           Sources            | Leg                      | Tail
//
// The first leg ends where a piece first lands or is placed. Its choices of direction
// are unrolled, so a knight has eight Legs, each a fixed list of Hops (legs.go,
// paths.go). A line is Setwise if
//
//   - each leg is a shift, a slide, a drop or the choice of a cell (setwise.go, drops.go),
//   - its tail has one way, or ways that are provably different moves (tail.go,
//     forks.go, chains.go, labels.go), and
//   - no two of its legs can give the same move (overlaps.go).
//
// The number of its moves is then a population count, and one can be picked without
// listing the rest. A line with just one move, such as an outcome of dice, is Fixed. Any
// other line is searched, a piece at a time. For a playout to draw one of its moves, its ways are
// bounded (ways.go), and so are the routes that they may take (outlook.go).
//
// The other analyses stand alone: which goals a move can reach (goalfilter.go),
// whether a position can repeat (repetition.go), what a line attacks (attacks.go,
// origins.go), where a piece may be pinned (pins.go), which loops need no visited set (loops.go),
// and which bit each cell gets (layout.go).
//
// # Soundness
//
// Any analysis may answer "unknown", which costs speed but never changes the game.
// That holds for nodes that this package has never heard of, by one rule: a node's
// type is tested only to prove something of that node. That a tree does not do
// something is proved from its [core.Effects], never from the types that it lacks.
package plan
