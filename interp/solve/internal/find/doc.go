// Package find looks for a position that meets a condition, called a goal. [Game] looks
// for a shortest game that leads to one, whoever must go along with it, and [Anywhere]
// for any placement of the pieces. Nothing is called shortest or impossible without proof.
//
// The condition is used in two forms. Exactly, it is the first goal of a copy of the
// rules, so a goal machine tests it at the speed of the kernels. Approximately, it is a
// formula over the cells (package formula), which can list the placements that may be
// goals, and estimate the distance to one from what moves can do (package motion).
//
// # The searches
//
// Game keeps a lower bound on the plies and the best game so far, and ends when they
// meet. Its base is a parallel breadth-first search from the start, over exact keys.
// That goes in rounds of growing size. Between rounds, with an effort in proportion, it
// tries what the formula allows, so an easy question never pays for it:
//
//   - List the goals. If there are none, that is a proof. If there are few, they are the
//     roots of a second tree, grown by unmoves, and the search is bidirectional: it
//     expands whichever side is cheaper.
//   - Prune as A* does. The admissible heuristic raises the lower bound, and drops a
//     position that cannot reach a goal in time to improve on the best game.
//   - Run a beam search on the inadmissible heuristic. It proves nothing, but finds long
//     games, which then give the pruning its upper bound.
//
// All of those ignore history. Where the condition or the rules depend on repetition,
// they give only a lower bound, and iterative deepening over whole games goes on from it.
package find
