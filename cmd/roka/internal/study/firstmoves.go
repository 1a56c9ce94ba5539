package study

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp"
)

// speller writes first moves. Spelling one can take longer than a random game, so it
// keeps each text, and each start, which knows the spelling of its own moves.
type speller struct {
	starts []*interp.State
	texts  map[string]string
}

func newSpeller(entries []CompiledEntry) speller {
	return speller{xslices.Map(entries, func(c CompiledEntry) *interp.State { return c.Start.Clone() }), map[string]string{}}
}

// spell returns the text of some rolls and a move. Of very many rolls it gives the last.
func (s speller) spell(entry int, line []uint32) string {
	key := fmt.Sprint(entry, line)
	if text, known := s.texts[key]; known || len(line) == 0 {
		return text
	}
	state, last := s.starts[entry], len(line)-1
	var texts []string
	if last > 0 {
		texts, state = replay(state, line[:last])
	}
	texts = append(texts[max(0, last-maxOpeningPlies):], state.MoveText(state.Moves()[line[last]]))
	s.texts[key] = strings.Join(texts, " ")
	return s.texts[key]
}

// ByFirstMove has the reports also give the results after each first move.
func (res *Results) ByFirstMove() error {
	if slices.ContainsFunc(res.games, func(r gameResult) bool { return r.firstMove == "" && r.plies > r.rolls }) {
		return errors.New("the first moves are not recorded; a file of an earlier roka lacks them, so play the match again")
	}
	res.byFirstMove = true
	return nil
}

// splitByFirstMove sums up the games of an entry for each first move, the commonest first.
func splitByFirstMove(options Options, entry Entry, results []gameResult) (rows []entryStats) {
	games := map[string][]gameResult{}
	for _, r := range results {
		if r.firstMove != "" {
			games[r.firstMove] = append(games[r.firstMove], r)
		}
	}
	options.Swap = false // A move is judged by how its side fares.
	for _, move := range slices.SortedFunc(maps.Keys(games), func(a, b string) int {
		return cmp.Or(len(games[b])-len(games[a]), strings.Compare(a, b))
	}) {
		row := newEntryStats(options, entry, games[move])
		row.label = move
		rows = append(rows, row)
	}
	return rows
}

// firstMoveRows has those of every entry, labelled for one table.
func firstMoveRows(all []entryStats) (rows []entryStats) {
	for _, e := range all {
		for _, row := range e.firstMoves {
			if len(all) > 1 {
				row.label = e.label + " " + row.label
			}
			rows = append(rows, row)
		}
	}
	return rows
}
