package model

import (
	"maps"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// Board is the positions, directions and zones of a game, by their names in
// the file.
type Board struct {
	// Core has at most one link from a cell in any direction that the file
	// names. The opposite of one in which two links meet is a branch.
	Core *core.Board
	// Dummies are the cells that `dummy` declares. They are not drawn.
	Dummies core.CellSet
	// Killed holds the names that `kill-positions` took away.
	Killed map[string]bool
	// Cells holds the positions that are left.
	Cells map[string]core.Cell

	dirs map[string]core.Dir
	// zones holds, for each name, the cells of each player.
	zones map[string][]core.CellSet
	// symmetry holds the directions that each player reads as others.
	symmetry map[playerDir]core.Dir
}

type playerDir struct {
	player core.PlayerID
	dir    core.Dir
}

// Dir finds what a direction's name means to a player, whose symmetry may make
// it another.
func (b *Board) Dir(player core.PlayerID, name string) (core.Dir, bool) {
	dir, ok := b.dirs[name]
	if mapped, isMapped := b.symmetry[playerDir{player, dir}]; ok && isMapped {
		return mapped, true
	}
	return dir, ok
}

// Zone finds a player's zone by name. It is empty if only other players have
// one of that name.
func (b *Board) Zone(player core.PlayerID, name string) (core.CellSet, bool) {
	cells, ok := b.zones[name]
	if !ok {
		return core.CellSet{}, false
	}
	return cells[player], true
}

// CellNames lists the names of the positions, for suggestions.
func (b *Board) CellNames() []string { return slices.Sorted(maps.Keys(b.Cells)) }

// DirNames lists the names of the directions, for suggestions.
func (b *Board) DirNames() []string { return slices.Sorted(maps.Keys(b.dirs)) }

// ZoneNames lists the names of the zones.
func (b *Board) ZoneNames() []string { return slices.Sorted(maps.Keys(b.zones)) }
