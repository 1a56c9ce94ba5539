package plan

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// royals returns Side.Royals for a player.
func (p *planner) royals(player core.PlayerID, sides []Side) []core.PieceID {
	royals := p.mustNotBeAttacked(player)
	for other := range sides {
		for _, line := range sides[other].Lines() {
			threatens := slices.ContainsFunc(royals, func(royal core.PieceID) bool { return line.Attacks.Victims[royal] })
			if other != int(player) && threatens && line.Attacks.Paths == nil {
				return nil
			}
		}
	}
	return royals
}

// mustNotBeAttacked returns the pieces of a player whose only ban is "these are attacked".
func (p *planner) mustNotBeAttacked(player core.PlayerID) []core.PieceID {
	bans := p.prog.Players[player].Bans
	if len(bans) != 1 || p.prog.Order != nil {
		return nil
	}
	pieces, _ := asTestOf[core.Attacked](bans[0].When, p.build)
	holding, _ := pieces.(core.Holding)
	foreign := slices.ContainsFunc(holding.Pieces, func(id core.PieceID) bool { return p.prog.Pieces[id].Owner != player })
	attackedAs := func(n core.Node) bool {
		attacked, ok := n.(core.Attacked)
		return ok && attacked.By == "" && p.prog.Pieces[attacked.As].Owner == player
	}
	if !core.Is[core.NonEmpty](bans[0].When) || foreign || !core.Any(bans[0].When, attackedAs) {
		return nil
	}
	return holding.Pieces
}

// paths returns, for each cell, the cells that a line may cross to land there. It
// returns nil unless nothing else decides whether a piece can.
func (p *planner) paths(line *Line) []core.CellSet {
	if line.Guard != core.Truth(true) || !ByContent(line.Sources) {
		return nil
	}
	paths := make([]core.CellSet, len(p.prog.Board.Points))
	for _, leg := range line.Legs {
		if !ByContent(leg.Target()) || !all(leg.Hops, func(h Hop) bool { return ByContent(h.To) }) {
			return nil
		}
		for to := range paths {
			paths[to] = paths[to].Or(p.crossed(leg, core.Cell(to)))
		}
	}
	return paths
}

// crossed follows a leg backwards from its landing.
func (p *planner) crossed(leg Leg, to core.Cell) (crossed core.CellSet) {
	board, front := p.prog.Board, core.SetOf(to)
	for i := len(leg.Hops) - 1; i > 0; i-- {
		front = board.Beside(front, board.Directions[leg.Hops[i].Dir].Opposite)
		if hop := leg.Hops[i-1]; hop.Loop {
			front = front.Or(board.Flood(front, p.build.All, board.Directions[hop.Dir].Opposite))
		}
		crossed = crossed.Or(front)
	}
	return crossed
}
