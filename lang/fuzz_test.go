package lang_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
)

// FuzzLoad holds that any text is either refused at a place, or can be played.
func FuzzLoad(f *testing.F) {
	docs := docExamples(f)
	for _, text := range docs {
		f.Add(text, "")
	}
	for name := range examples {
		f.Add(readExample(f, name), "")
	}
	for _, c := range readChunks(f) {
		f.Add(c.text, "")
	}
	f.Add(`extends "small"`, "leaps(2, 1) or opposite(north)")
	f.Fuzz(func(t *testing.T, text, ways string) {
		opts := []lang.Option{from(docs)}
		if ways != "" {
			opts = append(opts, lang.WithSetting("ways", ways))
		}
		rules, err := lang.Load("fuzz.roka", []byte(text), opts...)
		if err == nil {
			playBriefly(t, rules)
			return
		}
		var diagnostics lang.Diagnostics
		require.ErrorAs(t, err, &diagnostics)
		for _, d := range diagnostics {
			require.True(t, d.Line > 0 && d.Column > 0 || ways != "", d.Report())
			require.NotContains(t, d.Report(), "\x1b")
		}
	})
}

// playBriefly may fail only as a rule can: by passing a limit, or by looping.
func playBriefly(t *testing.T, rules *lang.Ruleset) {
	game, err := interp.Compile(rules)
	if err == nil {
		_, err = game.Start().Playout(rand.NewPCG(1, 2), 8)
	}
	if err != nil {
		require.ErrorAs(t, err, new(*interp.RuleError))
	}
}
