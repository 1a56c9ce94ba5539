package eval

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

const (
	// pieceWorth is the worth of a player's weakest piece.
	pieceWorth = 100
	// maxWorth keeps a piece that can go anywhere from outweighing all else.
	maxWorth = 12 * pieceWorth
	// crowding is the share of the cells that are taken to be occupied when a
	// piece's moves are counted.
	crowding = 0.3
)

// appraise sets the worth of each piece by its moves, compared with those of its
// owner's weakest.
func (d *deriver[R]) appraise() {
	powers := make([]float64, len(d.prog.Pieces))
	for id := range powers {
		powers[id] = d.power(core.PieceID(id))
	}
	d.worth = make([]int, len(powers))
	for id, piece := range d.prog.Pieces {
		weakest := powers[id]
		for _, other := range d.prog.PiecesOf(piece.Owner) {
			if powers[other] > 0 {
				weakest = min(weakest, powers[other])
			}
		}
		d.worth[id] = pieceWorth
		if weakest > 0 {
			d.worth[id] = min(int(pieceWorth*math.Pow(powers[id]/weakest, 0.8)), maxWorth)
		}
	}
}

// power returns the mean number of moves of a piece on a random board.
func (d *deriver[R]) power(piece core.PieceID) (moves float64) {
	for _, line := range d.lines(piece) {
		sources := d.bits(d.sources(line))
		for _, leg := range d.legs(line) {
			if leg.Anywhere == nil {
				moves += d.expect(sources, leg.Hops, 1)
			}
		}
	}
	return moves / float64(d.board.Count())
}

// expect returns how many ways there are, on average, to make some hops from
// cells that are each reached with a given chance.
func (d *deriver[R]) expect(from set[R], hops []plan.Hop, chance float64) (ways float64) {
	const negligible = 0.02
	if len(hops) == 0 || from.Empty() {
		return chance * float64(from.Count())
	}
	shape, along := d.shape(hops[0].To), d.links(hops[0].Dir)
	open, area := d.openness(shape), d.bits(shape.Anywhere())
	if !hops[0].Loop {
		return d.expect(along.beside(from).And(area), hops[1:], chance*open)
	}
	for ; chance > negligible && !from.Empty(); chance *= min(open, 1-crowding) {
		ways += d.expect(from, hops[1:], chance)
		from = along.beside(from).And(area)
	}
	return ways
}

// openness returns the chance that a cell holds what a shape accepts.
func (d *deriver[R]) openness(shape plan.ContentBound) (chance float64) {
	if shape.May(core.NoPiece) {
		chance = 1 - crowding
	}
	for id := range d.prog.Pieces {
		if shape.May(core.PieceID(id)) {
			chance += crowding / float64(len(d.prog.Pieces))
		}
	}
	return chance
}

// takes reports whether a line can remove a piece from the board.
func (d *deriver[R]) takes(line *plan.Line) bool {
	if core.Contains[core.Capture](line.Line.Action) {
		return true
	}
	if line.Legs == nil {
		return core.Contains[core.Land](line.Line.Action)
	}
	return slices.ContainsFunc(line.Legs, func(l plan.Leg) bool { return l.Put == nil && d.shape(l.Target()).Occupied() })
}

// captors returns the players who can capture, and can also move without.
func (d *deriver[R]) captors() (players core.PlayerSet) {
	for id, piece := range d.prog.Pieces {
		if slices.ContainsFunc(d.lines(core.PieceID(id)), d.takes) && !d.alwaysTakes(piece.Owner) {
			players = players.With(piece.Owner)
		}
	}
	return players
}

// alwaysTakes reports whether a player has no move that does not capture. What it
// captures then says little about how it stands.
func (d *deriver[R]) alwaysTakes(player core.PlayerID) bool {
	for _, piece := range d.prog.PiecesOf(player) {
		for _, line := range d.lines(piece) {
			quiet := slices.ContainsFunc(line.Legs, func(l plan.Leg) bool { return !l.Jumps() && d.shape(l.Target()).May(core.NoPiece) })
			if quiet || line.Legs == nil && !surelyCaptures(line.Line.Action) {
				return false
			}
		}
	}
	return true
}

func surelyCaptures(action core.Action) bool {
	switch a := action.(type) {
	case core.Capture:
		return len(core.Children(a.Cells)) == 0
	case core.Sequence:
		return slices.ContainsFunc(a.Steps, surelyCaptures)
	case core.Chain:
		return surelyCaptures(a.Body)
	case core.Repeat:
		return !a.Optional && surelyCaptures(a.Body)
	}
	return false
}

// prized reports whether a piece's owner is better off for having it.
func (d *deriver[R]) prized(piece core.PieceID) bool {
	return d.stakes[piece] >= 0 && !d.prog.Players[d.prog.Pieces[piece].Owner].Neutral
}

// material adds the worth of each player's pieces, if that can change.
func (d *deriver[R]) material() {
	changes := d.captors() != 0 || d.traits.Converts
	for id, piece := range d.prog.Pieces {
		if id := core.PieceID(id); changes && d.prized(id) {
			d.add(aim{piece.Owner, 100}, d.stock(id))
			d.promotion(id)
		}
	}
}

func (d *deriver[R]) stock(piece core.PieceID) func(*view[R]) int {
	worth := d.worth[piece]
	if d.prog.Start.Hands[piece] == core.Unlimited {
		return func(v *view[R]) int { return worth * v.sets[piece].Count() }
	}
	return func(v *view[R]) int { return worth * (v.sets[piece].Count() + v.machine.Hand(piece)) }
}

// promotion adds a share of what a piece would gain by changing kind, which grows
// as it nears the cells where it does.
func (d *deriver[R]) promotion(piece core.PieceID) {
	var zone core.CellSet
	gain, owner := 0, d.prog.Pieces[piece].Owner
	for _, line := range d.prog.Pieces[piece].Lines {
		core.Each(line.Action, func(step core.If) {
			core.Each(step.Then, func(change core.Change) {
				if into := change.Into[piece]; into != core.NoPiece && d.prog.Pieces[into].Owner == owner {
					gain = max(gain, d.worth[into]-d.worth[piece])
					core.Each(step.Cond, func(c core.Constant) { zone = zone.Or(c.Cells) })
				}
			})
		})
	}
	if gain == 0 || zone.Empty() {
		return
	}
	values := d.gaits[piece].back.measure(d.bits(zone)).points(func(n, far int) int { return gain/(2*(n+1)*(n+1)) + 2*(far-n) - far })
	d.add(aim{owner, 100}, func(v *view[R]) int { return sum(values, v.sets[piece]) })
}

// spoils returns Model.CaptureValues.
func (d *deriver[R]) spoils() [][]int {
	spoils, captors := make([][]int, d.prog.Seats()), d.captors()
	for player := range core.PlayerID(len(spoils)) {
		if !captors.Has(player) {
			continue
		}
		spoils[player] = slices.Clone(d.worth)
		for id, piece := range d.prog.Pieces {
			if piece.Owner == player {
				spoils[player][id] *= -1
			}
		}
	}
	return spoils
}
