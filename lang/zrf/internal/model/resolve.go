package model

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// PlayerAt finds the player that a node names, and reports one that names none.
func (g *Game) PlayerAt(node *sexp.Node, reporter *sexp.Reporter) (core.PlayerID, bool) {
	player, ok := g.Player(node.Text)
	if isName(node, "a player", reporter) && !ok {
		names := xslices.Map(g.Players, func(p Player) string { return p.Name })
		reporter.Errorf(node, "there is no player called `%s`", node.Text).
			Hintf("the players are %s", strings.Join(names, ", ")).Suggest(node.Text, names)
	}
	return player, ok && node.Kind == sexp.Atom
}

// PlayersAt finds the players that some nodes name, each once.
func (g *Game) PlayersAt(nodes []*sexp.Node, reporter *sexp.Reporter) (players []core.PlayerID) {
	for _, node := range nodes {
		if player, ok := g.PlayerAt(node, reporter); ok && !slices.Contains(players, player) {
			players = append(players, player)
		}
	}
	return players
}

// KindAt finds the type of piece that a node names, as PlayerAt does.
func (g *Game) KindAt(node *sexp.Node, reporter *sexp.Reporter) (KindID, bool) {
	kind, ok := g.Kind(node.Text)
	if isName(node, "a piece", reporter) && !ok {
		reporter.Errorf(node, "there is no piece called `%s`", node.Text).Suggest(node.Text, g.KindNames())
	}
	return kind, ok && node.Kind == sexp.Atom
}

// CellAt finds the position that a node names, as PlayerAt does. One that was
// killed is not found, and not reported either: files list them freely.
func (b *Board) CellAt(node *sexp.Node, reporter *sexp.Reporter) (core.Cell, bool) {
	cell, ok := b.Cells[node.Text]
	if isName(node, "a position", reporter) && !ok && !b.Killed[node.Text] && !reporter.Full() {
		reporter.Errorf(node, "there is no position called `%s`", node.Text).Suggest(node.Text, b.CellNames())
	}
	return cell, ok && node.Kind == sexp.Atom
}

// DirAt finds what the direction that a node names means to a player, as
// PlayerAt does.
func (b *Board) DirAt(player core.PlayerID, node *sexp.Node, reporter *sexp.Reporter) (core.Dir, bool) {
	dir, ok := b.Dir(player, node.Text)
	if isName(node, "a direction", reporter) && !ok && !reporter.Full() {
		reporter.Errorf(node, "there is no direction called `%s`", node.Text).Suggest(node.Text, b.DirNames())
	}
	return dir, ok && node.Kind == sexp.Atom
}
