package lang_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang"
)

var described = from(map[string]string{"hunt": `
game "Hunt"
also "Chase", "Tag"
family "Hunts"
for beginners
about "Catch them."
notes "Rebuilt."
setting few = 2 else fewest
board { grid 3x3 }
player fox { piece fox at a1 figure "🐻‍❄️" { "Chase a goose" step to empty or enemy } }
player geese { piece goose figure Hare at c1:c3 { step } }
wins by feast "fewer than ` + "`few`" + ` geese are left." when count(geese) < few
`})

func TestWhatAVariantInheritsOfItsParentsEntry(t *testing.T) {
	for text, want := range map[string]core.Catalogue{
		``:                           {Family: "Hunts", Parent: "hunt", Notes: "Rebuilt."},
		`about "New."`:               {Family: "Hunts", Parent: "hunt"},
		`notes "Mine."; about "New"`: {Family: "Hunts", Parent: "hunt", Notes: "Mine."},
		`family "Odd"; also "A" "B"; for beginners`: {
			Family: "Odd", Parent: "hunt", Notes: "Rebuilt.", OtherNames: []string{"A", "B"}, ForBeginners: true,
		},
	} {
		text = "extends \"hunt\"\n" + text
		assert.Equal(t, want, load(t, text, described).Catalogue, text)
		flat, err := lang.Flatten("test.roka", []byte(text), described)
		require.NoError(t, err)
		want.Parent = ""
		assert.Equal(t, want, load(t, flat).Catalogue, flat)
	}
}

func TestInheritedTextsFollowTheVariant(t *testing.T) {
	for text, want := range map[string][2]string{
		``:                          {"fewer than 2 geese are left", "Chase a goose"},
		`setting few = 3`:           {"fewer than 3 geese are left", "Chase a goose"},
		`zone few = a1`:             {"fewer than 2 geese are left", "Chase a goose"},
		`rename piece goose to hen`: {"fewer than 2 hens are left", "Chase a hen"},
	} {
		text = "extends \"hunt\"\n" + text
		flat, err := lang.Flatten("test.roka", []byte(text), described)
		require.NoError(t, err)
		for _, p := range []*core.Program{load(t, text, described), load(t, flat)} {
			assert.Equal(t, want[0], p.Players[0].Goals[0].Sentence, text)
			assert.True(t, core.Any(p.Pieces[0].Lines[0].Action, func(n core.Node) bool {
				landing, ok := n.(core.Land)
				return ok && landing.Source().Prompt == want[1]
			}), text)
			assert.Equal(t, []string{"🐻‍❄️", "hare"}, []string{p.Pieces[0].Figure, p.Pieces[1].Figure})
		}
	}
}

func TestTheWordsForTextsAreNotReserved(t *testing.T) {
	p := load(t, `extends "hunt"
setting figure = 1
zone family = a2; zone also = a3; zone notes = b1; zone hidden = b2
piece goose figure in hand { drop on family or also or notes or hidden }
piece egg figure + 1 in hand { drop }`, described)
	assert.Equal(t, []int{0, 1, 2, 1, 2}, p.Start.Hands)
}
