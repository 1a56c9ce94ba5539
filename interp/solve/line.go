package solve

import (
	"context"
	"slices"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search/value"
)

const (
	// maxLine is more than anybody will read.
	maxLine = 10_000
	// maxEndlessLine is how much is shown of play that need not end.
	maxEndlessLine = 200
)

// line returns best play, from the move at an index that leads to a value. It is cut
// short if the context ends.
func (j *job) line(ctx context.Context, o oracle, index int, v value.Value) (line []interp.Move, err error) {
	defer j.rewind(j.machine.Plies())
	for index >= 0 && err == nil && len(line) < maxLine {
		line = append(line, j.state.Moves()[index])
		if err := j.state.Play(line[len(line)-1]); err != nil {
			return nil, err
		}
		if ctx.Err() != nil || j.machine.Result().Over || v.Plies == value.NoDistance || v.Plies == value.Endless && j.shownEnough(len(line)) {
			break
		}
		index, v, err = j.optimalMove(o, v)
	}
	return line, err
}

// shownEnough reports whether a line of endless play has shown enough.
func (j *job) shownEnough(length int) bool {
	return length >= maxEndlessLine || !j.rules.Ends() && j.machine.Repetitions() > 1
}

// rewind takes moves back until some number are left.
func (j *job) rewind(plies int) {
	for j.machine.Plies() > plies {
		j.machine.Undo()
	}
}

// optimalMove finds a move that keeps the value of the machine's position, and returns its
// index and the value after it. The index is -1 if the oracle knows of none.
func (j *job) optimalMove(o oracle, v value.Value) (index int, _ value.Value, _ error) {
	moves, expected := j.machine.AppendMoves(nil), v.Later()
	order := slices.Clone(moves)
	if v.Plies == value.Endless {
		j.sortByRepetitions(order)
	}
	index, end := -1, value.Value{Winner: v.Winner}
	for _, move := range order {
		next, known, err := j.valueAfter(o, move, expected)
		switch {
		case err != nil || !known:
			return -1, next, err
		case next == expected || v.Plies == value.Endless && next.Winner == v.Winner:
			return slices.Index(moves, move), next, nil
		case next == end:
			index = slices.Index(moves, move) // A repetition may leave no longer way.
		}
	}
	return index, end, nil
}

// sortByRepetitions sorts moves so that endless play soon comes to a repetition.
func (j *job) sortByRepetitions(moves []engine.Move) {
	repetitions := map[engine.Move]int{}
	for _, move := range moves {
		if j.machine.Play(move) == nil { // A rule that fails is reported when the move is valued.
			repetitions[move] = j.machine.Repetitions()
			j.machine.Undo()
		}
	}
	slices.SortStableFunc(moves, func(a, b engine.Move) int { return repetitions[b] - repetitions[a] })
}

// publishLine turns a line of the machine's moves into the state's.
func (j *job) publishLine(moves []engine.Move) (line []interp.Move, _ error) {
	defer j.rewind(j.machine.Plies())
	for _, move := range moves {
		line = append(line, j.state.Moves()[slices.Index(j.machine.AppendMoves(nil), move)])
		if err := j.machine.Play(move); err != nil {
			return nil, err
		}
	}
	return line, nil
}
