// Package notation writes and reads moves and positions as text.
//
// A move is spelt from the steps that the walker records (spell.go). It is read by
// comparing the text with the spellings of the legal moves, ever more loosely
// (read.go), so there is no grammar of moves. Only to explain an illegal move are
// its cells parsed out of the text (pattern.go).
//
// A position is a list of named sections, which follow core's list of fields
// (sections.go).
package notation
