package core

import "fmt"

// Colour is a number, and never an author's text, so it is safe in any picture.
// Its zero is no colour.
type Colour uint32

// RGB returns the colour that is written #rrggbb.
func RGB(rrggbb uint32) Colour { return Colour(1<<24 | rrggbb&0xffffff) }

// String returns the colour as #rrggbb, or "none".
func (c Colour) String() string {
	if c == 0 {
		return "none"
	}
	return fmt.Sprintf("#%06x", uint32(c)&0xffffff)
}

// NamedColour is a colour that a ruleset can ask for by a word.
type NamedColour struct {
	Name   string
	Colour Colour
}

// NamedColours are in the order that players are given them.
var NamedColours = []NamedColour{
	{"black", RGB(0x2b2b2b)},
	{"white", RGB(0xfdfcf7)},
	{"red", RGB(0xb93226)},
	{"blue", RGB(0x1f5fa8)},
	{"green", RGB(0x2c7a45)},
	{"yellow", RGB(0xf2ca3a)},
	{"purple", RGB(0x74449b)},
	{"orange", RGB(0xef9234)},
	{"brown", RGB(0x74492a)},
	{"pink", RGB(0xf2a9c4)},
	{"grey", RGB(0x8b8f94)},
}

// ColourNamed returns the colour of a word in lower case, or none.
func ColourNamed(word string) Colour {
	for _, named := range NamedColours {
		if named.Name == word || word == "gray" && named.Name == "grey" {
			return named.Colour
		}
	}
	return 0
}

// Palette is the colours that a ruleset asks for. Its zero asks for none.
type Palette struct {
	Board   Colour
	Players map[PlayerID]Colour
	// Zones are by name. One that is here with no colour is not to be shaded.
	Zones map[string]Colour
}
