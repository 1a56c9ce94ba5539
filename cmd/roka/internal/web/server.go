// Package web is roka in a browser: an embedded page, and the server behind it.
//
// Package api answers the page. The server answers no site but its own page.
package web

import (
	"context"
	"errors"
	"net"
	"net/http"
	"path"
	"strconv"
	"time"

	"github.com/roka-games/roka/cmd/roka/internal/api"
)

const (
	// readTimeout is how long a request may take to arrive, its wait included.
	readTimeout = maxWait + 10*time.Second
	// writeTimeout is how long a reply may take to be made and taken. A training ends with a test.
	writeTimeout = readTimeout + api.MaxReplayTime + max(api.MaxSolveTime, 2*api.MaxTrainTime)
	// maxHeader leaves room for the cookies of other programs on localhost.
	maxHeader = 64 << 10
)

// Server serves the page.
type Server struct {
	service *api.Service
	// turns has a semaphore for each load that waits its turn. The solver has
	// one of its own, so that it holds up no game.
	turns map[api.Load]semaphore
}

// New returns a server that is not yet listening.
func New(config api.Config) *Server {
	return &Server{api.New(config), map[api.Load]semaphore{api.Work: make(semaphore, maxWorkers), api.Solve: make(semaphore, 1)}}
}

// Listen opens a port that only this computer can reach. Port 0 is any free one.
func Listen(port int) (net.Listener, error) {
	return net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
}

// Address returns the link to the given game, or else to the gallery.
func (s *Server) Address(listener net.Listener) string {
	return "http://" + listener.Addr().String() + "/" + s.service.Fragment()
}

// Serve answers requests until the context ends.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler:     s.handler(),
		BaseContext: func(net.Listener) context.Context { return ctx },
		ReadTimeout: readTimeout, WriteTimeout: writeTimeout, MaxHeaderBytes: maxHeader,
	}
	// No request is worth waiting for, since the page will send it again.
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func (s *Server) handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) { servePageFile(w, r, "index.html") })
	mux.HandleFunc("GET /page/{file}", func(w http.ResponseWriter, r *http.Request) { servePageFile(w, r, r.PathValue("file")) })
	mux.Handle("POST /api/export", s.turns[api.Work].limit(maxWait, jsonHandler(blankExport)))
	for _, route := range api.Routes {
		var handler http.Handler = jsonHandler(func(ctx context.Context, request []byte) ([]byte, error) {
			return route.Answer(s.service, ctx, request)
		})
		if turns, ok := s.turns[route.Load]; ok {
			handler = turns.limit(maxWait, handler)
		}
		mux.Handle(route.Pattern, handler)
	}
	return guard(mux)
}

// contentTypes are stated, since a system's own table may be wrong about scripts.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8",
	".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
}

func servePageFile(w http.ResponseWriter, r *http.Request, name string) {
	content, err := page.ReadFile("page/" + name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	if name == "index.html" {
		content = indexHTML()
	}
	w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
	_, _ = w.Write(content) // It fails only if the page has stopped listening.
}
