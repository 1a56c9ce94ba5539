package web

import (
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/cmd/roka/internal/api"
)

// show asks to see a game, with some fields of the request changed.
func show(fields string) *http.Request {
	return request(http.MethodPost, "/api/table", fmt.Appendf(nil, `{"game": "chess", "source": %q, "action": "show", %s}`, race, fields))
}

func TestListensOnLoopbackOnly(t *testing.T) {
	listener, err := Listen(0)
	require.NoError(t, err)
	assert.True(t, listener.Addr().(*net.TCPAddr).IP.IsLoopback())
	assert.NoError(t, listener.Close())
}

func TestAForeignHostIsRefused(t *testing.T) {
	s := newServer(api.Config{})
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
	s := newServer(api.Config{})
	for origin, want := range map[string]int{
		"http://localhost:7652": 200,
		"http://localhost:7653": 403, "https://localhost:7652": 403, "http://games.example": 403,
		"http://localhost:7652.example": 403, "null": 403, "": 403,
	} {
		for _, r := range []*http.Request{request(http.MethodGet, "/", nil), show(`"progress": {}`)} {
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
			assert.Equal(t, want, respond(newServer(api.Config{}), r).Code, path)
		}
	}
}

func TestEveryFileOfThePageIsServedUnderThePolicy(t *testing.T) {
	files, err := fs.ReadDir(page, "page")
	require.NoError(t, err)
	for _, file := range files {
		w := respond(newServer(api.Config{}), request(http.MethodGet, "/page/"+file.Name(), nil))
		assert.Equal(t, http.StatusOK, w.Code)
		assert.NotEmpty(t, w.Header().Get("Content-Type"), file.Name())
		assert.Contains(t, w.Header().Get("Content-Security-Policy"), "default-src 'none'")
		assert.NotContains(t, w.Header().Get("Content-Security-Policy"), "unsafe")
		assert.NotContains(t, strings.ReplaceAll(w.Body.String(), `xmlns="http://`, ""), "://", "%s names another site", file.Name())
	}
}

func TestBadRequestsAreRefusedWithTheCause(t *testing.T) {
	asForm := show(`"progress": {}`)
	asForm.Header.Set("Content-Type", "text/plain")
	for _, c := range []struct {
		request *http.Request
		status  int
		cause   string
	}{
		{asForm, 415, "application/json"},
		{request(http.MethodPost, "/api/table", []byte("{")), 400, "cannot be read"},
		{request(http.MethodPost, "/api/table", make([]byte, maxRequest+1)), 413, "too large"},
		{show(`"action": "cheat"`), 400, "no action"},
		{show(`"game": "chss"`), 404, "did you mean"},
		{show(`"progress": {"moves": [` + strings.Repeat(`"",`, 10000) + `""]}`), 413, "10000 moves"},
		{show(`"entry": {"path": [` + strings.Repeat(`"",`, 2000) + `""]}`), 413, "clicks"},
		{show(`"progress": {"players": ["oracle"]}`), 400, "no player is called"},
		{request(http.MethodGet, "/api/games/..%2Fgo.mod", nil), 404, "no game is called"},
		{request(http.MethodGet, "/page/..%2Fserver.go", nil), 404, "not found"},
		{request(http.MethodGet, "/api/table", nil), 405, ""},
	} {
		w := respond(newServer(api.Config{}), c.request)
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

func FuzzTable(f *testing.F) {
	f.Add(`{"game":"chess","source":"game \"A\" extends \"tic-tac-toe\"","action":"click","argument":"b2","progress":{"moves":["@a1"]}}`)
	f.Add(`{"game":"hex","source":"game \"A\" extends \"chess\"","action":"back","entry":{"held":"pawn","path":["e2","e4"]}}`)
	f.Add(`{"game":"hex","source":"game \"A\" extends \"hex\"","action":"save","progress":{"resigned":"red","start":"turn: blue"}}`)
	s := newServer(api.Config{SearchTimeout: time.Millisecond})
	f.Fuzz(func(t *testing.T, body string) {
		assert.Less(t, respond(s, request(http.MethodPost, "/api/table", []byte(body))).Code, 500)
	})
}
