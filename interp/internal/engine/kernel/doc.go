// Package kernel is the fast move generator. It compiles a program to operations on
// bitboards, and must agree with the walker on every position.
//
// # Positions
//
// A position is a row of registers, which are bitboards for the empty cells, each
// owner, each kind of piece and each marker, and a row of numbers for hands, counters
// and clocks (registers.go, position.go). Pieces that lie beneath others are a list
// (stacks.go). Moves are copy-make: all three are saved and restored (save.go), and
// hashed afresh to find repetitions (hash.go, history.go). All code is generic in R, the words of a
// bitboard after its first.
//
// Expressions compile to closures over a machine (sets.go, numbers.go, conds.go). Calls are the
// main cost, so the commonest forms are flat data instead: a masked register is an operand
// (operands.go), an intersection of shifted operands a pattern (patterns.go), and a sum a
// linear (linear.go). A union gathers its parts by form (union.go), and a set that is asked
// about one cell looks only there (members.go).
// What depends on the cursor's heading is compiled once for each heading (headings.go).
//
// # Moves
//
// Package plan sorts a player's lines, or rules for moving, into two kinds:
//
//   - The first leg of a set-wise line becomes generators, each of which finds a
//     bitboard of landings for all pieces at once (generators.go). Such a batch of moves
//     is counted, and one is picked, without being listed. A tail that forks, as a
//     promotion does, multiplies the count (forks.go). Landings after which it
//     provably does nothing have a quiet class, which skips it.
//   - Any other line is searched a piece at a time, by backtracking closures in
//     continuation-passing style (actions.go, steps.go, loops.go). What has only one
//     way is done in place (inplace.go, effects.go), and a walk that may circle is an
//     automaton (automaton.go). Its moves are listed, with duplicates found by hash
//     (search.go).
//
// Together they are a moveSet (moveset.go). An engine.Move names the moveClass that
// knows how to make it (makemove.go); a searched move is made by running the search
// again as far as its Nth way. A fixed line's one move is listed with no search. Moves of
// chance are always listed, and drawn by their weights (chance.go).
//
// Where a ban such as check applies, batches are pseudo-legal. A move is then tested by
// making it (legal.go, attacks.go), unless it keeps off the pin mask (pins.go).
//
// After a move only the goals that it may have reached are tested (goals.go, result.go).
//
// # Playouts
//
// A playout seldom lists moves (playout.go). It draws candidates until one is legal, and stays
// in the position that testing it reached (sample.go). Those of a searched line are numbers
// that stand for its ways (draw.go). The simplest turns run in one fused loop (fuse.go,
// fused.go). Once its buffers have grown, a machine does not allocate. Compiled with probes,
// playouts show which rules take the time (profile.go).
//
// # Adding a node
//
// A program with a node or a feature that support does not name is left to the walker,
// whole. To compile a node, give it a case in the compiler's method for its kind
// (effect, branching, set, number or cond), and add it to support. The plan needs no
// change: it goes by the node's effects.
package kernel
