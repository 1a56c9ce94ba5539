package draw

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// A board may be in parts: blocks, which divide a grid, or layers, which lie side by side.

// blockOf returns the file and the rank, among the blocks, of the one that holds a place. Both
// count from zero.
func (g *geometry) blockOf(place vector) vector {
	if g.block == (vector{}) {
		return vector{}
	}
	middle := g.tileBounds
	place = vector{min(max(place.x, middle.low.x), middle.high.x), min(max(place.y, middle.low.y), middle.high.y)}.minus(g.origin)
	return vector{math.Floor((place.x + 0.5) / g.block.x), math.Floor((place.y + 0.5) / g.block.y)}
}

// blocks returns the box round the middles of each block's tiles.
func (g *geometry) blocks() (blocks []box) {
	if g.block == (vector{}) {
		return nil
	}
	for c := range g.tiles.Cells() {
		index := g.blockOf(g.places[c])
		low := g.origin.plus(vector{index.x * g.block.x, index.y * g.block.y})
		if b := (box{low, low.plus(g.block).minus(vector{1, 1})}); !slices.Contains(blocks, b) {
			blocks = append(blocks, b)
		}
	}
	return blocks
}

// ruleBlocks draws the lines between blocks, in the room that project leaves.
func (t textLayout) ruleBlocks() {
	low, high := t.textPosOf(t.tileBounds.low), t.textPosOf(t.tileBounds.high)
	for _, b := range t.blocks() {
		corner := t.textPosOf(b.low)
		for row := high.row; row <= low.row && corner.column > low.column; row++ {
			t.stroke(textPos{corner.column - 2, row}, '|')
		}
		for column := low.column; column < high.column+t.width && corner.row < low.row; column++ {
			t.stroke(textPos{column, corner.row + 1}, '-')
		}
	}
}

// layerCoordinates names each layer above it and its files below it, and the ranks once.
func (g *geometry) layerCoordinates(board *core.Board) (coordinates []coordinate) {
	layers := map[int][]vector{}
	for c := range g.tiles.Cells() {
		point, place := board.Points[c], g.places[c]
		layers[point.Layer] = append(layers[point.Layer], place)
		for _, name := range []coordinate{
			{fmt.Sprint(point.Rank), vector{g.tileBounds.low.x, place.y}, east.times(-1)},
			{fmt.Sprintf("%c", 'a'+point.File-1), vector{place.x, g.tileBounds.low.y}, north.times(-1)},
		} {
			if !slices.Contains(coordinates, name) {
				coordinates = append(coordinates, name)
			}
		}
	}
	for _, layer := range slices.Sorted(maps.Keys(layers)) {
		b := boxAround(layers[layer]...)
		coordinates = append(coordinates, coordinate{fmt.Sprint("layer ", layer), vector{(b.low.x + b.high.x) / 2, g.tileBounds.high.y}, north})
	}
	return coordinates
}
