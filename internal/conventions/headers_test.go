package conventions

import (
	"go/ast"
	"go/token"
	"go/types"
	"testing"

	"golang.org/x/tools/go/packages"
)

// The statement in a header may declare variables, or assign the results of a call
// that ends in an error.
func TestHeadersHaveNoSideEffects(t *testing.T) {
	eachNode(t, func(pkg *packages.Package, _ *ast.File, node ast.Node) {
		var init ast.Stmt
		switch stmt := node.(type) {
		case *ast.IfStmt:
			init = stmt.Init
		case *ast.SwitchStmt:
			init = stmt.Init
		case *ast.TypeSwitchStmt:
			init = stmt.Init
		}
		if init != nil && !declaresOrChecks(pkg.TypesInfo, init) {
			t.Errorf("%s: move this statement to a line of its own", pkg.Fset.Position(init.Pos()))
		}
	})
}

func declaresOrChecks(info *types.Info, stmt ast.Stmt) bool {
	assign, ok := stmt.(*ast.AssignStmt)
	if !ok {
		return false
	}
	last, isVariable := assign.Lhs[len(assign.Lhs)-1].(*ast.Ident)
	isError := isVariable && types.Identical(info.TypeOf(last), types.Universe.Lookup("error").Type())
	return assign.Tok == token.DEFINE || isError && len(assign.Rhs) == 1
}
