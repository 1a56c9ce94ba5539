package figure

import (
	"encoding/xml"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryFigureIsWellFormed(t *testing.T) {
	require.Contains(t, Names(), "fox")
	for _, name := range Names() {
		figure, _ := Find(name)
		var group struct {
			Stroke string     `xml:"stroke,attr"`
			Shapes []struct{} `xml:",any"`
		}
		require.NoError(t, xml.Unmarshal([]byte(figure.Shapes), &group), name)
		assert.NotEmpty(t, group.Stroke, name)
		assert.NotEmpty(t, group.Shapes, name)
	}
}

func TestFind(t *testing.T) {
	for _, names := range []map[string]string{aliases, {
		"Fox": "fox", "foxes": "fox", "HOUNDS": "dog", "horses": "horse", "cross": "cross", "crosses": "cross",
		"man": "", "": "", "os": "", None: "", "../art/fox": "",
	}} {
		for name, want := range names {
			figure, found := Find(name)
			assert.Equal(t, want, figure.Name, name)
			assert.Equal(t, want != "", found, name)
		}
	}
}
