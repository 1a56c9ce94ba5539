package web

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/cmd/roka/internal/api"
	"github.com/roka-games/roka/internal/wasm"
)

var sharedEngine = sync.OnceValues(func() (string, error) { return wasm.Engine(context.Background(), func() {}) })

func exported(t *testing.T, config api.Config) string {
	engine, err := sharedEngine()
	require.NoError(t, err)
	html, err := Export(t.Context(), config, nil, engine)
	require.NoError(t, err)
	return html
}

// onDisk returns the address of a file with some HTML.
func onDisk(t *testing.T, html string) string {
	path := filepath.Join(t.TempDir(), "game.html")
	require.NoError(t, os.WriteFile(path, []byte(html), 0o666))
	return "file://" + filepath.ToSlash(path)
}

func (b tab) downloadPage(name string) string {
	b.t.Helper()
	b.click("#more")
	return b.download("#export", name)
}

func TestAnExportIsSmallAndAsksForNothing(t *testing.T) {
	html := exported(t, api.Config{})
	assert.Less(t, len(html), 6_900_000, "a large ruleset must still fit in 7 MB")
	assert.True(t, IsExport(strings.NewReader(html)))
	assert.True(t, strings.Contains(html, `content="default-src 'none';`) && !strings.Contains(html, "connect-src"))
	assert.False(t, strings.Contains(html, `"/page/`))
}

func TestBrowserPlaysAnExportedFileAndKeepsItsGame(t *testing.T) {
	const markup = `</script><!--<script>$& <img src=x>`
	own, _ := fileOf("own.roka", `game "`+markup+`" extends "race"`)
	parent, _ := fileOf("race.roka", race)
	config := api.Config{Files: []api.File{own, parent}, Opening: api.Opening{Players: []string{"human", "computer:easy"}}}
	b := openTab(t, onDisk(t, exported(t, config)))
	b.sees("#title", markup)
	b.click("#rules summary")
	b.sees("#exact", "runner")
	b.pick("a1", "a2")
	b.hasPlayed("a1-a2 c4-c3")

	// The file gives itself again, and that copy is another game to the storage.
	copied := b.downloadPage("own.html")
	b.do(chromedp.Reload())
	b.hasPlayed("a1-a2 c4-c3")
	b.do(chromedp.Navigate(onDisk(t, copied)))
	b.sees("#title", markup)
	b.hasPlayed("")
}

func TestBrowserSaysThatAnExportIsCutShort(t *testing.T) {
	html := exported(t, api.Config{Shipped: "hex"})
	b := openTab(t, onDisk(t, html[:len(html)/8]))
	b.sees("#notice", "This file may be damaged")
}

func TestBrowserExportsAnEditFromTheExportedGallery(t *testing.T) {
	b := openTab(t, onDisk(t, exported(t, api.Config{})))
	b.click(`#cards a[href$="/tic-tac-toe"]`)
	b.click("#tab-workshop")
	b.typeOver("#source", "size = 3", "size = x")
	b.click("#more")
	b.click("#export")
	b.sees("#toast", "the rules have mistakes")
	b.typeOver("#source", "size = x", "size = 4")
	b.sees(cell("d4"), "")
	name := run(b, chromedp.Evaluate[string](`document.getElementById("file-name").textContent`))

	b.do(chromedp.Navigate(onDisk(t, b.downloadPage(strings.TrimSuffix(name, ".roka")+".html"))))
	b.sees(offered("d4"), "")
}

func TestBrowserExportsAZillionsFileAndStopsItsSearch(t *testing.T) {
	_, err := sharedEngine()
	require.NoError(t, err)
	b := visit(t, laneConfig("2"))
	b.do(chromedp.Navigate(onDisk(t, b.downloadPage("Lane.html"))))
	b.pick("a2", "a3")
	b.hasPlayed("a2-a3")

	// The worker answers during a search, and ends it when told to. It does so
	// here without api.js, which would not wait for the answer to a cancelled request.
	b.await(script(`(globalThis.outcome ?? (globalThis.started ??= (async () => {
		const { post } = await import("page/api.js");
		const send = MessagePort.prototype.postMessage;
		const ended = new Promise((resolve) => (MessagePort.prototype.postMessage = function (message) {
			if (!message.pattern) this.addEventListener("message", ({ data }) => data.id === message.id && resolve(JSON.parse(data.reply)));
			send.call(this, message);
		}));
		const game = { file: "a.roka", source: %s, progress: { players: ["computer:1000h"] } };
		const search = new AbortController();
		post("table", { ...game, action: "think" }, search.signal).catch(() => {});
		for (let i = 0; i < 5; i++) await post("table", { ...game, progress: {}, action: "show" });
		search.abort();
		globalThis.outcome = !(await ended).view.progress.moves?.length;
	})())) === true`, `game "A" extends "chess"`))
}
