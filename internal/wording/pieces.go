package wording

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// Piece returns the name of a piece's kind.
func (v *Describer) Piece(id core.PieceID) string { return spoken(v.program.Pieces[id].Name) }

// it is what the moving piece is called.
func (v *Describer) it() string { return either(v.piece == core.NoPiece, "the moving piece", "it") }

// who is what a player is called.
func (v *Describer) who(player core.PlayerID) string {
	switch {
	case player == v.player:
		return "the player"
	case v.program.Seats() == 2 && !v.program.Players[player].Neutral:
		return "the opponent"
	}
	return v.program.Players[player].Name
}

// pieces names some pieces: by their kinds where that is short, or else by their side.
func (v *Describer) pieces(ids []core.PieceID) noun {
	var kinds []string
	for _, id := range ids {
		if name := v.program.Pieces[id].Name; !slices.Contains(kinds, name) {
			kinds = append(kinds, name)
		}
	}
	ownKind := len(kinds) == 1 && len(v.named(kinds[0])) == len(ids)
	if side, ok := v.side(ids, v.where(func(core.Piece) bool { return true })); ok && !ownKind {
		return common(side.of("piece"), side.of("pieces"))
	}
	var n noun
	for _, kind := range kinds {
		all := v.named(kind)
		n.heads = append(n.heads, v.kind(slices.DeleteFunc(slices.Clone(all), func(id core.PieceID) bool { return !slices.Contains(ids, id) }), all)...)
	}
	return n
}

// kind names some of all the pieces of one kind.
func (v *Describer) kind(ids, all []core.PieceID) []head {
	side, ok := v.side(ids, all)
	if !ok {
		return slices.Concat(v.kind(ids[:1], all), v.kind(ids[1:], all))
	}
	name := v.Piece(ids[0])
	if len(ids) == 1 && v.lone[ids[0]] {
		side.before = either(side.before == friendly, "player's", side.before)
		return []head{{"the " + side.of(name), "the " + side.of(name), true}}
	}
	return []head{{one: side.of(name), many: side.of(plural(name))}}
}

const friendly = "friendly"

// side says whose some pieces are, with words before or after their noun.
type side struct{ before, after string }

func (s side) of(noun string) string { return phrase(s.before, noun, s.after) }

// side finds the side whose share of some pieces is exactly the given ones.
func (v *Describer) side(ids, among []core.PieceID) (side, bool) {
	share := func(owns func(core.PlayerID) bool) bool {
		return slices.Equal(ids, slices.DeleteFunc(slices.Clone(among), func(id core.PieceID) bool { return !owns(v.program.Pieces[id].Owner) }))
	}
	first := v.program.Pieces[ids[0]].Owner
	switch {
	case len(ids) == len(among):
		return side{}, true
	case share(func(p core.PlayerID) bool { return p == v.player }):
		return side{before: friendly}, true
	case share(func(p core.PlayerID) bool { return p != v.player && !v.program.Players[p].Neutral }):
		return side{before: "enemy"}, true
	}
	return side{after: "of " + v.program.Players[first].Name}, share(func(p core.PlayerID) bool { return p == first })
}

func (v *Describer) named(kind string) []core.PieceID {
	return v.where(func(p core.Piece) bool { return p.Name == kind })
}

func (v *Describer) where(keep func(core.Piece) bool) []core.PieceID {
	var ids []core.PieceID
	for id, piece := range v.program.Pieces {
		if keep(piece) {
			ids = append(ids, core.PieceID(id))
		}
	}
	return ids
}

// lonePieces marks the pieces that start alone, and that no rule makes more of.
func lonePieces(program *core.Program) []bool {
	counts := slices.Clone(program.Start.Hands)
	for _, id := range program.Start.Cells {
		if id != core.NoPiece {
			counts[id]++
		}
	}
	lone := make([]bool, len(counts))
	for id, n := range counts {
		lone[id] = n == 1 && program.Pieces[id].Captive == nil
	}
	for _, tree := range program.Trees() {
		core.Each(tree, func(put core.Put) { lone[put.Piece] = lone[put.Piece] && put.FromHand })
		core.Each(tree, func(change core.Change) {
			for from, to := range change.Into {
				if to != core.NoPiece && int(to) != from {
					lone[to] = false
				}
			}
		})
	}
	return lone
}
