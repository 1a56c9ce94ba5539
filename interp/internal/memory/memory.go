// Package memory says how much memory a solver may use, and holds it to that.
package memory

import (
	"errors"
	"math"
	"runtime/debug"
	"sync/atomic"
	"unsafe"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

// ErrExhausted says that a budget has no room for what was asked.
var ErrExhausted = errors.New("the memory allowed is used up")

const (
	// programBytes is about what the program needs beside a solver's data.
	programBytes = 24 << 20
	// garbageShare is the part of the memory that is left for garbage.
	garbageShare = 16
	// minGarbage keeps a small budget from collecting all the time.
	minGarbage = 1 << 20
)

// Budget counts the bytes of a solver's large arrays. Go would let their garbage
// grow as large as what is in use, so a budget also has it collected in time.
// It is safe for concurrent use.
type Budget struct {
	size, maxGarbage int64
	used, garbage    atomic.Int64
}

// NewBudget returns a budget that keeps a whole process within some bytes.
func NewBudget(bytes uint64) *Budget {
	total := int64(min(bytes, 1<<62))
	garbage := total / garbageShare
	return &Budget{size: total - garbage - min(total/2, programBytes), maxGarbage: max(garbage, minGarbage)}
}

// Unlimited returns a budget for a search that bounds its own size. It never has garbage
// collected, which would stall a search against the clock.
func Unlimited() *Budget { return NewBudget(math.MaxUint64) }

// Needed returns the bytes that NewBudget must be given to hold some data.
func Needed(data float64) float64 {
	return min((data+programBytes)*garbageShare/(garbageShare-1), data*garbageShare/(garbageShare/2-1))
}

// Size returns the bytes that can be reserved in all.
func (b *Budget) Size() uint64 { return uint64(b.size) }

// Used returns the bytes that are reserved.
func (b *Budget) Used() uint64 { return uint64(b.used.Load()) }

// Free returns the bytes that can still be reserved.
func (b *Budget) Free() uint64 { return uint64(max(b.size-b.used.Load(), 0)) }

// Reserve counts some bytes as used, or fails with ErrExhausted.
func (b *Budget) Reserve(bytes uint64) error {
	if bytes > uint64(b.size) {
		return ErrExhausted
	}
	if b.used.Add(int64(bytes)) > b.size {
		b.used.Add(-int64(bytes))
		return ErrExhausted
	}
	return nil
}

// Release returns bytes to the budget. Nothing should refer to them any more.
func (b *Budget) Release(bytes uint64) {
	b.used.Add(-int64(bytes))
	if b.garbage.Add(int64(bytes)) > b.maxGarbage {
		b.garbage.Store(0)
		debug.FreeOSMemory()
	}
}

func sizeOf[T any](n int) uint64 { return uint64(n) * uint64(unsafe.Sizeof(*new(T))) }

// Make is make within a budget.
func Make[T any](b *Budget, n int) ([]T, error) {
	if err := b.Reserve(sizeOf[T](n)); err != nil {
		return nil, err
	}
	return make([]T, n), nil
}

// Drop gives a slice back to its budget, and sets it to nil.
func Drop[T any](b *Budget, s *[]T) {
	bytes := sizeOf[T](cap(*s))
	*s = nil
	b.Release(bytes)
}

// Grow makes room in a slice for n more elements, within a budget.
func Grow[T any](b *Budget, s *[]T, n int) error {
	if len(*s)+n <= cap(*s) {
		return nil
	}
	larger, err := Make[T](b, len(*s)+max(n, len(*s)/4, 256))
	if err != nil {
		return err
	}
	larger = larger[:copy(larger, *s)]
	Drop(b, s)
	*s = larger
	return nil
}

// Append is append within a budget.
func Append[T any](b *Budget, s *[]T, more ...T) error {
	err := Grow(b, s, len(more))
	if err == nil {
		*s = append(*s, more...)
	}
	return err
}

// fallbackTotal is taken for the memory of a machine that does not tell.
const fallbackTotal = 2 << 30

// Limit returns the bytes that a solver may use: those asked for, but no more
// than the machine has to spare. If none are asked for, it is half of what the
// machine or the container has.
func Limit(asked uint64) uint64 {
	total, err := memlimit.FromSystem()
	if err != nil {
		total = fallbackTotal
	}
	if container, err := memlimit.FromCgroup(); err == nil {
		total = min(total, container)
	}
	return limitWithin(asked, min(total, processLimit(), math.MaxInt), available())
}

func limitWithin(asked, total, available uint64) uint64 {
	if asked == 0 {
		asked = total / 2
	}
	return min(asked, min(total, available)/10*9)
}
