package solve

import (
	"math"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"
	"weak"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/memory"
)

// patience is the most work to take on for one position.
type patience struct {
	// graph, tables and audit count positions.
	graph, tables float64
	audit         uint64
	search        time.Duration
}

// solversPatience is for somebody who has asked for a solution.
func solversPatience() patience {
	return patience{graph: math.Inf(1), tables: math.Inf(1), audit: 4e6, search: 10 * time.Second}
}

// playersPatience is about a minute's work on two cores, and less of what must be
// done again at each move.
func playersPatience() patience {
	return patience{graph: 6e7, tables: 5e8, audit: 1e5, search: 2 * time.Second}
}

// shared holds the solver of each game that is still in use.
var shared struct {
	sync.Mutex
	solvers map[weak.Pointer[interp.Game]]*Solver
	// budget is for all of them together.
	budget *memory.Budget
}

// Shared returns the one solver that all who play a game can use, so that it is
// solved only once. It finds the tables in [DefaultDir], and does not begin work
// that would take much more than a minute.
func Shared(game *interp.Game) *Solver {
	shared.Lock()
	defer shared.Unlock()
	key := weak.Make(game)
	if shared.solvers[key] == nil {
		s := New(game, Options{Dir: DefaultDir()})
		if shared.solvers == nil {
			shared.solvers, shared.budget = map[weak.Pointer[interp.Game]]*Solver{}, s.budget
		}
		s.budget, s.patience, shared.solvers[key] = shared.budget, playersPatience(), s
		runtime.AddCleanup(game, unshare, key)
	}
	return shared.solvers[key]
}

func unshare(key weak.Pointer[interp.Game]) {
	shared.Lock()
	defer shared.Unlock()
	shared.solvers[key].forget() // It is idle, since every question holds on to its game.
	delete(shared.solvers, key)
}

// DefaultDir returns the folder for tables: the one that ROKA_TABLES names, or else
// roka/tables in the user's cache folder. It is empty if there is neither.
func DefaultDir() string {
	if dir := os.Getenv("ROKA_TABLES"); dir != "" {
		return dir
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(cache, "roka", "tables")
}
