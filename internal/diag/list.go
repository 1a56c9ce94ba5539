package diag

import "slices"

// Max is how many diagnostics a list keeps. More would only bury the first.
const Max = 50

// List collects diagnostics. It drops duplicates, since a rule or a macro is
// checked at each use. Its zero is empty.
type List []*Diagnostic

// Errorf adds an error and returns it, so that a hint can be set.
func (l *List) Errorf(pos Pos, format string, args ...any) *Diagnostic {
	d := New(Error, pos, format, args...)
	l.Add(d)
	return d
}

// Warnf adds a warning, as Errorf does an error.
func (l *List) Warnf(pos Pos, format string, args ...any) *Diagnostic {
	d := New(Warning, pos, format, args...)
	l.Add(d)
	return d
}

// Add keeps only the first diagnostic at each position. A position that is only
// nominal may have several, with different messages.
func (l *List) Add(all ...*Diagnostic) {
	for _, d := range all {
		hides := func(old *Diagnostic) bool { return old.Pos == d.Pos && d.Pos.Line > 0 && !d.Missing && !old.Missing }
		if slices.ContainsFunc(*l, hides) {
			d.dropped = true
		} else {
			l.AddDistinct(d)
		}
	}
}

// AddDistinct keeps a diagnostic unless its position has the same message already.
// It reports whether it did.
func (l *List) AddDistinct(d *Diagnostic) bool {
	d.dropped = l.Full() || slices.ContainsFunc(*l, func(old *Diagnostic) bool { return old.Pos == d.Pos && old.Message == d.Message })
	if !d.dropped {
		*l = append(*l, d)
	}
	return !d.dropped
}

// Remove takes back a diagnostic.
func (l *List) Remove(d *Diagnostic) {
	*l = slices.DeleteFunc(*l, func(old *Diagnostic) bool { return old == d })
}

// Full reports whether further diagnostics would be dropped.
func (l *List) Full() bool { return len(*l) >= Max }
