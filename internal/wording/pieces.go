package wording

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// Piece returns the name of a piece's kind.
func (d *Describer) Piece(id core.PieceID) string { return humanize(d.program.Pieces[id].Name) }

// it is what the moving piece is called.
func (d *Describer) it() string { return either(d.piece == core.NoPiece, "the moving piece", "it") }

// agent is who or what makes the move.
func (d *Describer) agent() string { return either(d.piece == core.NoPiece, "the player", "it") }

// playerName is what a player is called.
func (d *Describer) playerName(player core.PlayerID) string {
	switch {
	case d.impartial:
		return Side(d.program, player)
	case player == d.player:
		return "the player"
	case d.program.Seats() == 2 && !d.program.Players[player].Neutral:
		return "the opponent"
	}
	return d.program.Players[player].Name
}

// pieces names some pieces: by their kinds where that is short, or else by their side.
func (d *Describer) pieces(ids []core.PieceID) noun {
	kinds := xslices.Unique(xslices.Map(ids, func(id core.PieceID) string { return d.program.Pieces[id].Name }))
	ownKind := len(kinds) == 1 && len(d.named(kinds[0])) == len(ids)
	if side, ok := d.side(ids, d.where(func(core.Piece) bool { return true })); ok && !ownKind {
		return common(side.of("piece"), side.of("pieces"))
	}
	if value, ok := d.traitValue(ids); ok {
		return common(value+" piece", value+" pieces")
	}
	var n noun
	for _, kind := range kinds {
		all := d.named(kind)
		n.heads = append(n.heads, d.kind(xslices.Filter(all, func(id core.PieceID) bool { return slices.Contains(ids, id) }), all)...)
	}
	return n
}

// traitValue returns the value of a trait that some pieces have, and no others.
func (d *Describer) traitValue(ids []core.PieceID) (string, bool) {
	for t, trait := range d.program.Traits {
		for v, value := range trait.Values {
			if slices.Equal(ids, d.where(func(p core.Piece) bool { return p.Traits != nil && p.Traits[t] == v })) {
				return humanize(value), true
			}
		}
	}
	return "", false
}

// kind names some of all the pieces of one kind.
func (d *Describer) kind(ids, all []core.PieceID) []head {
	side, ok := d.side(ids, all)
	if !ok {
		return slices.Concat(d.kind(ids[:1], all), d.kind(ids[1:], all))
	}
	name := d.Piece(ids[0])
	if len(ids) == 1 && d.unique[ids[0]] {
		side.before = either(side.before == friendly, "player's", side.before)
		return []head{{"the " + side.of(name), "the " + side.of(name), true}}
	}
	return []head{{one: side.of(name), many: side.of(Plural(name))}}
}

const friendly = "friendly"

// side says whose some pieces are, with words before or after their noun.
type side struct{ before, after string }

func (s side) of(noun string) string { return phrase(s.before, noun, s.after) }

// side finds the side whose share of some pieces is exactly the given ones.
func (d *Describer) side(ids, among []core.PieceID) (side, bool) {
	share := func(owns func(core.PlayerID) bool) bool {
		return slices.Equal(ids, xslices.Filter(among, func(id core.PieceID) bool { return owns(d.program.Pieces[id].Owner) }))
	}
	first := d.program.Pieces[ids[0]].Owner
	switch {
	case len(ids) == len(among):
		return side{}, true
	case d.impartial && core.ColourNamed(strings.ToLower(d.program.Players[first].Name)) != 0:
		return side{before: strings.ToLower(d.program.Players[first].Name)}, share(func(p core.PlayerID) bool { return p == first })
	case d.impartial:
		return side{after: "of " + Side(d.program, first)}, share(func(p core.PlayerID) bool { return p == first })
	case share(func(p core.PlayerID) bool { return p == d.player }):
		return side{before: friendly}, true
	case share(func(p core.PlayerID) bool { return p != d.player && !d.program.Players[p].Neutral }):
		return side{before: "enemy"}, true
	}
	return side{after: "of " + d.program.Players[first].Name}, share(func(p core.PlayerID) bool { return p == first })
}

func (d *Describer) named(kind string) []core.PieceID {
	return d.where(func(p core.Piece) bool { return p.Name == kind })
}

func (d *Describer) where(keep func(core.Piece) bool) []core.PieceID {
	return xslices.Indices[core.PieceID](d.program.Pieces, keep)
}

// uniquePieces marks the pieces that start alone, and that no rule makes more of.
func uniquePieces(program *core.Program) []bool {
	counts := program.Start.PieceCounts()
	unique := make([]bool, len(counts))
	for id, n := range counts {
		unique[id] = n+program.Start.Hands[id] == 1 && program.Pieces[id].Captive == nil
	}
	for _, tree := range program.Trees() {
		core.Each(tree, func(action core.Action) { clearCreated(unique, action) })
	}
	return unique
}

// clearCreated unmarks the pieces that an action, its children aside, may make.
func clearCreated(unique []bool, action core.Action) {
	switch a := action.(type) {
	case core.Put:
		unique[a.Piece] = unique[a.Piece] && a.FromHand
	case core.Fill:
		if a.Piece != core.NoPiece && !a.Restores {
			unique[a.Piece] = false
		}
	case core.Supply:
		unique[a.Piece] = false
	case core.Withdraw, core.Stack, core.Unstack, core.Shift: // It makes nothing.
	case core.Change:
		for from, to := range a.Into {
			if to != core.NoPiece && int(to) != from {
				unique[to] = false
			}
		}
	default:
		if core.OwnEffects(a).Has(core.AddsPieces | core.AltersPieces | core.WritesHands) {
			clear(unique)
		}
	}
}
