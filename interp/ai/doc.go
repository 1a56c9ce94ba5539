// Package ai plays any game from its rules alone.
//
// A [Player] describes a computer or random player, and [Player.Start] gives it
// a [Mind] for one game. The mind works out what the rules make valuable, and
// searches with alpha-beta or with Monte Carlo tree search, whichever suits
// them. With dice it plays for the best expected result. It solves
// small games outright. No ruleset supplies an evaluation.
//
// A player that is limited by nodes or depth, as the levels are, searches on one
// thread and makes the same moves for the same seed. A player that is limited by
// time uses every core unless told otherwise.
//
// A trained player searches as the computer does, with the [Weights] that [Train] has
// learnt by self-play. A perfect player plays from the solver that [Player.WithSolver] gives it.
package ai
