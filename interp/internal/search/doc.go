// Package search chooses the computer player's moves. It sees a game only as an
// engine.Machine, and scores unfinished positions by an eval.Model.
//
// [Searcher.Search] runs one of three searches, which [MethodFor] picks from the rules:
//
//   - Alpha-beta: iterative deepening (root.go) of a principal variation search
//     (alphabeta.go), with a transposition table (table.go), move ordering (order.go,
//     history.go), reductions and extensions (reductions.go), forward pruning (pruning.go)
//     by margins that it measures (calibration.go), and quiescence search (quiescence.go).
//     Threads share only the table, as in Lazy SMP.
//     With more than two players it is paranoid: it takes all the others for one side.
//     A small game is first tried exactly (exact.go), by retrograde analysis or by a
//     depth-first prover. At a roll it takes the expected value (expectimax.go).
//   - Monte Carlo tree search, or MCTS (mcts.go), where playouts are short: pieces are only
//     placed, or dice send them to a goal that the first to arrive wins.
//   - Beam search (beam.go), for one player and no chance.
//
// The last two follow a short alpha-beta search, which finds forced results sooner.
//
// Every search is a task given to Searcher.parallel (worker.go), which hands each
// goroutine a worker: a clone of the machine, an evaluator, a random generator, and a
// meter that counts its nodes against the limits (limits.go). A search that has no time
// limit runs on one goroutine, and depends only on the position, its history, the limits,
// the seed, and the Searcher's earlier searches.
//
// Each search begins by checking its own core.Support. Alpha-beta and MCTS support chance,
// and call a result proven only if it follows from every outcome. A search for another
// feature is one more file, with a Support that lists it, a [Method], and a case in
// MethodFor and in Searcher.Search.
//
// The packages below this one serve the solver too: retrograde and proof are its exact
// methods, value is their results, and bfs and transposition are what they are built on.
package search
