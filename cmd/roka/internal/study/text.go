package study

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"
)

// Text returns the report for a reader, which ends with one plain sentence.
func (s *Results) Text() string {
	if s.Played() == 0 {
		return "No game was finished.\n"
	}
	all := s.stats()
	parts := []string{s.title(all) + "\n" + s.lineup(all) + "\n"}
	if len(all) == 1 {
		parts = append(parts, all[0].outcomes().String(), all[0].lengthsText(s.options.MaxPlies))
	} else {
		parts = append(parts, comparison(all).String(), reasons(all).String())
	}
	parts = append(parts, repeats(all), verdict(all)+"\n")
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
}

// title says what was played, and how often.
func (s *Results) title(all []entryStats) string {
	shared := Entry{Settings: slices.DeleteFunc(slices.Clone(all[0].Settings), func(s Setting) bool { return !sharedBy(all, s) })}
	if oneGame(all) {
		shared.Game = all[0].Game
	}
	games := fmt.Sprintf("%d games", s.Played())
	if whole := s.options.Games * len(s.entries); s.Played() < whole {
		games = fmt.Sprintf("%d of %d games", s.Played(), whole)
	} else if whole == 1 {
		games = "1 game"
	}
	return strings.TrimPrefix(fmt.Sprintf("%s: %s, seed %d", shared, games, s.options.Seed), ": ")
}

// lineup says who played which side.
func (s *Results) lineup(all []entryStats) string {
	if s.options.Swap {
		return strings.Join(s.options.Players, " against ") + ", changing sides after each game"
	}
	seats := make([]string, len(s.options.Players))
	for side, player := range s.options.Players {
		name, _ := sideName(all, side)
		seats[side] = fmt.Sprintf("%s (%s)", name, player)
	}
	return strings.Join(seats, ", ")
}

// sideName returns a side's name if the entries agree on it, or else its place.
func sideName(all []entryStats, side int) (name string, agreed bool) {
	name = all[0].Sides[side]
	if slices.ContainsFunc(all, func(t entryStats) bool { return t.Sides[side] != name }) {
		return fmt.Sprint("side ", side+1), false
	}
	return name, true
}

// outcomes is the table of a single entry.
func (t entryStats) outcomes() textTable {
	rows := textTable{{"", "games", "share", "95% interval"}}
	add := func(name string, o outcomeCount, reasons []string) {
		rows = append(rows, []string{name, strconv.Itoa(o.count), o.percent(), o.bounds()})
		for _, reason := range reasons {
			rows = append(rows, []string{"  by " + reason, strconv.Itoa(o.reasons[reason])})
		}
	}
	for _, o := range t.sides {
		add("wins for "+o.name, o, o.commonestReasons())
	}
	for _, o := range t.undecided() {
		if o.count > 0 || o.name != t.losses.name {
			add(o.name, o, o.commonestReasons())
		}
	}
	if t.players != nil {
		rows = append(rows, nil)
	}
	for _, o := range t.players {
		add("wins for "+o.name, o, nil)
	}
	return rows
}

func (t entryStats) lengthsText(maxPlies int) string {
	cut := ""
	if t.unfinished.count > 0 {
		cut = fmt.Sprintf("; a game is left unfinished at %d", maxPlies)
	}
	return fmt.Sprintf("Length: %.1f plies on average, median %d, from %d to %d%s\nBranching: %.1f legal moves on average\n",
		t.meanPlies(), t.length(50), t.length(0), t.length(100), cut, t.branching())
}

// comparison is the table of several entries, a row each.
func comparison(all []entryStats) textTable {
	rows := make(textTable, 1+len(all))
	column := func(heading string, cell func(entryStats) string) {
		rows[0] = append(rows[0], heading)
		for i, t := range all {
			rows[1+i] = append(rows[1+i], cell(t))
		}
	}
	column("", func(t entryStats) string { return t.label })
	column("games", func(t entryStats) string { return strconv.Itoa(t.games) })
	for side := range all[0].sides {
		name, agreed := sideName(all, side)
		if !agreed {
			column(name, func(t entryStats) string { return t.Sides[side] })
			name = "wins"
		}
		column(name, func(t entryStats) string { return t.sides[side].String() })
	}
	for kind, o := range all[0].undecided() {
		if occurs(all, kind) || o.name != all[0].losses.name {
			column(o.name, func(t entryStats) string { return t.undecided()[kind].percent() })
		}
	}
	for player, o := range all[0].players {
		column(o.name, func(t entryStats) string { return t.players[player].String() })
	}
	column("plies", func(t entryStats) string { return fmt.Sprintf("%.1f", t.meanPlies()) })
	column("branching", func(t entryStats) string { return fmt.Sprintf("%.1f", t.branching()) })
	return rows
}

// reasons has a column for each way in which a game of any entry ended.
func reasons(all []entryStats) textTable {
	headings, counts := []string{""}, make([]map[string]int, len(all))
	for i, t := range all {
		counts[i] = map[string]int{}
		for _, o := range slices.Concat(t.sides, t.undecided()) {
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
	for i, t := range all {
		row := []string{t.label}
		for _, heading := range headings[1:] {
			row = append(row, strconv.Itoa(counts[i][heading]))
		}
		rows = append(rows, row)
	}
	return rows
}

// listedReasons is for different games, which have few reasons in common.
func listedReasons(all []entryStats, headings []string, counts []map[string]int) (rows textTable) {
	for i, t := range all {
		var found []string
		for _, heading := range headings {
			if n := counts[i][heading]; n > 0 {
				found = append(found, fmt.Sprint(heading, " ", n))
			}
		}
		if found != nil {
			rows = append(rows, []string{t.label + ": " + strings.Join(found, ", ")})
		}
	}
	return rows
}

// repeats warns where so many games were alike that they say less about the
// rules than their number suggests.
func repeats(all []entryStats) string {
	games, distinct := 0, 0
	for _, t := range all {
		games, distinct = games+t.games, distinct+t.distinct
	}
	if 4*distinct >= 3*games {
		return ""
	}
	return fmt.Sprintf("Of the %d games, %d repeated another move for move.\n", games, games-distinct)
}

// textTable is a table whose first column is set to the left, and the rest to the
// right.
type textTable [][]string

func (g textTable) String() string {
	var widths []int
	for _, row := range g {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], uniseg.StringWidth(cell))
		}
	}
	var page strings.Builder
	for _, row := range g {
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
