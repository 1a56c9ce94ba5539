package ai

import (
	"cmp"
	"context"
	"runtime"
	"time"

	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/search/learn"
)

// TrainOptions say how to train.
type TrainOptions struct {
	// Time is for the whole run, its last match included. Zero is a minute.
	Time time.Duration
	// Threads is how many goroutines learn, or zero for one on each core.
	Threads int
	Seed    uint64
	// From is earlier weights to go on from, or nil.
	From *Weights
	// Progress, unless nil, is called several times a second on the caller's goroutine.
	Progress func(Progress)
}

// Progress says how far a run has come.
type Progress struct {
	// Stage is "trying models", "learning" or "testing".
	Stage   string
	Elapsed time.Duration
	// Games counts those of self-play.
	Games int
}

var stages = [...]string{learn.Trying: "trying models", learn.Learning: "learning", learn.Testing: "testing"}

// Report says what some weights are, and how they did against the plain computer.
type Report struct {
	// Model is the kind of evaluation, in words.
	Model string
	// Time and Games, those of self-play, are the totals of every run that made the weights.
	Time  time.Duration
	Games int
	// MatchGames were played with MoveTime for each player's move.
	MatchGames int
	MoveTime   time.Duration
	// Score is the share of the points, from Low to High with 95% confidence. An equal player
	// would score Even: a half, or less with more than two players.
	Score, Low, High, Even float64
	// Better says that Low is above Even. If not, a trained player plays as the plain computer does.
	Better bool
	// Unchanged says that the run did not improve on the weights that it went on from, and
	// has returned those.
	Unchanged bool
}

// Train learns an evaluation for a game by self-play, and ends with a match against the plain
// computer. When the context ends, it takes up to two seconds to test what it has learnt, and
// returns that with no error. It fails with [ErrOtherRules], an [*interp.RuleError], or as
// [Mind.Choose] does for a feature that the computer cannot handle.
func Train(ctx context.Context, game *interp.Game, o TrainOptions) (*Weights, Report, error) {
	start := time.Now()
	options := learn.Options{
		Time: cmp.Or(max(o.Time, 0), time.Minute), Threads: min(cmp.Or(max(o.Threads, 0), runtime.GOMAXPROCS(0)), runtime.GOMAXPROCS(0)), Seed: o.Seed,
		Progress: func(stage learn.Stage, games int) {
			if o.Progress != nil {
				o.Progress(Progress{Stage: stages[stage], Elapsed: time.Since(start), Games: games})
			}
		},
	}
	if o.From != nil {
		if !o.From.fits(game) {
			return nil, Report{}, ErrOtherRules
		}
		options.From = o.From.learnt
	}
	learnt, err := toLearn(game).Train(ctx, options)
	if err != nil {
		return nil, Report{}, err
	}
	weights := o.From
	if learnt != options.From {
		weights = &Weights{learnt, learnt.Encode()}
	}
	report := weights.Report()
	report.Unchanged = weights == o.From
	return weights, report, nil
}

// Report returns what [Train] said of the weights.
func (w *Weights) Report() Report {
	l, score := w.learnt, w.learnt.Score
	low, high := score.Interval()
	return Report{
		Model: l.Kind(), Time: l.Time, Games: l.Games, MatchGames: score.Games, MoveTime: score.MoveTime,
		Score: score.Share(), Low: low, High: high, Even: score.Even, Better: score.Better(),
	}
}

func (w *Weights) fits(game *interp.Game) bool { return w.learnt.Fits(opaque.Unwrap(game).Program()) }
