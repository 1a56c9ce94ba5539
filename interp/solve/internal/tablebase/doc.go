// Package tablebase solves a two-player game for every placement of its pieces, by
// retrograde analysis, in two bits a position or eighteen with the distance to win.
// [NewPlan] sizes the work and [Plan.Solve] does it.
//
// # Moves and unmoves
//
// No move generator takes part, except to verify. Package pattern compiles the rules
// to steps, each a test on some cells and an XOR that changes them. The same XOR takes
// the move back, so every step gives an edge for its move and one for its unmove.
//
// # Layers
//
// The positions with the same material form a layer, which has one table. A move that
// changes the material is a conversion, and any other is quiet. Layers are solved in an
// order in which conversions lead only to finished tables. A table is a file of the
// disk cache, named by a hash of all the rules that its values depend on.
//
// # Indexing
//
// An entry of a table is a phase, which says who is to move, and a placement of the
// pieces. The most numerous kind is the primary piece: a symmetry of the game takes its
// cells to their canonical form, and the canonical sets are numbered without gaps. Each
// secondary piece is ranked among the cells that are left.
//
// If some kind has just one piece, such as a fox or a king, it is bit-sliced: it is left
// out of the placement, and an entry has a lane, one bit wide, for each cell that it may
// stand on. One word then holds all those positions, and one operation unmoves in all.
//
// # Rounds
//
// A first pass marks the terminal positions, and probes the conversions. Then each round
// unmoves from the frontier, the positions just decided. A predecessor of a loss is a
// win. A predecessor of a win is a candidate: there is no room to count its moves, so a
// second pass makes them all, and it is a loss if none escapes. What is never decided
// can go on for ever. With distances, round n propagates the results of n plies. Without
// them a round propagates all that it finds, even its own results, so fewer are needed.
//
// Every pass is shared among a pool of workers, and can be cancelled, saved and done
// again from its start.
package tablebase
