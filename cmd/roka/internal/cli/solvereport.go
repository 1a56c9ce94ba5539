package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/solve"
)

// exactValue is a value as JSON has it: what is not known is null.
type exactValue struct {
	Outcome *string `json:"outcome"`
	Winner  *string `json:"winner"`
	Plies   *int    `json:"plies"`
}

func exactValueOf(v solve.Value) (e exactValue) {
	if v.Outcome != solve.Unknown {
		e.Outcome = new(v.Outcome.String())
	}
	if v.Winner != "" {
		e.Winner = &v.Winner
	}
	if v.Plies >= 0 {
		e.Plies = &v.Plies
	}
	return e
}

// solveReport is an analysis, with its moves spelled.
type solveReport struct {
	exactValue
	Chances   map[string]float64 `json:"chances,omitzero"`
	Positions uint64             `json:"positions"`
	Best      []string           `json:"best"`
	Line      []string           `json:"line"`
	Moves     []solvedMove       `json:"moves"`
	Shortest  bool               `json:"shortest"`
	Complete  bool               `json:"complete"`
	Method    string             `json:"method"`
	Depth     int                `json:"depth,omitzero"`
	Obstacle  string             `json:"obstacle,omitzero"`
	Seconds   float64            `json:"seconds"`
	Verified  uint64             `json:"verified,omitzero"`
	Census    []censusRow        `json:"census,omitzero"`

	analysis *solve.Analysis
}

type solvedMove struct {
	Move string `json:"move"`
	exactValue
	Chances map[string]float64 `json:"chances,omitzero"`
}

// chancesByName names chances that are in the order of the players, or returns nil if there are none.
func chancesByName(state *interp.State, chances []float64) map[string]float64 {
	if chances == nil {
		return nil
	}
	named := map[string]float64{}
	for seat, name := range state.Game().Players() {
		named[name] = chances[seat]
	}
	return named
}

func solveReportOf(a *solve.Analysis, state *interp.State, took time.Duration) (*solveReport, error) {
	r := &solveReport{
		exactValue: exactValueOf(a.Value), Positions: a.Positions, Best: []string{}, Moves: []solvedMove{},
		Shortest: a.Shortest, Complete: a.Obstacle == nil, Method: a.Method.String(), Depth: a.Depth, Seconds: took.Seconds(),
		Chances: chancesByName(state, a.Chances), analysis: a,
	}
	if a.Obstacle != nil {
		r.Obstacle = a.Obstacle.Error()
	}
	for _, move := range a.Best() {
		r.Best = append(r.Best, state.MoveText(move))
	}
	for _, m := range a.Moves {
		move := solvedMove{Move: state.MoveText(m.Move), exactValue: exactValueOf(m.Value)}
		if a.Chances != nil {
			chances := []float64{m.Risk, m.Risk}
			chances[state.Turn()] = m.Chance
			move.Chances = chancesByName(state, chances)
		}
		r.Moves = append(r.Moves, move)
	}
	var err error
	r.Line, err = spellLine(state, a.Line)
	return r, err
}

func (r *solveReport) print(out io.Writer, state *interp.State) {
	if _, over := state.Result(); over {
		fmt.Fprintln(out, status(state))
		return
	}
	fmt.Fprint(out, printable.Wrap(r.headline(state), "", ""))
	row := func(label, text string) {
		if text != "" {
			fmt.Fprint(out, printable.Wrap(text, fmt.Sprintf("%-9s", label), strings.Repeat(" ", 9)))
		}
	}
	row("to move", mover(state))
	if r.Chances != nil {
		row("best", strings.Join(r.Best, " "))
		row("chances", r.movesWithChances())
	}
	row("wins", r.movesThat(solve.Win))
	row("draws", r.movesThat(solve.Draw))
	row("loses", r.movesThat(solve.Loss))
	if slices.ContainsFunc(r.Moves, func(m solvedMove) bool { return m.Outcome != nil }) {
		row("unknown", r.movesThat(solve.Unknown))
	}
	row("line", strings.Join(r.Line, " "))
	if r.Positions > 0 || r.analysis.Method != solve.Graph {
		row("method", r.method())
	}
	if r.Outcome != nil && r.Obstacle != "" {
		row("note", "some moves are unknown, because "+r.Obstacle)
	}
	if r.Verified > 0 {
		row("verified", grouped(r.Verified)+" positions, against the move generator")
	}
	if r.Census != nil {
		printCensus(out, r.Census)
	}
}

// headline states the result.
func (r *solveReport) headline(state *interp.State) string {
	a := r.analysis
	length := ""
	switch {
	case a.Plies >= 0 && a.Shortest:
		length = " in " + plies(a.Plies)
	case a.Plies >= 0:
		length = " in at most " + plies(a.Plies)
	}
	switch {
	case a.Chances != nil:
		var sides []string
		for seat, name := range state.Game().Players() {
			sides = append(sides, name+" "+chanceText(a.Chances[seat]))
		}
		return "Chances of winning with perfect play: " + strings.Join(sides, ", ") + "."
	case a.Outcome == solve.Unknown && a.Method == solve.Search:
		return fmt.Sprintf("Not solved: nobody can force a win within %s.", plies(a.Depth))
	case a.Outcome == solve.Unknown:
		return "Not solved."
	case a.Outcome == solve.Draw && len(state.Game().Players()) == 1:
		return "There is no solution: a draw is the best that " + mover(state) + " can get."
	case a.Outcome == solve.Draw:
		return "A draw with perfect play."
	case a.Winner == "" && len(state.Game().Players()) == 1:
		return "There is no solution: a loss for " + mover(state) + ", whatever is played."
	case a.Winner == "":
		return "A loss for " + mover(state) + ", whose move decides who wins."
	case a.Plies < 0 && !a.OutcomeOnly:
		return "A win for " + a.Winner + " by repetition, as play can be kept going for ever."
	}
	return "A win for " + a.Winner + length + "."
}

// movesThat lists the moves of one outcome, with their plies.
func (r *solveReport) movesThat(outcome solve.Outcome) string {
	var words []string
	for i, m := range r.analysis.Moves {
		if m.Outcome == outcome && m.Plies >= 0 {
			words = append(words, fmt.Sprintf("%s(%d)", r.Moves[i].Move, m.Plies))
		} else if m.Outcome == outcome {
			words = append(words, r.Moves[i].Move)
		}
	}
	return strings.Join(words, " ")
}

// movesWithChances lists the moves, with the mover's chance after each.
func (r *solveReport) movesWithChances() string {
	var words []string
	for i, m := range r.analysis.Moves {
		words = append(words, fmt.Sprintf("%s(%s)", r.Moves[i].Move, chanceText(m.Chance)))
	}
	return strings.Join(words, " ")
}

func chanceText(p float64) string { return fmt.Sprintf("%.3f%%", 100*p) }

func (r *solveReport) method() string {
	work := "a graph of all %s positions that can be reached"
	switch a := r.analysis; {
	case a.Method == solve.Search:
		work = "a search of %s positions, complete to " + plies(r.Depth)
	case a.Chances != nil:
		work = "value iteration over a graph of %s positions"
	case a.OutcomeOnly:
		work = "tables of %s positions, without plies"
	case a.Method == solve.Tables:
		work = "tables of %s positions"
	}
	return fmt.Sprintf(work+", in %.2f s", grouped(r.Positions), r.Seconds)
}
