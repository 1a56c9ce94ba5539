package plan

import (
	"slices"
	"strconv"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// Ways with different labels are different moves, whatever else they do.

// labels are those with which every way of doing an action begins.
type labels struct {
	// first has a name in quotes, a number, or anyNumber for each.
	first []string
	// complete says that no way has more.
	complete bool
}

const anyNumber = "?"

func labelsOf(action core.Action) (l labels) {
	for _, step := range core.Flatten(action) {
		label, isLabel := step.(core.Label)
		switch n, isLiteral := label.Number.(core.Literal); {
		case isLiteral:
			l.first = append(l.first, strconv.Itoa(int(n)))
		case isLabel && label.Number == nil:
			l.first = append(l.first, strconv.Quote(label.Name))
		case isLabel, core.Is[core.Pick](step) && alwaysLabels(step):
			l.first = append(l.first, anyNumber)
		case has(step, core.WritesLabel):
			return l
		}
	}
	l.complete = true
	return l
}

// conflict reports whether two actions have a different label in the same place.
func (l labels) conflict(other labels) bool {
	for i := range min(len(l.first), len(other.first)) {
		a, b := l.first[i], other.first[i]
		if a != b && (a != anyNumber && b != anyNumber || a[0] == '"' || b[0] == '"') {
			return true
		}
	}
	return false
}

// differ reports whether two actions never have the same labels.
func (l labels) differ(other labels) bool {
	return l.conflict(other) || l.complete && len(l.first) < len(other.first) || other.complete && len(other.first) < len(l.first)
}

// alwaysLabels reports whether every way of doing an action has a label.
func alwaysLabels(action core.Action) bool {
	switch a := action.(type) {
	case core.Label:
		return true
	case core.Pick:
		return a.Labels
	case core.Sequence:
		return slices.ContainsFunc(a.Steps, alwaysLabels)
	case core.Choice:
		return all(a.Options, alwaysLabels)
	default:
		return false
	}
}

// labelledWays bounds the ways of doing an action if no two have the same labels, and
// otherwise returns zero. An action with at most one way needs no label. If it gives the
// move's last label, so may one option of a choice.
func labelledWays(prog *core.Program, action core.Action, last bool) (ways int) {
	of := func(action core.Action) int { return labelledWays(prog, action, last) }
	switch a := action.(type) {
	case core.Sequence:
		ways = 1
		for _, step := range slices.Backward(a.Steps) {
			ways, last = min(ways*of(step), engine.MaxMoves), last && !has(step, core.WritesLabel)
		}
		return ways
	case core.If:
		return of(a.Then)
	case core.Else:
		first, second := of(a.First), of(a.Second)
		return max(first, second) * min(first, second, 1)
	case core.Times:
		return oneIf(of(a.Body) == 1)
	case core.Choice:
		var seen []labels
		for _, option := range a.Options {
			l, n := labelsOf(option), of(option)
			if n == 0 || len(seen) > maxCompared || !all(seen, func(other labels) bool { return l.conflict(other) || last && l.differ(other) }) {
				return 0
			}
			seen, ways = append(seen, l), min(ways+n, engine.MaxMoves)
		}
		return ways
	case core.Pick:
		if atMostOneCell(prog.Board, a.From) {
			return 1
		}
		return oneIf(a.Labels) * max(1, BoundOf(prog, prog.Board.All(), a.From).Anywhere().Count())
	case core.Face:
		return oneIf(everyHeading(prog.Board, a.Dirs, func(dirs []core.Dir) bool { return len(dirs) <= 1 }))
	case core.Go:
		return oneIf(neverBranch(prog.Board, a.Dirs))
	default:
		return oneIf(branches(a) == nil && !has(a, core.MayFork))
	}
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// everyHeading reports whether some directions pass a test, whatever the heading.
func everyHeading(board *core.Board, dirs core.Directions, test func([]core.Dir) bool) bool {
	for heading := range core.Dir(len(board.Directions) * oneIf(dirs.Effects().Has(core.ReadsHeading))) {
		if !test(dirs.Resolve(board, heading)) {
			return false
		}
	}
	return test(dirs.Resolve(board, core.NoDir))
}

// neverBranch reports whether some directions have at most one link from any cell.
func neverBranch(board *core.Board, of core.Directions) bool {
	return everyHeading(board, of, func(dirs []core.Dir) bool {
		for cell := range board.Points {
			links := 0
			for _, dir := range dirs {
				links += len(board.Directions[dir].Links[cell])
			}
			if links > 1 {
				return false
			}
		}
		return true
	})
}

// atMostOneCell reports whether a set never has two cells. It errs towards false.
func atMostOneCell(board *core.Board, set core.Set) bool {
	if beside, ok := set.(core.Beside); ok {
		return atMostOneCell(board, beside.Of) && neverBranch(board, beside.Dirs)
	}
	return core.Is[core.Here](set) || core.Is[core.Origin](set)
}

// AtMostOneWay reports whether an action never has two ways. It errs towards false.
func AtMostOneWay(prog *core.Program, action core.Action) bool {
	return labelledWays(prog, action, false) == 1
}

// findFixed sets Line.Fixed for the lines of a level.
func (p *planner) findFixed(lines []*Line, player core.PlayerID) {
	for _, line := range lines {
		unbanned := line.Line.Weight > 0 || len(p.prog.Players[player].Bans) == 0
		if line.Piece == core.NoPiece && unbanned && line.labels.first != nil && line.body != nil && all(line.body, Deterministic) &&
			all(lines, func(other *Line) bool { return other == line || line.labels.differ(other.labels) }) {
			line.Fixed = line.body
		}
	}
}
