package web

import (
	"os"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// noteAnimations has the page list what it animates: "slide" and a number of frames, or "fade".
const noteAnimations = `{
	globalThis.animated = [];
	const animate = Element.prototype.animate;
	Element.prototype.animate = function (frames, timing) {
		if (frames?.length) animated.push("slide " + frames.length);
		if (frames?.opacity?.[0]) animated.push("fade");
		return animate.call(this, frames, timing);
	};
}`

func TestBrowserSlidesAndFades(t *testing.T) {
	b := visit(t, betweenPeople("chess", "white: king e1, rook h1, pawn a5; black: king e8, rook a8; castling: h1"))
	b.do(chromedp.Evaluate[chromedp.Void](noteAnimations))
	b.pick("e1", "g1", "a8", "a5")
	b.await(`animated.join() === "slide 3,slide 3,fade,slide 2" && !document.querySelector(".floating")`)
	b.click(cell("a5") + " .area")
	b.sees("#notice.bad", "belongs to black")
	b.pick("f1")
	b.click(cell("g2") + " .area")
	b.sees("#notice.bad", "The rook cannot")
	assert.NotContains(t, run(b, chromedp.Evaluate[string](`document.getElementById("notice").textContent`)), "line")
	b.click("#undo")
	b.await(`!document.querySelector(".cell.selected")`)
	b.hasPlayed("e1-g1 a8xa5")
}

func TestBrowserLosesNoGameToASlip(t *testing.T) {
	b := visit(t, betweenPeople("chess", "white: king g6, pawn a7; black: king h8"))
	b.pick("a7", "a8")
	at := b.find("#choices button")
	b.do(chromedp.MouseClickXY(at.X, at.Y))
	b.sees("#status", "White wins")
	b.click("#rules details:last-child summary")
	b.sees("#notes p", "Simplified")
	at = b.find("#choices .again:enabled")
	b.do(chromedp.MouseClickXY(at.X, at.Y, chromedp.ClickCount(2)))
	b.click("#undo")
	b.click("#redo")
	b.hasPlayed("a7-a8=queen")

	b.click("#restart")
	b.hasPlayed("")
	b.click("#undo")
	b.hasPlayed("a7-a8=queen")

	b.click("#restart")
	b.pick("g6", "f6")
	b.hasPlayed("g6-f6")
	b.do(chromedp.Reload())
	b.click("#earlier summary")
	b.click("#earlier button")
	b.hasPlayed("a7-a8=queen")
	b.sees("#earlier button", "To move: black")
}

func TestBrowserReadsTheSampleOfEarlierGames(t *testing.T) {
	sample, err := os.ReadFile("../../../../testdata/formats/earlier-games-1.json")
	require.NoError(t, err)
	b := visit(t, betweenPeople("tic-tac-toe", ""))
	b.await(script(`localStorage["roka/1/earlier/tic-tac-toe"] = %s`, string(sample)))
	b.pick("c3")
	b.click("#earlier summary")
	b.click("#earlier button")
	b.click("#redo")
	b.hasPlayed("@b2 @a1")
}

func TestBrowserKeepsTheBoardAndItsButtonsInView(t *testing.T) {
	b := visit(t, betweenPeople("chess", "white: king g6, pawn a7; black: king h8"))
	b.pick("a7", "a8")
	b.sees("#choices", "Knight")
	for _, size := range [][2]int64{{1280, 600}, {390, 844}, {844, 390}, {568, 320}} {
		b.do(chromedp.EmulateViewport(size[0], size[1]))
		b.await(`[...document.querySelectorAll("#status, #board > svg, #choices button")].every((element) => {
			const { top, right, bottom } = element.getBoundingClientRect();
			return top >= 0 && right <= innerWidth && bottom <= innerHeight;
		})`)
	}
}
