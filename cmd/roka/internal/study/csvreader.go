package study

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// maxRowBytes is far more than a row takes with the longest opening.
	maxRowBytes = 1 << 20
	// maxTitleLines is how much a spreadsheet or its user may put above the header.
	maxTitleLines = 20
	// separators are those that spreadsheets save with.
	separators = ",;\t|"
)

// derivedColumns follow from the others, and are not read.
var derivedColumns = []string{"winning_player", "players"}

// laterColumns are missing from the files of earlier releases.
var laterColumns = []string{"rolls", "first_move", "weights", "thinking", "forfeit"}

// csvReader reads the rows of a file as roka wrote it, or as a spreadsheet saved it
// again: in UTF-16, with another separator, or with rows and columns moved.
type csvReader struct {
	rows    *csv.Reader
	source  *rowLimit
	header  []string
	columns map[string]int
	// above counts the lines before the first row, and line is that of the last.
	above, line int
}

func newCSVReader(content io.Reader) (*csvReader, error) {
	c := &csvReader{source: &rowLimit{Reader: transform.NewReader(content, unicode.BOMOverride(transform.Nop))}}
	lines := bufio.NewReader(c.source)
	for c.above < maxTitleLines {
		line, err := lines.ReadBytes('\n')
		c.above++
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, err
		}
		if utf8.Valid(line) && bytes.ContainsRune(bytes.TrimSpace(line), '\r') {
			return nil, errors.New("its lines end in a carriage return alone; save it again as CSV UTF-8")
		}
		for _, separator := range separators {
			header, _ := newRows(bytes.NewReader(line), separator).Read() // What is not CSV is not the header.
			c.header = normalise(header)
			if slices.Contains(c.header, "match") || slices.Contains(c.header, "trace") {
				c.rows = newRows(lines, separator)
				return c, c.findColumns()
			}
		}
	}
	return nil, errors.New("this is not a file from 'roka match --csv': it lacks the row that names the columns")
}

func newRows(content io.Reader, separator rune) *csv.Reader {
	rows := csv.NewReader(content)
	rows.Comma, rows.FieldsPerRecord, rows.TrimLeadingSpace = separator, -1, separator != '\t'
	return rows
}

func normalise(cells []string) []string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = strings.ReplaceAll(strings.ToLower(strings.Trim(cell, " \u00a0\ufeff")), " ", "_")
	}
	return names
}

func (c *csvReader) findColumns() error {
	c.columns = map[string]int{}
	for _, name := range columns {
		switch i := slices.Index(c.header, name); {
		case slices.Contains(derivedColumns, name), i < 0 && slices.Contains(laterColumns, name):
		case i < 0:
			return fmt.Errorf("the column %s is missing", name)
		case slices.Contains(c.header[i+1:], name):
			return fmt.Errorf("two columns are called %s", name)
		default:
			c.columns[name] = i
		}
	}
	return nil
}

// next returns a row, or io.EOF. It passes over empty rows, and over the header
// where it comes again in files that were joined.
func (c *csvReader) next() (*csvRow, error) {
	for {
		c.source.taken = 0
		cells, err := c.rows.Read()
		if malformed, ok := errors.AsType[*csv.ParseError](err); ok {
			c.line = c.above + malformed.StartLine
			return nil, malformed.Err
		} else if err != nil {
			c.line = max(c.line, c.above) + 1
			return nil, err
		}
		line, _ := c.rows.FieldPos(0)
		c.line = c.above + line
		if slices.ContainsFunc(cells, filled) && !slices.Equal(normalise(cells), c.header) {
			return &csvRow{cells: cells, columns: c.columns}, c.checkWidth(cells)
		}
	}
}

func filled(cell string) bool { return strings.TrimSpace(cell) != "" }

func (c *csvReader) checkWidth(cells []string) error {
	for _, i := range c.columns {
		if i >= len(cells) {
			return fmt.Errorf("the row is cut short: it has %d of %d columns", len(cells), len(c.header))
		}
	}
	return nil
}

// rowLimit fails once too much has been read since taken was last cleared.
type rowLimit struct {
	io.Reader
	taken int
}

func (r *rowLimit) Read(buffer []byte) (int, error) {
	if r.taken > maxRowBytes {
		return 0, fmt.Errorf("a row is longer than the limit of %d bytes", maxRowBytes)
	}
	n, err := r.Reader.Read(buffer)
	r.taken += n
	return n, err
}
