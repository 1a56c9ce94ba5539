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
	// Mapped is To[d] for each of some directions d. To may be short, or hold NoDir, for
	// the directions that give none.
	Mapped struct {
		Of Directions
		To []Dir
	}
	// DirUnion is the directions in A or B.
	DirUnion struct{ A, B Directions }
	// DirDifference is the directions in A but not B.
	DirDifference struct{ A, B Directions }
)

// Resolve implements Directions.
func (dirs Fixed) Resolve(*Board, Dir) []Dir { return dirs }

// Resolve implements Directions.
func (Ahead) Resolve(_ *Board, heading Dir) []Dir {
	if heading == NoDir {
		return nil
	}
	return []Dir{heading}
}

// Resolve implements Directions.
func (dirs Reversed) Resolve(b *Board, heading Dir) []Dir {
	var opposites []Dir
	for _, d := range dirs.Of.Resolve(b, heading) {
		opposites = append(opposites, b.Directions[d].Opposite)
	}
	slices.Sort(opposites)
	return opposites
}

// Resolve implements Directions.
func (dirs Mapped) Resolve(b *Board, heading Dir) []Dir {
	var mapped []Dir
	for _, d := range dirs.Of.Resolve(b, heading) {
		if int(d) < len(dirs.To) && dirs.To[d] != NoDir {
			mapped = append(mapped, dirs.To[d])
		}
	}
	slices.Sort(mapped)
	return slices.Compact(mapped)
}

// Resolve implements Directions.
func (dirs DirUnion) Resolve(b *Board, heading Dir) []Dir {
	both := slices.Concat(dirs.A.Resolve(b, heading), dirs.B.Resolve(b, heading))
	slices.Sort(both)
	return slices.Compact(both)
}

// Resolve implements Directions.
func (dirs DirDifference) Resolve(b *Board, heading Dir) []Dir {
	unwanted := dirs.B.Resolve(b, heading)
	return slices.DeleteFunc(slices.Clone(dirs.A.Resolve(b, heading)), func(d Dir) bool {
		return slices.Contains(unwanted, d)
	})
}

// Effects implements Directions.
func (Fixed) Effects() Effects { return 0 }

// Effects implements Directions.
func (Ahead) Effects() Effects { return ReadsHeading }

// Effects implements Directions.
func (dirs Reversed) Effects() Effects { return dirs.Of.Effects() }

// Effects implements Directions.
func (dirs Mapped) Effects() Effects { return dirs.Of.Effects() }

// Effects implements Directions.
func (dirs DirUnion) Effects() Effects { return dirs.A.Effects() | dirs.B.Effects() }

// Effects implements Directions.
func (dirs DirDifference) Effects() Effects { return dirs.A.Effects() | dirs.B.Effects() }
