package web

import (
	"context"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/roka-games/roka/cmd/roka/internal/api"
)

const (
	// maxWorkers bounds the requests that are worked on at once. It leaves room
	// for a few tabs, each with a computer that thinks.
	maxWorkers = 4
	// maxWait is how long a request waits for a worker. It outlasts one search.
	maxWait = api.MaxSearchTime + 5*time.Second
)

// contentPolicy lets the page load its own files, and nothing else. The page
// may parse markup in one place, which is where it takes in a board.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types board"

// guard refuses what another site could make a browser send, and tells the
// browser to keep the page to itself.
func guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Cross-Origin-Opener-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")
		switch {
		case !isLoopback(r.Host):
			writeError(w, http.StatusForbidden, "roka answers only as localhost")
		case isForeign(r):
			writeError(w, http.StatusForbidden, "roka answers only its own page")
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// isLoopback reports whether a Host header can only mean this computer. Any
// other name may belong to a site that has pointed it here. The port is free,
// so that it can be forwarded.
func isLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	address, err := netip.ParseAddr(name)
	return strings.EqualFold(name, "localhost") || err == nil && address.IsLoopback()
}

// isForeign reports whether a request comes from another site. Such a site may
// link to the page, and no more.
func isForeign(r *http.Request) bool {
	for _, origin := range r.Header.Values("Origin") {
		if !strings.EqualFold(origin, "http://"+r.Host) {
			return true
		}
	}
	switch r.Header.Get("Sec-Fetch-Site") {
	case "", "none", "same-origin":
		return false
	}
	return r.Method != http.MethodGet || r.URL.Path != "/"
}

// semaphore holds a token for each request that is being worked on.
type semaphore chan struct{}

// limit makes a handler wait its turn, for no longer than a timeout.
func (sem semaphore) limit(timeout time.Duration, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		waiting, stop := context.WithTimeout(r.Context(), timeout)
		defer stop()
		select {
		case sem <- struct{}{}:
			defer func() { <-sem }()
			next.ServeHTTP(w, r)
		case <-waiting.Done():
			writeError(w, http.StatusServiceUnavailable, "roka is busy with other games")
		}
	})
}
