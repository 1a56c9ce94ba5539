package pattern

import "math/bits"

// prime is the modulus of a condition's signature.
const prime = 1<<61 - 1

// signer hashes the patterns as they would be with the cells permuted. The
// order of the steps and of the tests makes no difference, so rules that equal
// their mirror image have its signature.
//
// A condition is read as a polynomial with a variable for each content of each
// cell, and evaluated at a random point. Two conditions that differ agree there
// with a chance of at most 64 in 2⁶¹.
type signer struct {
	rules    *Rules
	image    permutation
	weights  [MaxCells][MaxKinds + 1]uint64
	diagrams map[Diagram]uint64
	segments map[*Segment]uint64
	layers   []uint64
}

// Signatures returns a hash for each layer, of all the rules that bear on the
// values of its positions.
func (r *Rules) Signatures() []uint64 {
	s := r.signer(identity())
	for _, layer := range r.Layers {
		s.sign(layer)
	}
	return s.layers
}

func (r *Rules) signer(image permutation) *signer {
	s := &signer{rules: r, image: image, diagrams: map[Diagram]uint64{False: 0, True: 1}, segments: map[*Segment]uint64{}}
	for cell := range r.Size() {
		// The weights of a cell sum to one, so a test that is left out counts as one.
		weights := &s.weights[cell]
		weights[Empty] = 1
		for c := Content(1); c < r.contents; c++ {
			weights[c] = Hash(uint64(image[cell]), uint64(c)) % prime
			weights[Empty] = (weights[Empty] + prime - weights[c]) % prime
		}
	}
	return s
}

// sign returns the signature of the next layer in order.
func (s *signer) sign(layer *Layer) uint64 {
	sum := uint64(s.rules.Size())
	for i, count := range layer.Material.Count {
		sum = Hash(sum, uint64(count), uint64(layer.Material.Hand[i]))
	}
	for _, phase := range layer.Phases {
		sum = Hash(sum, s.phase(phase), s.steps(phase.Steps))
	}
	s.layers = append(s.layers, sum)
	return sum
}

func (s *signer) phase(phase *Phase) uint64 {
	sum := Hash(uint64(phase.Turn), uint64(phase.Last))
	for _, end := range [...]Ending{phase.Mobile, phase.Stuck} {
		sum = Hash(sum, s.diagram(end.Wins), s.diagram(end.Loses), s.diagram(end.Draws))
	}
	return sum
}

func (s *signer) steps(steps []Step) (sum uint64) {
	for i := range steps {
		step := &steps[i]
		guard, change := s.diagram(step.Guard), uint64(0)
		for cell := range step.Cube.Cells.All() {
			guard = multiply(guard, s.weights[cell][step.Cube.Contents.At(cell)])
		}
		for cell := range step.Change.Occupied().All() {
			change += Hash(uint64(s.image[cell]), uint64(step.Change.At(cell)))
		}
		sum += Hash(guard, change, uint64(step.Priority), s.successor(step))
	}
	return sum
}

// successor returns the signature of what follows a step.
func (s *signer) successor(step *Step) uint64 {
	switch {
	case step.Then != nil:
		if _, known := s.segments[step.Then]; !known {
			s.segments[step.Then] = s.steps(step.Then.Steps)
		}
		return s.segments[step.Then]
	case step.To.Layer.Index < len(s.layers):
		return Hash(s.phase(step.To), s.layers[step.To.Layer.Index])
	}
	return s.phase(step.To)
}

func (s *signer) diagram(n Diagram) uint64 {
	sum, known := s.diagrams[n]
	if !known {
		v := s.rules.nodes[n]
		for c := range s.rules.contents {
			sum = (sum + multiply(s.weights[v.cell][c], s.diagram(v.next[c]))) % prime
		}
		s.diagrams[n] = sum
	}
	return sum
}

func multiply(a, b uint64) uint64 {
	hi, lo := bits.Mul64(a, b)
	return bits.Rem64(hi, lo, prime)
}

// Hash mixes some values. Stored tables are named by its results, so it must
// not change.
func Hash(values ...uint64) (sum uint64) {
	for _, value := range values {
		sum += value + 0x9e3779b97f4a7c15
		sum = (sum ^ sum>>30) * 0xbf58476d1ce4e5b9
		sum = (sum ^ sum>>27) * 0x94d049bb133111eb
		sum ^= sum >> 31
	}
	return sum
}
