// Package web is roka in a browser: an embedded page, and the server behind it.
//
// The page holds the game and the edited rules, and sends both with every
// request. The server only caches, so it can be restarted under an open page.
// It opens no file itself, and answers no site but its own page.
package web

import (
	"context"
	"embed"
	"errors"
	"net"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"sync"
	"time"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/solve"
)

const (
	// readTimeout is how long a request may take to arrive, its wait included.
	readTimeout = maxWait + 10*time.Second
	// writeTimeout is how long a reply may take to be made and taken.
	writeTimeout = readTimeout + maxReplayTime + maxSolveTime
	// maxHeader leaves room for the cookies of other programs on localhost.
	maxHeader = 64 << 10
)

//go:embed page
var page embed.FS

// Config is what a server offers beside the shipped games.
type Config struct {
	// Files are the ruleset that was given, if one was, and then those on disk
	// that it extends or includes.
	Files []File
	// Shipped names the game that was given, if it is not a file.
	Shipped string
	// Opening is how the given game starts.
	Opening Opening
	// Explain puts the rules of a game into words.
	Explain func(*interp.Game) []Section
	// Seed is called for each game that is set up, perhaps concurrently.
	Seed func() uint64
}

// Opening is what the command line says about a new game.
type Opening struct {
	Settings []Setting `json:"settings,omitempty"`
	Variant  string    `json:"variant,omitempty"`
	Players  []string  `json:"players,omitempty"`
	Start    string    `json:"start,omitempty"`
	Moves    []string  `json:"moves,omitempty"`
}

// Setting is a setting of a ruleset, with its value as it would be written.
type Setting struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Section is a part of a game's rules in words.
type Section struct {
	Title   string   `json:"title"`
	Entries []string `json:"entries"`
}

// Server serves the page.
type Server struct {
	config  Config
	library library
	shipped func() []card
	live    cache[*liveGame]
	games   cache[compiledGame]
	pool    solve.Pool
	// The solver has a worker of its own, so that it holds up no game.
	workers, solvers semaphore
	// These are maxSearchTime and maxSolveTime, except in tests.
	searchTimeout, solveTimeout time.Duration
}

// New returns a server that is not yet listening.
func New(config Config) *Server {
	s := &Server{
		config: config,
		live:   cache[*liveGame]{size: maxLiveGames}, games: cache[compiledGame]{size: maxCompiled},
		workers: make(semaphore, maxWorkers), solvers: make(semaphore, 1), searchTimeout: maxSearchTime, solveTimeout: maxSolveTime,
	}
	if files := config.Files; len(files) > 0 {
		s.library = library{own: &files[0], parents: files[1:]}
	}
	s.shipped = sync.OnceValue(s.shippedCards)
	return s
}

// Listen opens a port that only this computer can reach. Port 0 is any free one.
func Listen(port int) (net.Listener, error) {
	return net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
}

// Address returns the link to the given game, or else to the gallery.
func (s *Server) Address(listener net.Listener) string {
	address := "http://" + listener.Addr().String() + "/"
	switch {
	case rulefile.IsZillions(s.library.ownName()):
		return address + "#/" + url.PathEscape(s.library.ownName())
	case s.library.own != nil:
		return address + "#/" + url.PathEscape(s.library.ownName()) + "/workshop"
	case s.config.Shipped != "":
		return address + "#/" + s.config.Shipped
	}
	return address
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
	mux.Handle("GET /api/games", s.workers.limit(maxWait, jsonHandler(s.gallery)))
	mux.Handle("GET /api/games/{name}", jsonHandler(s.game))
	mux.Handle("POST /api/table", s.workers.limit(maxWait, jsonHandler(s.play)))
	mux.Handle("POST /api/values", s.solvers.limit(maxWait, jsonHandler(s.values)))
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
	w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
	_, _ = w.Write(content) // It fails only if the page has stopped listening.
}
