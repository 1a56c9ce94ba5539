package memory

import (
	"fmt"
	"math"
	"os"
	"strings"
	"syscall"
)

// reservedAddresses is about the address space that Go takes and does not fill.
const reservedAddresses = 1500 << 20

// processLimit is the memory that ulimit allows.
func processLimit() uint64 {
	limit := func(resource int) uint64 {
		var l syscall.Rlimit
		if syscall.Getrlimit(resource, &l) != nil {
			return math.MaxUint64
		}
		return l.Cur
	}
	addresses := limit(syscall.RLIMIT_AS)
	return min(limit(syscall.RLIMIT_DATA), addresses-min(reservedAddresses, addresses/8*7))
}

// available is the memory that other programs have left.
func available() uint64 {
	info, _ := os.ReadFile("/proc/meminfo") // Without it, only the total counts.
	for line := range strings.Lines(string(info)) {
		var kib uint64
		if _, err := fmt.Sscanf(line, "MemAvailable: %d kB", &kib); err == nil {
			return kib << 10
		}
	}
	return math.MaxUint64
}
