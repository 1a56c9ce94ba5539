package lang_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// chunk is one of the rulesets in testdata/mistakes.
// A line that must get a diagnostic ends in "###" and a part of
// "column: message (hint)". A chunk that neither says "# alone" nor
// extends anything is a variant of testdata/small.roka.
type chunk struct {
	name, text string
	// want holds the expected part for each line that has one.
	want map[int]string
}

var standsAlone = regexp.MustCompile(`(?m)extends|^# alone`)

func readChunks(t testing.TB) []chunk {
	var chunks []chunk
	for name, text := range chunksIn(t, "testdata/mistakes") {
		c := chunk{name: name, want: make(map[int]string)}
		lines := strings.Split(text, "\n")
		for i, line := range lines {
			if code, want, ok := strings.Cut(line, " ### "); ok {
				lines[i], c.want[i+1] = code, want
			}
		}
		if c.text = strings.Join(lines, "\n"); !standsAlone.MatchString(c.text) {
			c.text += "\nextends \"small\""
		}
		chunks = append(chunks, c)
	}
	return chunks
}

func TestMistakes(t *testing.T) {
	for _, c := range readChunks(t) {
		t.Run(c.name, func(t *testing.T) {
			for _, d := range refusal(t, c.text) {
				want, expected := c.want[d.Line]
				got := fmt.Sprintf("%d: %s (%s)", d.Column, d.Message, d.Hint)
				if assert.True(t, expected && d.File == "test.roka", "unexpected:\n%s", d.Report()) {
					assert.Contains(t, got, want)
					assert.Equal(t, strings.Split(c.text, "\n")[d.Line-1], d.Excerpt)
					delete(c.want, d.Line)
				}
			}
			assert.Empty(t, c.want, "not reported")
		})
	}
}
