package study

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/roka-games/roka/internal/wording"
)

// Text returns the report for a reader, which ends in plain words.
func (res *Results) Text() string {
	if res.Played() == 0 {
		return "No game was finished.\n"
	}
	all := res.stats()
	parts := []string{res.title(all) + "\n" + res.lineup(all) + "\n"}
	if len(all) == 1 {
		parts = append(parts, all[0].outcomes().String(), all[0].scoreLines(), all[0].lengthsText(res.options.MaxPlies)+all[0].thinkingText(res.options))
	} else {
		parts = append(parts, comparison(all).String(), performances(res.options, all).String(), reasons(all).String())
	}
	if rows := firstMoveRows(all); rows != nil {
		table := comparison(rows)
		table[0][0] = "first move"
		parts = append(parts, table.String())
	}
	parts = append(parts, forfeits(all), repeats(all), res.conclusion(all)+"\n")
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
}

// title says what was played, and how often.
func (res *Results) title(all []entryStats) string {
	shared := Entry{Settings: slices.DeleteFunc(slices.Clone(all[0].Settings), func(set Setting) bool { return !sharedBy(all, set) })}
	if oneGame(all) {
		shared.Game = all[0].Game
	}
	games := wording.Counted(res.Played(), "game")
	if whole := res.options.Games * len(res.entries); res.Played() < whole && !res.decided() {
		games = fmt.Sprintf("%d of %d games", res.Played(), whole)
	}
	return strings.TrimPrefix(fmt.Sprintf("%s: %s, seed %d", shared, games, res.options.Seed), ": ")
}

// lineup says who played, with what weights and from what openings.
func (res *Results) lineup(all []entryStats) string {
	text := res.seating(all)
	if res.options.paired() {
		text += ", from " + wording.Counted(res.options.RandomPlies, "random ply")
	}
	if len(all) == 1 && all[0].WeightsID != "" {
		text += ", with the weights " + all[0].WeightsID
	}
	return text
}

// seating says who played which side.
func (res *Results) seating(all []entryStats) string {
	if res.options.Swap {
		return strings.Join(res.options.Players, " against ") + ", changing sides after each game"
	}
	seats := make([]string, len(res.options.Players))
	for side, player := range res.options.Players {
		name, _ := sideName(all, side)
		seats[side] = fmt.Sprintf("%s (%s)", name, player)
	}
	return strings.Join(seats, ", ")
}

// sideName returns a side's name if the entries agree on it, or else its place.
func sideName(all []entryStats, side int) (name string, agreed bool) {
	name = all[0].Sides[side]
	if slices.ContainsFunc(all, func(e entryStats) bool { return e.Sides[side] != name }) {
		return fmt.Sprint("side ", side+1), false
	}
	return name, true
}

// outcomes is the table of a single entry.
func (e entryStats) outcomes() textTable {
	rows := textTable{{"", "games", "share", "95% interval"}}
	add := func(name string, o outcomeCount, reasons []string) {
		rows = append(rows, []string{name, strconv.Itoa(o.count), o.percent(), o.bounds()})
		for _, reason := range reasons {
			rows = append(rows, []string{"  by " + reason, strconv.Itoa(o.reasons[reason])})
		}
	}
	for _, o := range e.sides {
		add("wins for "+o.name, o, o.commonestReasons())
	}
	for _, o := range e.undecided() {
		if o.count > 0 || o.name != e.losses.name {
			add(o.name, o, o.commonestReasons())
		}
	}
	if e.players != nil {
		rows = append(rows, nil)
	}
	for _, o := range e.players {
		add("wins for "+o.name, o, nil)
	}
	return rows
}

func (e entryStats) lengthsText(maxPlies int) string {
	cut := ""
	if e.unfinished.count > 0 {
		cut = fmt.Sprintf("; a game is left unfinished at %d", maxPlies)
	}
	return fmt.Sprintf("Length: %.1f plies on average, median %d, from %d to %d%s\nBranching: %.1f legal moves on average\n",
		e.meanPlies(), e.length(50), e.length(0), e.length(100), cut, e.branching())
}

func (e entryStats) thinkingText(o Options) string {
	var times []string
	for player, t := range e.thinking {
		if t.moves > 0 {
			times = append(times, t.meanText()+" for "+o.playerName(player))
		}
	}
	if times == nil {
		return ""
	}
	return "Time a move: " + strings.Join(times, ", ") + "\n"
}

// entryTable returns a table with a row for each entry, and a function that adds a column to it.
func entryTable(all []entryStats) (rows textTable, column func(heading string, cell func(entryStats) string)) {
	rows = make(textTable, 1+len(all))
	column = func(heading string, cell func(entryStats) string) {
		rows[0] = append(rows[0], heading)
		for i, e := range all {
			rows[1+i] = append(rows[1+i], cell(e))
		}
	}
	column("", func(e entryStats) string { return e.label })
	return rows, column
}

// performances is the table of the players' scores and times in several entries, if they have any.
func performances(o Options, all []entryStats) textTable {
	rows, column := entryTable(all)
	columnIf := func(known func(entryStats) bool, heading string, cell func(entryStats) string) {
		if slices.ContainsFunc(all, known) {
			column(heading, func(e entryStats) string {
				if !known(e) {
					return ""
				}
				return cell(e)
			})
		}
	}
	scored := func(e entryStats) bool { return e.points.samples() > 0 }
	columnIf(scored, "score of "+o.playerName(0), func(e entryStats) string { return e.points.scoreText() })
	columnIf(scored, "Elo", func(e entryStats) string { return e.points.eloText() })
	for player := range o.Players {
		timed := func(e entryStats) bool { return e.thinking != nil && e.thinking[player].moves > 0 }
		columnIf(timed, "a move of "+o.playerName(player), func(e entryStats) string { return e.thinking[player].meanText() })
	}
	if len(rows[0]) == 1 {
		return nil
	}
	return rows
}

// comparison is the table of the outcomes of several entries.
func comparison(all []entryStats) textTable {
	rows, column := entryTable(all)
	column("games", func(e entryStats) string { return strconv.Itoa(e.games) })
	for side := range all[0].sides {
		name, agreed := sideName(all, side)
		if !agreed {
			column(name, func(e entryStats) string { return e.Sides[side] })
			name = "wins"
		}
		column(name, func(e entryStats) string { return e.sides[side].String() })
	}
	for kind, o := range all[0].undecided() {
		if occurs(all, kind) || o.name != all[0].losses.name {
			column(o.name, func(e entryStats) string { return e.undecided()[kind].percent() })
		}
	}
	for player, o := range all[0].players {
		column(o.name, func(e entryStats) string { return e.players[player].String() })
	}
	column("plies", func(e entryStats) string { return fmt.Sprintf("%.1f", e.meanPlies()) })
	column("branching", func(e entryStats) string { return fmt.Sprintf("%.1f", e.branching()) })
	return rows
}

// reasons has a column for each way in which a game of any entry ended.
func reasons(all []entryStats) textTable {
	headings, counts := []string{""}, make([]map[string]int, len(all))
	for i, e := range all {
		counts[i] = map[string]int{}
		for _, o := range slices.Concat(e.sides, e.undecided()) {
			for _, reason := range o.commonestReasons() {
				heading := o.name + " by " + reason
				counts[i][heading] += o.reasons[reason]
				if !slices.Contains(headings, heading) {
					headings = append(headings, heading)
				}
			}
		}
	}
	if len(headings) == 1 {
		return nil
	}
	slices.Sort(headings)
	if !oneGame(all) {
		return listedReasons(all, headings[1:], counts)
	}
	rows := textTable{headings}
	for i, e := range all {
		row := []string{e.label}
		for _, heading := range headings[1:] {
			row = append(row, strconv.Itoa(counts[i][heading]))
		}
		rows = append(rows, row)
	}
	return rows
}

// listedReasons is for different games, which have few reasons in common.
func listedReasons(all []entryStats, headings []string, counts []map[string]int) (rows textTable) {
	for i, e := range all {
		var found []string
		for _, heading := range headings {
			if n := counts[i][heading]; n > 0 {
				found = append(found, fmt.Sprint(heading, " ", n))
			}
		}
		if found != nil {
			rows = append(rows, []string{e.label + ": " + strings.Join(found, ", ")})
		}
	}
	return rows
}

// forfeits tells of the first game of each entry that a program lost for each reason.
func forfeits(all []entryStats) string {
	var text strings.Builder
	for _, e := range all {
		told := map[string]bool{}
		for _, r := range e.forfeits {
			if !told[r.reason] {
				fmt.Fprintf(&text, "In game %d of %s, %s\n", r.number, e.label, r.forfeit)
			}
			told[r.reason] = true
		}
	}
	return text.String()
}

// repeats warns where so many games were alike that they say less about the
// rules than their number suggests.
func repeats(all []entryStats) string {
	games, distinct := 0, 0
	for _, e := range all {
		games, distinct = games+e.games, distinct+e.distinct
	}
	if 4*distinct >= 3*games {
		return ""
	}
	return fmt.Sprintf("Of the %d games, %d repeated another move for move.\n", games, games-distinct)
}

// textTable is a table whose first column is set to the left, and the rest to the
// right.
type textTable [][]string

func (t textTable) String() string {
	var widths []int
	for _, row := range t {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], uniseg.StringWidth(cell))
		}
	}
	var page strings.Builder
	for _, row := range t {
		line := ""
		for i, cell := range row {
			if gap := strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell)); i == 0 {
				line = cell + gap
			} else {
				line += "  " + gap + cell
			}
		}
		page.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return page.String()
}
