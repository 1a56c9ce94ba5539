package search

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

var knob0, knob1 = knob("ROOTRED", 1), knob("LMR", 5)
var knob2, knob3 = knob("UCT", 30), knob("RAVE", 500)
var knob4, knob5 = knob("RIPE", 4), knob("SCALE", 300)
var knob6 = knob("QD", 6)
