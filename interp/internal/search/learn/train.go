package learn

import (
	"context"
	"math"
	"math/rand/v2"
	"time"
)

// Options say how to train.
type Options struct {
	Time    time.Duration
	Threads int
	Seed    uint64
	// From is earlier weights to go on from, or nil.
	From *Weights
	// Progress is called now and then, on the caller's goroutine, with the games of self-play so far.
	Progress func(stage Stage, games int)
}

// Stage is a part of a run.
type Stage int

// The stages, in order.
const (
	Trying Stage = iota
	Learning
	Testing
)

// testShare is the most of a run's time that the last match takes.
const testShare = 0.15

const (
	// The last match aims at testGames. It takes usualTestTime unless the game is slow, and
	// stoppedTestTime once a run has been stopped.
	testGames                      = 100
	usualTestTime, stoppedTestTime = 10 * time.Second, 2 * time.Second
	// maxThreads bounds the memory of the replicas.
	maxThreads = 48
	// The learning rate falls to finalRate of its full value.
	finalRate = 0.02
	// A network plays at depth one for shallowShare of its time, and for the rest too unless
	// that gave shallowPlies.
	shallowShare, shallowPlies = 0.3, 150_000
	// A run that is retrialFactor times as long as all those before it tries the models again.
	retrialFactor = 4
)

// trainer is one run.
type trainer struct {
	*Game
	rng      *rand.PCG
	threads  int
	time     time.Duration
	stage    Stage
	progress func(Stage, int)
	played   tally
}

func (t *trainer) report() { t.progress(t.stage, t.played.games) }

func (t *trainer) share(share float64) time.Duration { return time.Duration(share * float64(t.time)) }

// Train learns for some time, and returns the weights with their score against the derived
// evaluation. If the context ends it tests what it has, briefly. It returns the weights that it
// was to go on from if those are better. The error is that of a search which failed.
func (g *Game) Train(ctx context.Context, o Options) (_ *Weights, err error) {
	start := time.Now()
	t := &trainer{Game: g, rng: rand.NewPCG(o.Seed, 0), threads: min(o.Threads, maxThreads), time: o.Time, progress: o.Progress}
	w := &Weights{header: header{Title: g.prog.Title, Rules: Fingerprint(g.prog)}}
	if o.From != nil {
		w.Time, w.Games, w.model = o.From.Time, o.From.Games, o.From.model.clone()
	}
	testTime := t.share(testShare)
	if o.Time >= retrialFactor*w.Time {
		if w.model, err = t.chooseModel(ctx, w.model); err != nil {
			return nil, err
		}
		testTime = min(testTime, max(usualTestTime, t.leastMatchTime(testGames)))
	}

	t.stage = Learning
	firstRate := math.Sqrt(float64(o.Time) / float64(o.Time+w.Time)) // A short run must not undo a long one.
	if err := t.learn(ctx, w.model, o.Time-testTime-time.Since(start), float32(firstRate)); err != nil {
		return nil, err
	}
	w.model.quantise()
	w.Features, w.Recipe, w.Games = w.model.features, w.model.recipe, w.Games+t.played.games

	t.stage = Testing
	if ctx.Err() != nil {
		ctx, testTime = context.WithoutCancel(ctx), min(testTime, stoppedTestTime)
	}
	best, err := t.test(ctx, w, o.From, testTime)
	w.Time += time.Since(start)
	return best, err
}

// learn trains the chosen model. A network has few weights, and soon learns all that a search
// of one ply can teach it, so once it has had enough samples it goes on at two.
func (t *trainer) learn(ctx context.Context, m *model, length time.Duration, firstRate float32) error {
	s := schedule{length: time.Duration(shallowShare * float64(length)), firstRate: firstRate, lastRate: max(finalRate, firstRate/2), depth: 1}
	if m.Hidden > 0 && t.seats == 2 && !t.derived.Chance {
		before := t.played.plies
		if err := t.fit(ctx, m, s); err != nil {
			return err
		}
		if t.played.plies-before >= shallowPlies {
			s.depth = 2
		}
		length, s.firstRate = length-s.length, s.lastRate
	}
	s.length, s.lastRate = length, finalRate
	return t.fit(ctx, m, s)
}

// test gives new weights their score. It returns them, unless earlier ones are better.
func (t *trainer) test(ctx context.Context, w, earlier *Weights, length time.Duration) (_ *Weights, err error) {
	proven := earlier != nil && earlier.Score.Better()
	if proven {
		length /= 2
		if score, err := t.match(ctx, earlier.Model(), w.model.searchModel(), length, testGames); err != nil || score.Better() {
			return earlier, err
		}
	}
	if w.Score, err = t.match(ctx, w.model.searchModel(), t.derived, length, testGames); proven && !w.Score.Better() {
		return earlier, err
	}
	return w, err
}
