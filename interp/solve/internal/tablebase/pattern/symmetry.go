package pattern

import (
	"context"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/automorphism"
)

// MaxSymmetries is the size of the largest group that Symmetries returns.
const MaxSymmetries = 16

// Symmetry is a permutation of the cells that changes nothing in the game.
type Symmetry struct {
	// Inverse is the symmetry that undoes this one.
	Inverse *Symmetry
	image   permutation
	// bytes holds the image of each value of each byte of a set.
	bytes [][256]Cells
}

// Of returns the image of a set.
func (s *Symmetry) Of(cells Cells) (image Cells) {
	for i := range s.bytes {
		image |= s.bytes[i][uint8(cells)]
		cells >>= 8
	}
	return image
}

// Cycles returns the lengths of the cycles into which it sorts some cells.
func (s *Symmetry) Cycles(cells Cells) (lengths []int) {
	for cells != 0 {
		length := 0
		for cell := cells.First(); cells.Has(cell); cell = s.image[cell] {
			cells &^= Only(cell)
			length++
		}
		lengths = append(lengths, length)
	}
	return lengths
}

// Symmetries returns a group of symmetries of both the board and the rules, with
// the identity first. If the context ends, the group may be too small.
func (r *Rules) Symmetries(ctx context.Context) []*Symmetry {
	original := r.Signatures()
	group := []permutation{identity()}
	for _, image := range automorphism.Of(r.Program.Board) {
		candidate := identity()
		copy(candidate[:], image)
		if ctx.Err() != nil || slices.Contains(group, candidate) {
			continue
		}
		if larger, fits := generate(append(slices.Clone(group), candidate)); fits && r.invariantUnder(candidate, original) {
			group = larger
		}
	}
	slices.SortFunc(group, func(a, b permutation) int { return slices.Compare(a[:], b[:]) })

	symmetries := xslices.Map(group, func(image permutation) *Symmetry { return newSymmetry(image, r.Size()) })
	for _, s := range symmetries {
		s.Inverse = symmetries[slices.IndexFunc(group, func(p permutation) bool { return s.image.then(p) == group[0] })]
	}
	return symmetries
}

// Signature returns a hash of the permutation.
func (s *Symmetry) Signature() (sum uint64) {
	for _, cell := range s.image {
		sum = Hash(sum, uint64(cell))
	}
	return sum
}

// invariantUnder reports whether permuting the cells keeps every layer's signature.
func (r *Rules) invariantUnder(image permutation, signatures []uint64) bool {
	s := r.signer(image)
	return !slices.ContainsFunc(r.Layers, func(layer *Layer) bool { return s.sign(layer) != signatures[layer.Index] })
}

func newSymmetry(image permutation, cells int) *Symmetry {
	s := &Symmetry{image: image, bytes: make([][256]Cells, (cells+7)/8)}
	for i := range s.bytes {
		for value := range Cells(256) {
			for cell := range (value << (8 * i)).All() {
				s.bytes[i][value] |= Only(image[cell])
			}
		}
	}
	return s
}

// permutation says where each cell goes. Numbers past the last cell stay put.
type permutation [MaxCells]core.Cell

func identity() (p permutation) {
	for cell := range p {
		p[cell] = core.Cell(cell)
	}
	return p
}

// then returns the product: p followed by q.
func (p permutation) then(q permutation) permutation {
	for cell := range p {
		p[cell] = q[p[cell]]
	}
	return p
}

// generate adds to some permutations all their products, and reports whether
// they number at most MaxSymmetries.
func generate(group []permutation) ([]permutation, bool) {
	generators := slices.Clone(group)
	for i := 0; i < len(group) && len(group) <= MaxSymmetries; i++ {
		for _, g := range generators {
			if product := group[i].then(g); !slices.Contains(group, product) {
				group = append(group, product)
			}
		}
	}
	return group, len(group) <= MaxSymmetries
}
