package suggest_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/roka-games/roka/internal/suggest"
)

func TestNearest(t *testing.T) {
	candidates := []string{"north", "northeast", "step", "stop", "fox-and-geese", "róka", "x"}
	for word, want := range map[string]string{
		"nroth":                  "north",
		"NORTH":                  "north",
		"northest":               "northeast",
		"stap":                   "step",
		"fox_and_goose":          "",
		"foxandgeese":            "fox-and-geese",
		"roka":                   "róka",
		"y":                      "",
		"slide":                  "",
		"":                       "",
		strings.Repeat("n", 500): "",
	} {
		got, ok := suggest.Nearest(word, candidates)
		assert.Equal(t, want, got, word)
		assert.Equal(t, want != "", ok, word)
	}
}
