package notation

import "slices"

// Match returns the indexes of the legal moves that a typed move may mean, by any of
// their paths.
func (o Options) Match(typed string) (matches []int) {
	var owners []int // The move of each path after those in Moves.
	paths := slices.Clip(o.Moves)
	for i := range o.Moves {
		for _, path := range o.Moves[i].OtherPaths {
			paths, owners = append(paths, path), append(owners, i)
		}
	}
	texts := o.Texts
	if owners != nil {
		texts = append(slices.Clip(texts), Spell(o.Program, paths).Texts[len(o.Moves):]...)
	}
	for _, i := range Match(typed, texts) {
		if i >= len(o.Texts) {
			i = owners[i-len(o.Texts)]
		}
		matches = append(matches, i)
	}
	slices.Sort(matches)
	return slices.Compact(matches)
}
