package study

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSweepValues(t *testing.T) {
	for list, want := range map[string][]string{
		"8..10":                 {"8", "9", "10"},
		"3, 5 .. 6,1":           {"3", "5", "6", "1"},
		"7..7":                  {"7"},
		"leaps(2, 1),all":       {"leaps(2, 1)", "all"},
		"a1:c1  d4, first(2,x)": {"a1:c1 d4", "first(2,x)"},
	} {
		values, err := SweepValues(list)
		assert.NoError(t, err, list)
		assert.Equal(t, want, values, list)
	}
	for list, want := range map[string]string{
		"":             "empty",
		"1,,2":         "empty",
		"1..3,2":       "2 is there twice",
		"9..8":         "write 8..9",
		"a1..a5":       "two whole numbers",
		"1...3":        "two whole numbers",
		"0..999999999": "too many",
		"1..500,0":     "too many",
	} {
		_, err := SweepValues(list)
		assert.ErrorContains(t, err, want, list)
	}
}

func FuzzSweepValues(f *testing.F) {
	for _, list := range []string{"8..17", "a,b,(c,d)", "))(,", "1..2..3"} {
		f.Add(list)
	}
	f.Fuzz(func(t *testing.T, list string) {
		if values, err := SweepValues(list); err == nil {
			assert.NotEmpty(t, values)
			assert.LessOrEqual(t, len(values), MaxEntries)
		}
	})
}
