package memory

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLimit(t *testing.T) {
	assert.EqualValues(t, 500, limitWithin(0, 1000, 1000), "half by default")
	assert.EqualValues(t, 180, limitWithin(0, 1000, 200), "on a busy machine")
	assert.EqualValues(t, 800, limitWithin(800, 1000, 1000))
	assert.EqualValues(t, 900, limitWithin(5000, 1000, 4000), "in a container")
	assert.Positive(t, Limit(0))
}

func TestBudgetCountsSlices(t *testing.T) {
	b := NewBudget(1 << 20)
	free := b.Free()
	numbers, err := Make[uint32](b, 1000)
	require.NoError(t, err)
	numbers[999] = 7
	require.NoError(t, Grow(b, &numbers, 1))
	assert.EqualValues(t, 4*cap(numbers), b.Used())

	require.ErrorIs(t, Grow(b, &numbers, 1<<18), ErrExhausted)
	assert.EqualValues(t, 7, numbers[999])
	Drop(b, &numbers)
	assert.Equal(t, free, b.Free())
}

func TestNeededHoldsItsData(t *testing.T) {
	for _, data := range []uint64{1000, 40 << 20, 60 << 20, 7 << 30} {
		assert.NoError(t, NewBudget(uint64(Needed(float64(data)))+1).Reserve(data), data)
	}
}
