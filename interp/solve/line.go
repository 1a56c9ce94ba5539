package solve

import (
	"slices"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search/value"
)

const (
	// longestLine is more than anybody will read.
	longestLine = 10_000
	// longestEndlessLine is how much is shown of play that need not end.
	longestEndlessLine = 200
)

// line returns best play, from the move at an index that leads to a value.
func (q *question) line(o oracle, index int, v value.Value) (line []interp.Move, err error) {
	defer q.rewind(q.machine.Plies())
	for index >= 0 && err == nil && len(line) < longestLine {
		line = append(line, q.state.Moves()[index])
		if err := q.state.Play(line[len(line)-1]); err != nil {
			return nil, err
		}
		if q.machine.Result().Over || v.Plies == value.Untold || v.Plies == value.Endless && q.goesRound(len(line)) {
			break
		}
		index, v, err = q.keep(o, v)
	}
	return line, err
}

// goesRound reports whether a line of endless play has shown enough.
func (q *question) goesRound(length int) bool {
	return length >= longestEndlessLine || !q.terms.Ends() && q.machine.Repetitions() > 1
}

// rewind takes moves back until some number are left.
func (q *question) rewind(plies int) {
	for q.machine.Plies() > plies {
		q.machine.Undo()
	}
}

// keep finds a move that keeps the value of the machine's position, and returns its
// index and the value after it. The index is -1 if the oracle knows of none.
func (q *question) keep(o oracle, v value.Value) (index int, next value.Value, err error) {
	moves, expected := q.machine.AppendMoves(nil), v.Later()
	order := slices.Clone(moves)
	if v.Plies == value.Endless {
		q.repeatersFirst(order)
	}
	index, end := -1, value.Value{Winner: v.Winner}
	for _, move := range order {
		switch next, _, err = q.after(o, move, expected); {
		case err != nil:
			return -1, next, err
		case next == expected || v.Plies == value.Endless && next.Winner == v.Winner:
			return slices.Index(moves, move), next, nil
		case next == end:
			index = slices.Index(moves, move) // A repetition may leave no longer way.
		}
	}
	return index, end, nil
}

// repeatersFirst sorts moves so that endless play soon comes to a repetition.
func (q *question) repeatersFirst(moves []engine.Move) {
	repetitions := map[engine.Move]int{}
	for _, move := range moves {
		if q.machine.Play(move) == nil { // A rule that fails is reported when the move is valued.
			repetitions[move] = q.machine.Repetitions()
			q.machine.Undo()
		}
	}
	slices.SortStableFunc(moves, func(a, b engine.Move) int { return repetitions[b] - repetitions[a] })
}

// publishLine turns a line of the machine's moves into the state's.
func (q *question) publishLine(moves []engine.Move) (line []interp.Move, _ error) {
	defer q.rewind(q.machine.Plies())
	for _, move := range moves {
		line = append(line, q.state.Moves()[slices.Index(q.machine.AppendMoves(nil), move)])
		if err := q.machine.Play(move); err != nil {
			return nil, err
		}
	}
	return line, nil
}
