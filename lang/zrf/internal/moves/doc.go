// Package moves translates what a Zillions game says about moving: the blocks of
// its pieces, its turn order, and the options that change play.
//
// A block is an imperative program. It walks a cursor over a board that does not
// change, piles up pending effects, and at each `add` emits them as a move and goes
// on. A core line is a nondeterministic action: its effects apply at once, and each
// way through it is one move. Each block is parsed, once for each player, to a tree
// of instructions (ir.go, parse*.go). One of two back ends then lowers it.
//
// Emulation (emulate.go, commit.go) works for any block. Flags, the mark and the
// pending effects are kept in slots (frame.go), and each `add` becomes a choice
// between stopping there and falling through. The effects are applied once, after
// the stop.
//
// Tracing (trace.go) is symbolic execution, for a block that only steps, slides,
// tests and jumps. It finds each path to an `add`, with the region of cells that
// each step must reach (region.go). Paths that differ only in their directions are
// merged into bundles (merge.go), which come out as the lines that roka's own
// language would give (bundle.go). The kernels run those on whole sets of pieces.
//
// The two must give the same moves, and the tests hold them to that. Whatever the
// tracer does not understand is emulated.
//
// Zillions makes each jump of a chain a move of its own, by `add-partial`. In the
// core the whole chain is one move, and so one line with a loop (chain.go).
package moves
