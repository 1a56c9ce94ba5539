package study

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// ErrTooManyValues is the error for more than [MaxEntries].
var ErrTooManyValues = fmt.Errorf("there are too many values: the limit is %d", MaxEntries)

// SweepValues reads a list of values and ranges.
func SweepValues(list string) (values []string, err error) {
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
			case len(values) == MaxEntries:
				return nil, ErrTooManyValues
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
	if to-from >= MaxEntries {
		return nil, ErrTooManyValues
	}
	for n := from; n <= to; n++ {
		values = append(values, strconv.Itoa(n))
	}
	return values, nil
}
