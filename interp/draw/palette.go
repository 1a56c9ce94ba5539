package draw

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
)

// The colours of a board.
const (
	paper     = "#ffffff"
	ink       = "#2b2520"
	faintInk  = "#6b5b4a"
	lightWood = "#f1dfbc"
	darkWood  = "#d3ad7a"
	markInk   = "#9c2f1f"

	targetInk    = "#1d6b3c"
	hintInk      = "#1f5fd0"
	movedWash    = "#f7dc4a"
	selectedWash = "#7cc47f"
)

// colour is the look of one player's pieces.
type colour struct{ name, fill, symbol string }

// colours are in the order that they are given out.
var colours = []colour{
	{"black", "#2b2b30", paper},
	{"white", "#fdfcf7", ink},
	{"red", "#b93226", paper},
	{"blue", "#1f5fa8", paper},
	{"green", "#2c7a45", paper},
	{"yellow", "#f2ca3a", ink},
	{"purple", "#74449b", paper},
	{"orange", "#ef9234", ink},
	{"brown", "#74492a", paper},
	{"pink", "#f2a9c4", ink},
	{"grey", "#8b8f94", ink},
}

// coloursOf gives a player who is named after a colour that colour, and the
// others what is left. Symbols tell pieces apart when colours run out.
func coloursOf(players []core.Player) []colour {
	chosen := make([]colour, len(players))
	for p, player := range players {
		if i := slices.IndexFunc(colours, func(c colour) bool { return strings.EqualFold(c.name, player.Name) }); i >= 0 {
			chosen[p] = colours[i]
		}
	}
	for p := range chosen {
		if chosen[p] != (colour{}) {
			continue
		}
		free := slices.IndexFunc(colours, func(c colour) bool { return !slices.Contains(chosen, c) })
		if free < 0 {
			free = p % len(colours)
		}
		chosen[p] = colours[free]
	}
	return chosen
}
