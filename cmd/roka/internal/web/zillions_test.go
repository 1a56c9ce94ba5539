package web

import (
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/roka-games/roka/cmd/roka/internal/api"
)

// lane is in Windows-1252, and its last variant cannot be played.
const lane = "(include \"Parts\\Moves.ZRF\")\r\n" + `(game (title "All` + "\xe9" + `e") (players Red Blue) (turn-order Red Blue)
  (board (grid (start-rectangle 0 0 10 10) (dimensions ("a/b" (10 0)) ("3/2/1" (0 10))) (directions (n 0 -1))))
  (piece (name Man) (moves (walk n)))
  (board-setup (Red (Man a1)) (Blue (Man b1)))
  (loss-condition (Red Blue) stalemated))
(variant (title "Head start") (board-setup (Red (Man a2)) (Blue (Man b1))))
(variant (title "Native") (engine "lane.dll"))`

func laneConfig(variant string) api.Config {
	own, _ := fileOf("Lane.zrf", lane)
	included, _ := fileOf("parts/moves.zrf", `(define walk ($1 (verify empty?) add))`)
	return api.Config{Files: []api.File{own, included}, Opening: api.Opening{Players: people, Variant: variant}}
}

func TestBrowserChangesTheVariant(t *testing.T) {
	b := visit(t, laneConfig("3"))
	choose := func(number string) {
		b.sees("#variant", "Head start")
		b.await(script(`(() => { const list = document.getElementById("variant"); list.value = %s; list.onchange(); return true; })()`, number))
	}
	b.await(`document.getElementById("board").dataset.problem?.includes("engine")`)
	choose("2")
	b.pick("a2", "a3")
	b.hasPlayed("a2-a3")
	choose("1")
	b.click("#confirm-yes")
	b.sees("#title", "Allée")
	b.pick("a1", "a2")
	b.hasPlayed("a1-a2")
	b.click("#earlier summary")
	b.click("#earlier button")
	b.hasPlayed("a2-a3")
	b.await(`document.getElementById("variant").value === "2"`)
}

func TestBrowserKeepsTheReadingsOfAGameStoredWithNoVersion(t *testing.T) {
	own, _ := fileOf("Lane.zrf", `(game (title "Pair") (players Red Blue) (turn-order Red Blue)
  (board (grid (start-rectangle 0 0 10 10) (dimensions ("a/b" (10 0)) ("3/2/1" (0 10))) (directions (n 0 -1))))
  (option "recycle promotions" true) (piece (name Man) (moves (n (add King)))) (piece (name King) (moves (n add)))
  (board-setup (Red (Man a1)) (Blue (Man b1))))`)
	b := visit(t, api.Config{Files: []api.File{own}})
	b.sees("#title", "Pair")
	b.await(`(localStorage["roka/1/game/Lane.zrf"] = JSON.stringify({ progress: { players: ["human", "human"], start: "", moves: ["a1-a2"], resigned: "" } }), true)`)
	b.do(chromedp.Reload())
	b.hasPlayed("a1-a2")
	b.pick("b1", "b2")
	b.hasPlayed("a1-a2 b1-b2")
}
