package ai

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/roka-games/roka/internal/suggest"
	"github.com/roka-games/roka/interp/solve"
)

// Limits bound the search for one move, which ends at the first that it meets.
// A field that is zero or less sets no limit.
type Limits struct {
	Time time.Duration
	// Nodes counts the positions visited, those of random playouts included.
	Nodes uint64
	// Depth is in plies, to which alpha-beta searches every move, whatever the game.
	// Captures and forced moves are followed beyond it.
	Depth int
	// Threads is how many goroutines search, or zero for one on each core.
	// Without a Time only one does, so that play is repeatable.
	Threads int
}

// defaultTime is the time for a move when nothing else limits it.
const defaultTime = time.Second

// level says how far a player looks, and how badly it misjudges. Each finishes
// search.TacticalDepth whatever its nodes, to take a win in one and avoid a loss in one.
// The zero value is no level, but full strength.
type level struct {
	name  string
	depth int
	nodes uint64
	// noise is the most that is added at random to a move's evaluation. A level that
	// has any does no quiescence search.
	noise int
}

var levels = []level{
	{name: "easy", depth: 2, nodes: 2_000, noise: 300},
	{name: "medium", depth: 4, nodes: 20_000, noise: 40},
	{name: "hard", nodes: 300_000},
}

// Player describes a computer, trained, perfect or random player. It is a comparable value, and
// its zero is the computer at a second a move.
type Player struct {
	random, perfect, trained bool
	level                    level
	limits                   Limits
	solver                   *solve.Solver
	weights                  *Weights
}

// Computer returns the computer at full strength within some limits. With none,
// it takes a second a move.
func Computer(limits Limits) Player {
	limits.Time, limits.Depth, limits.Threads = max(limits.Time, 0), max(limits.Depth, 0), max(limits.Threads, 0)
	return Player{limits: limits}
}

// ParsePlayer reads "random", "perfect", or "computer" or "trained" followed by any of these,
// each after a colon: a time a move ("200ms"), "depth=N", "nodes=N", and a level ("easy",
// "medium" or "hard").
func ParsePlayer(text string) (Player, error) {
	parts := strings.Split(strings.ToLower(text), ":")
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	switch {
	case parts[0] == "random" && len(parts) == 1:
		return Player{random: true}, nil
	case parts[0] == "perfect" && len(parts) == 1:
		return Player{perfect: true, limits: Limits{Nodes: tieBreakNodes}}, nil
	case parts[0] == "random" || parts[0] == "perfect":
		return Player{}, fmt.Errorf("player %q: a %s player takes no time or level", text, parts[0])
	case parts[0] != "computer" && parts[0] != "trained":
		return Player{}, fmt.Errorf("no player is called %q%s", text, hintFor(parts[0], "computer", "trained", "perfect", "random"))
	}
	p := Player{trained: parts[0] == "trained"}
	for _, option := range parts[1:] {
		if err := p.set(option); err != nil {
			return Player{}, fmt.Errorf("player %q: %w", text, err)
		}
	}
	return p, nil
}

func hintFor(word string, choices ...string) string {
	if nearest, ok := suggest.Nearest(word, choices); ok {
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	return "; try computer, computer:easy, computer:200ms, computer:depth=4, computer:nodes=5000, trained, perfect or random"
}

// set applies what follows one colon.
func (p *Player) set(option string) error {
	if name, value, ok := strings.Cut(option, "="); ok {
		return p.setCount(name, value)
	}
	var names []string
	for _, l := range levels {
		if l.name == option {
			return setOnce(&p.level, l)
		}
		names = append(names, l.name)
	}
	limit, err := time.ParseDuration(option)
	switch {
	case err != nil && strings.IndexAny(option, "0123456789") == 0:
		return fmt.Errorf("%q is not a time, such as 200ms or 2s", option)
	case err != nil:
		return fmt.Errorf("%q is not a time or a level%s", option, hintFor(option, names...))
	case limit <= 0:
		return errors.New("the time must be more than zero")
	}
	return setOnce(&p.limits.Time, limit)
}

func (p *Player) setCount(name, value string) error {
	n, err := strconv.Atoi(value)
	switch {
	case name != "depth" && name != "nodes":
		return fmt.Errorf("%q is not a limit%s", name, hintFor(name, "depth", "nodes"))
	case err != nil || n < 1:
		return fmt.Errorf("%s must be a whole number, at least 1", name)
	case name == "depth":
		return setOnce(&p.limits.Depth, n)
	}
	return setOnce(&p.limits.Nodes, uint64(n))
}

func setOnce[T comparable](field *T, value T) error {
	var unset T
	if *field != unset {
		return errors.New("the same limit is given twice")
	}
	*field = value
	return nil
}

// String returns the text that [ParsePlayer] reads, which leaves out the threads.
func (p Player) String() string {
	if p.random {
		return "random"
	}
	if p.perfect {
		return "perfect"
	}
	parts := []string{"computer"}
	if p.trained {
		parts[0] = "trained"
	}
	if p.level.name != "" {
		parts = append(parts, p.level.name)
	}
	if p.limits.Time > 0 {
		parts = append(parts, p.limits.Time.String())
	}
	if p.limits.Depth > 0 {
		parts = append(parts, fmt.Sprint("depth=", p.limits.Depth))
	}
	if p.limits.Nodes > 0 {
		parts = append(parts, fmt.Sprint("nodes=", p.limits.Nodes))
	}
	return strings.Join(parts, ":")
}

// Perfect reports whether the player plays from a solution of the game.
func (p Player) Perfect() bool { return p.perfect }

// Trained reports whether the player judges positions by [Weights].
func (p Player) Trained() bool { return p.trained }

// Trained returns the computer within some limits, judging positions by some weights.
func Trained(limits Limits, weights *Weights) Player {
	p := Computer(limits)
	p.trained, p.weights = true, weights
	return p
}

// WithWeights returns the player with the weights that it uses if it is trained.
func (p Player) WithWeights(weights *Weights) Player {
	p.weights = weights
	return p
}

// WithThreads returns the player with [Limits.Threads] set.
func (p Player) WithThreads(n int) Player {
	p.limits.Threads = max(n, 0)
	return p
}

// WithSolver returns the player with the solver that it consults if it is perfect. That
// must be a solver of the game that the player is started for. Minds that share one
// solve their game only once; see [solve.Pool]. Without one, each mind makes its own.
func (p Player) WithSolver(solver *solve.Solver) Player {
	p.solver = solver
	return p
}

// Limits returns the limits in force, those of a level and the default time
// included. A random player has none, and those of a perfect one are for choosing among
// equal moves. Play is repeatable if Time is zero.
func (p Player) Limits() Limits {
	if p.random {
		return Limits{}
	}
	limits := p.limits
	limits.Nodes = cmp.Or(limits.Nodes, p.level.nodes)
	limits.Depth = cmp.Or(limits.Depth, p.level.depth)
	if limits.Time == 0 && limits.Nodes == 0 && limits.Depth == 0 {
		limits.Time = defaultTime
	}
	return limits
}
