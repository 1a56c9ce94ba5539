package rulesets_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/lang"
)

// Users' files must open for good, so the sample is never edited.
func TestAVersion1RulesetOpens(t *testing.T) {
	path := testdata("formats/version-1.roka")
	src, err := os.ReadFile(path)
	require.NoError(t, err)
	ruleset, err := lang.Load(path, src)
	require.NoError(t, err)
	assert.Equal(t, "River Crossing", ruleset.Title())

	game := compile(t, ruleset)
	assert.Equal(t, []string{"red", "blue"}, game.Players())
	passesOwnTests(t, game)
}
