// Package figure is the set of drawings that pieces can have, and their names.
//
// Each is a file in art, drawn within [Radius] of the origin, whose root ends with the
// attributes of its outline. A standing figure, such as a chessman, inherits its fill and
// draws its details in currentColor. The others have their own colours, and go on a disc.
package figure

import (
	"embed"
	"io/fs"
	"strings"

	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/internal/xslices"
)

// Radius is half the width of a drawing, in its own units.
const Radius = 50

// None is what a ruleset names to keep a piece from getting a figure.
const None = "none"

//go:embed art/*.svg
var art embed.FS

// aliases are other names, and the plurals that no ending gives.
var aliases = map[string]string{
	"vixen": "fox", "geese": "goose", "gander": "goose", "wolves": "wolf", "hound": "dog", "rabbit": "hare", "bunny": "hare",
	"lamb": "sheep", "jaguar": "leopard", "flies": "fly", "bison": "buffalo", "mice": "mouse", "rat": "mouse", "pony": "horse",
	"attacker": "soldier", "warrior": "soldier", "defender": "guard", "shield": "guard", "general": "king", "adviser": "advisor",
	"policemen": "policeman", "police": "policeman", "cop": "policeman", "thief": "robber", "thieves": "robber", "builder": "worker",
	"amazon": "queen", "castle": "rook", "spear": "lance", "x": "cross", "o": "nought", "naught": "nought",
}

// Figure is one drawing.
type Figure struct {
	Name string
	// Standing figures take their side's colour, and need no disc.
	Standing bool
	// Shapes are SVG elements, in a group that sets their outline.
	Shapes string
}

// Names lists the figures in alphabetical order, without aliases.
func Names() []string {
	files, _ := art.ReadDir("art") // It is embedded.
	return xslices.Map(files, func(file fs.DirEntry) string { return strings.TrimSuffix(file.Name(), ".svg") })
}

// Find returns the figure of a name, an alias or the plural of either, in any letter case.
func Find(name string) (Figure, bool) {
	for _, ending := range []string{"", "s", "es"} {
		word := strings.TrimSuffix(plaintext.Fold(name), ending)
		if meant, ok := aliases[word]; ok && (len(word) > 1 || ending == "") {
			word = meant
		}
		file, err := art.ReadFile("art/" + word + ".svg")
		if err != nil {
			continue
		}
		root, shapes, _ := strings.Cut(string(file), ">")
		shapes, _, _ = strings.Cut(shapes, "</svg>")
		_, outline, _ := strings.Cut(root, " stroke=")
		return Figure{word, strings.Contains(root, `class="standing"`), "<g stroke=" + outline + ">" + shapes + "</g>"}, true
	}
	return Figure{}, false
}
