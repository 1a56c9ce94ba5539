package search

// Score is the value of a position to one side: an evaluation, or a result with
// the plies to it.
type Score int

const (
	// won is the score of a game that has just been won. Each ply to wait for it
	// costs one.
	won      Score = 30_000
	infinity Score = won + 1
	// proven is the least score of a forced win.
	proven Score = 21_000
	// nearlyWon is for a win that depends on the path that the search took.
	nearlyWon Score = 16_000
)

// Proven reports whether the score is that of a forced win or loss.
func (s Score) Proven() bool { return s >= proven || s <= -proven }

// decisive reports whether the score is that of a win or a loss, proven or not.
func (s Score) decisive() bool { return s >= nearlyWon || s <= -nearlyWon }

// within returns a score held to a bound in either sign.
func within(score, bound Score) Score { return max(-bound, min(score, bound)) }

// Plies returns how far off a proven result is.
func (s Score) Plies() int { return int(won - max(s, -s)) }

// later returns the score of the same result, some plies further off.
func (s Score) later(plies int) Score {
	switch {
	case s >= proven:
		return s - Score(plies)
	case s <= -proven:
		return s + Score(plies)
	}
	return s
}

// WonIn returns the score of a win that is some plies off. It is the least of any
// proven win if they are too many to count, or negative.
func WonIn(plies int) Score {
	if plies < 0 {
		return proven
	}
	return max(won-Score(plies), proven)
}
