package kernel

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// Cost is the time that playouts spent on one line of a ruleset's text.
type Cost struct {
	// Source is something written on the line. It is nil for the time that is no rule's.
	Source *core.Source
	Time   time.Duration
}

// Profile times playouts of up to some plies from a position, and returns the costs, the
// greatest first. It returns none for a program that is left to the walker.
func Profile(prog *core.Program, pos *core.Position, rng *rand.PCG, plies int, length time.Duration) ([]Cost, error) {
	p := &profiler{accounts: map[textLine]*account{}}
	m, kernels := build(prog, p)
	if len(kernels) > 0 && kernels[0].Kernel == engine.Walker {
		return nil, nil
	}
	err := m.Load(pos)
	p.current, p.began = &p.rest, time.Now()
	for err == nil && (p.last == 0 || p.last < length) && !m.Result().Over {
		_, _, err = m.Playout(rng, plies)
		p.enter(&p.rest)
	}
	return p.costs(), err
}

// profiler reads the clock at each probe, and charges the time since the last to that one's
// account. A program that is compiled with one may have only one machine.
type profiler struct {
	accounts map[textLine]*account
	rest     account
	// current is nil until the playouts begin.
	current *account
	began   time.Time
	last    time.Duration
	// idle has been charged for nothing but its probes.
	idle account
}

type textLine struct {
	file string
	line int
}

type account struct {
	Cost
	probes int
}

// accountOf returns the account of the author's line that a place is on, or is called from.
func (p *profiler) accountOf(source *core.Source) *account {
	source = source.Authored()
	line := textLine{source.File, source.Line}
	if p.accounts[line] == nil {
		p.accounts[line] = &account{Cost: Cost{Source: source}}
	}
	return p.accounts[line]
}

// idleOdds is how many probes there are for each that times a probe.
const idleOdds = 16

func (p *profiler) enter(next *account) {
	if p.current == nil {
		return
	}
	if p.current.probes%idleOdds == 0 {
		p.switchTo(&p.idle)
	}
	p.switchTo(next)
}

func (p *profiler) switchTo(next *account) {
	now := time.Since(p.began)
	p.current.Time += now - p.last
	p.current.probes++
	p.current, p.last = next, now
}

// costs takes the time of the probes off each account.
func (p *profiler) costs() (costs []Cost) {
	for _, a := range append(slices.Collect(maps.Values(p.accounts)), &p.rest) {
		if net := a.Time - p.idle.Time*time.Duration(a.probes)/time.Duration(max(p.idle.probes, 1)); net > 0 {
			costs = append(costs, Cost{a.Source, net})
		}
	}
	slices.SortFunc(costs, func(a, b Cost) int { return cmp.Compare(b.Time, a.Time) })
	return costs
}

// probed adds a probe for a place before a step, an effect or a condition, if the program is
// being profiled. The lines that a test of attack or of being stuck tries are charged to that test.
func probed[R rest, F ~func(*machine[R]) bool](c *compiler[R], source *core.Source, run F) F {
	if c.profiler == nil || source == nil {
		return run
	}
	account := c.profiler.accountOf(source)
	return func(m *machine[R]) bool {
		if m.target.Empty() && !m.lookingAhead {
			m.profiler.enter(account)
		}
		return run == nil || run(m)
	}
}

// leaveRules is the probe for work that is no rule's.
func (m *machine[R]) leaveRules() {
	if m.profiler != nil {
		m.profiler.enter(&m.profiler.rest)
	}
}
