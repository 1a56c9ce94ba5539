package web

import "testing"

func TestBrowserShowsFiguresAndCheck(t *testing.T) {
	b := visit(t, betweenPeople("chess", "white: king e1, rook h1; black: king e8"))
	b.pick("h1", "h8")
	b.hasPlayed("h1-h8")
	// A figure has a size only if the page has found its definition.
	b.await(script(`document.querySelector(%s)?.getBBox().width > 0`, cell("e8")+`.check use[href="#figure-chess_king"]`))
}
