package tablebase

import (
	"syscall"
	"unsafe"
)

// hugeFrom is the size in bytes from which a table gains from huge pages.
const hugeFrom = 8 << 20

// allocate returns a table of zeros. It asks for huge pages, without which every
// probe of a large table also misses the cache of addresses.
func allocate[T any](n uint64) []T {
	table := make([]T, n)
	var element T
	if size := uintptr(n) * unsafe.Sizeof(element); size >= hugeFrom {
		// So large an allocation starts on a page. A refusal costs only speed.
		_ = syscall.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&table[0])), size), syscall.MADV_HUGEPAGE)
	}
	return table
}
