package core

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var everyNode = []Node{
	Sequence{}, Choice{}, Else{}, If{}, Repeat{}, Times{}, Chain{}, While{},
	Check{}, Face{}, Go{}, Pick{}, Grab{}, Remember{},
	Land{}, Stack{}, Shift{}, Unstack{}, Put{}, Capture{}, Change{}, Fill{}, Supply{}, Withdraw{}, Lengthen{}, Mark{}, Adjust{}, Again{}, Label{},
	Constant{}, Holding{}, Layered{}, Vacant{}, Marked{}, Counted{}, Attacked{},
	Here{}, Cursor{}, Origin{}, Visited{}, Taken{}, Recalled{},
	Intersection{}, Union{}, Difference{}, Beside{}, Run{}, Group{}, Row{}, Along{}, Fixpoint{}, FixpointVar{},
	Literal(0), Count{}, Extreme{}, HandCount{}, CounterValue{}, ClockValue{}, Height{}, Product{}, Sum{},
	Truth(false), NonEmpty{}, Connected{}, Compare{}, Not{}, And{}, Or{}, JustMoved{}, CannotMove{}, Stuck{}, EveryoneStuck{}, Repeated{},
}

func TestEveryNodeIsListedHere(t *testing.T) {
	files, err := filepath.Glob("*.go")
	require.NoError(t, err)
	var declared, listed []string
	for _, name := range files {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		require.NoError(t, err)
		for _, decl := range file.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok && f.Name.Name == "describe" {
				declared = append(declared, f.Recv.List[0].Type.(*ast.Ident).Name)
			}
		}
	}
	for _, n := range everyNode {
		listed = append(listed, NameOf(n))
	}
	assert.ElementsMatch(t, declared, listed)
}

// filled returns a node of the same type with a different node in each field that
// can hold one, and Ahead for any directions.
func filled(n Node) (_ Node, children []Node, hasDirs bool) {
	v := reflect.New(reflect.TypeOf(n)).Elem()
	if v.Kind() != reflect.Struct {
		return n, nil, false
	}
	for i := range v.NumField() {
		field, label := v.Field(i), Label{Name: v.Type().Field(i).Name}
		switch field.Addr().Interface().(type) {
		case *Directions:
			field.Set(reflect.ValueOf(Ahead{}))
			hasDirs = true
		case *[]Action:
			field.Set(reflect.ValueOf([]Action{label, Again{}}))
			children = append(children, label, Again{})
		}
		for _, child := range []Node{label, Recalled{SlotID(i)}, Literal(i), Repeated{Times: i}, CounterValue{Counter: CounterID(i)}} {
			if reflect.TypeOf(child).AssignableTo(field.Type()) {
				field.Set(reflect.ValueOf(child))
				children = append(children, child)
				break
			}
		}
	}
	return v.Interface().(Node), children, hasDirs
}

func TestNodesDeclareAllTheirChildren(t *testing.T) {
	for _, zero := range everyNode {
		n, children, hasDirs := filled(zero)
		assert.ElementsMatch(t, children, Children(n), NameOf(n))
		assert.Equal(t, hasDirs || Is[Shift](n), OwnEffects(n).Has(ReadsHeading), NameOf(n))
		if _, isAction := n.(Action); !isAction {
			assert.False(t, OwnEffects(n).Has(Writes|MayFork), "%s is an expression", NameOf(n))
		}
	}
}

func TestEffectsOf(t *testing.T) {
	ahead := Beside{Of: Here{}, Dirs: Reversed{Of: Ahead{}}}
	for name, c := range map[string]struct {
		node Node
		want Effects
	}{
		"nothing":               {nil, 0},
		"children's count":      {If{Cond: NonEmpty{Marked{}}, Then: Again{}}, ReadsMarks | WritesTurn},
		"relative directions":   {ahead, ReadsHere | ReadsHeading},
		"Along binds a heading": {Along{Dirs: Fixed{0}, Of: ahead}, ReadsHere},
		"but may read one":      {Along{Dirs: Ahead{}, Of: ahead}, ReadsHere | ReadsHeading},
		"Fixpoint binds":        {Fixpoint{From: Vacant{}, Step: FixpointVar{}}, ReadsPieces},
		"a later capture":       {Capture{Cells: Cursor{}, Later: true}, ReadsCursor | ReadsPieces | Captures | ReadsTaken | WritesTaken},
	} {
		assert.Equal(t, c.want, EffectsOf(c.node), name)
	}
}

func TestEveryEffectIsInAGroup(t *testing.T) {
	for effect := ReadsPieces; effect <= MayFork; effect <<= 1 {
		assert.True(t, effect.Within(Reads|Writes|MayFail|MayFork), "%#x", effect)
	}
	assert.Zero(t, Reads&Writes)
}
