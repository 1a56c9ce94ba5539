// Package eval evaluates positions for the searches.
//
// A search sees a [Model], and through it an [Evaluator], which only scores. Any
// other evaluation can stand in for the one derived here: it needs a type with that
// one method, and a function to put in [Model.NewEvaluator].
//
// # The derived evaluation
//
// [New] derives a linear evaluation from a program's rules. It is a sum of terms, each
// a feature of the position times a weight for one player. Scores are in points, of
// which an ordinary piece is worth about 100.
//
// The moves give each kind of piece a move model (moves.go): the first legs of its
// lines, as package plan finds them, with most conditions left out. From that come the
// material values (material.go), and the distances that features measure.
//
// The goals give the other terms. goals.go takes each condition apart, and hands each
// part that has a natural measure of nearness to the file for its kind:
//
//	a number passes a bound      the difference                       numbers.go
//	pieces reach or fill a zone  piece-square tables, and distances   zones.go
//	pieces make a row            the windows that are still open      rows.go
//	pieces are connected         concentration, or the missing cells  connection.go
//	placed pieces join two sets  the two-distance                     twodistance.go
//	pieces run along a track     the pip count                        track.go
//	a player has no move         mobility, and a mop-up evaluation    mobility.go
//
// A feature is a closure over bitboards. The sets that features read are compiled to one
// expression graph (graph.go), so that each is computed once for a position
// (position.go) however many features share it. The kernels' compiled sets would not
// do: those are separate trees of closures that need a kernel's machine, and an
// evaluator must also score the walker's positions. The two share [bitset.Adjacency].
//
// # What is not understood
//
// A node that no file knows gives no term, and is otherwise judged by its
// [core.Effects]. A program with a feature that the derivation does not support scores
// zero everywhere. Either weakens play, and neither makes a search's proof wrong.
package eval
