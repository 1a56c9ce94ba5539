package tui

import (
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/roka-games/roka/cmd/roka/internal/session"
)

// beat is the time between the frames of the spinner.
const beat = 250 * time.Millisecond

// computer is what a board knows of the thinking that goes on behind it.
type computer struct {
	paused bool
	// advice is a hint's task that has yet to be run.
	advice *session.Task
	// valued says that the exact values of the moves are wanted.
	valued bool
	// beats turns the sign of thinking, and ticking says that one is due.
	beats   int
	ticking bool
}

type (
	// answer says that a task has run.
	answer struct {
		board *board
		task  *session.Task
	}
	tick struct{ board *board }
)

// work starts whatever thinking the position calls for.
func (b *board) work() tea.Cmd {
	cmds := []tea.Cmd{b.appraise()}
	if b.advice != nil {
		cmds, b.advice = append(cmds, b.run(b.advice, 0)), nil
	}
	if !b.Busy() && !b.paused {
		if task := b.Think(); task != nil {
			cmds = append(cmds, b.run(task, b.app.pace))
		}
	}
	if (b.Busy() || b.Appraising()) && !b.ticking {
		b.ticking = true
		cmds = append(cmds, tea.Tick(beat, func(time.Time) tea.Msg { return tick{b} }))
	}
	return tea.Batch(cmds...)
}

func (b *board) run(task *session.Task, atLeast time.Duration) tea.Cmd {
	ctx := b.app.ctx
	return func() tea.Msg {
		due := time.After(atLeast)
		task.Run(ctx)
		select {
		case <-due:
		case <-ctx.Done():
			return nil // A search that was cut short is not a move to play.
		}
		return answer{b, task}
	}
}

func (b *board) finish(task *session.Task) {
	before := b.PlyCount()
	if err := b.Finish(task); err != nil {
		b.paused, b.message = !b.HumanToMove(), "The computer cannot go on: "+err.Error()
	}
	if plies := b.PlyCount(); plies > before && plies%session.MaxUnattendedPlies == 0 && b.Unattended() {
		b.paused, b.message = true, fmt.Sprintf("Paused after %d moves.", plies)
	}
}

func (b *board) askHint() {
	b.Cancel()
	b.advice = b.Advise()
	if b.advice == nil {
		b.message = "A hint is for when it is your move."
	}
}

func (b *board) togglePause() {
	b.paused = !b.paused
	b.Stop()
}
