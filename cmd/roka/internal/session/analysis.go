package session

import (
	"context"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/solve"
)

// Value is what a move is worth to the side that makes it, with perfect play.
type Value struct {
	Move string
	// Path is the cells that are picked to make the move.
	Path    []string
	Outcome solve.Outcome
	// Plies counts to the end of the game, this move included. It is -1 for a
	// draw, and where the solver knows only the outcome.
	Plies int
	// AtMost says that the winner may have a quicker way.
	AtMost bool
	// ByChance says that the game has dice. The value is then the Chance of winning alone.
	ByChance bool
	Chance   float64
}

// Words says the value as a list does: "wins in 7".
func (v Value) Words() string {
	if v.ByChance {
		return "wins " + percent(v.Chance)
	}
	words := map[solve.Outcome]string{solve.Win: "wins", solve.Draw: "draws", solve.Loss: "loses", solve.Unknown: "unknown"}[v.Outcome]
	return words + inPlies(v.Plies, v.AtMost)
}

func percent(chance float64) string { return fmt.Sprintf("%.1f%%", 100*chance) }

// inPlies says how soon a game ends, if that is known.
func inPlies(plies int, atMost bool) string {
	switch {
	case plies <= 0:
		return ""
	case atMost && plies > 1:
		return fmt.Sprintf(" within %d", plies)
	}
	return fmt.Sprintf(" in %d", plies)
}

// Sign says the outcome in one character, or else the chance in a few.
func (v Value) Sign() string {
	if v.ByChance {
		return fmt.Sprintf("%.0f%%", 100*v.Chance)
	}
	return map[solve.Outcome]string{solve.Win: "+", solve.Draw: "=", solve.Loss: "−", solve.Unknown: "?"}[v.Outcome]
}

// Values is what the solver says of a position.
type Values struct {
	// Summary is the position's own value, or why it has none, in a sentence or two.
	Summary string
	// Moves has the best first. It is empty if nothing is known of any move.
	Moves []Value
}

// Analysis is the work of finding a position's [Values]. Run it on any goroutine,
// and then give it to [Session.FinishAnalysis]. It may run while a [Task] does, and
// the session cancels it if the position changes.
type Analysis struct {
	solver *solve.Solver
	paths  map[string][]string
	job

	values *Values
}

// BeginAnalysis returns the work of finding the values of the moves, or nil if there
// are none or that work has been begun already.
func (s *Session) BeginAnalysis() *Analysis {
	if s.Over() || s.analysis != nil {
		return nil
	}
	a := &Analysis{solver: s.solvers.For(s.Game()), job: s.newJob(), paths: map[string][]string{}}
	for _, move := range s.view.Moves() {
		for _, stop := range xslices.Filter(move.Stops, isCell) {
			a.paths[move.Text] = append(a.paths[move.Text], s.name(stop.Cell))
		}
	}
	s.analysis = a
	return a
}

// Run solves the position. A game's solver remembers, so that only the first
// position is slow.
func (a *Analysis) Run(ctx context.Context) {
	ctx, cancel := a.within(ctx)
	defer cancel()
	analysis, err := a.solver.Solve(ctx, a.state)
	if err != nil {
		a.values = &Values{Summary: "No exact values: " + err.Error() + "."}
		return
	}
	a.values = &Values{Summary: summary(analysis, a.state)}
	for _, m := range analysis.Moves {
		text := a.state.MoveText(m.Move)
		a.values.Moves = append(a.values.Moves, Value{text, a.paths[text], m.Outcome, m.Plies, !analysis.Shortest, analysis.Chances != nil, m.Chance})
	}
	if analysis.Chances == nil && !slices.ContainsFunc(a.values.Moves, func(v Value) bool { return v.Outcome != solve.Unknown }) {
		a.values.Moves = nil
	}
}

func summary(analysis *solve.Analysis, state *interp.State) string {
	var text string
	switch {
	case analysis.Chances != nil:
		shares := state.Game().Players()
		for i, chance := range analysis.Chances {
			shares[i] += " " + percent(chance)
		}
		return "With perfect play the chances of winning are " + english.WordSeries(shares, "and") + "."
	case analysis.Outcome == solve.Unknown:
		return fmt.Sprintf("No exact value: %v.", analysis.Obstacle)
	case analysis.Outcome == solve.Draw:
		text = "With perfect play the game is drawn"
	case analysis.Winner != "":
		text = "With perfect play the game is won by " + analysis.Winner
	default:
		text = "With perfect play the game is lost by " + state.Game().Players()[state.Turn()]
	}
	text += inPlies(analysis.Plies, !analysis.Shortest)
	if analysis.Plies > 0 {
		text += " " + english.PluralWord(analysis.Plies, "move", "")
	}
	if analysis.Obstacle != nil {
		return fmt.Sprintf("%s. Not every move has an exact value: %v.", text, analysis.Obstacle)
	}
	return text + "."
}

// FinishAnalysis keeps what an analysis has found, unless it was cancelled.
func (s *Session) FinishAnalysis(a *Analysis) {
	if a == s.analysis {
		s.values = a.values
	}
}

// Analyse begins, runs and finishes an analysis, and returns what [Session.Values] does.
func (s *Session) Analyse(ctx context.Context) (Values, bool) {
	if a := s.BeginAnalysis(); a != nil {
		a.Run(ctx)
		s.FinishAnalysis(a)
	}
	return s.Values()
}

// Analysing reports whether an analysis has been begun, and has not ended.
func (s *Session) Analysing() bool { return s.analysis != nil && s.values == nil }

// CancelAnalysis cancels the analysis, and forgets what it found.
func (s *Session) CancelAnalysis() {
	if s.analysis != nil {
		s.analysis.cancel()
	}
	s.analysis, s.values = nil, nil
}

// Values returns the values of the moves that begin as the one being entered does.
func (s *Session) Values() (Values, bool) {
	if s.values == nil {
		return Values{}, false
	}
	if len(s.partial.path) == 0 {
		return *s.values, true
	}
	fits := map[string]bool{}
	for _, move := range s.candidates(s.partial).moves {
		fits[move.Text] = true
	}
	return Values{s.values.Summary, xslices.Filter(s.values.Moves, func(v Value) bool { return fits[v.Move] })}, true
}

// ValueAt returns the best of the moves that a click on a cell would lead on to.
func (s *Session) ValueAt(cell core.Cell) (Value, bool) {
	value, ok := s.bestByCell()[cell]
	return value, ok
}

// bestByCell gives each cell that can be picked next the value of its best move.
func (s *Session) bestByCell() map[core.Cell]Value {
	if s.values == nil {
		return nil
	}
	best, cells := map[core.Cell]Value{}, map[string][]core.Cell{}
	for cell, after := range s.candidates(s.partial).byCell() {
		for _, move := range after.moves {
			cells[move.Text] = append(cells[move.Text], cell)
		}
	}
	for _, v := range slices.Backward(s.values.Moves) {
		for _, cell := range cells[v.Move] {
			best[cell] = v
		}
	}
	return best
}

// String gives the summary, and then a line for each move.
func (v Values) String() string {
	page := v.Summary + "\n"
	column := 0
	for _, move := range v.Moves {
		column = max(column, len(move.Move))
	}
	for _, move := range v.Moves {
		page += fmt.Sprintf("  %-*s  %s\n", column, move.Move, move.Words())
	}
	return page
}
