package conventions

import (
	"go/ast"
	"go/types"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"golang.org/x/tools/go/packages"
)

// A switch over one of the core's interfaces names every type that implements it,
// or has a default: one that is right for a node that does not exist yet.
func TestSwitchesOverNodesAreExhaustiveOrHaveADefault(t *testing.T) {
	checked := 0
	eachNode(t, func(pkg *packages.Package, file *ast.File, node ast.Node) {
		stmt, ok := node.(*ast.TypeSwitchStmt)
		if !ok {
			return
		}
		sum, ok := pkg.TypesInfo.TypeOf(operand(stmt)).(*types.Named)
		if !ok || sum.Obj().Pkg() == nil || sum.Obj().Pkg().Path() != module+"internal/core" {
			return
		}
		checked++
		if missing := missingCases(pkg.TypesInfo, stmt, sum); len(missing) > 0 && !hasDeliberateDefault(pkg, file, stmt) {
			t.Errorf("%s: the switch lacks %d types, such as %s, and a default with a statement or a comment",
				pkg.Fset.Position(stmt.Pos()), len(missing), missing[0])
		}
	})
	assert.NotZero(t, checked)
}

func operand(stmt *ast.TypeSwitchStmt) ast.Expr {
	for node := range ast.Preorder(stmt.Assign) {
		if assertion, ok := node.(*ast.TypeAssertExpr); ok {
			return assertion.X
		}
	}
	return nil
}

func missingCases(info *types.Info, stmt *ast.TypeSwitchStmt, sum *types.Named) (missing []string) {
	var cases []ast.Expr
	for _, clause := range stmt.Body.List {
		cases = append(cases, clause.(*ast.CaseClause).List...)
	}
	scope := sum.Obj().Pkg().Scope()
	for _, name := range scope.Names() {
		variant, ok := scope.Lookup(name).(*types.TypeName)
		if !ok || types.IsInterface(variant.Type()) || !types.AssignableTo(variant.Type(), sum) {
			continue
		}
		if !slices.ContainsFunc(cases, func(c ast.Expr) bool { return types.AssignableTo(variant.Type(), info.TypeOf(c)) }) {
			missing = append(missing, name)
		}
	}
	return missing
}

func hasDeliberateDefault(pkg *packages.Package, file *ast.File, stmt *ast.TypeSwitchStmt) bool {
	return slices.ContainsFunc(stmt.Body.List, func(s ast.Stmt) bool {
		clause := s.(*ast.CaseClause)
		explains := func(comment *ast.CommentGroup) bool {
			return pkg.Fset.Position(comment.Pos()).Line == pkg.Fset.Position(clause.Colon).Line
		}
		return clause.List == nil && (len(clause.Body) > 0 || slices.ContainsFunc(file.Comments, explains))
	})
}
