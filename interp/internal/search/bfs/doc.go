// Package bfs is parallel breadth-first search over the exact keys of positions.
//
// A [Set] numbers keys in the order that they are added, so in a breadth-first
// search it is the visited set and the queue at once. A [Frontier] is such a set,
// divided into levels by distance from the roots.
//
// A frontier advances in batches, each of two phases. First the workers expand
// consecutive ranges of positions in parallel, and only read the set. Then one
// goroutine merges their successors into it, in the order of the ranges. So the set
// needs no locks, and positions get the same numbers on any number of workers.
//
// What it means to expand a position is left to the caller. An [Enumerator] follows
// every legal move, and reports every edge. A [Tree] keeps each position's parent, to
// recover a path, and a [Beam] is a tree that keeps only the best of each level.
package bfs
