package memory

import (
	"math"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

// unknownMachine is taken for the memory of a machine that does not tell.
const unknownMachine = 2 << 30

// Allowance returns the bytes that a solver may use: those asked for, but no more
// than the machine has to spare. If none are asked for, it is half of what the
// machine or the container has.
func Allowance(asked uint64) uint64 {
	total, err := memlimit.FromSystem()
	if err != nil {
		total = unknownMachine
	}
	if container, err := memlimit.FromCgroup(); err == nil {
		total = min(total, container)
	}
	return allowance(asked, min(total, processLimit(), math.MaxInt), available())
}

func allowance(asked, total, available uint64) uint64 {
	if asked == 0 {
		asked = total / 2
	}
	return min(asked, min(total, available)/10*9)
}
