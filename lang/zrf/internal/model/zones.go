package model

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// maxZones bounds the names of zones. Some files have one for each position.
const maxZones = 4096

// addZone reads `(zone (name z) (players A B) (positions a1 b1))`.
func (b *boardBuilder) addZone(form *sexp.Node) {
	var name string
	var owners []core.PlayerID
	var cells core.CellSet
	for _, part := range form.Args() {
		switch part.Head() {
		case "name":
			name = b.name(part)
		case "players":
			owners = append(owners, b.game.PlayersAt(part.Args(), b.Reporter)...)
		case "positions":
			cells = cells.Or(b.cellsAt(part.Args()))
		case "help", "glyph":
		default:
			unexpected(part, "a zone", b.Reporter, "name", "players", "positions")
		}
	}
	switch {
	case b.Failed():
		return
	case name == "" || owners == nil:
		b.Errorf(form, "a zone needs a `name` and its `players`").Hintf("write it like (zone (name home) (players White) (positions a1 b1))")
		return
	case b.zones[name] == nil && len(b.zones) == maxZones:
		b.Errorf(form, "the board has too many zones: the limit is %d", maxZones)
		return
	case b.zones[name] == nil:
		b.zones[name] = make([]core.CellSet, len(b.game.Players))
	}
	for _, owner := range owners {
		b.zones[name][owner] = b.zones[name][owner].Or(cells)
	}
}

func (b *boardBuilder) cellsAt(nodes []*sexp.Node) (cells core.CellSet) {
	for _, node := range nodes {
		if cell, ok := b.CellAt(node, b.Reporter); ok {
			cells.Add(cell)
		}
	}
	return cells
}

// addSymmetry reads `(symmetry Black (n s) (s n))`.
func (b *boardBuilder) addSymmetry(form *sexp.Node) {
	args := form.Args()
	if len(args) == 0 {
		b.Errorf(form, "`symmetry` needs a player").Hintf("write it like (symmetry Black (n s) (s n))")
		return
	}
	player, ok := b.game.PlayerAt(args[0], b.Reporter)
	for _, pair := range args[1:] {
		if len(pair.Items) != 2 {
			b.Errorf(pair, "a symmetry is two directions in parentheses, not `%s`", pair)
			continue
		}
		written, hasWritten := b.DirAt(core.NoPlayer, pair.Items[0], b.Reporter)
		if meant, hasMeant := b.DirAt(core.NoPlayer, pair.Items[1], b.Reporter); ok && hasWritten && hasMeant {
			b.symmetry[playerDir{player, written}] = meant
		}
	}
}
