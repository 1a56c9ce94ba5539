package xslices_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/roka-games/roka/internal/xslices"
)

func TestEachFunctionLeavesItsInputAlone(t *testing.T) {
	texts := []string{"b a", "c", "b a"}
	long := func(s string) bool { return len(s) > 1 }

	assert.Equal(t, []string{"B A", "C", "B A"}, xslices.Map(texts, strings.ToUpper))
	assert.Equal(t, []string{"b", "a", "c", "b", "a"}, xslices.FlatMap(texts, strings.Fields))
	assert.Equal(t, []string{"b a", "b a"}, xslices.Filter(texts, long))
	assert.Equal(t, []int{0, 2}, xslices.Indices[int](texts, long))
	assert.Equal(t, []string{"b a", "c"}, xslices.Unique(texts))
	assert.Equal(t, []int{0, 1, 2}, xslices.Iota[int](3))
	assert.Equal(t, []string{"b a", "c", "b a"}, texts)
}

// JSON writes a nil slice as null.
func TestMapAndUniqueAreNeverNil(t *testing.T) {
	assert.Equal(t, []string{}, xslices.Map(nil, strings.ToUpper))
	assert.Equal(t, []string{}, xslices.Unique[string](nil))
}
