package lang

import (
	"fmt"
	"io/fs"
)

// Option changes how [Load] reads a ruleset.
type Option func(*loader)

// Resolver finds the ruleset that the file called from extends by name. It
// returns that ruleset's file name and text, or an error that wraps
// [fs.ErrNotExist] if there is none. The text of that error becomes a hint.
type Resolver func(name, from string) (file string, src []byte, err error)

// WithResolver says how to find the rulesets that others extend. Without it,
// none is found.
func WithResolver(resolve Resolver) Option {
	return func(l *loader) {
		if resolve != nil {
			l.resolve = resolve
		}
	}
}

func resolveNothing(string, string) (string, []byte, error) {
	return "", nil, fmt.Errorf("no other rulesets are at hand: %w", fs.ErrNotExist)
}

// WithSetting gives one of the ruleset's settings another value, written as it
// would be in the file. Of several values for one setting, the last holds.
func WithSetting(name, value string) Option {
	return func(l *loader) { l.settings = append(l.settings, setting{name, value}) }
}

// WithZone adds a set of cells to those that a picture can mark. It is written as
// it would be in the file, and that text is its name. It changes no rule.
func WithZone(set string) Option {
	return func(l *loader) { l.zones = append(l.zones, set) }
}

type setting struct{ name, value string }
