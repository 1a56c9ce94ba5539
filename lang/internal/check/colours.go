package check

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/syntax"
)

const (
	wholeBoard = "board"
	noColour   = "none"
)

var hexColour = regexp.MustCompile(`^#(?:[[:xdigit:]]{3}){1,2}$`)

// buildPalette fills the palette. It needs the zones that addDescriptions has found.
func (c *checker) buildPalette() {
	palette, hasErrors := &c.program.Palette, len(*c.diags) > 0
	palette.Players, palette.Zones = map[core.PlayerID]core.Colour{}, map[string]core.Colour{}
	zones := xslices.Map(c.program.Zones, func(z core.Zone) string { return z.Name })
	for _, v := range c.Merged.AllValues {
		if d, ok := v.Statement.(*syntax.Definition); ok && d.Keyword == "zone" && d.Params == nil {
			zones = append(zones, d.Name.Text)
		}
	}
	for _, stated := range c.Merged.Colours {
		s := stated.Value
		colour := c.colour(s)
		c.referenced[s.Name.Text] = true
		switch player := slices.Index(c.playerNames(), c.Merged.PlayerRenames.Of(&s.Name).Text); {
		case player >= 0:
			palette.Players[core.PlayerID(player)] = colour
		case slices.Contains(zones, s.Name.Text):
			palette.Zones[s.Name.Text] = colour
		case s.Name.Text == wholeBoard:
			palette.Board = colour
		case hasErrors && c.declares(s.Name.Text):
			// A zone with an error has no cells to colour.
		case stated.Generation == c.Merged.Last:
			// An inherited colour is let off: the variant has changed its zone.
			choices := slices.Concat(c.playerNames(), zones, []string{wholeBoard})
			c.indexOf(nameRef{&s.Name, &scope{}}, choices, "a player, the board or a zone without parameters")
		}
	}
}

func (c *checker) colour(s *syntax.Colour) core.Colour {
	if s.Code != nil {
		return c.colourCode(s.Code)
	}
	colour := core.ColourNamed(s.Word.Text)
	if colour == 0 {
		words := xslices.Map(core.NamedColours, func(n core.NamedColour) string { return n.Name })
		c.indexOf(nameRef{s.Word, &scope{}}, append(words, noColour), "a colour")
	}
	return colour
}

func (c *checker) colourCode(code *syntax.String) core.Colour {
	if named := core.ColourNamed(strings.ToLower(code.Text)); named != 0 {
		return named
	}
	if !hexColour.MatchString(code.Text) {
		c.diags.Errorf(code.Pos, "this is not a colour").Hintf("write a word such as `red`, or a code such as `\"#c9a227\"`")
		return 0
	}
	digits := code.Text[1:]
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, _ := strconv.ParseUint(digits, 16, 24)
	return core.RGB(uint32(rgb))
}
