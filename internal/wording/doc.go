// Package wording describes the parts of a program in the words of a rulebook, for
// the commands show and why.
//
// It is a decompiler from the core to English. So it says what is in force once
// variants and settings are applied, serves every front end, and words a user's own
// cursor code as it does the standard move with the same meaning.
//
//   - An action becomes clauses. Its steps are parsed for a familiar movement, such
//     as a slide or a jump (movement.go, leaps.go), and the rest are told one by one.
//   - A call of a rule that has a caption is told by that alone (captions.go). What the
//     checker lowers to counters is put together again (dice.go, remembered.go).
//   - A set becomes a noun phrase. It is split into constraints, of which one gives
//     the noun and the others follow it as predicates (sets.go). Some intricate sets
//     are recognised whole (idioms.go).
//   - A condition becomes a clause, with its negations pushed inwards (conds.go).
//   - A large zone or condition that has a name goes by it, and is explained once in
//     a glossary.
//
// Every switch over nodes ends in [Describer.placeholder], which marks the description
// as incomplete. It is then thrown away, and the rule's source text is quoted. So a
// node that this package does not know is never left out or misdescribed.
package wording
