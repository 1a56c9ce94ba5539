// Package api answers the requests of the browser's page, whether they come by
// HTTP or to a worker in an exported file.
//
// The page holds the game and the edited rules, and sends both with every
// request. The service only caches, so it can be restarted under an open page.
// It opens no file itself. All that it imports is in every exported file.
package api

import (
	"cmp"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/cmd/roka/internal/study"
	"github.com/roka-games/roka/interp/solve"
)

// Config is what a service offers beside the shipped games.
type Config struct {
	// Files are the ruleset that was given, if one was, and then those on disk
	// that it extends or includes.
	Files []File
	// Folder is where those files are, which tells them from others of their names.
	Folder string
	// Shipped names the game that was given, if it is not a file.
	Shipped string
	// Uploads are the saved game or the record that was given, and any files that it needs.
	Uploads []Upload
	// Opening is how the given game starts.
	Opening Opening
	// Weights are for the given game, or nil.
	Weights *Weights
	// Seed is called for each game that is set up, perhaps concurrently.
	Seed func() uint64
	// These are MaxSearchTime and MaxSolveTime, unless a test sets them.
	SearchTimeout, SolveTimeout time.Duration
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

// Service answers the [Routes].
type Service struct {
	config  Config
	library library
	shipped func() []card
	live    cache[*liveGame]
	games   cache[compiledGame]
	matches cache[*study.Stepper]
	pool    solve.Pool
	// training is the one that is under way, or nil.
	training atomic.Pointer[training]
}

// New returns a service with nothing cached.
func New(config Config) *Service {
	config.SearchTimeout, config.SolveTimeout = cmp.Or(config.SearchTimeout, MaxSearchTime), cmp.Or(config.SolveTimeout, MaxSolveTime)
	s := &Service{config: config, live: cache[*liveGame]{size: maxLiveGames}, games: cache[compiledGame]{size: maxCompiled}}
	s.matches.size = maxMatches
	if files := config.Files; len(files) > 0 {
		s.library = library{own: &files[0], parents: files[1:]}
	}
	s.shipped = sync.OnceValue(s.shippedCards)
	return s
}

// Given returns the name of the given game, or "".
func (s *Service) Given() string { return cmp.Or(s.library.ownName(), s.config.Shipped) }

// Fragment returns the end of the link to the given game, or "" for the gallery.
func (s *Service) Fragment() string {
	switch {
	case rulefile.IsZillions(s.library.ownName()):
		return "#/" + url.PathEscape(s.library.ownName())
	case s.library.own != nil:
		return "#/" + url.PathEscape(s.library.ownName()) + "/workshop"
	case s.config.Uploads != nil:
		return "#/" + url.PathEscape(s.config.Uploads[0].Name)
	case s.config.Shipped != "":
		return "#/" + s.config.Shipped
	}
	return ""
}
