package web

import (
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/roka-games/roka/cmd/roka/internal/api"
)

// threats has x win at once on c1, draw on c2, and lose elsewhere.
const threats = "x: a1 b1; o: a2 b2; turn: x"

func TestBrowserShowsValuesAndReasons(t *testing.T) {
	b := visit(t, api.Config{Shipped: "tic-tac-toe", Opening: api.Opening{Start: threats, Players: []string{"human", "perfect"}}})
	from, to := b.find(cell("a2")+" .area"), b.find(cell("a3")+" .area")
	b.do(chromedp.MouseEvent("mousePressed", from.X, from.Y, chromedp.ButtonLeft), chromedp.MouseEvent("mouseReleased", to.X, to.Y, chromedp.ButtonLeft))
	b.sees("#notice.bad", "The token on a2 belongs to o")

	b.click("#show-values")
	b.sees(".badge.win", "+1")
	b.click("#values-list .draw")
	b.hasPlayed("@c2 @c1")
	b.sees("#values-summary", "drawn")
	b.click("#show-values")
	b.await(`document.querySelector(".badge") === null`)
}
