package draw

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
)

// The colours of a board.
var (
	paper       = core.RGB(0xffffff)
	ink         = core.RGB(0x2b2520)
	faintInk    = core.RGB(0x6b5b4a)
	markInk     = core.RGB(0x9c2f1f)
	lightSquare = core.RGB(0xf1dfbc)
	darkSquare  = core.RGB(0xd3ad7a)
	linkInk     = core.RGB(0x8a6a45)
	blankFill   = core.RGB(0xf7f2e8)
)

// The colours of what is no player's.
var (
	lightWood   = core.RGB(0xfff8e6)
	darkWood    = core.RGB(0x5a3820)
	stone       = core.RGB(0xc9ccd1)
	seedColours = []core.Colour{core.RGB(0xfdf6e3), core.RGB(0xe3ecd2), core.RGB(0xf6e0b5)}
)

// The colours of a game in progress.
var (
	targetInk    = core.RGB(0x14602f)
	hintInk      = core.RGB(0x1f5fd0)
	movedFill    = core.RGB(0xf7dc4a)
	checkFill    = core.RGB(0xf0503c)
	decisiveFill = core.RGB(0xffb300)
	selectedFill = core.RGB(0x7cc47f)
)

// zoneColours are given in turn to the zones that belong to nobody.
var zoneColours = []core.Colour{core.RGB(0xc2452d), core.RGB(0x2f7fb5), core.RGB(0x8a4fb0), core.RGB(0x2f9a7a)}

const none core.Colour = 0

// boardColours are the shades of a board, all pale enough for dark lines to show.
type boardColours struct{ light, dark core.Colour }

func boardColoursOf(palette core.Palette) boardColours {
	if palette.Board == none {
		return boardColours{lightSquare, darkSquare}
	}
	return boardColours{mix(palette.Board, paper, 0.55), mix(palette.Board, paper, 0.3)}
}

var shadeNames = strings.NewReplacer("light", "white", "dark", "black")

// coloursOf gives each player the colour that the ruleset asks for, or that the
// player is named after, or else one that is left. Rims tell pieces apart
// when colours run out.
func coloursOf(program *core.Program) []core.Colour {
	chosen := make([]core.Colour, len(program.Players))
	for p, player := range program.Players {
		chosen[p] = cmp.Or(program.Palette.Players[core.PlayerID(p)], core.ColourNamed(shadeNames.Replace(strings.ToLower(player.Name))))
	}
	for p := range chosen {
		if chosen[p] != none {
			continue
		}
		free := slices.IndexFunc(core.NamedColours, func(c core.NamedColour) bool { return !slices.Contains(chosen, c.Colour) })
		if free < 0 {
			free = p % len(core.NamedColours)
		}
		chosen[p] = core.NamedColours[free].Colour
	}
	return chosen
}

func channels(c core.Colour) [3]float64 {
	return [3]float64{float64(c >> 16 & 0xff), float64(c >> 8 & 0xff), float64(c & 0xff)}
}

// mix returns the colour that is a share of the way from one to another.
func mix(from, to core.Colour, share float64) core.Colour {
	a, b, rgb := channels(from), channels(to), uint32(0)
	for i := range a {
		rgb = rgb<<8 | uint32(math.Round(a[i]+share*(b[i]-a[i])))
	}
	return core.RGB(rgb)
}

// pit is the colour of a hollow in the board.
func (b boardColours) pit() core.Colour { return mix(b.dark, ink, 0.35) }

// luma is how bright a colour is in black and white, up to 255.
func luma(colour core.Colour) float64 {
	c := channels(colour)
	return 0.299*c[0] + 0.587*c[1] + 0.114*c[2]
}

// inkOn returns the colour of a symbol that can be read on a fill.
func inkOn(fill core.Colour) core.Colour {
	if luma(fill) > 135 {
		return ink
	}
	return paper
}
