package core

import "slices"

// Directions is a set of directions, which may depend on the cursor's heading.
type Directions interface {
	// Resolve returns the directions in rising order. The caller must not change
	// the slice.
	Resolve(b *Board, heading Dir) []Dir
	// Effects is ReadsHeading if the directions depend on the heading, or else zero.
	Effects() Effects
}

type (
	// Fixed is a set of directions, in rising order.
	Fixed []Dir
	// Ahead is the heading, or no direction if there is none yet.
	Ahead struct{}
	// Reversed is the opposite of each of some directions.
	Reversed struct{ Of Directions }
	// DirUnion is the directions in A or B.
	DirUnion struct{ A, B Directions }
	// DirDifference is the directions in A but not B.
	DirDifference struct{ A, B Directions }
)

// Resolve implements Directions.
func (w Fixed) Resolve(*Board, Dir) []Dir { return w }

// Resolve implements Directions.
func (Ahead) Resolve(_ *Board, heading Dir) []Dir {
	if heading == NoDir {
		return nil
	}
	return []Dir{heading}
}

// Resolve implements Directions.
func (w Reversed) Resolve(b *Board, heading Dir) []Dir {
	var dirs []Dir
	for _, d := range w.Of.Resolve(b, heading) {
		dirs = append(dirs, b.Directions[d].Opposite)
	}
	slices.Sort(dirs)
	return dirs
}

// Resolve implements Directions.
func (w DirUnion) Resolve(b *Board, heading Dir) []Dir {
	dirs := slices.Concat(w.A.Resolve(b, heading), w.B.Resolve(b, heading))
	slices.Sort(dirs)
	return slices.Compact(dirs)
}

// Resolve implements Directions.
func (w DirDifference) Resolve(b *Board, heading Dir) []Dir {
	unwanted := w.B.Resolve(b, heading)
	return slices.DeleteFunc(slices.Clone(w.A.Resolve(b, heading)), func(d Dir) bool {
		return slices.Contains(unwanted, d)
	})
}

// Effects implements Directions.
func (Fixed) Effects() Effects { return 0 }

// Effects implements Directions.
func (Ahead) Effects() Effects { return ReadsHeading }

// Effects implements Directions.
func (w Reversed) Effects() Effects { return w.Of.Effects() }

// Effects implements Directions.
func (w DirUnion) Effects() Effects { return w.A.Effects() | w.B.Effects() }

// Effects implements Directions.
func (w DirDifference) Effects() Effects { return w.A.Effects() | w.B.Effects() }
