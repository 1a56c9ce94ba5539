// Package notation writes and reads moves and positions as text.
//
// A move is spelt from the steps that the walker records (spell.go), and then told from any
// that look alike (alike.go). It is read by comparing the text with the spellings of the legal
// moves, ever more loosely (read.go), so that spelling has no grammar. Only to explain an
// illegal move are its cells parsed out of the text (pattern.go).
//
// A game's players have a notation of their own, which [core.Notation] describes. Such a
// move is parsed (written.go) and compared with the ways of making the legal moves
// (agree.go). It is written in the first of its forms that reads back (forms.go).
//
// A position is a list of named sections, which follow core's list of fields
// (sections.go), or it is FEN (fen*.go).
package notation
