package web

import (
	"context"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/cmd/roka/internal/api"
	"github.com/roka-games/roka/interp/record"
)

const formatSamples = "../../../../testdata/formats"

func formatSample(t *testing.T, name string) string {
	content, err := os.ReadFile(filepath.Join(formatSamples, name))
	require.NoError(t, err)
	return string(content)
}

// clickOn clicks inside the first element that matches a selector and has some words.
func (b tab) clickOn(selector, words, inside string) {
	b.t.Helper()
	b.await(script(`(() => {
		const holder = [...document.querySelectorAll(%s)].find((e) => e.checkVisibility() && e.textContent.includes(%s));
		const wanted = %s, target = [...(holder?.querySelectorAll("a, button") ?? [])].find((e) => e.textContent.includes(wanted));
		target?.click();
		return Boolean(target);
	})()`, selector, words, inside))
}

func (b tab) openCard(title string) {
	b.t.Helper()
	b.click(".brand")
	b.clickOn(".card", title, title)
}

// transferOf opens a block of JavaScript in which dataTransfer has some files, each given as its name and its content.
func transferOf(files ...string) string {
	adding := "{ const dataTransfer = new DataTransfer();"
	for i := 0; i < len(files); i += 2 {
		adding += script(`dataTransfer.items.add(new File([Uint8Array.from(atob(%s), (c) => c.charCodeAt())], %s));`,
			base64.StdEncoding.EncodeToString([]byte(files[i+1])), files[i])
	}
	return adding
}

// drop drops files on the page.
func (b tab) drop(files ...string) {
	b.t.Helper()
	b.sees("#title", "")
	b.do(chromedp.Evaluate[chromedp.Void](transferOf(files...) + `
		document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
	}`))
}

// fillStorage reloads the page with a sample of the browser's storage.
func (b tab) fillStorage(sample string) {
	b.t.Helper()
	b.sees("#title:focus", "")
	b.do(chromedp.Evaluate[chromedp.Void](`localStorage.clear(); void Object.assign(localStorage, `+formatSample(b.t, sample)+`)`), chromedp.Reload())
}

func (b tab) goTo(address string) {
	b.t.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
}

func TestBrowserGroupsAndSearchesTheGallery(t *testing.T) {
	b := visit(t, api.Config{})
	b.sees("#cards section:first-child:has(h3) h2", "First games")
	b.sees(`.with-variants:has(> .card a[href="#/tablut"]) li`, "Brandubh")
	b.typeOver("#search", "", "othello")
	b.sees("#cards li:first-child:has(img) h3", "Reversi")
	b.typeOver("#search", "", "zzz")
	b.sees("#no-cards", "No game")
}

func TestBrowserKeepsAnEditedShippedGameAsOnesOwn(t *testing.T) {
	b := visit(t, betweenPeople("tic-tac-toe", ""))
	b.pick("b2")
	b.hasPlayed("@b2")
	b.click("#tab-workshop")
	b.typeOver("#source", "length = 3", "length = 2")
	b.sees("#owner", "My game")
	assert.Contains(t, b.download("#download-rules", "my-tic-tac-toe.roka"), "length = 2")
	b.do(chromedp.Reload())
	b.hasSource("length = 2")
	b.hasPlayed("@b2")

	b.click(".brand")
	b.click(`.card a[href="#/tic-tac-toe"]`)
	b.hasSource("length = 3")
	b.hasPlayed("@b2")
}

func TestBrowserKeepsAVariantWholeWhateverBecomesOfItsParent(t *testing.T) {
	b := visit(t, api.Config{})
	b.click("#new-game")
	b.typeOver("#naming-title", "", "Farm"+kb.Enter)
	b.typeOver("#source", "size = 5", "size = 7")
	b.sees(cell("g7"), "")
	b.click("#more")
	b.clickOn("#menu", "", "Copy")
	b.click("#naming-extends")
	b.typeOver("#naming-title", "", "Barn"+kb.Enter)
	b.hasSource(`game "Barn" extends "farm"`)

	b.click(".brand")
	b.clickOn(".card", "farm.roka", "Rename")
	b.typeOver("#naming-title", "", "Chess"+kb.Enter)
	b.clickOn(".card", "my-chess.roka", "Delete")
	b.sees("#toast", "Barn will play as before")
	b.click("#toast button")
	b.clickOn(".card", "my-chess.roka", "Delete")
	b.click("#deleted summary")
	b.clickOn("#deleted li", "Chess", "Delete for good")
	b.click("#confirm-yes")
	b.await(`document.getElementById("deleted").hidden`)

	b.openCard("Barn")
	b.sees(cell("g7"), "")
	b.click("#tab-workshop")
	b.hasSource(`extends "my-chess"`)
	_, game, err := record.Gather(record.File{Name: "barn.roka", Text: []byte(b.download("#download-rules", "barn.roka"))}, nil)
	require.NoError(t, err)
	assert.Equal(t, "Barn", game.Ruleset().Title())
	assert.Contains(t, game.Start().String(), "g7")
}

func TestBrowserOpensFiles(t *testing.T) {
	b := visit(t, api.Config{Uploads: []api.Upload{{Name: "old.save", Content: []byte(formatSample(t, "version-1.save"))}}})
	b.hasPlayed("a1-c1 d4-d3 c1-a1 d3-d4 a1-c1 c4-c3 c1xc3")
	b.sees("#title", "Róka és a tyúkok")

	// A parent that has a shipped game's name is still the one beside its variant.
	b.drop("wide.roka", "game \"Wide\" extends \"chess\"\nboard { grid 4x4 }", "chess.roka", race)
	b.openCard("Wide")
	b.sees(cell("d4"), "")

	b.drop("club.pgn", "[White \"A\"]\n\n1. e4 e5 *\n\n[White \"B\"]\n\n1. d4 Nf6 *\n")
	b.clickOn("#which-record li", "B, 2 moves", "")
	b.hasPlayed("d2-d4 g8-f6")

	b.drop("list.txt", "1. a1-a2")
	b.sees("#which-game", "list.txt")
	b.await(`[...document.querySelectorAll("#which-game option")].find((option) => option.text === "Wide").selected = true`)
	b.click("#which-game .primary")
	b.hasPlayed("a1-a2")

	b.drop("photo.png", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR")
	b.sees("#confirm", "photo.png is not")
	b.click("#confirm-yes")

	b.drop("Lane.zrf", "(include \"Parts\\Pair.inc\")")
	b.sees("#confirm", "needs the file Pair.inc")
	part := filepath.Join(t.TempDir(), "pair.inc")
	require.NoError(t, os.WriteFile(part, []byte(pairRules), 0o600))
	b.do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, cdppage.SetInterceptFileChooserDialog, cdppage.SetInterceptFileChooserDialogParams{Enabled: true})
		return err
	}))
	b.click("#confirm-yes")
	b.await(`!document.getElementById("confirm").open && Boolean(document.getElementById("files").onchange)`)
	b.do(chromedp.SetUploadFiles("#files", []string{part}))
	b.sees("#title", "Pair")
}

const pairRules = `(game (title "Pair") (players Red Blue) (turn-order Red Blue)
  (board (grid (start-rectangle 0 0 10 10) (dimensions ("a/b" (10 0)) ("3/2/1" (0 10))) (directions (n 0 -1))))
  (piece (name Man) (moves (n add)))
  (board-setup (Red (Man a1)) (Blue (Man b1))))`

// serveInTurn returns a function that serves a file, in place of the last, at one address.
func serveInTurn(t *testing.T) (serve func(folder, name, text string) (address string)) {
	port, stop := 0, func() {}
	return func(folder, name, text string) (address string) {
		stop()
		file, _ := fileOf(name, text)
		address, stop = listen(t, newServer(api.Config{Files: []api.File{file}, Folder: folder}), port)
		_, err := fmt.Sscanf(address, "http://127.0.0.1:%d/", &port)
		require.NoError(t, err)
		return address
	}
}

// Users' work must open for good, so the samples are never edited.
func TestBrowserCarriesOverWhatWasStored(t *testing.T) {
	serve := serveInTurn(t)
	b := openTab(t, serve("/b", "race.roka", strings.Replace(race, "Race", "Another", 1)))
	b.fillStorage("page-storage-edits.json")
	b.hasSource("Another")
	b.hasPlayed("")

	b.openCard("my-tic-tac-toe.roka")
	b.hasPlayed("@d4")
	b.click("#redo")
	b.hasPlayed("@d4 @a1")
	b.click(".brand")
	b.click(`.card a[href="#/chess"]`)
	b.hasPlayed("e2-e4")

	b.goTo(serve("/a", "race.roka", race))
	b.hasSource("half typed")
	b.hasPlayed("b1-b2")
	b.goTo(serve("/c", "race.roka", race))
	b.hasSource("wins by arrival")
	b.hasPlayed("")
	b.goTo(serve("/a", "Pair.zrf", pairRules))
	b.hasPlayed("a1-a2")

	b.fillStorage("page-storage-mine-1.json")
	b.openCard("Barn")
	b.hasPlayed("g1-g2")
}

func TestBrowserKeepsBothTextsOfTwoTabs(t *testing.T) {
	b := visit(t, api.Config{})
	b.drop("race.roka", race)
	b.hasSource("Race")
	const otherTab = `{
		const key = Object.keys(localStorage).find((key) => key.includes("/mine/"));
		localStorage[key] = localStorage[key].replace(%s, %s);`
	b.do(chromedp.Evaluate[chromedp.Void](script(otherTab+`dispatchEvent(new StorageEvent("storage", { key })); }`, "runner", "hare")))
	b.hasSource("hare")

	// A tab that was asleep has heard nothing.
	b.do(chromedp.Evaluate[chromedp.Void](script(otherTab+"}", "Race", "Elsewhere")))
	b.typeOver("#source", "Race", "X")
	b.sees("#toast", "another tab")
	b.click(".brand")
	b.sees(".card h3", "Elsewhere")
	b.sees(".card .aside", "x.roka")
}

func TestBrowserOffersADownloadWhenStorageIsFull(t *testing.T) {
	b := visit(t, api.Config{})
	b.sees("#cards", "")
	b.do(chromedp.Evaluate[chromedp.Void](`for (let size = 1 << 23, n = 0; size > 0; n++) {
		try { localStorage[n] = "x".repeat(size); } catch { size >>= 1; }
	}`))
	b.drop("race.roka", race)
	b.sees("#unsaved", "full")
	b.typeOver("#source", "runner", "hare")
	assert.Contains(t, b.download("#download-unsaved", "race.roka"), "hare")

	b.do(chromedp.Evaluate[chromedp.Void](`localStorage.removeItem(Object.keys(localStorage).find((key) => localStorage[key].length > 1e5))`))
	b.typeOver("#source", "runner", "dog")
	b.await(`document.getElementById("unsaved").hidden`)
}
