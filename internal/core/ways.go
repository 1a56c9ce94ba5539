package core

import "slices"

// Ways is a set of directions, which may depend on the cursor's heading.
type Ways interface {
	// Dirs returns the directions in rising order. The caller must not change
	// the slice.
	Dirs(b *Board, heading Dir) []Dir
}

type (
	// Fixed is a set of directions, in rising order.
	Fixed []Dir
	// Ahead is the heading, or no direction if there is none yet.
	Ahead struct{}
	// Reversed is the opposite of each of some directions.
	Reversed struct{ Of Ways }
	// EitherWay is the directions in A or B.
	EitherWay struct{ A, B Ways }
	// ExceptWay is the directions in A but not B.
	ExceptWay struct{ A, B Ways }
)

// Dirs implements Ways.
func (w Fixed) Dirs(*Board, Dir) []Dir { return w }

// Dirs implements Ways.
func (Ahead) Dirs(_ *Board, heading Dir) []Dir {
	if heading == NoDir {
		return nil
	}
	return []Dir{heading}
}

// Dirs implements Ways.
func (w Reversed) Dirs(b *Board, heading Dir) []Dir {
	var dirs []Dir
	for _, d := range w.Of.Dirs(b, heading) {
		dirs = append(dirs, b.Directions[d].Opposite)
	}
	slices.Sort(dirs)
	return dirs
}

// Dirs implements Ways.
func (w EitherWay) Dirs(b *Board, heading Dir) []Dir {
	dirs := slices.Concat(w.A.Dirs(b, heading), w.B.Dirs(b, heading))
	slices.Sort(dirs)
	return slices.Compact(dirs)
}

// Dirs implements Ways.
func (w ExceptWay) Dirs(b *Board, heading Dir) []Dir {
	unwanted := w.B.Dirs(b, heading)
	return slices.DeleteFunc(slices.Clone(w.A.Dirs(b, heading)), func(d Dir) bool {
		return slices.Contains(unwanted, d)
	})
}
