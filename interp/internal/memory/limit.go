package memory

import (
	"math"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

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
