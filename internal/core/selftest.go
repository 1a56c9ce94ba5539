package core

// Test is a test written in a ruleset. It begins at the start position.
type Test struct {
	Source *Source
	Name   string
	Steps  []TestStep
}

// TestVerb says what a step of a test does or expects.
type TestVerb int

// The verbs of a test, with what their Text holds.
const (
	TestPosition TestVerb = iota // a position to go to
	TestPlay                     // moves to play
	TestLegal                    // exactly the legal moves
	TestAllows                   // moves that are legal
	TestRefuses                  // moves that are not
	TestReaches                  // the position that must now stand
	TestWinner                   // the name of the player who has won
	TestLoser                    // the name of a player who has lost
	TestDrawn                    // nothing: the game is drawn
	TestOngoing                  // nothing: the game is not over
)

// TestStep is one line of a test.
type TestStep struct {
	Source *Source
	Verb   TestVerb
	Text   string
	// Reason, if not empty, is the reason that a result must have.
	Reason string
}
