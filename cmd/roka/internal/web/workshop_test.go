package web

import (
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/cmd/roka/internal/api"
)

func ownFile(text string) (api.Config, func(string)) {
	file, save := fileOf("race.roka", text)
	return api.Config{Files: []api.File{file}, Opening: api.Opening{Players: people}}, save
}

func TestBrowserEditsARuleAndPlaysTheResult(t *testing.T) {
	config, _ := ownFile(race)
	b := visit(t, config)
	b.sees("#verdict", "No mistakes")
	b.typeOver("#source", "step", "slid")
	b.sees("#source-copy > :nth-child(4) .fault", "slid")
	b.sees("#problems", "slide")
	b.typeOver("#source", "slid", "slide")
	b.sees("#verdict", "No mistakes")
	b.typeOver(`#settings [name="goal"]`, "", "4")
	b.sees("#verdict[aria-busy=false]", "No mistakes")
	b.pick("a1", "a4")
	b.sees("#status", "South side wins")

	want := strings.Replace(strings.Replace(race, "step", "slide", 1), "goal = 3", "goal = 4", 1)
	assert.Equal(t, want, b.download("#download-rules", "race.roka"))
}

func TestBrowserDropsTheKindThatIsHeld(t *testing.T) {
	config, _ := ownFile(`game "Hands"
setting spare = 1
board { grid 3x3 }
player one { piece cat spare in hand { drop }; piece dog 1 in hand { drop } }`)
	config.Opening.Settings = []api.Setting{{Name: "spare", Value: "3"}}
	b := visit(t, config)
	b.sees(".hand", "3 cat in hand")
	b.click(`.hand[name="cat"]`)
	b.sees(`.hand[aria-pressed="true"]`, "cat")
	b.pick("b2")
	b.hasPlayed("@b2=cat")
	b.sees(".hand", "2 cat in hand")
}

func TestBrowserKeepsTheMovesThroughASlipInTyping(t *testing.T) {
	config, _ := ownFile(race)
	b := visit(t, config)
	b.pick("a1", "a2")
	b.hasPlayed("a1-a2")
	b.typeOver("#source", "a1", "b1")
	b.hasPlayed("")
	b.typeOver("#source", "b1", "a1")
	b.hasPlayed("a1-a2")
}

func TestBrowserLosesNothingToAReloadOrARestart(t *testing.T) {
	config, _ := ownFile(race)
	address, stop := listen(t, newServer(config), 0)
	b := openTab(t, address)
	b.typeOver("#source", "a1", "b1")
	b.pick("b1", "b2")
	b.hasPlayed("b1-b2")
	b.typeOver("#source", "wins", "half typed")

	stop()
	b.sees("#offline", "roka has stopped")
	link, err := url.Parse(address)
	require.NoError(t, err)
	port, err := strconv.Atoi(link.Port())
	require.NoError(t, err)
	listen(t, newServer(config), port)
	b.pick("c4", "c3")
	b.hasPlayed("b1-b2 c4-c3")

	b.do(chromedp.Reload())
	b.hasPlayed("b1-b2 c4-c3")
	b.hasSource("half typed")
	b.sees("#verdict", "mistake.")
}

func TestBrowserFollowsTheFileButAsksBeforeLosingAnEdit(t *testing.T) {
	config, save := ownFile("game")
	b := visit(t, config)
	b.sees("#verdict.bad", "")
	save(race)
	b.sees("#title", "Race")

	b.typeOver("#source", "Race", "Typed")
	b.sees("#title", "Typed")
	save(strings.Replace(race, "Race", "Saved", 1))
	b.sees("#conflict", "")
	b.do(chromedp.Reload())
	b.click("#keep-draft")
	b.await(`document.getElementById("conflict").hidden`)
	b.hasSource("Typed")

	save(strings.Replace(race, "Race", "Saved again", 1))
	b.click("#take-file")
	b.sees("#title", "Saved again")
}

func TestBrowserShowsARulesetsTextAsText(t *testing.T) {
	const markup = `<b id=bold>&amp;</b></title></svg>`
	config, _ := ownFile(`game "` + markup + `"
about "` + markup + `"
board { grid 2x2 }
player one { piece sign "<" at a1 { step }; piece token "T" at a2 }
player two { piece man "&" at b2 { step } } # ` + markup)
	b := visit(t, config)
	b.sees("#title", markup)
	b.sees("#source-copy", markup)
	b.sees(cell("a1"), "<")
	b.click("#tab-play")
	b.sees("#about", markup)
	b.click(".brand")
	b.sees(".card h3", markup)
	b.await(`document.querySelector(".card img")?.naturalWidth > 0 && !document.getElementById("bold")`)
}

func TestBrowserChangesOnlyTheValueOfASetting(t *testing.T) {
	b := visit(t, api.Config{})
	for source, want := range map[string]string{
		"setting n = 1 # why\nboard":           "setting n = 9 # why\nboard",
		"setting m = 1; Setting N=2; board":    "setting m = 1; Setting N= 9; board",
		"setting n = (1 +\n 2)\nboard":         "setting n = 9\nboard",
		"setting n = a1\n  or b1\n\nboard":     "setting n = 9\n\nboard",
		"# setting n = 1\nsetting nn = 2\n":    "# setting n = 1\nsetting nn = 2\n\nsetting n = 9\n",
		"about \"\"\"\nsetting n = 1\n\"\"\"":  "about \"\"\"\nsetting n = 1\n\"\"\"\n\nsetting n = 9\n",
		"setting n = 5 from 3 to 6 else m":     "setting n = 9 from 3 to 6 else m",
		"setting n = 7.5 else m":               "setting n = 9 else m",
		"setting n = (1 +\ncolour a = red":     "setting n = 9\ncolour a = red",
		"setting n =\nplayer a { starts }\n\n": "setting n = 9\nplayer a { starts }\n\n",
	} {
		call := script(`import("/page/tokens.js").then((tokens) => tokens.withSetting(%s, "n", "9"))`, source)
		assert.Equal(t, want, run(b, chromedp.Evaluate[string](call, chromedp.EvalAwaitPromise)))
	}
}
