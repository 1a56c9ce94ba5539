package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/roka-games/roka/cmd/roka/internal/study"
)

// maxSweeps is as many settings as a table can cross and still be read.
const maxSweeps = 2

// sweep is a setting, with the values to try.
type sweep struct {
	name   string
	values []string
}

// varyFlag collects each --vary.
type varyFlag []sweep

func (f *varyFlag) add(text string) error {
	name, list, ok := strings.Cut(text, "=")
	name = strings.TrimSpace(name)
	switch {
	case !ok || name == "":
		return errors.New("write it as name=a,b,c or name=8..17")
	case f.has(name):
		return fmt.Errorf("%s is varied twice", name)
	case len(*f) == maxSweeps:
		return fmt.Errorf("at most %d settings can be varied", maxSweeps)
	}
	values, err := study.SweepValues(list)
	if err == nil {
		*f = append(*f, sweep{name, values})
	}
	return err
}

func (f varyFlag) has(name string) bool {
	return slices.ContainsFunc(f, func(s sweep) bool { return strings.EqualFold(s.name, name) })
}

// respell checks the values of a setting, if it is varied, and gives each its usual spelling.
func (f varyFlag) respell(name string, spell func(string) (string, error)) (err error) {
	for i, s := range f {
		if !strings.EqualFold(s.name, name) {
			continue
		}
		f[i].name = name
		for j, value := range s.values {
			if s.values[j], err = spell(value); err != nil {
				return usagef("--vary %s: %w", name, err)
			}
			if slices.Contains(s.values[:j], s.values[j]) {
				return usagef("--vary %s: the value %s is there twice", name, s.values[j])
			}
		}
	}
	return nil
}

// crossed returns some fixed settings with each combination of the values. The
// last sweep changes fastest.
func (f varyFlag) crossed(fixed []study.Setting) [][]study.Setting {
	combinations := [][]study.Setting{fixed}
	for _, s := range f {
		var longer [][]study.Setting
		for _, settings := range combinations {
			for _, value := range s.values {
				longer = append(longer, append(slices.Clip(settings), study.Setting{Name: s.name, Value: value}))
			}
		}
		combinations = longer
	}
	return combinations
}
