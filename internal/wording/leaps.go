package wording

import (
	"cmp"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// leap says a path that crosses cells whatever they hold and then lands, which is
// how a Zillions file writes a knight's move. It takes the steps that it says.
func (d *Describer) leap(s *steps) (string, bool) {
	end := slices.IndexFunc(*s, func(a core.Action) bool { return !core.Is[core.Go](a) && !core.Is[core.Choice](a) })
	if end < 1 || !core.Is[core.Land]((*s)[end]) {
		return "", false
	}
	paths := []steps{(*s)[:end]}
	if choice, ok := (*s)[0].(core.Choice); ok && end == 1 {
		paths = nil
		for _, option := range choice.Options {
			paths = append(paths, core.Flatten(option))
		}
	}
	var leaps []offset
	var to core.Set
	for _, path := range paths {
		ends, target, ok := d.ends(path)
		if !ok || to != nil && !same(to, target) {
			return "", false
		}
		leaps, to = append(leaps, ends...), target
	}
	slices.SortFunc(leaps, func(a, b offset) int { return cmp.Or(b.rank-a.rank, a.file-b.file) })
	*s = (*s)[end+1:]
	return phrase(d.it(), "leaps", series(leapNames(slices.Compact(leaps)), "or"), d.landing("to", to)), true
}

// ends returns where a path of two steps or more leads, and what it must find
// there, if it asks nothing of the cells on the way.
func (d *Describer) ends(path steps) (ends []offset, to core.Set, ok bool) {
	var offsets []offset
	for i, action := range path {
		step, isStep := action.(core.Go)
		if !isStep || i < len(path)-1 && d.constraints(step.To) != nil {
			return nil, nil, false
		}
		if dirs, fixed := step.Dirs.(core.Fixed); fixed && (i == 0 || len(dirs) == 1) {
			offsets, ok = d.offsets(dirs)
			if !ok {
				return nil, nil, false
			}
		} else if !goesAhead(step) {
			return nil, nil, false
		}
		if i == 0 {
			ends = make([]offset, len(offsets))
		}
		for j := range ends {
			step := offsets[j%len(offsets)]
			ends[j] = offset{ends[j].file + step.file, ends[j].rank + step.rank}
		}
		to = step.To
	}
	return ends, to, len(path) > 1 && len(ends) > 0 && !slices.ContainsFunc(ends, func(o offset) bool { return !o.isLeap() })
}

func (d *Describer) offsets(dirs core.Fixed) ([]offset, bool) {
	offsets := make([]offset, len(dirs))
	for i, dir := range dirs {
		step, ok := offsetOf(d.program.Board, dir)
		if !ok {
			return nil, false
		}
		offsets[i] = step
	}
	return offsets, true
}
