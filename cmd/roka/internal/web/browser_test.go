package web

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/cmd/roka/internal/api"
	"github.com/roka-games/roka/interp/record"
)

func betweenPeople(game, start string) api.Config {
	return api.Config{Shipped: game, Opening: api.Opening{Players: people, Start: start}}
}

func TestBrowserPlaysAGameToItsEnd(t *testing.T) {
	b := visit(t, betweenPeople("tic-tac-toe", ""))
	b.click(".brand")
	b.typeOver("#search", "", "tic tac")
	b.click(`.card a[href='#/tic-tac-toe']`)
	b.pick("a1", "a2", "b1", "b2")
	b.hasPlayed("@a1 @a2 @b1 @b2")
	b.click("#undo")
	b.hasPlayed("@a1 @a2 @b1")
	b.do(chromedp.Reload())
	b.click("#redo")
	b.hasPlayed("@a1 @a2 @b1 @b2")
	b.pick("c1")
	b.sees("#status", "X wins: ")

	saved, _, err := record.Read(strings.NewReader(b.download("#download-game", "tic-tac-toe.save")))
	require.NoError(t, err)
	assert.Equal(t, []string{"@a1", "@a2", "@b1", "@b2", "@c1"}, saved.Moves)

	b.click("#choices button")
	b.hasPlayed("")
}

func TestBrowserEntersAChainLandingByLanding(t *testing.T) {
	b := visit(t, betweenPeople("fox-and-geese", "fox: d3; geese: c3 d4 e5 c7 d7 e7; turn: fox"))
	b.pick("d3", "d5")
	b.sees(cell("d4")+".captured", "")
	b.hasPlayed("")
	b.click("#choices button")
	b.sees(offered("b3"), "")
	b.pick("d5", "f5")
	b.hasPlayed("d3xd5xf5")
	b.sees("#last", "took goose d4 e5")
	b.sees("#status", "The fox wins: ")
}

func TestBrowserPlaysAgainstTheComputer(t *testing.T) {
	b := visit(t, api.Config{Shipped: "tic-tac-toe", Opening: api.Opening{Start: "x: a1; o: b2; turn: x", Players: []string{"human", "computer:hard"}}})
	b.typeOver("#typed", "", "b2"+kb.Enter)
	b.sees("#notice.bad", "b2")
	b.typeOver("#typed", "", "a2"+kb.Enter)
	b.hasPlayed("@a2 @a3") // All else loses at once.
	b.click("#hint")
	b.sees(cell("c1")+".hinted", "")
	b.click("#resign")
	b.sees("#status", "O wins")
}

func TestBrowserStaysLiveWhileTheComputerThinks(t *testing.T) {
	b := visit(t, api.Config{Shipped: "chess", Opening: api.Opening{Players: []string{"human", "computer:1000h"}}, SearchTimeout: 1000 * time.Hour})
	for range maxWorkers + 1 {
		b.pick("e2", "e4")
		b.sees("#status.thinking", "black")
		b.click("#undo")
		b.hasPlayed("")
	}
}

func TestBrowserPausesAGameBetweenComputers(t *testing.T) {
	b := visit(t, api.Config{Shipped: "gomoku", Opening: api.Opening{Players: []string{"random", "random"}}})
	b.sees("#history li:nth-child(2)", "")
	b.click("#undo")
	b.sees("#history li.undone", "")
	b.sees("#choices", "Go on")
	b.click("#choices button")
	b.await(`!document.querySelector("#history li.undone")`)
	b.click("#choices button")
	b.sees("#choices", "Go on")
}

func TestBrowserTakesADragAndAChoiceOnATurnedBoard(t *testing.T) {
	b := visit(t, betweenPeople("chess", "white: king e1, pawn a7; black: king h5"))
	b.click("#turn")
	from, to := b.find(offered("a7")), b.find(cell("a8")+" .area")
	assert.Greater(t, to.Y, from.Y)
	b.do(chromedp.DragAndDropXY(from.X, from.Y, to.X, to.Y))
	b.sees("#choices", "Knight")
	b.do(chromedp.Evaluate[chromedp.Void](`[...document.querySelectorAll("#choices button")].find((e) => e.textContent === "Rook").click()`))
	b.hasPlayed("a7-a8=rook")
}

func TestBrowserIsPlayedByKeyboard(t *testing.T) {
	b := visit(t, betweenPeople("fox-and-geese", ""))
	b.sees(offered("d4"), "")
	for range 4 { // The two tabs and the menu come first.
		b.do(chromedp.KeyEvent(kb.Tab))
	}
	b.await(`/^d4, .*fox.*can move/.test(document.activeElement.ariaLabel)`)
	b.do(chromedp.KeyEvent(kb.Enter + kb.ArrowDown + kb.Enter))
	b.hasPlayed("d4-d3")
	b.do(chromedp.KeyEvent("n" + kb.Enter))
	b.sees(".cell.selected", "")
	b.do(chromedp.KeyEvent(kb.Escape))
	b.await(`!document.querySelector(".cell.selected")`)
}

func TestBrowserIsPlayedByTouchAtAPhonesWidth(t *testing.T) {
	b := visit(t, betweenPeople("chess", ""))
	b.do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
	for _, name := range []string{"e2", "e4"} {
		at := b.find(offered(name))
		b.do(chromedp.TapXY(at.X, at.Y))
	}
	b.hasPlayed("e2-e4")

	from, to := b.find(offered("d7")), b.find(cell("d5")+" .area")
	b.touch("touchStart", from)
	b.touch("touchMove", point{from.X, (from.Y + to.Y) / 2})
	b.sees(offered("d5"), "")
	b.touch("touchMove", to)
	b.touch("touchEnd", to)
	b.hasPlayed("e2-e4 d7-d5")

	for link, shown := range map[string]string{"#tab-play": "#rules", "#tab-workshop": "#source"} {
		b.click(link)
		b.sees(shown, "")
		assert.Equal(t, 360, run(b, chromedp.Evaluate[int]("document.documentElement.scrollWidth")))
	}
}

func (b tab) touch(kind input.DispatchTouchEventType, at point) {
	b.t.Helper()
	b.do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{{X: at.X, Y: at.Y}}})
		return err
	}))
}

// download clicks on a button, and returns the file that arrives.
func (b tab) download(button, name string) string {
	b.t.Helper()
	folder := b.t.TempDir()
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: folder, BrowserContextID: chromedp.FromContext(b.ctx).BrowserContextID,
	})
	require.NoError(b.t, err)
	b.click(button)
	var content []byte
	require.Eventually(b.t, func() bool {
		content, _ = os.ReadFile(filepath.Join(folder, name))
		return len(content) > 0
	}, waitTimeout, 20*time.Millisecond, "%s never arrived", name)
	return string(content)
}

func TestBrowserRollsAndKeepsItsRolls(t *testing.T) {
	config := betweenPeople("backgammon", "")
	config.Opening.Moves = []string{"roll:6-5"}
	b := visit(t, config)
	b.await(`[...document.querySelectorAll("#dice img")].map((die) => die.alt).join() === "6,5"`)
	const stored = `JSON.parse(localStorage["roka/1/game/backgammon"]).progress`
	nextRoll := func() string {
		b.sees("#last", "Black rolled")
		return run(b, chromedp.Evaluate[string](stored+".moves.join(' ')"))
	}
	b.pick("l2", "f2", "f2", "a2")
	moves := nextRoll()

	b.click("#undo")
	b.hasPlayed("roll:6-5 l2-f2=6")
	b.do(chromedp.Reload())
	b.pick("f2", "a2")
	assert.Equal(t, moves, nextRoll())

	seed := run(b, chromedp.Evaluate[string](stored+".seed"))
	b.click("#restart")
	b.click("#confirm-yes")
	b.hasPlayed("roll:6-5")
	assert.NotEqual(t, seed, run(b, chromedp.Evaluate[string](stored+".seed")))
}
