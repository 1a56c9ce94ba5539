package core

// Grown is the cells of From, with those of Step added again and again until
// Step brings no more. Step holds no Grown and no Attacked.
type Grown struct{ From, Step Set }

// SoFar is, within the Step of a Grown, the cells that it has so far.
type SoFar struct{}

func (Grown) set() {}
func (SoFar) set() {}

func (n Grown) children() []Node { return []Node{n.From, n.Step} }
func (SoFar) children() []Node   { return nil }
