package reason

import (
	"fmt"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/interp/internal/notation"
)

// written explains an illegal move in the players' notation, if it is not plainly
// one in roka's. Mostly it finds the cells that were meant, and explains those.
func (e *explainer) written(w notation.Written, inRokas bool) (Answer, bool) {
	switch {
	case w.Name != nil && w.Name.IsPass():
		return e.noPass(), true
	case w.Name != nil:
		return e.cited(NoRule, fmt.Sprintf("%s gives %s no legal move here", excerpt(w.Name.Words), e.mover()), w.Name.Lines...), true
	case w.File > 0:
		return e.cited(NoRule, fmt.Sprintf("%s can place no piece in file %d", e.mover(), w.File)).offering(", and can play ", e.Texts), true
	case len(w.Cells) == 1 && w.Pieces != nil && w.Signs[0] != "@":
		if inRokas && e.Position.Cells[w.Cells[0]] != core.NoPiece {
			return Answer{}, false
		}
		return e.destination(w), true
	}
	if piece := e.Position.Cells[w.Cells[0]]; w.Lettered && piece != core.NoPiece && !slices.Contains(w.Pieces, piece) && e.canMove(w.Cells[0]) {
		return e.cited(NoPiece, fmt.Sprintf("%s is not %s", e.piece(e.Position, w.Cells[0]), wording.Indefinite(e.words.Piece(w.Pieces[0])))), true
	}
	// A chosen cell follows a colon, which reads as a capture.
	chooses := inRokas && e.anyLineHas(func(n core.Node) bool { pick, ok := n.(core.Pick); return ok && pick.Labels })
	if len(w.Cells) > 2 && !chooses && w.Signs[1] != "x" && (w.Signs[2] == "x" || w.Signs[2] == "/") {
		if answer, ok := e.wrongCapture(w); ok {
			return answer, true
		}
		if w.Signs[2] == "/" || !inRokas {
			w.Pattern, inRokas = w.Start(2), false
		}
	}
	if inRokas {
		return Answer{}, false
	}
	e.pattern = w.Pattern
	return e.refusal(), true
}

// wrongCapture explains a legal move that is said to take what it does not.
func (e *explainer) wrongCapture(w notation.Written) (Answer, bool) {
	for i := range e.Moves {
		if w.Start(2).Fit(e.Program, &e.Moves[i]) != notation.Whole {
			continue
		}
		for _, cell := range w.Cells[2:] {
			if e.Position.Cells[cell] == core.NoPiece || e.Moves[i].After.Cells[cell] != core.NoPiece {
				return e.cited(NoTarget, fmt.Sprintf("%s takes no piece on %s", e.Texts[i], e.cell(cell))), true
			}
		}
	}
	return Answer{}, false
}

// destination explains a move that says which kind of piece goes where.
func (e *explainer) destination(w notation.Written) Answer {
	to, starts := w.Cells[0], 0
	for from := range core.Cell(len(e.Position.Cells)) {
		if !w.MayStart(e.Program, e.Position, from) {
			continue
		}
		starts++
		e.pattern = notation.Pattern{Cells: []core.Cell{from, to}, Signs: []string{"", "-"}, Label: w.Label}
		quiet := e.where(func(i int) bool {
			return e.Moves[i].Route.Captures == 0 && e.pattern.Fit(e.Program, &e.Moves[i]) == notation.Whole
		})
		if quiet != nil && w.Signs[0] == "x" {
			return e.cited(NoTarget, "there is nothing to take on "+e.cell(to)).offering("; write ", quiet)
		}
		for _, explain := range []func() (Answer, bool){e.nearlyLegal, e.overruled} {
			if answer, ok := explain(); ok {
				return answer
			}
		}
	}
	if starts == 1 {
		return e.refusal()
	}
	kinds := make([]string, len(w.Pieces))
	for i, piece := range w.Pieces {
		kinds[i] = e.words.Piece(piece)
	}
	return e.cited(NoRule, fmt.Sprintf("%s has no such %s that can go to %s", e.mover(), strings.Join(kinds, " or "), e.cell(to)))
}
