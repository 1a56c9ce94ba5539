package web

import (
	"encoding/json"
	"net/http"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// threats has x win at once on c1, draw on c2, and lose elsewhere.
const threats = "x: a1 b1; o: a2 b2; turn: x"

func askValues(t *testing.T, s *Server, game, start string) valuesReply {
	t.Helper()
	body, err := json.Marshal(playRequest{Game: game, Source: shippedSource(t, game), Progress: progress{Start: start}})
	require.NoError(t, err)
	return replyTo[valuesReply](t, s, request(http.MethodPost, "/api/values", body))
}

func TestValuesComeBestFirst(t *testing.T) {
	reply := askValues(t, newServer(Config{}), "tic-tac-toe", threats)
	require.Len(t, reply.Moves, 5)
	assert.Equal(t, valueView{Move: "@c1", Path: []string{"c1"}, Outcome: "win", Plies: 1, Sign: "+", Words: "wins in 1"}, reply.Moves[0])
	assert.Equal(t, "loses in 2", reply.Moves[4].Words)
}

func TestSolvingEndsAtItsLimit(t *testing.T) {
	s := newServer(Config{})
	s.solveTimeout = time.Nanosecond
	reply := askValues(t, s, "chess", "")
	assert.Contains(t, reply.Summary, "was not solved in")
	assert.Empty(t, reply.Moves)
}

func TestBrowserShowsValuesAndReasons(t *testing.T) {
	b := visit(t, Config{Shipped: "tic-tac-toe", Opening: Opening{Start: threats, Players: []string{"human", "perfect"}}})
	from, to := b.find(cell("a2")+" .area"), b.find(cell("a3")+" .area")
	b.do(chromedp.MouseEvent("mousePressed", from.X, from.Y, chromedp.ButtonLeft), chromedp.MouseEvent("mouseReleased", to.X, to.Y, chromedp.ButtonLeft))
	b.sees("#notice.bad", "a2-a3 is not allowed: the token on a2 belongs to o")

	b.click("#show-values")
	b.sees(".badge.win", "+1")
	b.click("#values-list .draw")
	b.hasPlayed("@c2 @c1")
	b.sees("#values-summary", "drawn")
	b.click("#show-values")
	b.await(`document.querySelector(".badge") === null`)
}
