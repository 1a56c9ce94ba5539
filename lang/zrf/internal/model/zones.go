package model

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// maxZones bounds the names of zones. Some files have one for each position.
const maxZones = 4096

// addZone reads `(zone (name z) (players A B) (positions a1 b1))`.
func (d *draft) addZone(form *sexp.Node) {
	var name string
	var owners []core.PlayerID
	var cells core.CellSet
	for _, part := range form.Args() {
		switch part.Head() {
		case "name":
			name = d.name(part)
		case "players":
			owners = append(owners, d.playersAt(part.Args())...)
		case "positions":
			cells = cells.Or(d.cellsAt(part.Args()))
		case "help", "glyph":
		default:
			unexpected(part, "a zone", d.Reporter, "name", "players", "positions")
		}
	}
	switch {
	case d.Failed():
		return
	case name == "" || owners == nil:
		d.Errorf(form, "a zone needs a `name` and its `players`").Hintf("write it like (zone (name home) (players White) (positions a1 b1))")
		return
	case d.zones[name] == nil && len(d.zones) == maxZones:
		d.Errorf(form, "the board has too many zones: the limit is %d", maxZones)
		return
	case d.zones[name] == nil:
		d.zones[name] = make([]core.CellSet, len(d.game.Players))
	}
	for _, owner := range owners {
		d.zones[name][owner] = d.zones[name][owner].Or(cells)
	}
}

func (d *draft) playersAt(nodes []*sexp.Node) (players []core.PlayerID) {
	for _, node := range nodes {
		if player, ok := d.game.PlayerAt(node, d.Reporter); ok {
			players = append(players, player)
		}
	}
	return players
}

func (d *draft) cellsAt(nodes []*sexp.Node) (cells core.CellSet) {
	for _, node := range nodes {
		if cell, ok := d.CellAt(node, d.Reporter); ok {
			cells.Add(cell)
		}
	}
	return cells
}

// addSymmetry reads `(symmetry Black (n s) (s n))`.
func (d *draft) addSymmetry(form *sexp.Node) {
	args := form.Args()
	if len(args) == 0 {
		d.Errorf(form, "`symmetry` needs a player").Hintf("write it like (symmetry Black (n s) (s n))")
		return
	}
	player, ok := d.game.PlayerAt(args[0], d.Reporter)
	for _, pair := range args[1:] {
		if len(pair.Items) != 2 {
			d.Errorf(pair, "a symmetry is two directions in parentheses, not `%s`", pair)
			continue
		}
		written, hasWritten := d.DirAt(core.NoPlayer, pair.Items[0], d.Reporter)
		if meant, hasMeant := d.DirAt(core.NoPlayer, pair.Items[1], d.Reporter); ok && hasWritten && hasMeant {
			d.symmetry[playerDir{player, written}] = meant
		}
	}
}
