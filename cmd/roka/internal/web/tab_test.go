package web

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/cmd/roka/internal/api"
)

// waitTimeout is how long a condition is waited for. Only a failing test waits it out.
const waitTimeout = 90 * time.Second

var closeBrowser = func() {}

func TestMain(m *testing.M) {
	m.Run()
	closeBrowser()
}

func findBrowser() (string, bool) {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, true
		}
	}
	return "", false
}

// sharedBrowser starts the one browser in which every test opens its tab.
var sharedBrowser = sync.OnceValues(func() (context.Context, error) {
	path, _ := findBrowser()
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.StartTimeout(waitTimeout),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0)) // Chromium has no sandbox for root.
	allocator, free := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	closeBrowser = func() {
		cancel()
		free()
	}
	return ctx, chromedp.Do(ctx)
})

// tab is the page in a browser, with storage of its own.
type tab struct {
	t   *testing.T
	ctx context.Context
}

// visit opens a server's page. The test fails if a script does.
func visit(t *testing.T, config api.Config) tab {
	address, _ := listen(t, newServer(config), 0)
	return openTab(t, address)
}

func openTab(t *testing.T, address string) tab {
	if _, ok := findBrowser(); !ok {
		require.Empty(t, os.Getenv("CI"), "the browser tests need chromium on the PATH")
		t.Skip("the browser tests need chromium on the PATH")
	}
	browser, err := sharedBrowser()
	require.NoError(t, err)
	ctx, cancel := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	require.NoError(t, chromedp.Do(ctx))
	messages := chromedp.Console(ctx)
	var watching sync.WaitGroup
	watching.Go(func() {
		for message, err := range messages {
			if err == nil && (message.IsException() || strings.Contains(message.String(), "Content Security Policy")) {
				t.Errorf("in the page: %s", message)
			}
		}
	})
	t.Cleanup(func() {
		cancel()
		watching.Wait()
	})
	b := tab{t, ctx}
	b.do(chromedp.EmulateViewport(1280, 900), chromedp.Navigate(address))
	return b
}

func run[T any](b tab, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, waitTimeout)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	require.NoError(b.t, err)
	return value
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	run(b, chromedp.Steps(steps...))
}

// script fills in a piece of JavaScript with some texts as its literals.
func script(format string, texts ...string) string {
	literals := make([]any, len(texts))
	for i, text := range texts {
		literals[i], _ = json.Marshal(text)
	}
	return fmt.Sprintf(format, literals...)
}

// await waits until a JavaScript expression is true.
func (b tab) await(condition string) {
	b.t.Helper()
	_, err := chromedp.Run(b.ctx, chromedp.Poll[chromedp.Void](condition,
		chromedp.WithPollingInterval(20*time.Millisecond), chromedp.WithPollingTimeout(waitTimeout)))
	if !assert.NoError(b.t, err, condition) {
		b.t.Fatalf("the page shows:\n%s", run(b, chromedp.Evaluate[string]("document.body.innerText")))
	}
}

// sees waits until an element is on show, with some words in it.
func (b tab) sees(selector, words string) {
	b.t.Helper()
	b.await(script(`[...document.querySelectorAll(%s)].some((e) => e.checkVisibility() && e.textContent.includes(%s))`, selector, words))
}

// hasPlayed waits until the moves so far are these.
func (b tab) hasPlayed(moves string) {
	b.t.Helper()
	b.sees("#history", "")
	b.await(script(`[...document.querySelectorAll("#history li:not(.undone)")].map((e) => e.textContent).join(" ") === %s`, moves))
}

type point struct{ X, Y float64 }

// find waits for an element, and returns its middle on the screen.
func (b tab) find(selector string) point {
	b.t.Helper()
	b.sees(selector, "")
	return run(b, chromedp.Evaluate[point](script(`{
		const element = document.querySelector(%s);
		element.scrollIntoView({ block: "nearest" });
		const { x, y, width, height } = element.getBoundingClientRect();
		({ X: x + width / 2, Y: y + height / 2 });
	}`, selector)))
}

func (b tab) click(selector string) {
	b.t.Helper()
	at := b.find(selector + ":not(:disabled)")
	b.do(chromedp.MouseClickXY(at.X, at.Y))
}

func cell(name string) string { return `.cell[data-cell="` + name + `"]` }

// offered is a cell once it is lit as one to pick.
func offered(name string) string { return cell(name) + ":is(.movable, .target) .area" }

// pick clicks on cells, each as soon as it is offered.
func (b tab) pick(cells ...string) {
	b.t.Helper()
	for _, name := range cells {
		b.click(offered(name))
	}
}

// typeOver selects the first of some words in a field, or all of it, and types.
func (b tab) typeOver(selector, old, keys string) {
	b.t.Helper()
	b.sees(selector, "")
	b.await(script(`(() => {
		const field = document.querySelector(%s), old = %s, at = field.value.indexOf(old);
		field.focus();
		old ? field.setSelectionRange(at, at + old.length) : field.select();
		return at >= 0;
	})()`, selector, old))
	b.do(chromedp.KeyEvent(keys))
}

func (b tab) hasSource(words string) {
	b.t.Helper()
	b.await(script(`document.getElementById("source").value.includes(%s)`, words))
}
