// Package zrf reads the rules files of Zillions of Games.
//
// A file holds a game and any number of variants. [Parse] reads it, and
// [File.Load] translates one of them to the same checked [lang.Ruleset] as a
// roka file gives. What cannot be translated faithfully is refused, by name and
// line. docs/guide/zillions.md lists what that is.
package zrf
