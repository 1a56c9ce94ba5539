package web

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/cmd/roka/internal/api"
)

// choose picks an option of a list by its value.
func (b tab) choose(selector, value string) {
	b.t.Helper()
	b.sees(selector+":enabled", "")
	b.do(chromedp.Evaluate[chromedp.Void](script(`{
		const list = document.querySelector(%s);
		list.value = %s;
		for (const type of ["input", "change"]) list.dispatchEvent(new Event(type, { bubbles: true }));
	}`, selector, value)))
}

func TestBrowserSweepsASettingAndWatchesAGame(t *testing.T) {
	own, _ := fileOf("race.roka", race)
	b := visit(t, api.Config{Files: []api.File{own}})
	b.click("#more")
	b.click("#open-fair")
	b.click("#fair-start")
	b.sees("#fair-sentence", "It is not fair: the ")
	b.sees("#fair-caution", "repeated another")

	b.choose("#fair-setting", "goal")
	b.typeOver("#fair-values", "", "3..2\r")
	b.sees("#fair-problem", "A range goes upwards")
	b.typeOver("#fair-values", "", "2, 3\r")
	b.sees("#fair-sentence", "None is even; the nearest is goal = 2")
	b.sees("#fair-count", "200 of 200 games")
	b.await(`document.querySelector("#fair-plot img").naturalWidth > 0`)
	b.click("#fair-watch")
	b.sees("#status.over", "")
	b.hasPlayed("a1-a2")
	b.hasSource("goal = 3")

	b.click("#more")
	b.click("#open-fair")
	b.click("#fair-use")
	b.hasSource("goal = 2")
}

func TestBrowserStopsAMatchAndPrintsInAnExportedFile(t *testing.T) {
	own, _ := fileOf("own.roka", `game "<b></style>" extends "connect-four"`)
	b := openTab(t, onDisk(t, exported(t, api.Config{Files: []api.File{own}})))
	b.click("#more")
	b.click("#open-fair")
	b.choose("#fair-player", "computer:easy")
	b.typeOver("#fair-games", "", "1000\r")
	b.sees("#fair-plot img", "")
	b.click("#fair-start")
	b.sees("#fair-start", "Go on")
	b.sees("#fair-sentence", "wins")
	played := run(b, chromedp.Evaluate[string](`String(document.getElementById("fair-progress").value)`))
	b.click("#fair-start")
	b.await(`document.getElementById("fair-progress").value > ` + played)
	b.click("#close-fair")

	b.click("#more")
	b.click("#open-sheet")
	b.sees("#sheet", "Classroom sheet")
	b.await(`document.getElementById("sheet-preview").shadowRoot.querySelector("h1").textContent === "<b></style>"`)
	assert.Contains(t, b.download("#download-sheet", "own-sheet.html"), "Pieces to cut out")
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	require.NoError(t, err)
	b.await(`[...document.body.children].filter((e) => e.checkVisibility()).map((e) => e.id).join() === "printout"`)
	b.await(`Math.round(document.getElementById("printout").shadowRoot.querySelector(".board > svg").clientWidth / 96 * 25.4) === 185`)
}
