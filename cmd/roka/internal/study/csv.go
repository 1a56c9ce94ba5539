package study

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/internal/xslices"
)

// format is in every row of a file, with the version after it. A reader refuses
// a later version, and passes over columns that it does not know.
const (
	formatName    = "roka-match-"
	formatVersion = 2
)

// columns head a file. No number in one is too long for a spreadsheet, and no
// text looks like a number or a date, so a file survives being saved by one.
var columns = []string{
	"game", "settings", "number", "result", "winner", "winning_player", "reason", "plies", "choices",
	"sides", "players", "opening", "trace", "entry", "rolls",
	"first_move", "weights", "thinking", "forfeit", "match", "format",
}

// These go before a move such as 3 or 11-15, and an ID such as 12e45678, to keep them text.
const (
	firstMoveMark = "move "
	weightsMark   = "w"
)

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
	options, players := res.options, make([]string, len(entry.Sides))
	options.Players = entry.Players(options)
	for side := range players {
		players[side] = options.playerName(options.playerAt(side, r.number))
	}
	winner, winningPlayer := "", ""
	if r.ending == won {
		winner, winningPlayer = entry.Sides[r.winner], players[r.winner]
	}
	row := []string{
		entry.Game, joinSettings(entry.Settings, "; "), strconv.Itoa(r.number), endingNames[r.ending], winner, winningPlayer,
		r.reason, strconv.Itoa(r.plies), strconv.FormatInt(r.choices, 10), strings.Join(entry.Sides, "; "),
		strings.Join(players, "; "), r.opening, fmt.Sprintf("t%016x", r.moveHash), strconv.Itoa(r.entry + 1), strconv.Itoa(r.rolls),
		marked(firstMoveMark, r.firstMove), marked(weightsMark, entry.WeightsID), strings.Join(xslices.Map(r.thinking, thinking.cell), "; "), r.forfeit,
	}
	for i, cell := range row {
		row[i] = printable.Text(cell)
		if strings.IndexAny(row[i], formulaStarts) == 0 {
			row[i] = "'" + row[i]
		}
	}
	return row
}

func marked(mark, text string) string {
	if text == "" {
		return ""
	}
	return mark + text
}

// thinkingFormat is the layout of each side's part of the column "thinking".
const thinkingFormat = "%d us / %d"

func (t thinking) cell() string { return fmt.Sprintf(thinkingFormat, t.time.Microseconds(), t.moves) }

// descriptionFormat is the layout of the column "match", which holds all that two
// files must share to be of one match.
const descriptionFormat = "players=%s games=%d seed=%d max-plies=%d opening=%d swap=%t entries=%d rules=%s roka=%s random-plies=%d sprt=%g,%g"

// sinceVersion1 completes a description of that version.
const sinceVersion1 = " random-plies=0 sprt=0,0"

func (res *Results) describe() string {
	o := res.options
	return fmt.Sprintf(descriptionFormat, strings.Join(o.Players, "/"), o.Games, o.Seed, o.MaxPlies, o.Opening, o.Swap, len(res.entries), res.rules, res.version,
		o.RandomPlies, o.SPRT.Elo0, o.SPRT.Elo1)
}

// parseDescription returns the results, with no games, that a description is of.
func parseDescription(text string) (*Results, error) {
	var res Results
	var players string
	var entries int
	o := &res.options
	_, err := fmt.Sscanf(text, descriptionFormat, &players, &o.Games, &o.Seed, &o.MaxPlies, &o.Opening, &o.Swap, &entries, &res.rules, &res.version,
		&o.RandomPlies, &o.SPRT.Elo0, &o.SPRT.Elo1)
	o.Players, res.planned = strings.Split(players, "/"), o.Games
	testable := !o.SPRT.Given() || o.SPRT.valid() && o.compares() && entries == 1
	if err == nil && testable && inRange(entries, 1, MaxEntries) && inRange(o.Games, 1, MaxGames/entries) && inRange(o.MaxPlies, 1, MaxPlies) {
		res.entries = make([]Entry, entries)
		if res.describe() == text {
			return &res, nil
		}
	}
	return nil, fmt.Errorf("the column match is not as roka wrote it: %.200q", text)
}

func inRange(n, least, most int) bool { return least <= n && n <= most }
