// Package xslices has the few functions on slices that the standard library lacks.
// Each returns a new slice.
package xslices

import "slices"

// Map returns the result of f for each element. It is never nil.
func Map[T, U any](s []T, f func(T) U) []U {
	return Tabulate(len(s), func(i int) U { return f(s[i]) })
}

// FlatMap concatenates the results of f for each element.
func FlatMap[T, U any](s []T, f func(T) []U) []U { return slices.Concat(Map(s, f)...) }

// Tabulate returns f(0) to f(n-1).
func Tabulate[I ~int | ~int16, T any](n int, f func(I) T) []T {
	results := make([]T, n)
	for i := range results {
		results[i] = f(I(i))
	}
	return results
}

// Iota returns 0 to n-1.
func Iota[I ~int | ~int16](n int) []I { return Tabulate(n, func(i I) I { return i }) }

// Filter returns the elements that match.
func Filter[T any](s []T, match func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(s), func(x T) bool { return !match(x) })
}

// Count returns how many elements match.
func Count[T any](s []T, match func(T) bool) (n int) {
	for _, x := range s {
		if match(x) {
			n++
		}
	}
	return n
}

// Indices returns the indices of the elements that match, or nil.
func Indices[I ~int | ~int16, T any](s []T, match func(T) bool) (indices []I) {
	for i, x := range s {
		if match(x) {
			indices = append(indices, I(i))
		}
	}
	return indices
}

// Unique returns the first occurrence of each element. It is never nil.
func Unique[T comparable](s []T) []T {
	seen := make(map[T]bool)
	return slices.DeleteFunc(append([]T{}, s...), func(x T) bool {
		repeated := seen[x]
		seen[x] = true
		return repeated
	})
}
