package conventions

import (
	"go/ast"
	"go/types"
	"regexp"
	"testing"

	"golang.org/x/tools/go/packages"
)

// What a browser runs derives its contexts by package cooperative. A search under
// any other would there hear neither its deadline nor its cancellation.
func TestContextsAreCooperative(t *testing.T) {
	inBrowser := regexp.MustCompile("^" + module + "(lang|interp|cmd/roka/internal/(api|session|study))")
	derives := regexp.MustCompile(`^(context\.With(Cancel|Timeout|Deadline)|errgroup\.WithContext)`)
	eachNode(t, func(pkg *packages.Package, _ *ast.File, node ast.Node) {
		if name, ok := node.(*ast.SelectorExpr); ok && inBrowser.MatchString(pkg.PkgPath) && derives.MatchString(types.ExprString(name)) {
			t.Errorf("%s: use package cooperative", pkg.Fset.Position(name.Pos()))
		}
	})
}
