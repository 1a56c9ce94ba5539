package check

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// lintMoves warns of the moves that read well as English, but mean
// something else as rules.
func (c *checker) lintMoves() {
	for _, piece := range c.program.Pieces {
		accompanied := c.hasSeveralPieces(piece.Owner)
		for _, line := range piece.Lines {
			if accompanied && !c.asksWhatIsFree(line.Action, piece.Owner) {
				eachPair(line.Action, c.lintLanding)
			}
			c.lintSelfCapture(nil, firstStep(line.Action))
			eachPair(line.Action, c.lintSelfCapture)
			core.Each(line.Action, func(a core.Check) { c.lintCondition(a, a.Cond) })
			core.Each(line.Action, func(a core.If) { c.lintCondition(a, a.Cond) })
		}
	}
}

// warnAt records a warning about an action, unless that is inherited.
func (c *checker) warnAt(action core.Action, message, hint string) {
	if pos, own := c.ownPos(action.Source().Authored().Pos()); own {
		c.diags.Warnf(pos, "%s", message).Hint = hint
	}
}

// lintLanding finds `step to den`, in which `den` has taken the place of `empty`.
func (c *checker) lintLanding(before, action core.Action) {
	var goal core.Set
	switch b := before.(type) {
	case core.Go:
		goal = b.To
	case core.Pick:
		goal = b.From
	default:
		return
	}
	if core.Is[core.Land](action) && action.Source().File == core.PreludeFile && ignoresPieces(goal) {
		c.warnAt(action, "this move may land on the player's own piece, and capture it: what follows `to` takes the place of `empty`",
			"write `to empty in ...` for a free cell, or `to (empty or enemy) in ...`; `to (empty or occupied) in ...` says that you mean it")
	}
}

// lintSelfCapture finds a bare `capture` where the cursor is on the moving piece: at
// the start of a line, when nothing comes before it, or after a landing.
func (c *checker) lintSelfCapture(before, action core.Action) {
	capture, _ := action.(core.Capture)
	if core.Is[core.Cursor](capture.Cells) && (before == nil || core.Is[core.Land](before)) {
		c.warnAt(action, "this captures the moving piece itself",
			"`jump` and `step to enemy` capture an enemy with no more said; `leave` removes the moving piece on purpose")
	}
}

// lintCondition finds `if beside(enemy)` and `if attacked`, which hold if
// there is such a cell anywhere.
func (c *checker) lintCondition(action core.Action, cond core.Cond) {
	core.Each(cond, func(some core.NonEmpty) {
		word := ""
		switch set := some.Of.(type) {
		case core.Attacked:
			word = "attacked"
		case core.Beside:
			if isOccupancy(set.Of) {
				word = "beside(...)"
			}
		default: // Only those two read as if they were about the moving piece.
		}
		if word != "" {
			c.warnAt(action, "`"+word+"` by itself asks about the whole board, not about the moving piece", "write `here in "+word+"`")
		}
	})
}

// hasSeveralPieces reports whether a player starts with more than one piece.
func (c *checker) hasSeveralPieces(player core.PlayerID) bool {
	start, pieces := c.program.Start, 0
	for _, id := range start.Cells {
		if id != core.NoPiece && c.program.Pieces[id].Owner == player {
			pieces++
		}
	}
	for _, id := range c.program.PiecesOf(player) {
		pieces += start.Hands[id]
	}
	return pieces > 1
}

// asksWhatIsFree reports whether a line has a condition that may keep a player
// off its own pieces.
func (c *checker) asksWhatIsFree(line core.Action, player core.PlayerID) bool {
	own := func(id core.PieceID) bool { return c.program.Pieces[id].Owner == player }
	return core.Any(line, func(n core.Node) bool {
		check, ok := n.(core.Check)
		return ok && core.Any(check.Cond, func(n core.Node) bool {
			if holding, ok := n.(core.Holding); ok {
				return slices.ContainsFunc(holding.Pieces, own)
			}
			return core.OwnEffects(n) == core.ReadsPieces
		})
	})
}

// ignoresPieces reports whether a set has cells that are in it whatever stands on them.
func ignoresPieces(set core.Set) bool {
	switch s := set.(type) {
	case core.Constant, core.Marked, core.Counted:
		return true
	case core.Beside:
		return isOccupancy(s.Of)
	case core.Union:
		return ignoresPieces(s.A) || ignoresPieces(s.B)
	case core.Intersection:
		return ignoresPieces(s.A) && ignoresPieces(s.B)
	case core.Difference:
		return ignoresPieces(s.A) && ignoresPieces(s.B)
	default:
		return false
	}
}

// isOccupancy reports whether a set is just some pieces, or the empty cells.
func isOccupancy(set core.Set) bool { return core.Is[core.Holding](set) || core.Is[core.Vacant](set) }

// firstStep returns what a line does first, conditions aside.
func firstStep(line core.Action) core.Action {
	if s, ok := line.(core.Sequence); ok {
		if i := slices.IndexFunc(s.Steps, isNotCheck); i >= 0 {
			return s.Steps[i]
		}
	}
	return line
}

// eachPair visits every action of a line that directly follows another.
func eachPair(line core.Action, visit func(before, action core.Action)) {
	core.Each(line, func(s core.Sequence) {
		for i := 1; i < len(s.Steps); i++ {
			visit(s.Steps[i-1], s.Steps[i])
		}
	})
}
