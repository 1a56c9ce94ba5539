package eval

import (
	"os"
	"strconv"
)

func knob(name string, value int) int {
	if n, err := strconv.Atoi(os.Getenv(name)); err == nil {
		return n
	}
	return value
}
