//go:build !linux

package tablebase

// allocate returns a table of zeros.
func allocate[T any](n uint64) []T { return make([]T, n) }
