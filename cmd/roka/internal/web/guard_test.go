package web

import (
	"context"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestListensOnLoopbackOnly(t *testing.T) {
	listener, err := Listen(0)
	require.NoError(t, err)
	assert.True(t, listener.Addr().(*net.TCPAddr).IP.IsLoopback())
	assert.NoError(t, listener.Close())
}

func TestAForeignHostIsRefused(t *testing.T) {
	s := newServer(Config{})
	for host, want := range map[string]int{
		"localhost:7652": 200, "LocalHost:80": 200, "localhost": 200, "127.0.0.1:7652": 200, "[::1]:7652": 200,
		"": 403, "games.example": 403, "games.example:7652": 403, "192.0.2.1:7652": 403, "0.0.0.0:7652": 403,
		"localhost.example:7652": 403, "127.0.0.1.example": 403, "localhost:7652.example": 403, "games.example@localhost": 403,
	} {
		for _, path := range []string{"/", "/page/main.js", "/api/games/chess"} {
			r := request(http.MethodGet, path, nil)
			r.Host = host
			assert.Equal(t, want, respond(s, r).Code, "%s%s", host, path)
		}
	}
}

func TestAForeignOriginIsRefused(t *testing.T) {
	s := newServer(Config{})
	for origin, want := range map[string]int{
		"http://localhost:7652": 200,
		"http://localhost:7653": 403, "https://localhost:7652": 403, "http://games.example": 403,
		"http://localhost:7652.example": 403, "null": 403, "": 403,
	} {
		for _, r := range []*http.Request{request(http.MethodGet, "/", nil), playPost(t, playRequest{Game: "chess", Source: race, Action: "show"})} {
			r.Header.Set("Origin", origin)
			w := respond(s, r)
			assert.Equal(t, want, w.Code, "%s from %q", r.Method, origin)
			assert.Empty(t, w.Header().Get("Access-Control-Allow-Origin"))
		}
	}
}

func TestAnotherSiteMayOnlyLinkToThePage(t *testing.T) {
	for path, want := range map[string]int{"/": 200, "/page/main.js": 403, "/api/games/chess": 403} {
		for _, site := range []string{"cross-site", "same-site"} {
			r := request(http.MethodGet, path, nil)
			r.Header.Set("Sec-Fetch-Site", site)
			assert.Equal(t, want, respond(newServer(Config{}), r).Code, path)
		}
	}
}

func TestEveryFileOfThePageIsServedUnderThePolicy(t *testing.T) {
	files, err := fs.ReadDir(page, "page")
	require.NoError(t, err)
	for _, file := range files {
		w := respond(newServer(Config{}), request(http.MethodGet, "/page/"+file.Name(), nil))
		assert.Equal(t, http.StatusOK, w.Code)
		assert.NotEmpty(t, w.Header().Get("Content-Type"), file.Name())
		assert.Contains(t, w.Header().Get("Content-Security-Policy"), "default-src 'none'")
		assert.NotContains(t, w.Header().Get("Content-Security-Policy"), "unsafe")
		assert.NotContains(t, strings.ReplaceAll(w.Body.String(), `xmlns="http://`, ""), "://", "%s names another site", file.Name())
	}
}

func TestBadRequestsAreRefusedWithTheCause(t *testing.T) {
	asForm := playPost(t, playRequest{Game: "chess", Source: race, Action: "show"})
	asForm.Header.Set("Content-Type", "text/plain")
	show := func(p progress, e entry) *http.Request {
		return playPost(t, playRequest{Game: "chess", Source: race, Action: "show", Progress: p, Entry: e})
	}
	for _, c := range []struct {
		request *http.Request
		status  int
		cause   string
	}{
		{asForm, 415, "application/json"},
		{request(http.MethodPost, "/api/table", []byte("{")), 400, "cannot be read"},
		{request(http.MethodPost, "/api/table", make([]byte, maxRequest+1)), 413, "too large"},
		{playPost(t, playRequest{Game: "chess", Action: "cheat"}), 400, "no action"},
		{playPost(t, playRequest{Game: "chss", Action: "show"}), 404, "did you mean"},
		{show(progress{Moves: make([]string, maxMoves+1)}, entry{}), 413, "10000 moves"},
		{show(progress{}, entry{Path: make([]string, 2000)}), 413, "clicks"},
		{show(progress{Players: []string{"oracle"}}, entry{}), 400, "no player is called"},
		{request(http.MethodGet, "/api/games/..%2Fgo.mod", nil), 404, "no game is called"},
		{request(http.MethodGet, "/page/..%2Fserver.go", nil), 404, "not found"},
		{request(http.MethodGet, "/api/table", nil), 405, ""},
	} {
		w := respond(newServer(Config{}), c.request)
		assert.Equal(t, c.status, w.Code, c.cause)
		assert.Contains(t, w.Body.String(), c.cause)
	}
}

func TestWorkWaitsItsTurnAndThenGivesUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		release := make(chan struct{})
		handler := make(semaphore, 1).limit(time.Minute, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { <-release }))
		send := func() *httptest.ResponseRecorder {
			w := httptest.NewRecorder()
			handler.ServeHTTP(w, request(http.MethodGet, "/", nil))
			return w
		}
		go send()
		synctest.Wait()
		assert.Equal(t, http.StatusServiceUnavailable, send().Code)
		time.AfterFunc(time.Second, func() { close(release) })
		assert.Equal(t, http.StatusOK, send().Code)
	})
}

func TestThinkingEndsWhateverThePlayer(t *testing.T) {
	s := newServer(Config{})
	s.searchTimeout = time.Millisecond
	for _, player := range []string{"computer:1000h", "computer:depth=1000"} {
		reply := post(t, s, playRequest{Game: "chess", Source: shippedSource(t, "chess"), Action: "think", Progress: progress{Players: []string{player}}})
		assert.Len(t, reply.View.Progress.Moves, 1)
	}
}

func TestWorkEndsWhenThePageStopsWaiting(t *testing.T) {
	s := newServer(Config{})
	s.searchTimeout = 1000 * time.Hour
	r := playRequest{Game: "chess", Source: shippedSource(t, "chess"), Action: "show", Progress: progress{Players: []string{"computer:1000h"}}}
	r.Progress, r.Action = post(t, s, r).View.Progress, "think"
	ctx, cancel := context.WithCancel(t.Context())
	cancel()

	reply, err := s.play(playPost(t, r).WithContext(ctx))
	require.NoError(t, err)
	assert.Empty(t, reply.View.Progress.Moves)

	r.Progress.Moves = []string{"e2-e4"}
	_, err = s.play(playPost(t, r).WithContext(ctx))
	assert.ErrorContains(t, err, "canceled")
	ctx, cancel = context.WithTimeout(t.Context(), 0)
	defer cancel()
	_, err = s.play(playPost(t, r).WithContext(ctx))
	assert.ErrorContains(t, err, "take too long")
}

func TestAGameStopsAtTheLimitOfMoves(t *testing.T) {
	const shuttle = "game \"Shuttle\"\nboard { grid 2x1 }\nplayer one { piece man at a1 { step } }\nwithout goal repetition\n"
	moves := slices.Repeat([]string{"a1-b1", "b1-a1"}, maxMoves/2)
	reply := post(t, newServer(Config{}), playRequest{Game: "chess", Source: shuttle, Action: "play", Argument: "a1-b1", Progress: progress{Moves: moves}})
	assert.Contains(t, reply.Notice, "limit of 10000 moves")
	assert.Len(t, reply.View.Progress.Moves, maxMoves)
}

func FuzzTable(f *testing.F) {
	f.Add(`{"game":"chess","source":"game \"A\" extends \"tic-tac-toe\"","action":"click","argument":"b2","progress":{"moves":["@a1"]}}`)
	f.Add(`{"game":"hex","source":"game \"A\" extends \"chess\"","action":"back","entry":{"held":"pawn","path":["e2","e4"]}}`)
	f.Add(`{"game":"hex","source":"game \"A\" extends \"hex\"","action":"save","progress":{"resigned":"red","start":"turn: blue"}}`)
	s := newServer(Config{})
	s.searchTimeout = time.Millisecond
	f.Fuzz(func(t *testing.T, body string) {
		assert.Less(t, respond(s, request(http.MethodPost, "/api/table", []byte(body))).Code, 500)
	})
}
