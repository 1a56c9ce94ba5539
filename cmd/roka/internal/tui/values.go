package tui

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/interp/solve"
)

func (b *boardPage) toggleValues() {
	b.showValues = !b.showValues
	b.CancelAnalysis()
}

// startAnalysis starts to solve the position, if values are wanted and it will stand
// for long enough to read them.
func (b *boardPage) startAnalysis() tea.Cmd {
	if !b.showValues || !b.HumanToMove() && !b.paused {
		return nil
	}
	analysis, ctx := b.BeginAnalysis(), b.app.ctx
	if analysis == nil {
		return nil
	}
	return func() tea.Msg {
		analysis.Run(ctx)
		return doneMsg(func() { b.finishAnalysis(analysis) })
	}
}

// finishAnalysis takes in an analysis. One that found nothing says why and turns the
// values off, since the next position would fare no better.
func (b *boardPage) finishAnalysis(analysis *session.Analysis) {
	b.FinishAnalysis(analysis)
	if values, ok := b.Values(); ok && values.Moves == nil {
		b.toggleValues()
		b.message = values.Summary
	}
}

// valuesOrMoves gives the values if there are any, and otherwise the moves so far.
func (b *boardPage) valuesOrMoves(width, height int) []textLine {
	values, ok := b.Values()
	if !ok {
		return b.moveList(width, height)
	}
	lines := wrap(bold, values.Summary, width)
	column := 0
	for _, v := range values.Moves {
		column = max(column, text(normal, v.Move).width())
	}
	for i, v := range values.Moves {
		if len(lines) >= height-1 && i < len(values.Moves)-1 {
			lines = append(lines, button("^L", fmt.Sprintf("%d more", len(values.Moves)-i), b.showLegal))
			break
		}
		st := map[solve.Outcome]style{solve.Win: bold, solve.Loss: faint}[v.Outcome]
		sign := v.Sign()
		if v.ByChance {
			sign = " " // Its words say as much.
		}
		row := append(textLine{text(st, sign, " ", v.Move)}.fill(column+3), text(st, v.Words()))
		lines = append(lines, row.onClick(func() { b.play(v.Move) }))
	}
	return atMost(lines, height)
}

// showLegal lists the legal moves, with their values if those are known.
func (b *boardPage) showLegal() {
	b.ClearEntry()
	list := strings.Join(b.Legal(), " ")
	if values, ok := b.Values(); ok {
		list = values.String()
	}
	b.showText("Legal moves", list)
}
