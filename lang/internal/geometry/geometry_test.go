package geometry_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/internal/geometry"
)

func names(b *geometry.Board, cells core.CellSet) string {
	var all []string
	for c := range cells.Cells() {
		all = append(all, b.Points[c].Name)
	}
	slices.Sort(all)
	return strings.Join(all, " ")
}

func cell(t *testing.T, b *geometry.Board, name string) core.Cell {
	t.Helper()
	square, _ := geometry.ParseSquare(name)
	c, ok := b.Cell(square)
	require.True(t, ok, name)
	return c
}

func neighbours(t *testing.T, b *geometry.Board, name string) string {
	t.Helper()
	return names(b, b.Beside(core.SetOf(cell(t, b, name)), b.Lines()...))
}

// landmarks returns the edge, the corners and the centre, with "?" for what is not clear.
func landmarks(b *geometry.Board) [3]string {
	orUnclear := func(cells core.CellSet, found bool) string {
		if !found {
			return "?"
		}
		return names(b, cells)
	}
	return [3]string{names(b, b.Edge()), orUnclear(b.Corners()), orUnclear(b.Centre())}
}

func holes(squares ...string) []geometry.Rectangle {
	var all []geometry.Rectangle
	for _, name := range squares {
		square, _ := geometry.ParseSquare(name)
		all = append(all, geometry.Rectangle{A: square, B: square})
	}
	return all
}

func TestLatticeLandmarks(t *testing.T) {
	const rim = "a1 a2 a3 a4 a5 b1 b5 c1 c5 d1 d5 e1 e2 e3 e4 e5"
	for name, c := range map[string]struct {
		geometry.Lattice
		want [3]string
	}{
		"odd":       {geometry.Lattice{Width: 5, Height: 5}, [3]string{rim, "a1 a5 e1 e5", "c3"}},
		"even":      {geometry.Lattice{Width: 2, Height: 3}, [3]string{"a1 a2 a3 b1 b2 b3", "a1 a3 b1 b3", "?"}},
		"with lake": {geometry.Lattice{Width: 5, Height: 5, Without: holes("c3")}, [3]string{rim, "a1 a5 e1 e5", "?"}},
		"cross":     {geometry.Lattice{Width: 3, Height: 3, Without: holes("a1", "a3", "c1", "c3")}, [3]string{"a2 b1 b3 c2", "?", "b2"}},
		"dark":      {geometry.Lattice{Width: 4, Height: 4, OnlyDark: true}, [3]string{"a1 a3 b4 c1 d2 d4", "?", "?"}},
		"rhombus":   {geometry.Lattice{Width: 5, Height: 5, Hex: true}, [3]string{rim, "a1 a5 e1 e5", "c3"}},
		"hexagon": {
			geometry.Lattice{Width: 5, Height: 5, Hex: true, Hexagon: true},
			[3]string{"a3 a4 a5 b2 b5 c1 c5 d1 d4 e1 e2 e3", "a3 a5 c1 c5 e1 e3", "c3"},
		},
	} {
		b, err := c.Build()
		require.NoError(t, err, name)
		assert.Equal(t, c.want, landmarks(b), name)
	}
}

func TestLatticeNeighbours(t *testing.T) {
	grid, err := geometry.Lattice{Width: 3, Height: 3, Without: holes("c3")}.Build()
	require.NoError(t, err)
	assert.Equal(t, "a1 a2 a3 b1 b3 c1 c2", neighbours(t, grid, "b2"))

	hex, err := geometry.Lattice{Width: 3, Height: 3, Hex: true}.Build()
	require.NoError(t, err)
	assert.Equal(t, "a2 a3 b1 b3 c1 c2", neighbours(t, hex, "b2"))
	assert.Equal(t, "a1 a2 a3", names(hex, hex.Side(geometry.West)))
}

func TestLeapsAreNotLines(t *testing.T) {
	b, err := geometry.Lattice{Width: 4, Height: 4}.Build()
	require.NoError(t, err)
	knight, err := b.Leaps(2, 1, geometry.North, geometry.East, geometry.South, geometry.West)
	require.NoError(t, err)
	assert.Len(t, knight, 8)
	assert.Equal(t, "a4 c4 d1 d3", names(b, b.Beside(core.SetOf(cell(t, b, "b2")), knight...)))
	assert.Equal(t, "a2 b1 b2", neighbours(t, b, "a1"))
}

func TestRings(t *testing.T) {
	b, err := geometry.Rings([]geometry.Ring{{Size: 1}, {Size: 4}, {Size: 4, Turn: 90}, {Size: 3}}, true)
	require.NoError(t, err)
	assert.Equal(t, "b1 b2 b3 b4", neighbours(t, b, "a1"))
	assert.Equal(t, "a1 b2 b4 c1", neighbours(t, b, "b1"))
	assert.Equal(t, "d2 d3", neighbours(t, b, "d1"))
	assert.Equal(t, [3]string{"d1 d2 d3", "?", "a1"}, landmarks(b))
	turned := b.Points[cell(t, b, "c1")]
	assert.InDeltaSlice(t, []float64{2, 0}, []float64{turned.X, turned.Y}, 1e-9)
}

func TestNamedPoints(t *testing.T) {
	at := func(file, rank int, x, y float64) geometry.Place {
		return geometry.Place{Square: geometry.Square{File: file, Rank: rank}, X: x, Y: y}
	}
	b, err := geometry.Points([]geometry.Place{at(1, 1, -20, 0), at(2, 1, 0, 0), at(3, 1, 20, 0), at(1, 2, -10, 20), at(1, 3, 0, 40), at(2, 2, 0, 20)})
	require.NoError(t, err)
	for _, line := range [][]core.Cell{{2, 1, 0}, {0, 3, 4}, {4, 2}, {1, 5}} {
		require.NoError(t, b.Line(line))
	}
	assert.Equal(t, core.Free, b.Look)
	assert.Equal(t, "b1 c1", names(b, b.Flood(core.SetOf(0), b.All(), geometry.East)))
	assert.Equal(t, "a2 a3", names(b, b.Flood(core.SetOf(0), b.All(), b.Lines()[len(geometry.Compass)])))
	assert.Equal(t, [3]string{"a1 a2 a3 b1 c1", "?", "b2"}, landmarks(b))
	assert.InDelta(t, 2, b.Points[2].X, 1e-9)
}
