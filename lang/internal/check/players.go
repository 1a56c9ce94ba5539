package check

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/geometry"
	"github.com/roka-games/roka/lang/internal/syntax"
	"github.com/roka-games/roka/lang/internal/variant"
)

// declarePlayers reports whether there is anyone to play.
func (c *checker) declarePlayers() bool {
	for i, p := range c.Merged.Players {
		s := seat{Player: p, facing: core.NoDir, symbols: make(map[string]symbol)}
		if p.Faces != nil {
			d, _ := c.indexOf(nameRef{p.Faces, &scope{}}, geometry.Compass, "a direction of the compass")
			s.facing = core.Dir(max(d, 0))
		} else if i < 2 || c.Recovery.LostPieces {
			s.facing = geometry.Rotate(geometry.North, 4*i)
		}
		c.seats = append(c.seats, s)
		c.program.Players = append(c.program.Players, core.Player{Name: p.Name.Text, Neutral: p.Neutral})
	}
	if c.program.Seats() == 0 && !c.Recovery.LostPieces {
		c.errorMissing("players", c.Merged.Start).Hintf("add one, such as `player white { ... }`")
	}
	return c.program.Seats() > 0
}

// declarePieces reports whether there are pieces or moves that need none, and not too many.
func (c *checker) declarePieces() bool {
	c.declareTraits()
	for owner, s := range c.seats {
		for _, piece := range s.Pieces {
			kinds := c.kindsOf(piece, core.PlayerID(owner))
			if len(c.pieces)+len(kinds) > core.MaxPieces {
				c.diags.Errorf(piece.Name.Pos, "there are too many kinds of piece: the limit is %d, counted once for each owner", core.MaxPieces).
					Hintf("a piece outside a player's block counts once for every player")
				return false
			}
			c.pieces = append(c.pieces, slices.Repeat([]*variant.Piece{piece}, len(kinds))...)
			c.program.Pieces = append(c.program.Pieces, kinds...)
		}
	}
	if c.pieces == nil && !slices.ContainsFunc(c.seats, func(s seat) bool { return s.Moves != nil }) {
		if !c.Recovery.LostPieces {
			c.errorMissing("pieces", c.seats[0].Name.Pos).Hintf("add one, such as `piece stone at a1 { step }`")
		}
		return false
	}
	c.assignSymbols()
	for id := range c.pieces {
		c.program.Pieces[id].Captive = c.captive(core.PieceID(id))
		c.program.Pieces[id].Figure = c.figure(c.pieces[id].Figure)
	}
	return true
}

// captive returns, for each captor, the hand that a piece joins.
func (c *checker) captive(id core.PieceID) []core.PieceID {
	piece := c.program.Pieces[id]
	name := piece.Name
	if as := c.pieces[id].CapturedAs; as != nil {
		as = c.currentName(c.Merged.PieceRenames, as)
		name = as.Text
		c.indexOf(nameRef{as, &scope{}}, c.pieceNames(), aPiece)
	}
	if !slices.ContainsFunc(c.seats, func(s seat) bool { return s.Captures != nil }) {
		return nil
	}
	hands := slices.Repeat([]core.PieceID{core.NoPiece}, len(c.seats))
	for captor, s := range c.seats {
		switch {
		case s.Captures == nil, s.Captures.Own && core.PlayerID(captor) != piece.Owner:
		case s.Captures.Keeps:
			hands[captor] = c.counterpart(core.PlayerID(captor), name)
		default:
			hands[captor] = c.pieceOf(piece.Owner, name)
		}
	}
	return hands
}

// kind returns every owner's piece of a name, with all its combinations of traits.
func (c *checker) kind(name string) []core.PieceID {
	return xslices.Filter(xslices.Iota[core.PieceID](len(c.pieces)), func(id core.PieceID) bool {
		return c.program.Pieces[id].Name == name || c.pieces[id].Name.Text == name
	})
}

// pieceOf returns a player's piece of a name, or NoPiece.
func (c *checker) pieceOf(owner core.PlayerID, name string) core.PieceID {
	return core.PieceID(slices.IndexFunc(c.program.Pieces, func(p core.Piece) bool { return p.Owner == owner && p.Name == name }))
}

// counterpart returns what a piece of some name is when a player comes to own
// it: the player's piece of that name, or else its only piece, or NoPiece.
func (c *checker) counterpart(owner core.PlayerID, name string) core.PieceID {
	if pieces := c.seats[owner].Pieces; len(pieces) == 1 {
		name = pieces[0].Name.Text
	}
	return c.pieceOf(owner, name)
}

// dropped reports whether a variant has taken a piece from some player.
func (c *checker) dropped(name string) bool {
	return slices.ContainsFunc(c.Merged.Dropped, func(p *variant.Piece) bool { return p.Name.Text == name })
}

// pieceNamed returns the mover's piece of a name, or else the only one. It is
// NoPiece after an error, and for a piece that a variant has dropped.
func (c *checker) pieceNamed(ref nameRef) core.PieceID {
	ref.Name = c.currentName(c.Merged.PieceRenames, ref.Name)
	if own := c.pieceOf(c.player, ref.Text); own != core.NoPiece || c.dropped(ref.Text) {
		return own
	}
	switch all := c.kind(ref.Text); len(all) {
	case 0:
		c.indexOf(ref, c.pieceNames(), aPiece)
	case 1:
		return all[0]
	default:
		c.errorf(ref.scope, ref.Pos, "%s has no `%s`, and several other players have", c.seats[c.player].Name.Text, ref.Text).
			Hintf("give that player a `piece %s` too", ref.Text)
	}
	return core.NoPiece
}

// playerNamed returns the player that an expression names. Beside the players'
// own names, `mine` is this player and `enemy` the next.
func (c *checker) playerNamed(e syntax.Expr, sc *scope) core.PlayerID {
	ref, ok := c.nameRef(e, sc, aPlayer)
	if !ok {
		return c.player
	}
	ref.Name = c.currentName(c.Merged.PlayerRenames, ref.Name)
	switch i, ok := c.indexOf(ref, append(c.playerNames(), "mine", "enemy"), aPlayer); {
	case ok && i < len(c.seats):
		return core.PlayerID(i)
	case ref.Text == "enemy":
		return c.program.After(c.player, 0)
	}
	return c.player
}

func (c *checker) playerNames() []string {
	return xslices.Map(c.program.Players, func(p core.Player) string { return p.Name })
}

func (c *checker) pieceNames() []string {
	return xslices.Map(c.program.Pieces, func(p core.Piece) string { return p.Name })
}

// isPlayerOrPiece reports whether a name is, or was, a player's or a piece's.
func (c *checker) isPlayerOrPiece(name string) bool {
	return len(c.kind(name)) > 0 || slices.Contains(c.playerNames(), name) ||
		c.Merged.PlayerRenames[name] != "" || c.Merged.PieceRenames[name] != ""
}
