package protocol

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
)

const (
	// movesAhead is how many moves share the time that is left, unless fewer are to go.
	movesAhead = 25
	// overhead is kept on the clock, for the client and for a search that ends late.
	overhead = 50 * time.Millisecond
	// maxNumber keeps milliseconds from overflowing.
	maxNumber = 1 << 40
	maxDepth  = 1000
)

// parseGo reads the words after "go". No limits means a search until stop. Those that it
// returns with an error come from the words that it could read.
func parseGo(words []string, state *interp.State) (limits ai.Limits, err error) {
	numbers, infinite := map[string]int64{}, false
	for i := 0; i < len(words); i++ {
		switch word := words[i]; word {
		case "infinite", "ponder":
			infinite = true
		case "movetime", "depth", "nodes", "mate", "movestogo", "wtime", "btime", "winc", "binc", "p1time", "p2time", "p1inc", "p2inc":
			i++
			n, bad := strconv.ParseInt(cmp.Or(words[i:]...), 10, 64)
			if bad != nil {
				return ai.Limits{Time: time.Second}, fmt.Errorf("go %s needs a whole number", word)
			}
			numbers[word] = min(max(n, 1), maxNumber)
		default:
			err = cmp.Or(err, fmt.Errorf("go does not take %.40q", word))
		}
	}
	if infinite {
		return limits, err
	}
	millis := func(names ...string) time.Duration {
		return time.Duration(max(numbers[names[0]], numbers[names[len(names)-1]])) * time.Millisecond
	}
	colour, number := "b", fmt.Sprint("p", state.Turn()+1)
	if state.Turn() == state.Game().Notation().White {
		colour = "w"
	}
	limits.Time, limits.Nodes = millis("movetime"), uint64(numbers["nodes"])
	limits.Depth = int(min(max(numbers["depth"], 2*numbers["mate"]-1), maxDepth))
	if left := millis(colour+"time", number+"time"); left > 0 {
		share := timeForMove(left, millis(colour+"inc", number+"inc"), numbers["movestogo"])
		limits.Time = min(share, cmp.Or(limits.Time, share))
	}
	if limits == (ai.Limits{}) && len(words) > 0 {
		limits.Time = time.Second // Whatever it meant, it was not to search for ever.
	}
	return limits, err
}

// timeForMove spends an even share of the clock and most of the increment, but never over half the clock.
func timeForMove(left, increment time.Duration, movesToGo int64) time.Duration {
	left -= overhead
	share := left/time.Duration(min(cmp.Or(movesToGo, movesAhead), movesAhead)) + increment/4*3
	return max(min(share, left/2), time.Millisecond)
}
