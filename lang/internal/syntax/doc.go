// Package syntax turns the text of a ruleset into a syntax tree.
//
// The lexer folds letter case (lexer.go, quotes.go, spelling.go). Few words are
// reserved: most keywords are keywords only at the start of a statement. Filters on the
// tokens then pair the brackets and decide where statements end (parens.go, braces.go,
// terminators.go). Each top-level statement is parsed by itself, by participle from the
// tags in grammar.go, and its expressions by precedence climbing (expr.go).
//
// Most of the package is error recovery, so that one run finds every error, once.
//
//   - A bracket or a quotation mark that lacks a partner gets one where the indents and
//     keywords suggest (parens.go, braces.go, unclosed.go).
//   - A statement that does not parse is repaired, cut down to its keyword, name and
//     block, or left out, and the parser tries again (recover.go).
//   - [Recovery] records what may have been lost that way, for the checker to be silent
//     about (lost.go).
//   - The parser's message is put into plain words (errors.go), with a hint if the error
//     is a common one (hints.go, slips.go, typos.go).
//
// [Verbatim] is the lexer with nothing dropped, for the formatter and the editor.
package syntax
