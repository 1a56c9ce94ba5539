package cli

import (
	"fmt"
	"sync"
	"time"

	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/interp/solve"
)

// logInterval is the time between lines of progress that go to a file or a pipe.
const logInterval = 5 * time.Second

// solveProgress shows how far a solver has come: on a terminal in one line that is
// redrawn, and elsewhere in a line from time to time.
type solveProgress struct {
	to    *output
	start time.Time
	stop  func()

	lock   sync.Mutex
	latest solve.Progress
	// drawn says that the terminal's line must be cleared before more is written.
	drawn bool
}

// showSolveProgress starts to show progress. Call stop before printing a result.
func showSolveProgress(to *output) *solveProgress {
	p := &solveProgress{to: to, start: time.Now()}
	interval := logInterval
	if isTerminal(to.raw) {
		interval = 2 * redrawInterval
	}
	ticks, done := time.Tick(interval), make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		for {
			select {
			case <-ticks:
				p.draw()
			case <-done:
				return
			}
		}
	})
	p.stop = sync.OnceFunc(func() {
		close(done)
		drawing.Wait()
		p.clear()
	})
	return p
}

// update takes a solver's report. A note is printed at once.
func (p *solveProgress) update(progress solve.Progress) {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.latest = progress
	if progress.Note != "" {
		p.clear()
		fmt.Fprint(p.to, printable.Wrap(progress.Note, "note: ", "      "))
	}
}

func (p *solveProgress) draw() {
	p.lock.Lock()
	defer p.lock.Unlock()
	if p.latest.Stage == "" {
		return
	}
	line := fmt.Sprintf("[%s] %s", time.Since(p.start).Round(time.Second), p.latest.Stage)
	if done, total := p.latest.Done, p.latest.Total; total > 0 && done > 0 {
		line += fmt.Sprintf(": %d%% of %s", done*100/total, grouped(total))
	} else if done > 0 {
		line += ": " + grouped(done)
	}
	p.clear()
	if isTerminal(p.to.raw) {
		fmt.Fprintf(p.to, "%.*s", printable.PageWidth, line)
		p.drawn = true
	} else {
		fmt.Fprintln(p.to, line)
	}
}

func (p *solveProgress) clear() {
	if p.drawn {
		p.to.send(fmt.Appendf(nil, "\r%*s\r", printable.PageWidth, ""))
		p.drawn = false
	}
}
