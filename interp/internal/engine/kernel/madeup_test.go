package kernel_test

import (
	"fmt"
	"strings"

	"pgregory.net/rapid"
)

// writer makes up a ruleset. It leans towards what real games say, since that is
// what reaches the fast kernels, but strays into all of the language.
type writer struct {
	t *rapid.T
	// has is the optional parts that this ruleset declares.
	has struct{ markers, counters, attacks, neutral bool }
	// inMove allows the sets that exist only during a move.
	inMove bool
	// plain keeps to the few words whose turns are fused.
	plain bool
	board boardKind
}

type boardKind struct {
	text string
	dirs []string
}

var (
	compassDirs = []string{
		"all", "orthogonal", "diagonal", "north", "forward", "forward_diagonal", "north or east",
		"all except back", "sideways", "leaps(2, 1)", "orthogonal or leaps(2, 0)", "mirror",
	}
	hexDirs  = []string{"all", "east", "northeast or northwest", "east or west"}
	ringDirs = []string{"all", "clockwise", "inward", "inward or outward", "clockwise or anticlockwise"}

	// The boards cover each width of bit set, and links that are and are not shifts.
	boards = []boardKind{
		{"{ grid 4x4 }", compassDirs},
		{"{ grid 5x4 }", compassDirs},
		{"{ grid 5x5 without c3 a5 }", compassDirs},
		{"{ grid 8x8 }", compassDirs},
		{"{ grid 10x10 only dark }", []string{"all", "forward_diagonal", "northeast", "leaps(2, 0)"}},
		{"{ grid 9x9 }", compassDirs},
		{"{ grid 13x12 without d4:e5 }", compassDirs},
		{"{ grid 19x17 }", compassDirs},
		{"{ grid 20x20 }", compassDirs},
		{"{ hex 4x4 }", hexDirs},
		{"{ hexagon 3 }", hexDirs},
		{"{ rings 4 4 4 }", ringDirs},
		{"{ rings 1 3 6 unjoined\n direction inward opposite outward { b1-a1 b2-a1 b3-a1 c1-b1 c1-b2 c2-b2 c3-b2 c3-b3 c4-b3 c5-b1 c6-b1 } }",
			[]string{"all", "inward", "outward"}},
		{`"""
. --- . --- .
|     |     |
|  .--.--.  |
|  |  |  |  |
.--.--.--.--.
|  |  |  |  |
|  .--.--.  |
|     |     |
. --- . --- .
"""`, []string{"all", "north", "east or west"}},
	}
)

func (w *writer) pick(options ...string) string {
	return rapid.SampledFrom(options).Draw(w.t, "option")
}

// roll returns a number below n. Unlike rapid's own, it has no bias.
func (w *writer) roll(n int) int {
	roll := 0
	for range 8 {
		if roll *= 2; rapid.Bool().Draw(w.t, "bit") {
			roll++
		}
	}
	return roll * n / 256
}

// fill picks a template, and replaces each {word} in it by a made-up example.
func (w *writer) fill(depth int, templates ...string) string {
	parts := strings.Split(templates[w.roll(len(templates))], "{")
	for i, part := range parts[1:] {
		word, rest, _ := strings.Cut(part, "}")
		parts[i+1] = w.example(word, depth+1) + rest
	}
	return strings.Join(parts, "")
}

func (w *writer) example(word string, depth int) string {
	switch word {
	case "dirs":
		return "(" + w.fill(depth, w.board.dirs...) + ")"
	case "n":
		return w.pick("1", "2", "3")
	case "set":
		return "(" + w.set(depth) + ")"
	case "goal":
		return "(" + w.fill(depth, "empty", "empty", "empty", "enemy", "empty or enemy", "empty except edge", "{set}") + ")"
	case "number":
		return w.number(depth)
	case "cond":
		return "(" + w.cond(depth) + ")"
	case "leg":
		return w.leg(depth)
	case "effect":
		return w.effect(depth)
	default:
		return "(" + w.action(depth) + ")"
	}
}

func when(allowed bool, templates ...string) []string {
	if allowed {
		return templates
	}
	return nil
}

func (w *writer) choose(depth int, groups ...[]string) string {
	var templates []string
	for _, group := range groups {
		templates = append(templates, group...)
	}
	return w.fill(depth, templates...)
}

func (w *writer) set(depth int) string {
	return w.choose(depth,
		[]string{"empty", "mine", "enemy", "occupied", "man", "king", "edge", "rank(2)", "enemy in man"},
		when(w.has.markers, "spent", "fresh", "unmoved"),
		when(w.inMove, "here", "origin", "cursor", "visited", "beside(here, {dirs})"),
		when(w.has.counters, "heap in board"),
		when(w.has.attacks, "king in attacked"),
		when(depth < 4,
			"{set} in {set}", "{set} or {set}", "{set} except {set}", "beside({set}, {dirs})",
			"run({set}, {set}, {dirs})", "group({set}, {set}, {dirs})", "row({n}, {set}, {dirs})", "row(3)",
			"grown({set}, spread)", "along({dirs}, beside({set}, ahead) in beside({set}, behind))"))
}

func (w *writer) number(depth int) string {
	return w.choose(depth,
		[]string{"count({set})", "count({set}) - {n}", "hand", "lowest_rank({set})", "highest_file({set})"},
		when(w.has.counters, "score", "heap({set})", "idle"))
}

func (w *writer) cond(depth int) string {
	return w.choose(depth,
		[]string{"{set} in {set}", "no {set} in {set}", "{number} > {n}", "{number} <= {number}", "connected({set})", "just moved"},
		when(w.inMove, "here in {set}", "here in row({n})", "not here in edge", "hand > 0"),
		when(depth < 3, "{cond} and {cond}", "{cond} or {cond}", "not {cond}"))
}

func (w *writer) leg(depth int) string {
	return w.choose(depth, []string{
		"step {dirs}", "step {dirs} to {goal}", "slide {dirs} to {goal}", "slide {dirs} through {set} to {goal}",
		"slide {dirs} exactly {n} to {goal}", "slide {dirs} exactly count(occupied in line) through empty or mine to {goal}",
		"jump {dirs}", "jump {dirs} over {set} to {goal}", "hop {dirs}", "vault {dirs}", "long_jump {dirs}",
		"chain jump {dirs}", "chain long_vault {dirs}", "repeat hop {dirs}", "repeat step {dirs} to empty in edge", "repeat jump {dirs} over occupied",
		"chain jump ({dirs} except ahead)", "chain step {dirs} to empty in edge in rank(2) except visited",
		"fly to {goal} in rank(2)", "drop on {set} in edge", "drop", "leave", "remove {set}",
		"(go {dirs} then go {dirs} then check cursor in {goal} then land)",
		"(go {dirs} to occupied then grab then step {dirs})",
		"(face {dirs} then repeat go ahead to {set} then land)", "(face {dirs} then maybe repeat go ahead to {goal} then land)",
		"(face {dirs} then repeat (go ahead to {goal}) exactly {number} then land)", "(repeat go {dirs} to {goal} in edge then land)",
	})
}

func (w *writer) effect(depth int) string {
	return w.choose(depth,
		[]string{
			"flank {dirs}", "flip {dirs}", "become king", "become king or man", "convert {set}", "convert here to enemy",
			"capture {set} in beside(here)", "take {set} in beside(here)", "again", "remove enemy in edge",
			"(remove enemy in man else remove enemy)", "drop on rank(2)", "(drop on beside(here) then convert to enemy)",
			"shoot man by {dirs}", "(go ahead to enemy then capture)", "(pick origin then create man)", "check {cond}",
			"(remember {set} as kept then capture kept in enemy)", "nothing as tagged",
		},
		when(w.has.markers, "mark origin as spent", "mark {set} as fresh", "unmark spent on {set}"),
		when(w.has.counters, "add {number} to score", "add 1 to heap on {set}", "set heap to {n} on origin"),
		when(w.has.neutral, "shoot rock by {dirs}"))
}

func (w *writer) action(depth int) string {
	return w.choose(depth,
		[]string{
			"{leg}", "{leg}", "{leg}", "{leg} if {cond}", "{leg} then {effect}", "{leg} then {effect}",
			"{leg} then {effect} if {cond}", "{leg} then {effect} if here in edge", "{leg} then {effect} then {effect}",
		},
		when(depth < 1, "{action} else {action}", "step {dirs} then maybe step {dirs}", "{leg} then maybe {effect}"))
}

func (w *writer) block() string {
	w.inMove = true
	defer func() { w.inMove = false }()
	var lines []string
	for range 1 + w.roll(2) {
		if w.plain {
			lines = append(lines, w.fill(0, "step {dirs}", "step {dirs} to {goal}", "must chain jump {dirs}", "drop on {set}",
				"step {dirs} then become king if here in edge", "slide {dirs} to empty or enemy", "hop {dirs} to {goal}"))
			continue
		}
		lines = append(lines, w.fill(0, "", "", "", "", "", "must ", "must longest ", "must first ")+w.action(0))
	}
	return "{\n  " + strings.Join(lines, "\n  ") + "\n}"
}

func (w *writer) goal() string {
	return w.fill(0, "wins", "loses", "loses", "draws") + " when " + w.fill(0,
		"count(mine) < {n}", "row(3)", "king in mine in rank(2) in edge", "{cond} and {cond} and {cond}",
		"stuck and {cond}", "everyone stuck", "repeated(2)", "repeated(2) or no mine", "connected(mine) and just moved")
}

// ruleset returns the text of a game with no pieces on the board, and its players.
func (w *writer) ruleset() (text string, players []string) {
	w.board = boards[w.roll(len(boards))]
	w.has.markers, w.has.counters, w.has.neutral = w.roll(4) == 0, w.roll(5) == 0, w.roll(8) == 0
	w.plain = w.roll(3) == 0
	w.has.attacks = w.roll(5) == 0 || w.plain && w.roll(3) == 0
	players = []string{"red", "blue", "green"}[:[]int{1, 2, 2, 2, 2, 3}[w.roll(6)]]

	lines := []string{`game "Made up"`, "board " + w.board.text, "zone spread(cells) = beside(cells) except enemy except beside(cells in king)"}
	for i, player := range players {
		lines = append(lines, fmt.Sprintf("player %s { faces %s }", player, []string{"north", "south", "east"}[i]))
	}
	lines = append(lines, when(w.has.neutral, "neutral world { piece rock }")...)
	lines = append(lines, when(w.has.markers, "marker spent", "marker fresh for one move"+w.fill(0, "", " if needed"), "marker unmoved until moved")...)
	lines = append(lines, when(w.has.counters, "counter score per player", "counter heap per cell", "clock idle since capture or man")...)
	lines = append(lines, when(w.has.attacks, "forbid when king in mine in attacked")...)
	lines = append(lines, when(w.roll(8) == 0, "forbid when "+w.cond(0)+" and "+w.cond(0))...)
	lines = append(lines, when(w.roll(8) == 0, "forbid when repeated(2)")...)
	lines = append(lines, w.fill(0, "", "", "", "passes when stuck", "passes when {cond}", "keeps captures", "returns captures"))
	lines = append(lines, "piece man "+w.fill(0, "", "2 in hand ", "unlimited in hand ")+w.block(), "piece king "+w.block())
	for range w.roll(3) {
		lines = append(lines, w.goal())
	}
	return strings.Join(lines, "\n") + "\n", players
}

// position scatters pieces over neighbouring cells, so that they meet.
func (w *writer) position(players, cells []string, hand string) string {
	const crowd = 24
	start := w.roll(max(len(cells)-crowd, 0) + 1)
	pieces := map[string][]string{}
	var marked []string
	for _, cell := range cells[start:min(start+crowd+len(cells)/16, len(cells))] {
		if w.roll(5) < 2 {
			piece := players[w.roll(len(players))] + w.fill(0, " man", " man", " man", " king")
			pieces[piece] = append(pieces[piece], cell)
			marked = append(marked, cell)
		}
	}
	var parts []string
	for _, player := range players {
		parts = append(parts, fmt.Sprintf("%s: king %s, man %s%s", player,
			strings.Join(pieces[player+" king"], " "), strings.Join(pieces[player+" man"], " "), hand))
	}
	parts = append(parts, when(w.has.markers, "unmoved: "+strings.Join(marked, " "))...)
	return strings.Join(parts, "; ")
}
