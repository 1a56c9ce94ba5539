package conventions

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// layers lists the module from the bottom up. A package belongs to the longest of
// these paths that it is under, and may import its own layer and those before it.
var layers = []string{
	"internal",
	"lang",
	"lang/zrf",
	"rulesets",
	"docs",
	"interp/internal/machine",
	"interp/internal/engine",
	"interp/internal",
	"interp/internal/search",
	"interp",
	"interp/draw",
	"interp/solve",
	"interp/ai",
	"interp/record",
	"cmd",
}

func layerOf(path string) int {
	layer := -1
	for i, prefix := range layers {
		if strings.HasPrefix(path+"/", module+prefix+"/") && (layer < 0 || len(prefix) > len(layers[layer])) {
			layer = i
		}
	}
	return layer
}

func TestImportsRunDownTheLayers(t *testing.T) {
	for _, pkg := range source(t) {
		assert.GreaterOrEqual(t, layerOf(pkg.PkgPath), 0, "%s is in no layer", pkg.PkgPath)
		for path := range pkg.Imports {
			assert.LessOrEqual(t, layerOf(path), layerOf(pkg.PkgPath), "%s imports %s", pkg.PkgPath, path)
		}
	}
}
