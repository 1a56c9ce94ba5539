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
	has struct{ markers, counters, attacks, neutral, stacks, dice, choices bool }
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
		{"{ grid 3x3 with edges }", []string{"all", "orthogonal", "north"}},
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
		when(w.has.stacks, "level({n}, mine)", "level({n}, king)", "level(2)"),
		when(depth < 4,
			"{set} in {set}", "{set} or {set}", "{set} except {set}", "beside({set}, {dirs})",
			"run({set}, {set}, {dirs})", "group({set}, {set}, {dirs})", "row({n}, {set}, {dirs})", "row(3)",
			"grown({set}, spread)", "along({dirs}, beside({set}, ahead) in beside({set}, behind))"))
}

func (w *writer) number(depth int) string {
	return w.choose(depth,
		[]string{"count({set})", "count({set}) - {n}", "hand", "lowest_rank({set})", "highest_file({set})"},
		when(w.has.counters, "score", "heap({set})", "idle", "pot", "pot * 2 + score", "score * count({set})"),
		when(w.has.stacks, "height({set})", "height({set}, enemy)"),
		when(w.has.dice, "pips", "pips"))
}

func (w *writer) cond(depth int) string {
	return w.choose(depth,
		[]string{"{set} in {set}", "no {set} in {set}", "{number} > {n}", "{number} <= {number}", "connected({set})", "joins({set}, {set}, {set}, {dirs})", "just moved"},
		when(w.inMove, "here in {set}", "here in row({n})", "not here in edge", "hand > 0"),
		when(w.inMove && w.has.choices && depth == 1, "stuck(red)"),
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
		"(face {dirs} then repeat (go ahead to empty) exactly any then go ahead to occupied then slide ahead to enemy)",
		"(go {dirs} then go {dirs} then check cursor in {goal} then land)",
		"(go {dirs} to occupied then grab then step {dirs})",
		"(face {dirs} then repeat go ahead to {set} then land)", "(face {dirs} then maybe repeat go ahead to {goal} then land)",
		"(face {dirs} then repeat (go ahead to {goal}) exactly {number} then land)", "(repeat go {dirs} to {goal} in edge then land)",
		"(face {dirs} then repeat jump ahead)", "(go {dirs} then repeat (go ahead to empty) exactly any then go ahead to occupied then land)",
		"(face {dirs} then maybe repeat (go ahead to empty or here) then check no beside(cursor, ahead) then repeat go {dirs} to {goal} in edge then land)",
		"(pick {set} in edge then pick {set} in rank(2) then capture)", "(face {dirs} then (repeat step ahead else (pick origin then step {dirs})))", "(pick mine then grab then step {dirs} then maybe step {dirs})",
	},
		when(w.has.choices, "push {dirs}", "shift {set} by {dirs}", "shift here or beside(here) by {dirs}", "(choose {goal} in edge then land)",
			"(choose empty in {set} then put)", "(pick empty in edge then put man or king)",
			"(remember empty in edge as area then pick area in beside(area, {dirs}) then remember beside(cursor) as around then put then place king on around)",
			"(pick empty in edge then add -1 to hand then create king)", "(go {dirs} then go left(ahead) to {goal} then land)", "(choose 1 to {n} as n then race {dirs} by n)"),
		when(w.has.stacks, "stack {dirs}", "stack {dirs} by {n}", "stack {dirs} by {number} to {set}", "(pick {set} in edge then pile)",
			"(stack {dirs} by height(here) then maybe stack ahead by 1)", "chain (go {dirs} to enemy then imprison then go ahead to empty then land)"),
		when(w.has.dice, "race {dirs} by pips", "(use pips as n then race {dirs} by n)", "enter {dirs} by pips"))
}

func (w *writer) effect(depth int) string {
	return w.choose(depth,
		[]string{
			"flank {dirs}", "flip {dirs}", "become king", "become king or man", "convert {set}", "maybe become king as crowned", "convert here to enemy",
			"capture {set} in beside(here)", "take {set} in beside(here)", "again", "remove enemy in edge",
			"(remove enemy in man else remove enemy)", "drop on rank(2)", "(drop on beside(here) then convert to enemy)",
			"shoot man by {dirs}", "(go ahead to enemy then capture)", "(pick origin then create man)", "check {cond}",
			"(remember {set} as kept then capture kept in enemy)", "nothing as tagged",
		},
		when(w.has.markers, "mark origin as spent", "mark {set} as fresh", "unmark spent on {set}"),
		when(w.has.counters, "add {number} to score", "add 1 to heap on {set}", "set heap to {n} on origin"),
		when(w.has.counters, "add {n} to pot", "(add 1 to pot then again)", "(remember {number} as n then set pot to n)"),
		when(w.has.choices, "(choose {set} in beside(here) then capture)", "choose {set} in edge", "(choose empty in beside(here) then create man)",
			"either", "place king on {set} in beside(here)", "(choose mine in edge then shift cursor by {dirs})"),
		when(w.has.stacks, "capture_top", "(go {dirs} then capture_bottom)", "(go {dirs} then imprison)", "pile", "(choose beside(here) then pile)"),
		when(w.has.neutral, "shoot rock by {dirs}"))
}

func (w *writer) action(depth int) string {
	return w.choose(depth,
		[]string{
			"{leg}", "{leg}", "{leg}", "{leg} if {cond}", "{leg} then {effect}", "{leg} then {effect}",
			"{leg} then {effect} if {cond}", "{leg} then {effect} if here in edge", "{leg} then {effect} then {effect}",
		},
		when(depth < 1, "{action} else {action}", "({leg} else {leg}) then {effect}", "step {dirs} then maybe step {dirs}", "{leg} then maybe {effect}"))
}

func (w *writer) block() string {
	w.inMove = true
	defer func() { w.inMove = false }()
	var lines []string
	for range 1 + w.roll(2) {
		if w.plain {
			lines = append(lines, w.fill(0, "step {dirs}", "step {dirs} to {goal}", "must chain jump {dirs}", "drop on {set}",
				"step {dirs} then become king if here in edge", "slide {dirs} to empty or enemy", "hop {dirs} to {goal}",
				"go {dirs} to occupied then slide ahead to enemy",
				"face {dirs} then repeat (go ahead to empty) exactly any then go ahead to occupied then slide ahead to enemy"))
			continue
		}
		lines = append(lines, w.fill(0, "", "", "", "", "", "must ", "must longest ", "must first ")+w.action(0))
	}
	return "{\n  " + strings.Join(lines, "\n  ") + "\n}"
}

// ownMoves returns a block of the moves that need no piece.
func (w *writer) ownMoves() string {
	lines := when(w.has.dice, w.choose(0, []string{"roll pips", "roll pips", "roll pips then capture {set} in edge if pips > 1"},
		when(w.has.counters, "roll pips then add pips to pot"), when(w.has.markers, "roll pips then mark {set} as fresh")))
	for range w.roll(3) {
		lines = append(lines, w.choose(0, []string{
			"nothing as rest", "check {cond} then convert {set} as rest", "choose empty in {set} then put man", "pick empty in edge then create king",
			"choose empty in rank(2) then put man then choose {set} in edge", "choose {set} in edge then grab then step {dirs}", "shift {set} by {dirs}",
			"choose {set} in edge then place king", "choose empty in edge then add -1 to hand(man)", "choose mine then capture then choose {set} in edge", "choose empty in edge then put man then shift {set} by north",
		}, when(w.has.counters, "choose heap in board then sow heap by north")))
	}
	if lines == nil {
		return ""
	}
	return "moves {\n  " + strings.Join(lines, "\n  ") + "\n}"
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
	w.has.stacks, w.has.dice, w.has.choices = w.roll(4) == 0, w.roll(5) == 0, w.roll(3) == 0
	w.plain = w.roll(3) == 0
	w.has.attacks = w.roll(5) == 0 || w.plain && w.roll(3) == 0
	players = []string{"red", "blue", "green"}[:[]int{1, 2, 2, 2, 2, 3}[w.roll(6)]]

	lines := []string{`game "Made up"`, "board " + w.board.text, "zone spread(cells) = beside(cells) except enemy except beside(cells in king)"}
	for i, player := range players {
		lines = append(lines, fmt.Sprintf("player %s { faces %s }", player, []string{"north", "south", "east"}[i]))
	}
	lines = append(lines, when(w.has.neutral, "neutral world { piece rock }")...)
	lines = append(lines, when(w.has.markers, "marker spent", "marker fresh for one move"+w.fill(0, "", " if needed"), "marker unmoved until moved")...)
	lines = append(lines, when(w.has.counters, "counter score per player", "counter heap per cell", "counter pot for one turn", "clock idle since capture or man")...)
	lines = append(lines, when(w.has.counters, "draws when idle * 2 > 15")...)
	lines = append(lines, when(w.has.attacks, "forbid when king in mine in attacked")...)
	lines = append(lines, when(w.roll(8) == 0 || w.has.attacks && w.roll(3) == 0, "forbid when "+w.cond(0)+" and "+w.cond(0))...)
	lines = append(lines, when(w.roll(8) == 0, w.pick("forbid when repeated(2)", "forbid when repeated(2, board)"))...)
	lines = append(lines, when(w.has.choices && w.roll(5) == 0, "forbid when stuck(red)")...)
	lines = append(lines, when(w.has.choices, "rule either { nothing as one; clear king in edge as other }")...)
	if w.has.dice {
		lines = append(lines, w.pick("die pips = 1 to 3", "dice pips = 3 of 0, 1", "dice pips = 2 of 1, 2, 2 doubles twice"))
	}
	if w.has.dice || w.has.choices {
		lines = append(lines, w.ownMoves())
	}
	lines = append(lines, w.fill(0, "", "", "", "passes when stuck", "passes when {cond}", "keeps captures", "returns captures"))
	lines = append(lines, "piece man "+w.fill(0, "", "2 in hand ", "unlimited in hand ")+w.block(), "piece king "+w.block())
	lines = append(lines, when(w.has.stacks, "piece tower { stack }")...) // Only a game that may stack has stacks.
	if strings.HasPrefix(w.board.text, "{ grid") && !w.has.stacks && w.roll(6) == 0 {
		lines = append(lines, "piece slab shaped "+w.pick("a1 a2", "a1 b1 unturned", "a1 a2 b1")+" unlimited in hand { drop on edge or rank(2) }")
	}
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
	var marked, parts []string
	piece := func() string { return players[w.roll(len(players))] + w.fill(0, " man", " man", " man", " king") }
	for _, cell := range cells[start:min(start+crowd+len(cells)/16, len(cells))] {
		if w.roll(5) >= 2 {
			continue
		}
		marked = append(marked, cell)
		if top := piece(); w.has.stacks && w.roll(2) == 0 {
			parts = append(parts, fmt.Sprintf("%s: %s %s, %s", cell, w.pick("1", "2"), piece(), top))
		} else {
			pieces[top] = append(pieces[top], cell)
		}
	}
	for _, player := range players {
		parts = append(parts, fmt.Sprintf("%s: king %s, man %s%s", player,
			strings.Join(pieces[player+" king"], " "), strings.Join(pieces[player+" man"], " "), hand))
	}
	parts = append(parts, when(w.has.markers, "unmoved: "+strings.Join(marked, " "))...)
	return strings.Join(parts, "; ")
}
