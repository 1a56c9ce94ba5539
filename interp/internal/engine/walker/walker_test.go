package walker

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// The tests play on one row of cells, written as text. The first player has the
// pieces "a" and "A", and the second has "b".
const symbols = ".aAb"

var (
	east, either = core.Fixed{0}, core.Fixed{0, 1}
	foes         = core.Holding{Pieces: []core.PieceID{2}}
	toEmpty      = core.Go{Dirs: east, To: core.Vacant{}}
	step         = seq(toEmpty, core.Land{})
	jump         = seq(core.Go{Dirs: either, To: foes}, core.Capture{Cells: core.Cursor{}}, core.Go{Dirs: core.Ahead{}, To: core.Vacant{}}, core.Land{})
)

func seq(steps ...core.Action) core.Action { return core.Sequence{Steps: steps} }

// program starts from a row, and gives "a" some lines.
func program(row string, lines ...core.Line) *core.Program {
	eastward, westward := make([][]core.Cell, len(row)), make([][]core.Cell, len(row))
	for c := range core.Cell(len(row) - 1) {
		eastward[c], westward[c+1] = []core.Cell{c + 1}, []core.Cell{c}
	}
	for i := range lines {
		lines[i].Source = &core.Source{File: "t", Line: i + 1, Text: "rule"}
	}
	prog := &core.Program{
		Board:   &core.Board{Points: make([]core.Point, len(row)), Directions: []core.Direction{{Opposite: 1, Links: eastward}, {Links: westward}}},
		Players: make([]core.Player, 2), Pieces: []core.Piece{{Lines: lines}, {}, {Owner: 1}}, Slots: 1,
	}
	prog.Start = prog.NewPosition(0)
	for c, symbol := range row {
		prog.Start.Cells[c] = core.PieceID(strings.IndexRune(symbols, symbol) - 1)
	}
	return prog
}

func rowOf(pos *core.Position) (row string) {
	for _, piece := range pos.Cells {
		row += string(symbols[piece+1])
	}
	return row
}

// successors returns the row after each legal move.
func successors(t *testing.T, prog *core.Program) (rows []string) {
	t.Helper()
	analysis, err := Analyse(prog, prog.Start, nil)
	require.NoError(t, err)
	for _, move := range analysis.Moves {
		rows = append(rows, rowOf(move.After))
	}
	return rows
}

func TestActions(t *testing.T) {
	later := seq(core.Go{Dirs: either, To: core.Difference{A: foes, B: core.Taken{}}}, core.Capture{Cells: core.Cursor{}, Later: true},
		core.Go{Dirs: core.Ahead{}, To: core.Vacant{}}, core.Land{})
	nextIsEmpty := core.NonEmpty{Of: core.Intersection{A: core.Beside{Of: core.Cursor{}, Dirs: east}, B: core.Vacant{}}}
	for name, c := range map[string]struct {
		row    string
		action core.Action
		want   string
	}{
		"step":            {"a.a", step, ".aa"},
		"slide":           {"a..b.", seq(core.Repeat{Body: toEmpty}, core.Land{}), ".a.b. ..ab."},
		"exactly twice":   {"a...", seq(core.Times{Body: toEmpty, N: core.Literal(2)}, core.Land{}), "..a."},
		"while":           {"a...b", seq(core.While{Cond: nextIsEmpty, Body: toEmpty}, core.Land{}), "...ab"},
		"displace":        {"ab", seq(core.Go{Dirs: east, To: foes}, core.Land{}), ".a"},
		"chain goes on":   {"ab.b.", core.Chain{Body: jump}, "....a"},
		"repeat may stop": {"ab.b.", core.Repeat{Body: jump}, "..ab. ....a"},
		"capture later":   {"ab.b.", core.Chain{Body: later}, "....a"},
		"else":            {".ba.", core.Else{First: jump, Second: step}, "a..."},
		"choice":          {".ba.", core.Choice{Options: []core.Action{jump, step}}, "a... .b.a"},
		"duplicates":      {"a.", core.Choice{Options: []core.Action{step, step}}, ".a"},
		"labels differ":   {"a.", core.Choice{Options: []core.Action{step, seq(step, core.Label{Name: "x"})}}, ".a .a"},
		"a null move":     {"a.", core.Land{}, ""},
		"pick and put":    {"a.b.", seq(core.Pick{From: core.Vacant{}}, core.Put{Piece: 1}), "aAb. a.bA"},
		"an empty hand":   {"a.", seq(toEmpty, core.Put{FromHand: true}), ""},
		"push":            {"ab.", seq(core.Go{Dirs: east, To: foes}, core.Grab{}, step), "a.b"},
		"change":          {"a.", seq(step, core.Change{Cells: core.Here{}, Into: []core.PieceID{1, 1, 2}}), ".A"},
		"remember":        {"a.", seq(core.Remember{Cells: core.Here{}}, step, core.Fill{Cells: core.Recalled{}, Piece: 2}), "ba"},
		"if":              {"a.b", seq(step, core.If{Cond: nextIsEmpty, Then: core.Capture{Cells: foes}}), ".ab"},
	} {
		assert.Equal(t, c.want, strings.Join(successors(t, program(c.row, core.Line{Action: c.action})), " "), name)
	}
}

func TestSets(t *testing.T) {
	own := core.Holding{Pieces: []core.PieceID{0}}
	prog := program("abb.bbba.b", core.Line{Action: seq(core.Go{Dirs: either, To: foes}, core.Land{})})
	for want, set := range map[string]core.Set{
		"[1 6 8]":         core.Beside{Of: own, Dirs: either},
		"[1 2]":           core.Run{From: own, Through: foes, Dirs: east},
		"[4 5 6]":         core.Row{Of: foes, Length: 3, Dirs: east},
		"[1 2 4 5 6]":     core.Group{From: core.Beside{Of: own, Dirs: either}, Through: foes, Dirs: either},
		"[1 8]":           core.Along{Dirs: east, Of: core.Beside{Of: own, Dirs: core.Ahead{}}},
		"[3 4 5 6 7 8 9]": core.Fixpoint{From: core.Vacant{}, Step: core.Beside{Of: core.FixpointVar{}, Dirs: east}},
		"[8]":             core.Intersection{A: core.Vacant{}, B: core.Attacked{As: 2}},
	} {
		cells, err := CellsOf(prog, prog.Start, set)
		require.NoError(t, err)
		assert.Equal(t, want, fmt.Sprint(slices.Collect(cells.Cells())))
	}
}

func TestPrioritiesAndBans(t *testing.T) {
	const row = ".ba.ab.b."
	may, must := core.Line{Action: step}, core.Line{Action: core.Chain{Body: jump}, Priority: core.Must}
	assert.Equal(t, []string{"a...ab.b.", ".ba.....a"}, successors(t, program(row, may, must)))

	must.Longest = true
	prog := program(row, may, must)
	assert.Equal(t, []string{".ba.....a"}, successors(t, prog))

	prog.Players[0].Bans = []core.Ban{{When: core.Compare{A: core.Count{Of: foes}, B: core.Literal(3), Relation: core.Less}}}
	assert.Equal(t, []string{".b.aab.b."}, successors(t, prog), "a banned capture is not compulsory")
}

func TestAnEndlessChainIsAnError(t *testing.T) {
	prog := program("a.", core.Line{Action: core.Chain{Body: seq(core.Go{Dirs: either, To: core.Vacant{}}, core.Land{})}})
	_, err := Analyse(prog, prog.Start, nil)
	assert.ErrorContains(t, err, "can go on for ever")
}

func TestMachineKeepsHistory(t *testing.T) {
	prog := program("a.", core.Line{Action: seq(core.Go{Dirs: either, To: core.Vacant{}}, core.Land{}, core.Again{})})
	prog.Clocks = make([]core.Clock, 1)
	prog.Start.Clocks = []int{0}
	prog.Players[0].Goals = []core.Goal{{Verdict: core.Loses, Reason: "twice", When: core.Repeated{Times: 2}}}
	m := New(prog)
	require.NoError(t, m.Load(prog.Start))
	hash, stateHash, key := m.Hash(), m.StateHash(), m.AppendKey(nil)
	for range 2 {
		require.NoError(t, m.Play(m.AppendMoves(nil)[0]))
	}
	assert.Equal(t, engine.Result{Over: true, Winner: 1, Losers: 1, Reason: "twice"}, m.Result())
	assert.Equal(t, hash, m.Hash(), "clocks do not count for repetition")
	assert.NotEqual(t, stateHash, m.StateHash())

	m.Undo()
	assert.Equal(t, ".a", rowOf(m.Position()))
	require.NoError(t, m.LoadKey(key))
	assert.Equal(t, prog.Start, m.Position())
}

func TestAttemptsNameTheViolation(t *testing.T) {
	prog := program("ab", core.Line{Action: step})
	var attempts []*Attempt
	Attempts(prog, prog.Start, Relaxation{MaxViolations: 1, From: 0, Path: []core.Cell{0, 1}}, func(a *Attempt) { attempts = append(attempts, a) })
	require.Len(t, attempts, 1)
	require.Len(t, attempts[0].Violations, 1)
	violation := attempts[0].Violations[0]
	assert.Equal(t, []any{WrongCell, core.Cell(1), toEmpty}, []any{violation.Kind, violation.Cell, violation.Action})
}
