package web

import (
	"slices"
	"sync"
)

// maxTables is how many games are kept set up. Each may hold a computer's tables.
const maxTables = 4

// tableCache keeps the latest games, so that a click need not replay a whole
// one. A table is out of the cache while a request uses it.
type tableCache struct {
	lock sync.Mutex
	// kept has the newest last.
	kept []keptTable
}

type keptTable struct {
	key   string
	table *table
}

// take removes and returns a table, or returns nil.
func (c *tableCache) take(key string) *table {
	c.lock.Lock()
	defer c.lock.Unlock()
	i := slices.IndexFunc(c.kept, func(k keptTable) bool { return k.key == key })
	if i < 0 {
		return nil
	}
	t := c.kept[i].table
	c.kept = slices.Delete(c.kept, i, i+1)
	return t
}

func (c *tableCache) put(key string, t *table) {
	c.lock.Lock()
	defer c.lock.Unlock()
	c.kept = append(c.kept, keptTable{key, t})
	if len(c.kept) > maxTables {
		c.kept = slices.Delete(c.kept, 0, 1)
	}
}
