package rulesets_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/rulesets"
)

func TestNamesAreSorted(t *testing.T) {
	names := rulesets.Names()
	assert.Subset(t, names, []string{"chess", "fortress", "fortress-20"})
	assert.True(t, slices.IsSorted(names), names)
}

func TestSourceIsACopy(t *testing.T) {
	src, ok := rulesets.Source("hex")
	require.True(t, ok)
	clear(src)
	src, _ = rulesets.Source("hex")
	assert.Contains(t, string(src), `game "Hex"`)
}

func TestUnknownNames(t *testing.T) {
	for _, name := range []string{"", ".", "no-such-game", "chess.roka", "./chess", "../rulesets/chess"} {
		_, ok := rulesets.Source(name)
		assert.False(t, ok, name)
		_, _, err := rulesets.Resolve(name, "mine.roka")
		assert.ErrorIs(t, err, fs.ErrNotExist, name)
		_, err = rulesets.Load(name)
		assert.ErrorIs(t, err, fs.ErrNotExist, name)
	}
}

func TestAMisspeltNameGetsTheNearest(t *testing.T) {
	_, err := rulesets.Load("tablot")
	assert.EqualError(t, err, `no game is called "tablot"; did you mean "tablut"?`)
}

func TestEveryRulesetIsPresentable(t *testing.T) {
	t.Parallel()
	titles, abouts := map[string]string{}, map[string]string{}
	for _, name := range rulesets.Names() {
		ruleset := load(t, name)
		assert.Empty(t, ruleset.Warnings(), name)
		assert.NotEmpty(t, ruleset.About(), name)
		assert.Empty(t, titles[ruleset.Title()], "%s has the title of another game", name)
		assert.Empty(t, abouts[ruleset.About()], "%s has the about of another game", name)
		titles[ruleset.Title()], abouts[ruleset.About()] = name, name
	}
}

func TestEveryGameHasAFamilyAndSentencesForItsGoals(t *testing.T) {
	t.Parallel()
	families := map[string]int{}
	for _, name := range rulesets.Names() {
		program := opaque.Unwrap(load(t, name)).Program
		families[program.Family]++
		assert.NotRegexp(t, "Chosen|Rebuilt|Simplified|source article", program.About, name)
		for _, player := range program.Players {
			for _, goal := range player.Goals {
				assert.True(t, goal.Sentence != "" || goal.Source.File == core.PreludeFile, "%s: %s", name, goal.Reason)
			}
		}
	}
	for family, games := range families {
		assert.NotEmpty(t, family)
		assert.Greater(t, games, 1, family)
	}
}

func TestEveryRulesetPassesItsOwnTests(t *testing.T) {
	t.Parallel()
	eachGame(t, func(t *testing.T, name string) {
		ruleset := load(t, name)
		passesOwnTests(t, compile(t, ruleset))
		passesOwnTests(t, compile(t, ruleset, interp.WalkerOnly()))
	})
}

func passesOwnTests(t *testing.T, game *interp.Game) {
	t.Helper()
	results := game.RunTests()
	assert.NotEmpty(t, results, "the ruleset has no tests")
	for _, result := range results {
		assert.NoError(t, result.Err, "%s:%d: %s", result.File, result.Line, result.Name)
	}
}

func TestTheManualCoversEveryGameAndSetting(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile(filepath.Join("..", "docs", "guide", "games.md"))
	require.NoError(t, err)
	mentions := func(text string) bool { return strings.Contains(string(manual), text) }

	assert.True(t, mentions(fmt.Sprintf("ships %d games", len(rulesets.Names()))), "the number of games")
	for _, name := range rulesets.Names() {
		assert.True(t, mentions("`"+name+"`"), name)
		for _, setting := range opaque.Unwrap(load(t, name)).Program.Settings {
			assert.True(t, mentions("`"+setting.Name+"`"), "%s: %s", name, setting.Name)
		}
	}
}
