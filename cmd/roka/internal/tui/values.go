package tui

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/interp/solve"
)

// appraised says that an appraisal has run.
type appraised struct {
	board     *board
	appraisal *session.Appraisal
}

func (b *board) toggleValues() {
	b.valued = !b.valued
	b.DropValues()
}

// appraise starts to solve the position, if values are wanted and it will stand
// for long enough to read them.
func (b *board) appraise() tea.Cmd {
	if !b.valued || !b.HumanToMove() && !b.paused {
		return nil
	}
	appraisal, ctx := b.Appraise(), b.app.ctx
	if appraisal == nil {
		return nil
	}
	return func() tea.Msg {
		appraisal.Run(ctx)
		return appraised{b, appraisal}
	}
}

// accept takes in an appraisal. One that found nothing says why and turns the
// values off, since the next position would fare no better.
func (b *board) accept(appraisal *session.Appraisal) {
	b.Accept(appraisal)
	if values, ok := b.Values(); ok && values.Moves == nil {
		b.toggleValues()
		b.message = values.Summary
	}
}

// listed gives the values if there are any, and otherwise the moves so far.
func (b *board) listed(width, height int) []line {
	values, ok := b.Values()
	if !ok {
		return b.moveList(width, height)
	}
	lines := wrap(strong, values.Summary, width)
	column := 0
	for _, v := range values.Moves {
		column = max(column, text(normal, v.Move).width())
	}
	for i, v := range values.Moves {
		if len(lines) >= height-1 && i < len(values.Moves)-1 {
			lines = append(lines, button("^L", fmt.Sprintf("%d more", len(values.Moves)-i), b.showLegal))
			break
		}
		look := map[solve.Outcome]style{solve.Win: strong, solve.Loss: quiet}[v.Outcome]
		row := append(line{text(look, v.Sign(), " ", v.Move)}.fill(column+3), text(look, v.Words()))
		lines = append(lines, row.onClick(func() { b.play(v.Move) }))
	}
	return lines[:max(0, min(len(lines), height))]
}

// showLegal lists the legal moves, with their values if those are known.
func (b *board) showLegal() {
	b.Cancel()
	values, ok := b.Values()
	if !ok {
		b.read("Legal moves", strings.Join(b.Legal(), " "))
		return
	}
	b.read("Legal moves", values.String())
}
