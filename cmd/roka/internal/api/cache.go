package api

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
	"sync"
)

const (
	// maxLiveGames is how many games are kept set up, so that a click need not replay
	// a whole one. Each may hold a computer's transposition table.
	maxLiveGames = 4
	// maxCompiled is how many rulesets are kept compiled. A solution belongs to a
	// compiled ruleset, and so outlives an undo or a new game.
	maxCompiled = 2
)

// cache is a least-recently-used cache of a few values.
type cache[T any] struct {
	size int

	lock sync.Mutex
	// entries has the newest last.
	entries []cacheEntry[T]
}

type cacheEntry[T any] struct {
	key   string
	value T
}

// take removes and returns a value, for the sole use of one request.
func (c *cache[T]) take(key string) (T, bool) { return c.find(key, false) }

// get returns a value, which stays in the cache as its newest.
func (c *cache[T]) get(key string) (T, bool) { return c.find(key, true) }

func (c *cache[T]) find(key string, keep bool) (value T, ok bool) {
	c.lock.Lock()
	defer c.lock.Unlock()
	i := slices.IndexFunc(c.entries, func(e cacheEntry[T]) bool { return e.key == key })
	if i < 0 {
		return value, false
	}
	found := c.entries[i]
	c.entries = slices.Delete(c.entries, i, i+1)
	if keep {
		c.entries = append(c.entries, found)
	}
	return found.value, true
}

func (c *cache[T]) put(key string, value T) {
	c.lock.Lock()
	defer c.lock.Unlock()
	c.entries = append(c.entries, cacheEntry[T]{key, value})
	c.entries = slices.Delete(c.entries, 0, max(0, len(c.entries)-c.size))
}

// digest returns a short text that is the same only for equal values.
func digest[T any](value T) string {
	hash := sha256.New()
	_ = json.NewEncoder(hash).Encode(value) // Texts and numbers always encode.
	return hex.EncodeToString(hash.Sum(nil))
}
