package geometry

import "github.com/roka-games/roka/internal/core"

var errNoBlocks = errorf("divide it, as in `board { grid 9x9; blocks 3x3 }`", "the board has no blocks")

// Divide cuts a grid into blocks of a width and a height. Square ones get the directions
// `clockwise` and `anticlockwise`, which are quarter turns.
func (b *Board) Divide(size []int) error {
	switch {
	case b.Block.Files > 0:
		return errorf("keep one `blocks`", "the board has blocks already")
	case b.Look != core.Squares || b.layers > 0 || len(size) != 2:
		return errorf("write it like `board { grid 9x9; blocks 3x3 }`", "only a flat grid has blocks, and they have a width and a height")
	case min(size[0], size[1]) < 1 || b.width%size[0] != 0 || b.height%size[1] != 0:
		return errorf("change one of the sizes", "a grid of %dx%d cannot be divided into blocks of %dx%d", b.width, b.height, size[0], size[1])
	}
	b.Block.Files, b.Block.Ranks = size[0], size[1]
	if size[0] != size[1] {
		return nil
	}
	_, err := b.leapTo("clockwise", "anticlockwise", func(s Square) Square {
		_, at := b.inBlock(s)
		return offset{at.Rank - at.File, size[0] - 1 - at.File - at.Rank}.from(s)
	})
	return err
}

// inBlock returns which block a square is in and where in that, each counted from zero.
func (b *Board) inBlock(s Square) (block, at offset) {
	files, ranks := b.Block.Files, b.Block.Ranks
	return offset{(s.File - 1) / files, (s.Rank - 1) / ranks}, offset{(s.File - 1) % files, (s.Rank - 1) % ranks}
}

// WithinBlock returns the leap that is a direction of the compass, but ends at the side of a block.
func (b *Board) WithinBlock(d core.Dir) (core.Dir, error) {
	if b.Block.Files == 0 {
		return 0, errNoBlocks
	}
	return b.leapTo("within_block("+Compass[d]+")", "within_block("+Compass[Rotate(d, 4)]+")", func(s Square) Square {
		next := compassSteps[d].from(s)
		from, _ := b.inBlock(s)
		if to, _ := b.inBlock(next); from != to {
			return Square{}
		}
		return next
	})
}

// AcrossBlocks returns the leap to the same place in the next block, in a direction of the compass.
func (b *Board) AcrossBlocks(d core.Dir) (core.Dir, error) {
	if b.Block.Files == 0 {
		return 0, errNoBlocks
	}
	return b.leap(offset{compassSteps[d].File * b.Block.Files, compassSteps[d].Rank * b.Block.Ranks})
}

// SameBlock returns the leap from a tile to each tile of its block.
func (b *Board) SameBlock() (core.Dir, error) {
	return b.leapToBlock("block()", "block()", func(block, _ offset) offset { return block })
}

// MatchingBlock returns the leap from a tile to each tile of the block that lies in the board
// as it does in its own block.
func (b *Board) MatchingBlock() (core.Dir, error) {
	if files, ranks := b.Block.Files, b.Block.Ranks; files > 0 && (files*files != b.width || ranks*ranks != b.height) {
		return 0, errorf("that is so for `grid 9x9` with `blocks 3x3`", "a cell matches a block only where the blocks lie as the cells of one do")
	}
	return b.leapToBlock("matching_block()", "", func(_, at offset) offset { return at })
}

func (b *Board) leapToBlock(name, opposite string, target func(block, at offset) offset) (core.Dir, error) {
	if b.Block.Files == 0 {
		return 0, errNoBlocks
	}
	if d, ok := b.Direction(name); ok {
		return d, nil
	}
	d, err := b.DeclareLeap(name, opposite)
	if err != nil {
		return 0, err
	}
	blocks := make(map[offset][]core.Cell)
	for c := range b.Tiles().Cells() {
		block, _ := b.inBlock(SquareOf(b.Points[c]))
		blocks[block] = append(blocks[block], c)
	}
	for from := range b.Tiles().Cells() {
		for _, to := range blocks[target(b.inBlock(SquareOf(b.Points[from])))] {
			b.Link(d, from, to)
		}
	}
	return d, nil
}
