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
func (res *Results) WriteCSV(w io.Writer) error {
	slices.SortFunc(res.games, gameResult.compare)
	rows, match := csv.NewWriter(w), res.describe()
	_ = rows.Write(columns) // Error gives the first failure of any write.
	for _, r := range res.games {
		_ = rows.Write(append(res.row(r), match, formatName+strconv.Itoa(formatVersion)))
	}
	rows.Flush()
	return rows.Error()
}

// row returns the columns that differ between games.
func (res *Results) row(r gameResult) []string {
	entry := res.entries[r.entry]
	players := make([]string, len(entry.Sides))
	for side := range players {
		players[side] = res.options.playerName(res.options.playerAt(side, r.number))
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

func (res *Results) describe() string {
	o := res.options
	return fmt.Sprintf(descriptionFormat, strings.Join(o.Players, "/"), o.Games, o.Seed, o.MaxPlies, o.Opening, o.Swap, len(res.entries), res.rules, res.version)
}

// parseDescription returns the results, with no games, that a description is of.
func parseDescription(text string) (*Results, error) {
	var res Results
	var players string
	var entries int
	o := &res.options
	_, err := fmt.Sscanf(text, descriptionFormat, &players, &o.Games, &o.Seed, &o.MaxPlies, &o.Opening, &o.Swap, &entries, &res.rules, &res.version)
	o.Players, res.planned = strings.Split(players, "/"), o.Games
	if err == nil && inRange(entries, 1, MaxEntries) && inRange(o.Games, 1, MaxGames/entries) && inRange(o.MaxPlies, 1, MaxPlies) {
		res.entries = make([]Entry, entries)
		if res.describe() == text {
			return &res, nil
		}
	}
	return nil, fmt.Errorf("the column match is not as roka wrote it: %.200q", text)
}

func inRange(n, least, most int) bool { return least <= n && n <= most }
