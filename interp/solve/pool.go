package solve

import (
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"weak"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/memory"
)

// Pool holds one solver for each game that is still in use, so that a game is solved
// only once for all who play it. Together its solvers keep within the memory that one
// would have. The zero value is ready to use, and is safe for concurrent use.
type Pool struct {
	lock    sync.Mutex
	solvers map[weak.Pointer[interp.Game]]*Solver
	budget  *memory.Budget
}

// For returns the solver of a game. It is [Options.Interactive], and finds the tables
// in [DefaultDir].
func (p *Pool) For(game *interp.Game) *Solver {
	p.lock.Lock()
	defer p.lock.Unlock()
	key := weak.Make(game)
	if p.solvers[key] == nil {
		s := New(game, Options{Interactive: true, Dir: DefaultDir()})
		if p.solvers == nil {
			p.solvers, p.budget = map[weak.Pointer[interp.Game]]*Solver{}, s.budget
		}
		s.budget, p.solvers[key] = p.budget, s
		runtime.AddCleanup(game, p.remove, key)
	}
	return p.solvers[key]
}

func (p *Pool) remove(key weak.Pointer[interp.Game]) {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.solvers[key].forget() // It is idle, since every job holds on to its game.
	delete(p.solvers, key)
}

var shared Pool

// Shared returns the solver of a game, from a pool that the whole process shares.
//
// Deprecated: Use a [Pool] of your own.
func Shared(game *interp.Game) *Solver { return shared.For(game) }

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
