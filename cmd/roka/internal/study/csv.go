package study

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/printable"
)

// format is in every row of a file, with the version after it. A reader refuses
// a later version, and passes over columns that it does not know.
const (
	formatName    = "roka-match-"
	formatVersion = 1
)

// columns head a file. No number in one is too long for a spreadsheet, and no
// text looks like a number or a date, so a file survives being saved by one.
var columns = []string{
	"game", "settings", "number", "result", "winner", "winning_player", "reason", "plies", "choices",
	"sides", "players", "opening", "trace", "entry", "match", "format",
}

var endingNames = []string{won: "win", drawn: "draw", lost: "loss", unfinished: "unfinished"}

// formulaStarts are the characters that make a spreadsheet run a cell, and the
// apostrophe that is put before them to prevent it.
const formulaStarts = "=+-@\t'"

// WriteCSV writes a row for each game, in the order of entries and numbers.
func (s *Results) WriteCSV(w io.Writer) error {
	slices.SortFunc(s.games, gameResult.compare)
	rows, match := csv.NewWriter(w), s.describe()
	if err := rows.Write(columns); err != nil {
		return err
	}
	for _, r := range s.games {
		if err := rows.Write(append(s.row(r), match, formatName+strconv.Itoa(formatVersion))); err != nil {
			return err
		}
	}
	rows.Flush()
	return rows.Error()
}

// row returns the columns that differ between games.
func (s *Results) row(r gameResult) []string {
	entry := s.entries[r.entry]
	players := make([]string, len(entry.Sides))
	for side := range players {
		players[side] = s.options.playerName(s.options.playerAt(side, r.number))
	}
	winner, winningPlayer := "", ""
	if r.ending == won {
		winner, winningPlayer = entry.Sides[r.winner], players[r.winner]
	}
	row := []string{
		entry.Game, joinSettings(entry.Settings, "; "), strconv.Itoa(r.number), endingNames[r.ending], winner, winningPlayer,
		r.reason, strconv.Itoa(r.plies), strconv.FormatInt(r.choices, 10), strings.Join(entry.Sides, "; "),
		strings.Join(players, "; "), r.opening, fmt.Sprintf("t%016x", r.moveHash), strconv.Itoa(r.entry + 1),
	}
	for i, cell := range row {
		row[i] = printable.Text(cell)
		if strings.IndexAny(row[i], formulaStarts) == 0 {
			row[i] = "'" + row[i]
		}
	}
	return row
}

// descriptionFormat is the layout of the column "match", which holds all that two
// files must share to be of one match.
const descriptionFormat = "players=%s games=%d seed=%d max-plies=%d opening=%d swap=%t entries=%d rules=%s roka=%s"

func (s *Results) describe() string {
	t := s.options
	return fmt.Sprintf(descriptionFormat, strings.Join(t.Players, "/"), t.Games, t.Seed, t.MaxPlies, t.Opening, t.Swap, len(s.entries), s.rules, s.version)
}

// parseDescription returns the results, with no games, that a description is of.
func parseDescription(text string) (*Results, error) {
	var s Results
	var players string
	var entries int
	t := &s.options
	_, err := fmt.Sscanf(text, descriptionFormat, &players, &t.Games, &t.Seed, &t.MaxPlies, &t.Opening, &t.Swap, &entries, &s.rules, &s.version)
	t.Players, s.planned = strings.Split(players, "/"), t.Games
	if err == nil && inRange(entries, 1, MaxEntries) && inRange(t.Games, 1, MaxGames/entries) && inRange(t.MaxPlies, 1, MaxPlies) {
		s.entries = make([]Entry, entries)
		if s.describe() == text {
			return &s, nil
		}
	}
	return nil, fmt.Errorf("the column match is not as roka wrote it: %.200q", text)
}

func inRange(n, least, most int) bool { return least <= n && n <= most }
