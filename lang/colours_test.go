package lang_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/roka-games/roka/internal/core"
)

func TestColoursAreInherited(t *testing.T) {
	parent := from(map[string]string{"painted": `extends "small"
zone den = a1; zone pond = b1; zone wood = a2
colour fox = "#D9731A"; Color board = Gray; colour den = red; colour pond = blue; colour wood = green`})
	p := load(t, `extends "painted"
rename player fox to wolf
zone wood = beside(wolf)
colour den = "#0a3"; colour pond = none`, parent)
	assert.Equal(t, core.Palette{
		Board:   core.RGB(0x8b8f94),
		Players: map[core.PlayerID]core.Colour{0: core.RGB(0xd9731a)},
		Zones:   map[string]core.Colour{"den": core.RGB(0x00aa33), "pond": 0, "wood": core.ColourNamed("green")},
	}, p.Palette)
}
