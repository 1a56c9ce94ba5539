package interp

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/notation"
)

// TestResult is the outcome of one test written in a ruleset.
type TestResult struct {
	Name string
	// File and Line are those of the step that failed, or else of the test.
	File string
	Line int
	// Err is nil if the test passed, and otherwise says what differed.
	Err error
	// State is the game as it stood when the test ended.
	State *State
	// Details explain a failure further, a sentence each: the cells that differ,
	// or the rules that allow and forbid the moves in question.
	Details []string
	// Wanted is the position that should have been reached, if that is what
	// failed and a game can be set up there.
	Wanted *State
}

// maxExplained is how many moves of one failed step are explained.
const maxExplained = 5

// RunTests runs the tests that are written in the ruleset.
func (g *Game) RunTests() []TestResult {
	var results []TestResult
	for _, test := range g.inner().Program().Tests {
		result := TestResult{Name: test.Name, File: test.Source.File, Line: test.Source.Line, State: g.Start()}
		for _, step := range test.Steps {
			result.Err = result.run(step)
			if result.Err != nil {
				result.Line = step.Source.Line
				break
			}
		}
		results = append(results, result)
	}
	return results
}

func (t *TestResult) run(step core.TestStep) error {
	s := t.State
	switch step.Verb {
	case core.TestPosition:
		state, err := s.Game().Position(step.Text)
		if err == nil {
			t.State = state
		}
		return err
	case core.TestPlay:
		_, err := s.PlayMoves(step.Text)
		return err
	case core.TestLegal:
		return t.expectLegal(s.game.SplitMoves(step.Text))
	case core.TestAllows:
		return s.game.eachMove(step.Text, func(text string) error {
			_, err := s.ParseMove(text)
			return err
		})
	case core.TestRefuses:
		return s.game.eachMove(step.Text, t.expectRefused)
	case core.TestReaches:
		return t.expectPosition(step.Text)
	default:
		return s.expectResult(step)
	}
}

func (g *Game) eachMove(list string, do func(text string) error) error {
	for _, text := range g.SplitMoves(list) {
		if err := do(text); err != nil {
			return err
		}
	}
	return nil
}

func (s *State) moveTexts() []string {
	return xslices.Map(s.Moves(), s.MoveText)
}

// explain adds what the rules say of some moves to the details.
func (t *TestResult) explain(moves ...string) {
	for _, move := range moves[:min(len(moves), maxExplained)] {
		if why, err := t.State.Why(move); err == nil {
			t.Details = append(t.Details, why.Text)
		}
	}
}

func (t *TestResult) expectLegal(wanted []string) error {
	unlisted := t.State.moveTexts()
	var faults, illegal, quoted []string
	for _, text := range wanted {
		listed, err := t.State.ParseMove(text)
		if err != nil {
			illegal, quoted = append(illegal, text), append(quoted, notation.Quote(text))
			continue
		}
		unlisted = slices.DeleteFunc(unlisted, func(move string) bool { return move == t.State.MoveText(listed) })
	}
	if len(illegal) > 0 {
		faults = append(faults, "listed but not legal: "+strings.Join(quoted, " "))
		t.explain(illegal...)
	}
	if len(unlisted) > 0 {
		slices.Sort(unlisted)
		faults = append(faults, "legal but not listed: "+strings.Join(unlisted, " "))
		t.explain(unlisted...)
	}
	if len(faults) > 0 {
		return errors.New(strings.Join(faults, "; "))
	}
	return nil
}

func (t *TestResult) expectRefused(text string) error {
	move, err := t.State.ParseMove(text)
	switch {
	case err == nil:
		text = t.State.MoveText(move)
	case !errors.Is(err, ErrAmbiguousMove):
		return nil
	}
	t.explain(text)
	return fmt.Errorf("%s should be refused, but is legal", text)
}

func (t *TestResult) expectPosition(text string) error {
	s := t.State
	prog := s.inner().Game().Program()
	pos, _, err := s.inner().Game().Parse(text)
	if err != nil {
		return err
	}
	wanted, _ := s.Game().Position(text) // The details stand without it.
	// Setting the position up drops the marks that no move needs.
	if want, got := notation.Format(prog, pos), s.String(); want != got && (wanted == nil || wanted.String() != got) {
		t.Details, t.Wanted = notation.Differences(prog, pos, s.inner().Position()), wanted
		return fmt.Errorf("the position should be %q, but is %q", want, got)
	}
	return nil
}

func (s *State) expectResult(step core.TestStep) error {
	result, over := s.Result()
	// A player may drop out of a game that goes on.
	player := slices.Index(s.Game().Players(), step.Text)
	droppedOut := player >= 0 && s.engine().Out().Has(core.PlayerID(player))

	var wanted string
	var met bool
	switch step.Verb {
	case core.TestWinner:
		wanted, met = "a win for "+step.Text, over && result.Winner == step.Text
	case core.TestLoser:
		wanted, met = "a loss for "+step.Text, slices.Contains(result.Losers, step.Text) || droppedOut
	case core.TestDrawn:
		wanted, met = "a draw", over && result.Winner == "" && len(result.Losers) < len(s.Game().Players())
	default:
		wanted, met = "the game to go on", !over
	}
	if step.Reason != "" {
		wanted, met = wanted+" by "+step.Reason, met && result.Reason == step.Reason
	}
	switch {
	case met:
		return nil
	case !over:
		return fmt.Errorf("expected %s, but the game is not over", wanted)
	case result.Winner != "":
		return fmt.Errorf("expected %s, but it is a win for %s by %s", wanted, result.Winner, result.Reason)
	}
	return fmt.Errorf("expected %s, but the game ended by %s with no winner", wanted, result.Reason)
}
