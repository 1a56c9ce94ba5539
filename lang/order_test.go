package lang_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestFirstTakesCellsInWrittenOrder(t *testing.T) {
	for set, want := range map[string]string{
		"first(0, a1:c1)":                     "",
		"first(2, c3 a1 b2)":                  "a1 c3",
		"first(3, c3 c3 a1 c3 b2 a2)":         "a1 b2 c3",
		"first(4, a1:c3)":                     "a1 a2 b1 c1",
		"first(4, c3:a1)":                     "a3 b3 c2 c3",
		"first(4, a3:c1)":                     "a2 a3 b3 c3",
		"first(2, z9:b3)":                     "c4 d4",
		"first(3, b1 a1:c2)":                  "a1 b1 c1",
		"first(2, d4 or a1:c1)":               "a1 d4",
		"first(2, d1:a1 except c1)":           "b1 d1",
		"first(1, d1:a1 in (a1 b1))":          "b1",
		"first(2, (d1:a1 except d1) or d1)":   "b1 c1",
		"first(2, first(3, d4 a1 c3 b2))":     "a1 d4",
		"first(1 + 1, tail(d2 a2))":           "d2 d4",
		"first(3, a1:d1) except first(1, b1)": "a1 c1",
	} {
		program := load(t, "board { grid 4x4 }\nzone tail(cells) = d4 or cells\nplayer solo { piece man at "+set+" { step } }")
		assert.Equal(t, want, starting(program)["solo man"], set)
	}
}
