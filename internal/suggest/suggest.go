// Package suggest finds the name that a misspelt word was meant to be.
package suggest

import "strings"

// maxLength bounds the words compared, since comparing is quadratic. No typo
// is worth finding in a longer one.
const maxLength = 64

// Nearest returns the candidate that is closest to word, and whether any is
// close enough to be a likely typo. Letter case is ignored, and of equally
// close candidates the first wins.
func Nearest(word string, candidates []string) (string, bool) {
	typed := []rune(strings.ToLower(word))
	if len(typed) == 0 || len(typed) > maxLength {
		return "", false
	}
	// A word may hold a typo for every four letters or part of four, up to three.
	best, limit := "", min((len(typed)+3)/4, 3)
	for _, candidate := range candidates {
		meant := []rune(strings.ToLower(candidate))
		if len(meant) == 0 || max(len(meant)-len(typed), len(typed)-len(meant)) > limit {
			continue
		}
		if d := distance(typed, meant); d <= limit && d < max(len(typed), len(meant)) {
			best, limit = candidate, d-1
		}
	}
	return best, best != ""
}

// distance is the restricted Damerau-Levenshtein distance: the insertions, deletions,
// replacements and swaps of neighbours that turn a into b.
func distance(a, b []rune) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range b {
			replace := old[j]
			if a[i] != b[j] {
				replace++
			}
			row[j+1] = min(replace, old[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
