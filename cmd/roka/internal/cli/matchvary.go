package cli

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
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
	case slices.ContainsFunc(*f, func(s sweep) bool { return strings.EqualFold(s.name, name) }):
		return fmt.Errorf("%s is varied twice", name)
	case len(*f) == maxSweeps:
		return fmt.Errorf("at most %d settings can be varied", maxSweeps)
	}
	values, err := sweepValues(list)
	if err == nil {
		*f = append(*f, sweep{name, values})
	}
	return err
}

var errTooManyValues = fmt.Errorf("there are too many values: the limit is %d", study.MaxEntries)

// sweepValues reads a list of values and ranges.
func sweepValues(list string) (values []string, err error) {
	for _, item := range splitOutsideBrackets(list) {
		more := []string{strings.Join(strings.Fields(item), " ")}
		if strings.Contains(item, "..") {
			if more, err = rangeValues(more[0]); err != nil {
				return nil, err
			}
		}
		for _, value := range more {
			switch {
			case value == "":
				return nil, errors.New("a value is empty")
			case slices.Contains(values, value):
				return nil, fmt.Errorf("the value %s is there twice", value)
			case len(values) == study.MaxEntries:
				return nil, errTooManyValues
			}
			values = append(values, value)
		}
	}
	return values, nil
}

// splitOutsideBrackets splits at commas, but keeps `leaps(2, 1)` whole.
func splitOutsideBrackets(list string) (items []string) {
	depth, start := 0, 0
	for i, r := range list {
		switch {
		case r == '(':
			depth++
		case r == ')':
			depth--
		case r == ',' && depth <= 0:
			items, start = append(items, list[start:i]), i+1
		}
	}
	return append(items, list[start:])
}

// rangePattern takes more digits than any setting has, but too few to overflow.
var rangePattern = regexp.MustCompile(`^(\d{1,9}) ?\.\. ?(\d{1,9})$`)

func rangeValues(text string) (values []string, err error) {
	ends := rangePattern.FindStringSubmatch(text)
	if ends == nil {
		return nil, errors.New("a range is two whole numbers, as in 8..17")
	}
	from, _ := strconv.Atoi(ends[1])
	to, _ := strconv.Atoi(ends[2])
	if to < from {
		return nil, fmt.Errorf("a range goes upwards: write %d..%d", to, from)
	}
	if to-from >= study.MaxEntries {
		return nil, errTooManyValues
	}
	for n := from; n <= to; n++ {
		values = append(values, strconv.Itoa(n))
	}
	return values, nil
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
