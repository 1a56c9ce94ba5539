package rulesets_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

func TestEveryGamePlaysTheSameFlattened(t *testing.T) {
	eachGame(t, func(t *testing.T, name string) {
		playsTheSameFlattened(t, name)
		// A setting makes even a game with no parent be written anew.
		for _, s := range opaque.Unwrap(load(t, name)).Program.Settings {
			playsTheSameFlattened(t, name, lang.WithSetting(s.Name, s.Value))
		}
	})
}

func TestFlatteningKeepsAChangedSetting(t *testing.T) {
	t.Parallel()
	playsTheSameFlattened(t, "wolf-and-12-dogs", lang.WithSetting("wolf_ways", "northeast"), lang.WithSetting("pack_size", "7"))
	playsTheSameFlattened(t, "bagh-chal", lang.WithSetting("flock", "6"))
	playsTheSameFlattened(t, "hex", lang.WithSetting("swap", "yes"))
}

func playsTheSameFlattened(t *testing.T, name string, opts ...lang.Option) {
	src, _ := rulesets.Source(name)
	text, err := lang.Flatten(name, src, append(opts, lang.WithResolver(rulesets.Resolve))...)
	require.NoError(t, err)
	flat, err := lang.Load(name, []byte(text))
	require.NoError(t, err)
	variant := load(t, name, opts...)
	assert.Equal(t, variant.About(), flat.About())
	assert.Empty(t, flat.Warnings())

	want, got := compile(t, variant).Start(), compile(t, flat).Start()
	for ply := range 12 {
		require.Equal(t, want.String(), got.String())
		moves := legal(want)
		if require.ElementsMatch(t, moves, legal(got)); len(moves) == 0 || len(moves) > 500 {
			break
		}
		slices.Sort(moves)
		play(t, want, moves[7*ply%len(moves)])
		play(t, got, moves[7*ply%len(moves)])
	}
	assert.Equal(t, outcome(want), outcome(got))
}
