package study

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
	"unique"

	"github.com/roka-games/roka/internal/core"
)

// maxChoices is more legal moves than any position has, and keeps their sum over
// a game far from overflow.
const maxChoices = 1 << 24

// Reader gathers the CSV files of one match. Its zero is ready for use.
type Reader struct {
	study *Study
	// match is the description that every row must have, and origin where it
	// was first seen.
	match  string
	origin place
	seen   map[fixture]place
}

// place is a line of a file.
type place struct {
	file *string
	line int
}

func (p place) String() string { return fmt.Sprintf("%s:%d", *p.file, p.line) }

// Study returns the games that have been read, or nil if there are none.
func (r *Reader) Study() *Study { return r.study }

// Read adds the games of a file. It refuses one that is of another match, or
// that holds a game again. After an error the reader is of no further use.
func (r *Reader) Read(file string, content io.Reader) error {
	sheet, err := openSheet(content)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	for {
		row, err := sheet.next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		at := place{&file, sheet.line}
		if err == nil {
			err = r.add(row, at)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", at, err)
		}
	}
}

func (r *Reader) add(row *row, at place) error {
	if err := checkFormat(row.text("format")); err != nil {
		return err
	}
	if err := r.join(row.text("match"), at); err != nil {
		return err
	}
	game, err := r.study.parse(row)
	if err != nil {
		return err
	}
	f := fixture{game.entry, game.number}
	if first, again := r.seen[f]; again {
		return fmt.Errorf("game %d of %s is there twice: it is also at %s", game.number, r.study.entries[game.entry], first)
	}
	r.seen[f], r.study.records = at, append(r.study.records, game)
	return nil
}

func checkFormat(format string) error {
	digits, ours := strings.CutPrefix(format, formatName)
	switch version, err := strconv.Atoi(digits); {
	case !ours || err != nil || version < 1:
		return fmt.Errorf("format must be %s%d, not %.40q", formatName, formatVersion, format)
	case version > formatVersion:
		return fmt.Errorf("the format %s is of a later roka; this one reads %s%d", format, formatName, formatVersion)
	}
	return nil
}

// join checks that a row is of the same match as all before it.
func (r *Reader) join(match string, at place) error {
	if r.study != nil && match == r.match {
		return nil
	}
	s, err := described(match)
	if err != nil {
		return err
	}
	if r.study == nil {
		*r = Reader{study: s, match: match, origin: at, seen: map[fixture]place{}}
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

func (s *Study) parse(row *row) (record, error) {
	r := record{
		entry:   int(row.number("entry", 1, int64(len(s.entries)))) - 1,
		number:  int(row.number("number", 1, int64(s.terms.Games))),
		plies:   int(row.number("plies", 0, int64(s.terms.MaxPlies))),
		ending:  ending(row.oneOf("result", endingNames)),
		reason:  unique.Make(row.text("reason")).Value(), // A part of the row would keep all of it in memory.
		opening: strings.Clone(row.text("opening")),
		trace:   row.trace(),
	}
	r.choices = row.number("choices", int64(r.plies), int64(r.plies)*maxChoices)
	if row.err != nil {
		return record{}, row.err
	}
	if err := s.enter(r.entry, row); err != nil {
		return record{}, err
	}
	if r.ending == won {
		r.winner = row.oneOf("winner", s.entries[r.entry].Sides)
	} else if row.text("winner") != "" {
		row.refuse("winner", "empty unless the result is win")
	}
	if (r.reason == "") != (r.ending == unfinished) {
		row.refuse("reason", "given for a finished game, and for no other")
	}
	return r, row.err
}

// enter notes what an entry is, or checks it against its earlier rows. The name of
// its game may differ, as a file's path does between machines.
func (s *Study) enter(index int, row *row) error {
	entry := Entry{Game: row.text("game"), Sides: row.list("sides")}
	for _, text := range row.list("settings") {
		name, value, _ := strings.Cut(text, "=")
		entry.Settings = append(entry.Settings, Setting{name, value})
	}
	known := &s.entries[index]
	switch n := len(entry.Sides); {
	case n != len(s.terms.Players) || n > core.MaxPlayers || len(slices.Compact(slices.Sorted(slices.Values(entry.Sides)))) < n:
		row.refuse("sides", "a different name for each player, with semicolons between them")
	case known.Sides == nil:
		*known = entry
	case !slices.Equal(known.Sides, entry.Sides) || !slices.Equal(known.Settings, entry.Settings):
		return fmt.Errorf("the sides or settings of entry %d are not those of its earlier rows", index+1)
	}
	return row.err
}

// row reads the cells of one game by their columns, and keeps its first error.
type row struct {
	cells   []string
	columns map[string]int
	err     error
}

func (r *row) refuse(column, wanted string) {
	if r.err == nil {
		r.err = fmt.Errorf("%s must be %s, but it is %.40q", column, wanted, r.cells[r.columns[column]])
	}
}

func (r *row) text(column string) string {
	cell := r.cells[r.columns[column]]
	if !utf8.ValidString(cell) {
		r.refuse(column, "in UTF-8")
	}
	return strings.TrimPrefix(strings.TrimSpace(cell), "'")
}

func (r *row) list(column string) (items []string) {
	for item := range strings.SplitSeq(r.text(column), ";") {
		item = strings.TrimSpace(item)
		if item != "" {
			items = append(items, item)
		}
	}
	return items
}

func (r *row) number(column string, least, most int64) int64 {
	n, err := strconv.ParseInt(strings.TrimSuffix(r.text(column), ".0"), 10, 64)
	if err != nil || n < least || n > most {
		r.refuse(column, fmt.Sprintf("a whole number from %d to %d, in plain digits", least, most))
	}
	return n
}

func (r *row) oneOf(column string, words []string) int {
	i := slices.Index(words, r.text(column))
	if i < 0 {
		r.refuse(column, "one of "+strings.Join(words, ", "))
	}
	return i
}

func (r *row) trace() uint64 {
	digits, marked := strings.CutPrefix(r.text("trace"), "t")
	trace, err := strconv.ParseUint(digits, 16, 64)
	if !marked || err != nil {
		r.refuse("trace", "t and 16 hexadecimal digits")
	}
	return trace
}
