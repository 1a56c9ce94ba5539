package study

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
	"unique"

	"github.com/roka-games/roka/internal/core"
)

// maxChoices is more legal moves than any position has, and keeps their sum over
// a game far from overflow.
const maxChoices = 1 << 24

// Reader gathers the CSV files of one match. Its zero is ready for use.
type Reader struct {
	results *Results
	// match is the description that every row must have, and origin where it
	// was first seen.
	match  string
	origin filePos
	seen   map[gameID]filePos
}

// filePos is a line of a file.
type filePos struct {
	file *string
	line int
}

func (p filePos) String() string { return fmt.Sprintf("%s:%d", *p.file, p.line) }

// Results returns the games that have been read, or nil if there are none.
func (r *Reader) Results() *Results { return r.results }

// Overlap counts the games that two readers both have, by entry and number, and reports
// whether they are of one match.
func (r *Reader) Overlap(other *Reader) (games int, sameMatch bool) {
	for id := range other.seen {
		if _, both := r.seen[id]; both {
			games++
		}
	}
	return games, r.match == other.match
}

// IsCSV reports whether a file has the header that [Results.WriteCSV] writes.
func IsCSV(content io.Reader) bool {
	_, err := newCSVReader(content)
	return err == nil
}

// Read adds the games of a file. It refuses one that is of another match, or
// that holds a game again. After an error the reader is of no further use.
func (r *Reader) Read(file string, content io.Reader) error {
	rows, err := newCSVReader(content)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	for {
		row, err := rows.next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		at := filePos{&file, rows.line}
		if err == nil {
			err = r.add(row, at)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", at, err)
		}
	}
}

func (r *Reader) add(row *csvRow, at filePos) error {
	version, err := parseFormat(row.text("format"))
	if err != nil {
		return err
	}
	match := row.text("match")
	if version == 1 {
		match += sinceVersion1
	}
	if err := r.checkSameMatch(match, at); err != nil {
		return err
	}
	game, err := r.results.parse(row)
	if err != nil {
		return err
	}
	id := gameID{game.entry, game.number}
	if first, again := r.seen[id]; again {
		return fmt.Errorf("game %d of %s is there twice: it is also at %s", game.number, r.results.entries[game.entry], first)
	}
	r.seen[id], r.results.games = at, append(r.results.games, game)
	return nil
}

func parseFormat(format string) (version int, err error) {
	digits, ours := strings.CutPrefix(format, formatName)
	switch version, err = strconv.Atoi(digits); {
	case !ours || err != nil || version < 1:
		return 0, fmt.Errorf("format must be %s%d, not %.40q", formatName, formatVersion, format)
	case version > formatVersion:
		return 0, fmt.Errorf("the format %s is of a later roka; this one reads %s%d", format, formatName, formatVersion)
	}
	return version, nil
}

// checkSameMatch checks that a row is of the same match as all before it.
func (r *Reader) checkSameMatch(match string, at filePos) error {
	if r.results != nil && match == r.match {
		return nil
	}
	res, err := parseDescription(match)
	if err != nil {
		return err
	}
	if r.results == nil {
		*r = Reader{results: res, match: match, origin: at, seen: map[gameID]filePos{}}
		return nil
	}
	ours, theirs := strings.Fields(r.match), strings.Fields(match)
	i := 0
	for ours[i] == theirs[i] { // Descriptions have as many parts, and these differ.
		i++
	}
	difference := fmt.Sprintf("it has %s, not %s", theirs[i], ours[i])
	if strings.HasPrefix(ours[i], "rules=") || strings.HasPrefix(ours[i], "entries=") {
		difference = "it has other rules, settings or start positions"
	}
	return fmt.Errorf("this is not of the same match as %s: %s", r.origin, difference)
}

func (res *Results) parse(row *csvRow) (gameResult, error) {
	r := gameResult{
		entry:     int(row.number("entry", 1, int64(len(res.entries)))) - 1,
		number:    int(row.number("number", 1, int64(res.options.Games))),
		plies:     int(row.number("plies", 0, int64(res.options.MaxPlies))),
		ending:    ending(row.oneOf("result", endingNames)),
		reason:    unique.Make(row.text("reason")).Value(), // A part of the row would keep all of it in memory.
		opening:   strings.Clone(row.text("opening")),
		moveHash:  row.moveHash(),
		firstMove: unique.Make(row.marked("first_move", firstMoveMark)).Value(),
		forfeit:   strings.Clone(row.text("forfeit")),
		thinking:  row.thinking(len(res.options.Players)),
	}
	if _, ok := row.columns["rolls"]; ok {
		r.rolls = int(row.number("rolls", 0, int64(r.plies)))
	}
	decisions := int64(r.plies - r.rolls)
	r.choices = row.number("choices", decisions, decisions*maxChoices)
	if row.err != nil {
		return gameResult{}, row.err
	}
	if err := res.setEntry(r.entry, row); err != nil {
		return gameResult{}, err
	}
	if r.ending == won {
		r.winner = row.oneOf("winner", res.entries[r.entry].Sides)
	} else if row.text("winner") != "" {
		row.fail("winner", "empty unless the result is win")
	}
	if (r.reason == "") != (r.ending == unfinished) {
		row.fail("reason", "given for a finished game, and for no other")
	}
	return r, row.err
}

// setEntry notes what an entry is, or checks it against its earlier rows. The name of
// its game may differ, as a file's path does between machines.
func (res *Results) setEntry(index int, row *csvRow) error {
	entry := Entry{Game: row.text("game"), Sides: row.list("sides"), WeightsID: row.marked("weights", weightsMark)}
	for _, text := range row.list("settings") {
		name, value, _ := strings.Cut(text, "=")
		entry.Settings = append(entry.Settings, Setting{name, value})
	}
	known := &res.entries[index]
	switch n := len(entry.Sides); {
	case n != len(res.options.Players) || n > core.MaxPlayers || len(slices.Compact(slices.Sorted(slices.Values(entry.Sides)))) < n:
		row.fail("sides", "a different name for each player, with semicolons between them")
	case row.err != nil:
	case known.Sides == nil:
		*known = entry
	case !slices.Equal(known.Sides, entry.Sides) || !slices.Equal(known.Settings, entry.Settings):
		return fmt.Errorf("the sides or settings of entry %d are not those of its earlier rows", index+1)
	case known.WeightsID != entry.WeightsID:
		return fmt.Errorf("this game of %s was played with the weights %q, and the earlier ones with %q", entry, entry.WeightsID, known.WeightsID)
	}
	return row.err
}

// csvRow reads the cells of one game by their columns, and keeps its first error.
type csvRow struct {
	cells   []string
	columns map[string]int
	err     error
}

func (r *csvRow) fail(column, wanted string) {
	if r.err == nil {
		r.err = fmt.Errorf("%s must be %s, but it is %.40q", column, wanted, r.cells[r.columns[column]])
	}
}

// text is empty for a column that is missing.
func (r *csvRow) text(column string) string {
	i, ok := r.columns[column]
	if !ok {
		return ""
	}
	cell := r.cells[i]
	if !utf8.ValidString(cell) {
		r.fail(column, "in UTF-8")
	}
	return strings.TrimPrefix(strings.TrimSpace(cell), "'")
}

func (r *csvRow) list(column string) (items []string) {
	for item := range strings.SplitSeq(r.text(column), ";") {
		item = strings.TrimSpace(item)
		if item != "" {
			items = append(items, item)
		}
	}
	return items
}

func (r *csvRow) number(column string, least, most int64) int64 {
	n, err := strconv.ParseInt(strings.TrimSuffix(r.text(column), ".0"), 10, 64)
	if err != nil || n < least || n > most {
		r.fail(column, fmt.Sprintf("a whole number from %d to %d, in plain digits", least, most))
	}
	return n
}

func (r *csvRow) oneOf(column string, words []string) int {
	i := slices.Index(words, r.text(column))
	if i < 0 {
		r.fail(column, "one of "+strings.Join(words, ", "))
	}
	return i
}

func (r *csvRow) marked(column, mark string) string {
	text, ok := strings.CutPrefix(r.text(column), mark)
	if !ok && text != "" {
		r.fail(column, fmt.Sprintf("empty, or begin with %q", mark))
	}
	return text
}

func (r *csvRow) thinking(sides int) (all []thinking) {
	items := r.list("thinking")
	for _, item := range items {
		var t thinking
		_, _ = fmt.Sscanf(item, thinkingFormat, &t.time, &t.moves) // It must write back as it was.
		t.time *= time.Microsecond
		if t.cell() != item || t.time < 0 || !inRange(t.moves, 0, MaxPlies) || len(items) != sides {
			r.fail("thinking", "empty, or as in 1500 us / 3 for each side, with semicolons between them")
		}
		all = append(all, t)
	}
	return all
}

func (r *csvRow) moveHash() uint64 {
	digits, marked := strings.CutPrefix(r.text("trace"), "t")
	trace, err := strconv.ParseUint(digits, 16, 64)
	if !marked || err != nil {
		r.fail("trace", "t and 16 hexadecimal digits")
	}
	return trace
}
