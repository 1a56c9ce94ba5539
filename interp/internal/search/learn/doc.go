// Package learn learns an evaluation by self-play, from a game's rules alone.
//
// A survey of random games (survey.go) gives the ranges of a position's numbers (quantity.go),
// and tests the board's automorphisms as symmetries (symmetry.go). Those fix an encoding of a
// position as binary inputs (encoding.go, reader.go).
//
// A model (model.go) is a function of the inputs, either a network (network.go) or n-tuples
// (tuples.go, patterns.go), to which the derived evaluation may be added. Its outputs are the
// logits of the players' chances. Both functions are updated from the inputs that have changed
// since the last evaluation, so a move generator need not know of them.
//
// Shallow self-play (selfplay.go) fills a replay buffer (replay.go) with positions and
// their TD(λ) returns, to which the model is fitted on every thread (fit.go).
//
// No one model suits every game, and some make play worse. So [Game.Train] (train.go) tries
// several briefly (trials.go), goes on with the one that wins their matches (match.go), and plays
// that against the derived evaluation. [Weights] are what it leaves (weights.go), for the rules that
// a fingerprint names (fingerprint.go).
package learn
