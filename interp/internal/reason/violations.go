package reason

import (
	"fmt"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/interp/internal/engine/walker"
)

// explainViolation words the chief violation of the first of some attempts.
func (e *explainer) explainViolation(attempts []*walker.Attempt) Answer {
	a := attempts[0]
	v := slices.MinFunc(a.Violations, func(v, other walker.Violation) int { return obscurity(a, v) - obscurity(a, other) })
	if a.Line.IsRoll() {
		return e.cited(WrongTurn, "no roll is due", a.Line.Source).because(e.roll())
	}
	for _, step := range numberSteps(&a.Move) {
		if step.Source == v.Action.Source() && v.Kind == walker.FalseCondition {
			return e.wrongNumber(step, step.Label)
		}
	}
	e.words.Enter(a.Line)
	answer := e.violation(v, attempts)
	if call := v.Action.Source().Authored().Caller.Captioned(); call != nil && (answer.Kind == Zone || answer.Kind == Condition) {
		answer.Reason += `; the rule is "` + wording.Caption(call) + `"`
	}
	return answer
}

func (e *explainer) violation(v walker.Violation, attempts []*walker.Attempt) Answer {
	source := v.Action.Source()
	switch v.Kind {
	case walker.LowStack:
		height := len(v.Snapshot.Position().Stack(v.Snapshot.Here()))
		return e.cited(Condition, fmt.Sprintf("the stack on %s has only %s", e.cell(v.Snapshot.Here()), wording.Counted(height, "piece")), source)
	case walker.BlockedShift:
		return e.cited(Blocked, fmt.Sprintf("the way is blocked by %s on %s", e.owned(v.Snapshot.Position().Cells[v.Cell]), e.cell(v.Cell)), source)
	case walker.WrongDirection:
		return e.wrongDirection(v, attempts)
	case walker.WrongCount:
		answer := e.wrongCount(v).because(e.roll())
		if e.overshoots(v) {
			answer.Reason += ", and the track ends too soon for that"
		}
		return answer
	case walker.WrongCell:
		return e.wrongCell(v, v.Cell, acceptedBy(v.Action))
	case walker.FalseCondition:
		return e.falseCondition(v)
	case walker.WrongStage:
		return e.cited(WrongTurn, "the turn order calls for another kind of move now", source).offering(": ", e.Texts)
	case walker.EmptyHand:
		return e.cited(EmptyHand, fmt.Sprintf("%s has no %s left in hand", e.mover(), e.words.Piece(v.Action.(core.Put).Piece)), source)
	}
	return e.cited(Must, "the rule allows that only when its first choice cannot be made, and now it can", source)
}

// obscurity ranks an attempt's violations by how plain they are to see on the board.
func obscurity(a *walker.Attempt, v walker.Violation) int {
	_, ofCursor := cursorTest(conditionOf(v.Action))
	switch {
	case v.Kind == walker.WrongDirection, v.Kind == walker.EmptyHand, v.Kind == walker.WrongStage:
		return 0
	case v.Kind == walker.WrongCount:
		return 1
	case core.Is[core.Go](v.Action), ofCursor:
		return 2
	case v.Action.Source() != a.Line.Source:
		return 3
	}
	return 4 // It can be placed no closer than the whole line.
}

// conditionOf returns the condition of a Check or an If, or else nil.
func conditionOf(action core.Action) core.Cond {
	switch a := action.(type) {
	case core.Check:
		return a.Cond
	case core.If:
		return a.Cond
	default:
		return nil
	}
}

// acceptedBy returns the cells that a Go, Pick or Put can come to.
func acceptedBy(action core.Action) core.Set {
	switch a := action.(type) {
	case core.Go:
		return a.To
	case core.Pick:
		return a.From
	default:
		return core.Vacant{}
	}
}

// moving names the piece that is making a move: "the fox".
func (e *explainer) moving(snapshot walker.Snapshot) string {
	if snapshot.Here() == core.NoCell {
		return e.mover()
	}
	return "the " + e.words.Piece(snapshot.Position().Cells[snapshot.Here()])
}

// anyVerb is the verb of a ruleset's own cursor code.
const anyVerb = "move"

// verb returns the prelude's word for what an action is part of, such as "jump".
func verb(action core.Action) string {
	source := action.Source()
	if source == nil || source.File != core.PreludeFile {
		return anyVerb
	}
	return strings.TrimPrefix(source.Rule, "long_")
}

// wrongDirection gives the directions that the piece does have, from all the attempts
// that went the same wrong way.
func (e *explainer) wrongDirection(v walker.Violation, attempts []*walker.Attempt) Answer {
	var dirs core.Fixed
	var sources []*core.Source
	for _, a := range attempts {
		for _, other := range a.Violations {
			if other.Kind == walker.WrongDirection && other.Dir == v.Dir && verb(other.Action) == verb(v.Action) {
				dirs, sources = append(dirs, namedDirs(other.Action)...), append(sources, other.Action.Source())
			}
		}
	}
	dir := e.words.Directions(core.Fixed{v.Dir})
	if len(dir) < len("east") || strings.Contains(dir, " ") {
		dir = "that way" // The direction's name is a code, or it has none.
	}
	reason := fmt.Sprintf("%s cannot %s %s", e.moving(v.Snapshot), verb(v.Action), dir)
	if others := e.dirsPhrase(dirs); others != "" {
		reason += ", only " + others
	}
	return e.cited(Direction, reason, sources...)
}

// wrongCount gives the distance in cells, if the rounds are the steps of a slide.
func (e *explainer) wrongCount(v walker.Violation) Answer {
	times := v.Action.(core.Times)
	from, cells := v.Snapshot.Here(), e.pattern.Cells
	if _, slides := times.Body.(core.Go); slides && v.Snapshot.Heading() != core.NoDir {
		if i := slices.Index(cells, from); i >= 0 && i+1 < len(cells) {
			if gone, ok := e.distance(from, cells[i+1], v.Snapshot.Heading()); ok {
				reason := fmt.Sprintf("%s must go exactly %s that way, not %d", e.moving(v.Snapshot), wording.Counted(gone-v.Surplus, "cell"), gone)
				return e.cited(Distance, reason, times.Source())
			}
		}
	}
	n, _ := v.Snapshot.Number(times.N)
	if core.Is[core.Go](times.Body) && verb(times) != anyVerb { // The prelude counts all the cells but the last.
		return e.cited(Distance, fmt.Sprintf("the move must go exactly %s, not %d", wording.Counted(n+1, "cell"), n+1+v.Surplus), times.Source())
	}
	return e.cited(Distance, fmt.Sprintf("the rule must be repeated exactly %s, not %d", wording.Counted(n, "time"), n+v.Surplus), times.Source())
}

// overshoots reports whether a count of cells along one direction would lead past its end.
func (e *explainer) overshoots(v walker.Violation) bool {
	dirs, board := namedDirs(v.Action.(core.Times).Body), e.Program.Board
	return len(dirs) == 1 && board.Flood(core.SetOf(v.Snapshot.Cursor()), board.All(), dirs...).Count() <= -v.Surplus && v.Surplus < 0
}

// distance returns how many links in one direction lead from a cell to another.
func (e *explainer) distance(from, to core.Cell, dir core.Dir) (links int, ok bool) {
	board := e.Program.Board
	for front := core.SetOf(from); !front.Empty() && links < len(board.Points); {
		front, links = board.Beside(front, dir), links+1
		if front.Has(to) {
			return links, true
		}
	}
	return 0, false
}

// falseCondition quotes a condition and says what makes it false. One that only tests the
// cursor's cell is worded as a wrong cell.
func (e *explainer) falseCondition(v walker.Violation) Answer {
	cond := conditionOf(v.Action)
	if set, ok := cursorTest(cond); ok && v.Snapshot.Cursor() != core.NoCell {
		return e.wrongCell(v, v.Snapshot.Cursor(), set)
	}
	reason, facts := "a condition of the rule is not met", witness{e, v.Snapshot, "is"}.explainCond(cond)
	if text := conditionText(v.Action); text != "" && (len(text) <= maxExcerpt || facts == "") {
		reason = "the condition " + excerpt(text) + " is not met"
	}
	return e.cited(Condition, reason, v.Action.Source()).because(facts)
}

// conditionText returns a condition as its author wrote it, less its first word.
func conditionText(action core.Action) string {
	lines := authored(action.Source())
	if lines == nil {
		return ""
	}
	if word, rest, _ := strings.Cut(lines[0].Text, " "); strings.EqualFold(word, "if") || strings.EqualFold(word, "check") {
		return rest
	}
	return lines[0].Text
}

// cursorTest returns the set that a condition needs the cursor to be in, if that
// is all it asks.
func cursorTest(cond core.Cond) (core.Set, bool) {
	not, negated := cond.(core.Not)
	if negated {
		cond = not.Of
	}
	some, _ := cond.(core.NonEmpty)
	var set core.Set
	switch s := some.Of.(type) {
	case core.Intersection:
		if core.Is[core.Cursor](s.A) {
			set = s.B
		} else if core.Is[core.Cursor](s.B) {
			set = s.A
		}
	case core.Difference:
		if core.Is[core.Cursor](s.A) {
			set, negated = s.B, !negated
		}
	default: // It asks something else.
	}
	if set != nil && negated {
		return core.Difference{A: core.Cursor{}, B: set}, true
	}
	return set, set != nil
}

// wrongCell says why a move cannot come to a cell.
func (e *explainer) wrongCell(v walker.Violation, cell core.Cell, accepted core.Set) Answer {
	w, source := witness{e, v.Snapshot, "is"}, v.Action.Source()
	facts := w.facts(accepted, cell)
	switch {
	case len(facts) == 0 || slices.ContainsFunc(facts, func(f fact) bool { return f.about == obscure }):
		reason := e.cell(cell) + " is not one of the cells that the rule allows"
		if lines := authored(source); lines != nil {
			reason = fmt.Sprintf("%s is not one of the cells that %s allows", e.cell(cell), excerpt(lines[0].Text))
		}
		return e.cited(Zone, reason, source)
	case len(facts) == 1 && facts[0].about == content:
		kind, reason := e.wrongContent(v, cell, accepted)
		return e.cited(kind, reason, source)
	case facts[0].about == region:
		return e.cited(Zone, w.sentence(cell, facts), source)
	}
	return e.cited(Condition, w.sentence(cell, facts), source)
}

// wrongContent words a cell that is refused for what stands on it, or does not.
func (e *explainer) wrongContent(v walker.Violation, cell core.Cell, accepted core.Set) (Kind, string) {
	piece, name := v.Snapshot.Position().Cells[cell], e.cell(cell)
	named, doing := slices.Contains(e.pattern.Cells, cell), verb(v.Action)
	crosses := !named && slices.Contains([]string{"jump", "vault", "hop"}, doing)
	switch wantsPiece := !core.Contains[core.Vacant](accepted) && !v.Snapshot.HasIfEmpty(accepted, cell); {
	case piece == core.NoPiece && crosses:
		return NoTarget, fmt.Sprintf("there is nothing on %s to %s over", name, doing)
	case piece == core.NoPiece && named && !core.Is[core.Pick](v.Action):
		return NoTarget, fmt.Sprintf("%s can go to %s only by capturing, and it is empty", e.moving(v.Snapshot), name)
	case piece == core.NoPiece && !named:
		return NoTarget, fmt.Sprintf("%s needs a piece on %s for that move, and there is none", e.moving(v.Snapshot), name)
	case piece == core.NoPiece:
		return NoTarget, "there is no piece on " + name
	case wantsPiece && crosses:
		return NoTarget, fmt.Sprintf("%s cannot %s over %s on %s", e.moving(v.Snapshot), doing, e.owned(piece), name)
	case wantsPiece && core.Is[core.Pick](v.Action) && v.Snapshot.Here() == core.NoCell && doing == anyVerb:
		return NoTarget, fmt.Sprintf("%s cannot choose %s on %s", e.mover(), e.owned(piece), name)
	case wantsPiece:
		return NoTarget, fmt.Sprintf("%s cannot take %s on %s", e.moving(v.Snapshot), e.owned(piece), name)
	case named:
		return Occupied, fmt.Sprintf("%s is occupied by %s", name, e.owned(piece))
	}
	return Blocked, fmt.Sprintf("the way is blocked by %s on %s", e.owned(piece), name)
}
