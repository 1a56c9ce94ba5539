package tui

import (
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/roka-games/roka/cmd/roka/internal/session"
)

// spinnerInterval is the time between the frames of the spinner.
const spinnerInterval = 250 * time.Millisecond

// workState is what a board knows of the searches that run in the background.
type workState struct {
	paused bool
	// pendingHint is a hint's task that has yet to be run.
	pendingHint *session.Task
	// showValues says that the exact values of the moves are wanted.
	showValues bool
	// ticking says that the spinner's next frame has been scheduled.
	spinnerFrame int
	ticking      bool
}

// doneMsg is what to do, on the model's own goroutine, once a command has run.
type doneMsg func()

// startWork starts whatever searches the position calls for.
func (b *boardPage) startWork() tea.Cmd {
	cmds := []tea.Cmd{b.startAnalysis()}
	if b.pendingHint != nil {
		cmds, b.pendingHint = append(cmds, b.run(b.pendingHint, 0)), nil
	}
	if !b.Busy() && !b.paused {
		if task := b.BeginMove(); task != nil {
			cmds = append(cmds, b.run(task, b.app.delay))
		}
	}
	if (b.Busy() || b.Analysing()) && !b.ticking {
		b.ticking = true
		cmds = append(cmds, tea.Tick(spinnerInterval, func(time.Time) tea.Msg { return doneMsg(b.advanceSpinner) }))
	}
	return tea.Batch(cmds...)
}

func (b *boardPage) advanceSpinner() {
	b.ticking = false
	b.spinnerFrame++
}

func (b *boardPage) run(task *session.Task, atLeast time.Duration) tea.Cmd {
	ctx := b.app.ctx
	return func() tea.Msg {
		due := time.After(atLeast)
		task.Run(ctx)
		select {
		case <-due:
		case <-ctx.Done():
			return nil // A search that was cut short is not a move to play.
		}
		return doneMsg(func() { b.finish(task) })
	}
}

func (b *boardPage) finish(task *session.Task) {
	before := b.PlyCount()
	if err := b.Finish(task); err != nil {
		b.paused, b.message = !b.HumanToMove(), "The computer cannot go on: "+err.Error()
	}
	if why := b.Forfeit(); why != "" {
		b.message = why
	}
	if plies := b.PlyCount(); plies > before && plies%session.MaxUnattendedPlies == 0 && b.Unattended() {
		b.paused, b.message = true, fmt.Sprintf("Paused after %d moves.", plies)
	}
}

func (b *boardPage) askHint() {
	b.ClearEntry()
	b.pendingHint = b.BeginHint()
	if b.pendingHint == nil {
		b.message = "A hint is for when it is your move."
	}
}

func (b *boardPage) togglePause() {
	b.paused = !b.paused
	b.CancelTask()
}
