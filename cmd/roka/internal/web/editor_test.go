package web

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/roka-games/roka/cmd/roka/internal/api"
)

func (b tab) pressCtrl(key string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(key, chromedp.KeyModifiers(kb.ModifierCtrl)))
}

// hasControl waits until a setting's control shows a value.
func (b tab) hasControl(name, value string) {
	b.t.Helper()
	b.await(script(`document.getElementById("settings").elements[%s]?.value === %s`, name, value))
}

func TestBrowserShowsWarningsAndTests(t *testing.T) {
	config, _ := ownFile(race + "zone spare = a1 # r\xf3ka" + `
test "steps" { legal "a1-a2" }
test "arrives" {
  play "a1-a2"
  reaches "south_side: a3; north_side: c4; turn: north_side"
}`)
	b := visit(t, config)
	b.sees("#verdict", "2 warnings")
	b.sees("#problems", "not UTF-8")
	b.sees("#problems", "spare is never used")
	b.sees("#source-copy > :nth-child(7).warning .bubble", "save the file with the encoding UTF-8")
	b.sees("#tests", "1 of 2 tests fails")
	b.sees("#tests .passed", "steps")
	b.sees("#tests .error", "the position should be")
	b.sees("#tests figure", "It should be")
	b.click("#tests .error button")
	b.sees("#source-copy > .current.error", "reaches")
	b.typeOver("#source", "a3", "a2")
	b.sees("#tests", "2 tests pass")
}

func TestBrowserCompletesAndExplainsWords(t *testing.T) {
	config, _ := ownFile("# 🦊\n" + race)
	b := visit(t, config)
	b.typeOver("#source", "step", "sli")
	b.sees("#completions [aria-selected=true]", "slide")
	b.do(chromedp.KeyEvent(kb.Enter))
	b.hasSource("{ slide forward }")
	b.sees("#help", "rule slide")

	b.typeOver("#source", "goal)", ")"+kb.ArrowLeft)
	b.pressCtrl(" ")
	b.sees("#completions", "runner")
	b.do(chromedp.KeyEvent("oal"))
	b.sees("#completions [aria-selected=true]", "goal")
	b.do(chromedp.KeyEvent(kb.Tab))
	b.hasSource("rank(goal)")

	at := b.find("#source-copy > :nth-child(4) .statement")
	b.do(chromedp.MouseEvent("mouseMoved", at.X, at.Y))
	b.sees("#tip", "Gives the board")
}

func TestBrowserEditsByTouch(t *testing.T) {
	config, _ := ownFile(race)
	b := visit(t, config)
	b.do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
	tap := func(selector string) {
		at := b.find(selector)
		b.do(chromedp.TapXY(at.X, at.Y))
	}
	tap("#source-copy > :nth-child(3) .statement")
	b.sees("#tip", "Gives the board")
	b.typeOver("#source", "step", "f")
	tap("#suggest")
	b.sees("#completions", "fly")
	tap("#completion-0")
	b.await(`/\{ f\w+ forward/.test(document.getElementById("source").value)`)
	tap("#undo-edit")
	b.hasSource("{ f forward")
	tap("#open-reference")
	b.sees("#reference h2", "The rules language")
	assert.Equal(t, 360, run(b, chromedp.Evaluate[int]("document.documentElement.scrollWidth")))
}

func TestBrowserKeepsTheControlsTrueToTheText(t *testing.T) {
	own, _ := fileOf("own.roka", "extends \"race\"\nsetting wide = 4 from 3 to 6 else board_size # why\nboard { grid wide by 4 }\n")
	parent, _ := fileOf("race.roka", strings.Replace(race, "goal = 3", "goal = 3 from 2 to 4\nsetting komi = 0.5\nsetting ways = all", 1))
	b := visit(t, api.Config{Files: []api.File{own, parent}, Opening: api.Opening{Settings: []api.Setting{{Name: "wide", Value: "5"}}}})
	b.hasControl("wide", "5")
	b.hasControl("komi", "0.5")
	b.typeOver("#source", "why", "because")
	b.typeOver(`#settings [name="wide"]`, "", "12")
	b.hasSource("wide = 12 from 3 to 6 else board_size # because")
	b.sees("#verdict", "1 mistake")
	b.typeOver(`#settings [name="goal"]`, "", "4")
	b.hasSource("setting goal = 4 from 2 to 4")
	b.hasControl("wide", "12")

	b.pressCtrl("z")
	b.hasControl("goal", "3")
	b.pressCtrl("z")
	b.hasControl("wide", "5")
	b.hasSource("because")
	b.pressCtrl("z")
	b.hasSource("# why")
	b.pressCtrl("y")
	b.hasSource("because")

	b.typeOver(`#settings [name="ways"]`, "", "north;"+kb.Tab)
	b.hasControl("ways", "north")
	b.typeOver("#source", "= north", "= (south")
	b.hasControl("ways", "(south")
}

func TestBrowserSearchesTheReferenceAndTriesAnExample(t *testing.T) {
	config, _ := ownFile(race)
	b := visit(t, config)
	b.click("#open-reference")
	b.sees("#reference h2", "The rules language")
	// Markup that the page cannot render, or a link to no heading, would be left as text.
	assert.Empty(t, run(b, chromedp.Evaluate[[]string](`[...document.querySelectorAll("#reference :is(p, li, td, h2, h3)")]
		.flatMap((e) => [...e.childNodes]).filter((n) => n.nodeType === Node.TEXT_NODE && /[*|\x60]|\]\(|^(#|>|<\w|- )/.test(n.data)).map((n) => n.data)`)))
	b.click(`#reference a[href$="dice.md"]`)
	b.sees("#reference h2", "Dice")
	b.typeOver("#reference-search", "", "rename piece runner")
	b.click("#reference-results button")
	b.sees("#reference pre:focus", `"Race" extends "reserves"`)
	b.click("#reference .try:has(+ :focus)")
	b.hasSource(`extends "reserves"`)
	b.sees("#tests", "1 test passes")
	b.hasControl("flying", "no")

	b.click("#open-reference")
	b.click(`.try[aria-label$="Prisoners"]`)
	b.pick("c2", "c3") // The example starts where its test does.
	b.sees("#history", "c2xc3")
}
