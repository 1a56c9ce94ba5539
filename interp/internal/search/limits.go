package search

import (
	"context"
	"errors"
	"time"
)

// limits is what a search may use. A limit that is zero is not set.
type limits struct {
	ctx   context.Context
	start time.Time
	time  time.Duration
	nodes uint64
}

// share returns the first of n equal parts.
func (l limits) share(n int) limits {
	l.time, l.nodes = (l.time+time.Duration(n)-1)/time.Duration(n), l.nodes/uint64(n)+min(l.nodes, 1)
	return l
}

// covers reports whether there is room for some nodes, which take some time.
func (l limits) covers(nodes float64, taking time.Duration) bool {
	return (l.nodes == 0 || float64(l.nodes) >= nodes) && (l.time == 0 || l.time >= taking)
}

// after returns what is left once some nodes have been visited.
func (l limits) after(nodes uint64) limits {
	if l.nodes > 0 {
		l.nodes = max(l.nodes, nodes+1) - nodes
	}
	return l
}

const (
	// maxPollInterval is how many nodes may pass between two polls of the clock, which
	// costs about as much as a node of a fast game.
	maxPollInterval = 16
	// slowPollInterval is the time between polls past which every node polls.
	slowPollInterval = 200 * time.Microsecond
)

// errStopped unwinds a breadth-first search that is to go no further.
var errStopped = errors.New("the search has stopped")

// meter keeps one goroutine within its limits.
type meter struct {
	limits
	visited uint64
	// ignoreNodes suspends the limit on nodes.
	ignoreNodes bool
	stopped     bool

	// The clock is next polled when nextPoll nodes have been visited.
	nextPoll, interval uint64
	lastPoll           time.Duration
	ticks              int
}

// countNode counts a node, and reports whether the search may visit it.
func (m *meter) countNode() bool {
	if m.nodes > 0 && m.visited >= m.nodes && !m.ignoreNodes {
		m.stopped = true
	}
	if m.visited >= m.nextPoll {
		now := m.poll()
		m.interval = min(m.interval+1, maxPollInterval)
		if now-m.lastPoll > slowPollInterval {
			m.interval = 1
		}
		m.nextPoll, m.lastPoll = m.visited+m.interval, now
	}
	if !m.stopped {
		m.visited++
	}
	return !m.stopped
}

// tick reports whether there is time for some work that is less than a node.
func (m *meter) tick() bool {
	m.ticks++
	if m.ticks%maxPollInterval == 0 {
		m.poll()
	}
	return !m.stopped
}

func (m *meter) poll() time.Duration {
	now := time.Since(m.start)
	if m.time > 0 && now >= m.time || m.ctx.Err() != nil {
		m.stopped = true
	}
	return now
}
