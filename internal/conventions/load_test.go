package conventions

import (
	"errors"
	"go/ast"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/packages"
)

const module = "github.com/roka-games/roka/"

var loadModule = sync.OnceValues(func() ([]*packages.Package, error) {
	const mode = packages.NeedName | packages.NeedImports | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo
	all, err := packages.Load(&packages.Config{Mode: mode}, module+"...")
	for _, pkg := range all {
		for _, e := range pkg.Errors {
			err = errors.Join(err, e)
		}
	}
	return all, err
})

// source returns the module's packages, without their tests.
func source(t *testing.T) []*packages.Package {
	t.Helper()
	all, err := loadModule()
	require.NoError(t, err)
	require.NotEmpty(t, all)
	return all
}

// eachNode visits every node of the module's syntax trees.
func eachNode(t *testing.T, visit func(*packages.Package, *ast.File, ast.Node)) {
	t.Helper()
	for _, pkg := range source(t) {
		for _, file := range pkg.Syntax {
			for node := range ast.Preorder(file) {
				visit(pkg, file, node)
			}
		}
	}
}
