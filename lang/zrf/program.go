package zrf

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/goals"
	"github.com/roka-games/roka/lang/zrf/internal/model"
	"github.com/roka-games/roka/lang/zrf/internal/moves"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// translate runs the passes that turn a game into a program, which is of no use if
// there are errors.
func translate(file string, game *model.Game, reporter *sexp.Reporter) *core.Program {
	stem := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
	prog := &core.Program{File: file, Title: cmp.Or(game.Title, stem), About: game.About, Board: game.Board.Core, Zones: zonesOf(game)}
	for id, player := range game.Players {
		prog.Players = append(prog.Players, core.Player{Name: player.Name, Neutral: !player.IsSeat()})
		for _, kind := range game.Kinds {
			prog.Pieces = append(prog.Pieces, core.Piece{Name: kind.Name, Owner: core.PlayerID(id)})
		}
	}
	prog.Start = prog.NewPosition(game.Turns[0].Seat)
	copy(prog.Start.Cells, game.Placed)
	copy(prog.Start.Hands, game.Reserves)

	if game.HasChance() {
		moves.OrderTurns(game, prog) // The goals must tell a seat's own turns from its rolls.
	}
	goals.Translate(game, prog, reporter)
	if !reporter.Failed() {
		moves.Translate(game, prog, reporter)
	}
	if !reporter.Failed() {
		assignSymbols(prog)
		prog.Palette = paletteOf(game, prog.Zones)
	}
	return prog
}

// paletteOf leaves unshaded the zones that no goal names, unless there are few.
// Files use zones for what other languages say with ranks and colours.
func paletteOf(game *model.Game, zones []core.Zone) core.Palette {
	const few = 2
	names := game.Board.ZoneNames()
	if len(names) <= few {
		return core.Palette{}
	}
	palette := core.Palette{Zones: map[string]core.Colour{}}
	for _, name := range names {
		palette.Zones[name] = 0
	}
	for _, zone := range zones {
		if slices.Contains(game.GoalCells[:], zone.Cells) {
			delete(palette.Zones, zone.Name)
		}
	}
	return palette
}

// zonesOf lists the zones, each once if every seat has the same cells in it.
func zonesOf(game *model.Game) (zones []core.Zone) {
	for _, name := range game.Board.ZoneNames() {
		var owned []core.Zone
		for id := range game.Players {
			cells, _ := game.Board.Zone(core.PlayerID(id), name)
			cells = cells.Except(game.Board.Dummies)
			if !cells.Empty() {
				owned = append(owned, core.Zone{Name: name, Owner: core.PlayerID(id), Cells: cells})
			}
		}
		if len(owned) >= len(game.Seats()) && !slices.ContainsFunc(owned, func(z core.Zone) bool { return z.Cells != owned[0].Cells }) {
			owned = []core.Zone{{Name: name, Owner: core.NoPlayer, Cells: owned[0].Cells}}
		}
		zones = append(zones, owned...)
	}
	return zones
}
