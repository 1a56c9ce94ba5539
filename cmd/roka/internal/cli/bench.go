package cli

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/interp"
)

const (
	// playoutPlies is where a playout is cut.
	playoutPlies = 1000
	// batchTime is about how long playouts run between two looks at the clock:
	// long enough for a look to cost nothing, too short for anyone to wait on.
	batchTime = time.Millisecond
	// warmUpTime is enough to judge a game's speed by.
	warmUpTime = 50 * time.Millisecond
	// minPlayoutTimeout is how long one playout may take, however short the run.
	minPlayoutTimeout = 2 * time.Second
	// A profile takes a quarter as long as the run, and at most maxProfileTime.
	maxProfileTime = time.Second
	// A profile shows the lines that take at least leastShownShare of the time.
	leastShownShare = 0.02
	// maxSeconds keeps a duration far from overflow.
	maxSeconds = 1e6
)

// benchReport is what a run of playouts measured.
type benchReport struct {
	PlayoutsPerSecond float64           `json:"playouts_per_second"`
	PliesPerSecond    float64           `json:"plies_per_second"`
	MeanPlies         float64           `json:"mean_plies"`
	Playouts          int64             `json:"playouts"`
	Seconds           float64           `json:"seconds"`
	MaxPlies          int               `json:"max_plies"`
	Allocations       uint64            `json:"allocations"`
	Fallbacks         []string          `json:"fallbacks"`
	Profile           []interp.LineCost `json:"profile"`
}

func newBench(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bench GAME",
		Short: "Measure the speed of random games",
		Long: `Play uniformly random games on one thread, each cut at 1,000 plies. Dice fall by
their odds. Report the speed, the allocations that the games made, which kernel
ran each rule, and which lines of the ruleset take the time.`,
		Example: "  roka bench lines-of-action --seconds 5",
		Args:    operands("GAME"),
	}
	var flags positionFlags
	var seed seedFlag
	flags.register(cmd)
	seed.register(cmd, seedUsage)
	seconds := cmd.Flags().Float64("seconds", 2, "run for `N` seconds")
	walker := cmd.Flags().Bool("walker", false, "run every rule on the walker, for comparison")
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if inRange := *seconds > 0 && *seconds <= maxSeconds; !inRange {
			return usagef("--seconds must be more than 0 and at most %.0f", maxSeconds)
		}
		var options []interp.Option
		if *walker {
			options = append(options, interp.WalkerOnly())
		}
		state, err := flags.open(args[0], options...)
		if err != nil {
			return err
		}
		if _, over := state.Result(); over {
			return errors.New("the game is over, so there is nothing to play")
		}
		b := bencher{playout: state.Playout, rng: seed.generator(), now: time.Now}
		budget := time.Duration(*seconds * float64(time.Second))
		result, err := b.run(budget)
		result.Profile = []interp.LineCost{}
		if err == nil && !*walker {
			result.Profile, err = state.Profile(b.rng, result.MaxPlies, min(budget/4, maxProfileTime))
		}
		if err != nil {
			return err
		}
		result.Fallbacks = append([]string{}, state.Game().Fallbacks()...)
		return s.out.writeResult(*asJSON, result, func() { result.print(s.out, state.Game(), *walker) })
	}
	return cmd
}

// bencher times playouts from one position.
type bencher struct {
	playout func(rng *rand.PCG, maxPlies int) (interp.Playout, error)
	rng     *rand.PCG
	now     func() time.Time
}

func (b bencher) run(budget time.Duration) (benchReport, error) {
	maxPlies, err := b.warmUp(budget)
	if err != nil {
		return benchReport{}, err
	}
	var before, after runtime.MemStats
	// The runtime must not tidy up after the loader during the measurement, since
	// that takes time and allocates.
	debug.FreeOSMemory()
	runtime.ReadMemStats(&before)
	result, err := b.measure(budget, maxPlies)
	runtime.ReadMemStats(&after)
	result.Allocations = after.Mallocs - before.Mallocs
	return result, err
}

// warmUp lets the engine's buffers grow, and returns the ply at which to cut
// playouts. A playout cannot be interrupted, so a game that would outlast the
// timeout is cut short.
func (b bencher) warmUp(budget time.Duration) (maxPlies int, err error) {
	timeout := max(budget, minPlayoutTimeout)
	var earlier time.Duration
	for maxPlies = 1; maxPlies < playoutPlies; maxPlies *= 2 {
		start := b.now()
		playout, err := b.playout(b.rng, maxPlies)
		if err != nil {
			return 0, err
		}
		if playout.Finished {
			break
		}
		took := b.now().Sub(start)
		if min(earlier, took) > warmUpTime { // One slow playout may be a stall of the machine.
			return int(max(1, min(playoutPlies, timeout*time.Duration(maxPlies)/took))), nil
		}
		earlier = took
	}
	_, err = b.measure(min(budget/10, warmUpTime), playoutPlies)
	return playoutPlies, err
}

// measure runs playouts in batches, which grow until one takes batchTime. It
// stops after the batch that ends nearest to the budget.
func (b bencher) measure(budget time.Duration, maxPlies int) (benchReport, error) {
	var playouts, plies int64
	var elapsed, took time.Duration
	start := b.now()
	for batch := int64(1); elapsed == 0 || elapsed+took/2 < budget; {
		for range batch {
			playout, err := b.playout(b.rng, maxPlies)
			if err != nil {
				return benchReport{}, err
			}
			plies += int64(playout.Plies)
		}
		playouts += batch
		took = b.now().Sub(start) - elapsed
		elapsed += took
		if took < batchTime {
			batch *= 2
		} else if took > 4*batchTime {
			batch = max(batch/2, 1)
		}
	}
	return benchReport{
		PlayoutsPerSecond: float64(playouts) / elapsed.Seconds(),
		PliesPerSecond:    float64(plies) / elapsed.Seconds(),
		MeanPlies:         float64(plies) / float64(playouts),
		Playouts:          playouts,
		Seconds:           elapsed.Seconds(),
		MaxPlies:          maxPlies,
	}, nil
}

func (r benchReport) print(out io.Writer, game *interp.Game, walkerOnly bool) {
	fmt.Fprintf(out, "playouts           %d in %.2f s\n", r.Playouts, r.Seconds)
	fmt.Fprintf(out, "playouts a second  %.1f\n", r.PlayoutsPerSecond)
	fmt.Fprintf(out, "plies a second     %.0f\n", r.PliesPerSecond)
	fmt.Fprintf(out, "mean plies         %.2f\n", r.MeanPlies)
	fmt.Fprintf(out, "allocations        %d\n", r.Allocations)
	switch {
	case walkerOnly:
		fmt.Fprintln(out, "Every rule ran on the walker, as asked.")
	case len(r.Fallbacks) == 0:
		fmt.Fprintln(out, "Every rule ran on kernels:")
		for _, rule := range game.Kernels() {
			fmt.Fprintf(out, "  %-11s  %s\n", rule.Kernel, rule.Rule)
		}
	default:
		fmt.Fprintln(out, "These rules fell back to the walker:")
		for _, rule := range r.Fallbacks {
			fmt.Fprintln(out, "  "+rule)
		}
	}
	if len(r.Profile) > 0 {
		fmt.Fprintln(out, "Where the time goes:")
	}
	for _, cost := range r.Profile {
		if cost.Share < leastShownShare {
			break
		}
		place := "choosing and making moves"
		if cost.Line > 0 {
			place = fmt.Sprintf("%s:%d: %.70s", cost.File, cost.Line, cost.Text)
		}
		fmt.Fprintf(out, "  %3.0f%%  %s\n", 100*cost.Share, place)
	}
	if r.MaxPlies < playoutPlies {
		fmt.Fprintf(out, "Playouts were cut at ply %d to keep to the time. For whole ones, raise --seconds.\n", r.MaxPlies)
	}
}
