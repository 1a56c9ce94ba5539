// Package lang reads the rules of a board game from text and checks them.
//
// [Load] takes the bytes of a ruleset, in UTF-8, UTF-16 or Windows-1250, and
// returns either a [Ruleset], which package interp can play, or [Diagnostics]
// that say what is wrong and where. It reads no files: a variant gets the ruleset
// that it extends from a [Resolver]. Whatever the input, it returns quickly and
// never panics, since input past one of the limits is refused by a diagnostic
// that names the limit.
//
// Load may be called from several goroutines at once. The language is described
// in docs/language/basics.md, and its standard moves are written in prelude.roka.
package lang
