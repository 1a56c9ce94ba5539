package plan

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// royals returns Side.Royals and Side.RoyalBan for a player.
func (p *planner) royals(player core.PlayerID, sides []Side) (royals []core.PieceID, ban int) {
	bans := p.prog.Players[player].Bans
	ban = slices.IndexFunc(bans, func(b core.Ban) bool { return p.mustNotBeAttacked(player, b.When) != nil })
	if ban < 0 || p.prog.Order != nil {
		return nil, 0
	}
	royals = p.mustNotBeAttacked(player, bans[ban].When)
	for other := range sides {
		for _, line := range sides[other].Lines() {
			threatens := slices.ContainsFunc(royals, func(royal core.PieceID) bool { return line.Attacks.Victims[royal] })
			if other != int(player) && threatens && line.Attacks.Paths == nil {
				return nil, 0
			}
		}
	}
	return royals, ban
}

// mustNotBeAttacked returns some pieces of a player, if a ban is "these are attacked".
func (p *planner) mustNotBeAttacked(player core.PlayerID, ban core.Cond) []core.PieceID {
	pieces, _ := asTestOf[core.Attacked](ban, p.build)
	holding, _ := pieces.(core.Holding)
	foreign := slices.ContainsFunc(holding.Pieces, func(id core.PieceID) bool { return p.prog.Pieces[id].Owner != player })
	attackedAs := func(n core.Node) bool {
		attacked, ok := n.(core.Attacked)
		return ok && attacked.By == "" && p.prog.Pieces[attacked.As].Owner == player
	}
	if !core.Is[core.NonEmpty](ban) || foreign || !core.Any(ban, attackedAs) {
		return nil
	}
	return holding.Pieces
}

// paths returns AttackBound.Paths.
func (p *planner) paths(line *Line) [][]Path {
	if line.Guard != core.Truth(true) || !ByContent(line.Sources) {
		return nil
	}
	paths := make([][]Path, len(p.prog.Board.Points))
	for _, leg := range line.Legs {
		if !ByContent(leg.Target()) || !all(leg.Hops, func(h Hop) bool { return ByContent(h.To) && h.Times == nil }) {
			return nil
		}
		for to := range paths {
			if path := p.path(leg, core.Cell(to)); !path.From.Empty() {
				paths[to] = append(paths[to], path)
			}
		}
	}
	return paths
}

// path follows a leg backwards from its landing.
func (p *planner) path(leg Leg, to core.Cell) (path Path) {
	if leg.Anywhere != nil {
		return Path{From: p.build.All}
	}
	var g geometry
	dirs, front := p.prog.Board.Directions, []core.Cell{to}
	for i, hop := range slices.Backward(leg.Hops) {
		front = g.follow(nil, front, dirs[dirs[hop.Dir].Opposite].Links, hop.Loop)
		if i > 0 || hop.Loop {
			path.Across = path.Across.Or(core.SetOf(front...))
		}
	}
	path.From = core.SetOf(front...).Except(core.SetOf(to))
	return path
}
