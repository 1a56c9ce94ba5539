// Package interp plays the games that package lang reads.
//
// [Compile] turns a ruleset into a [Game], which never changes and may be
// shared between goroutines. A [State] is one game in progress, and belongs to
// one goroutine at a time: it lists the legal moves, plays and takes back
// moves, and knows the result. Moves and positions have a text form that reads
// back.
//
// A program that draws or evaluates positions reads the board from [Game.Cells]
// and [Game.Pieces], its contents from [State.Position], and what a move does
// from [State.Describe].
//
// A state finds a position's moves when it arrives there. So a rule that never
// ends, or gives more moves than the limit, is reported as a [*RuleError] by
// the call that led to the position, and an unfinished game always has a move.
package interp
