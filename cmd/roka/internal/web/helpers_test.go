package web

import (
	"bytes"
	"context"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/cmd/roka/internal/api"
)

// race is won by the first to make two steps.
const race = `game "Race"
setting goal = 3
board { grid 3x4 }
player south_side { piece runner at a1 { step forward } }
player north_side { piece runner at c4 { step forward } }
wins by arrival when mine in rank(goal)
`

var people = []string{"human", "human"}

func newServer(config api.Config) *Server {
	config.Seed = func() uint64 { return 1 }
	return New(config)
}

// listen serves on a port, or on any if that is 0, until stop or the test's end.
func listen(t *testing.T, s *Server, port int) (address string, stop func()) {
	listener, err := Listen(port)
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- s.Serve(ctx, listener) }()
	stop = sync.OnceFunc(func() {
		cancel()
		assert.NoError(t, <-done)
	})
	t.Cleanup(stop)
	return s.Address(listener), stop
}

// fileOf returns a file, and a function that saves another text in it.
func fileOf(name, text string) (api.File, func(string)) {
	var content atomic.Pointer[string]
	save := func(text string) { content.Store(&text) }
	save(text)
	return api.File{Name: name, Read: func() []byte { return []byte(*content.Load()) }}, save
}

// request is a request as the page would make it. It is never sent anywhere.
func request(method, path string, body []byte) *http.Request {
	r := httptest.NewRequest(method, "http://localhost:7652"+path, bytes.NewReader(body))
	r.Header.Set("Content-Type", "application/json")
	return r
}

func respond(s *Server, r *http.Request) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	s.handler().ServeHTTP(w, r)
	return w
}
