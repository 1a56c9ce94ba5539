package eval

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

const (
	// baseValue is the value of a player's weakest piece.
	baseValue = 100
	// maxWorth keeps a piece that can go anywhere from outweighing all else.
	maxValue = 12 * baseValue
	// coveredShare divides the value of a piece that lies beneath another.
	coveredShare = 2
	// density is the share of the cells that are taken to be occupied when a
	// piece's moves are counted.
	density = 0.3
)

// valuePieces sets the material value of each piece by its mobility, compared with that of its
// owner's weakest.
func (d *deriver[R]) valuePieces() {
	mobilities := xslices.Map(d.allPieces(), d.meanMobility)
	d.values = make([]int, len(mobilities))
	for id, piece := range d.prog.Pieces {
		weakest := mobilities[id]
		for _, other := range d.prog.PiecesOf(piece.Owner) {
			if mobilities[other] > 0 {
				weakest = min(weakest, mobilities[other])
			}
		}
		d.values[id] = baseValue
		if weakest > 0 {
			d.values[id] = min(int(baseValue*math.Pow(mobilities[id]/weakest, 0.8)), maxValue)
		}
	}
}

// meanMobility returns the mean number of moves of a piece on a random board.
func (d *deriver[R]) meanMobility(piece core.PieceID) (moves float64) {
	for _, line := range d.lines(piece) {
		sources := d.bits(d.sources(line))
		for _, leg := range d.legs(line) {
			if leg.Anywhere == nil {
				moves += d.expectedPaths(sources, leg.Hops, 1)
			}
		}
	}
	return moves / float64(max(d.board.Count(), 1))
}

// expectedPaths returns how many paths there are, on average, to make some hops from
// cells that are each reached with a given chance.
func (d *deriver[R]) expectedPaths(from set[R], hops []plan.Hop, chance float64) (paths float64) {
	const negligible = 0.02
	if len(hops) == 0 || from.Empty() {
		return chance * float64(from.Count())
	}
	bound, along := d.contentBound(hops[0].To), d.links(hops[0].Dir)
	open, area := d.acceptChance(bound), d.bits(bound.Anywhere())
	if !hops[0].Loop {
		return d.expectedPaths(along.Beside(from).And(area), hops[1:], chance*open)
	}
	for ; chance > negligible && !from.Empty(); chance *= min(open, 1-density) {
		paths += d.expectedPaths(from, hops[1:], chance)
		from = along.Beside(from).And(area)
	}
	return paths
}

// acceptChance returns the chance that a cell holds what a bound accepts.
func (d *deriver[R]) acceptChance(bound plan.ContentBound) (chance float64) {
	if bound.May(core.NoPiece) {
		chance = 1 - density
	}
	for id := range d.prog.Pieces {
		if bound.May(core.PieceID(id)) {
			chance += density / float64(len(d.prog.Pieces))
		}
	}
	return chance
}

// mayCapture reports whether a line can capture.
func (d *deriver[R]) mayCapture(line *plan.Line) bool {
	effects := core.EffectsOf(line.Line.Action)
	if effects.Has(core.Captures) || line.Legs == nil {
		return effects.Has(core.Captures) || d.mayDisplace(line.Line.Action)
	}
	return slices.ContainsFunc(line.Legs, func(l plan.Leg) bool { return l.Put == nil && d.contentBound(l.Target()).Occupied() })
}

// mayDisplace reports whether an action may land on a piece. A landing cannot if the cursor
// has just gone to an empty cell.
func (d *deriver[R]) mayDisplace(action core.Action) bool {
	unsafe := 0
	core.Each(action, func(a core.Action) {
		if core.OwnEffects(a).Has(core.Displaces) {
			unsafe++
		}
		seq, _ := a.(core.Sequence)
		onEmpty := false
		for _, step := range seq.Steps {
			if onEmpty && core.Is[core.Land](step) {
				unsafe--
			} else if move, ok := step.(core.Go); core.EffectsOf(step).Has(core.WritesCursor) {
				onEmpty = ok && !d.contentBound(move.To).Occupied()
			}
		}
	})
	return unsafe > 0
}

// captors returns the players who can capture, and can also move without.
func (d *deriver[R]) captors() (players core.PlayerSet) {
	for id, piece := range d.prog.Pieces {
		if slices.ContainsFunc(d.lines(core.PieceID(id)), d.mayCapture) && !d.alwaysCaptures(piece.Owner) {
			players = players.With(piece.Owner)
		}
	}
	return players
}

// alwaysCaptures reports whether a player has no move that does not capture. What it
// captures then says little about how it stands.
func (d *deriver[R]) alwaysCaptures(player core.PlayerID) bool {
	for _, piece := range d.prog.PiecesOf(player) {
		for _, line := range d.lines(piece) {
			quiet := slices.ContainsFunc(line.Legs, func(l plan.Leg) bool { return !l.Jumps() && d.contentBound(l.Target()).May(core.NoPiece) })
			if quiet || line.Legs == nil && !surelyCaptures(line.Line.Action) {
				return false
			}
		}
	}
	return true
}

// surelyCaptures reports whether every way of doing an action captures on a cell that
// the move has picked out.
func surelyCaptures(action core.Action) bool {
	switch a := action.(type) {
	case core.Capture:
		return core.OwnEffects(a.Cells).Has(core.ReadsMover | core.ReadsSlots)
	case core.Sequence:
		return slices.ContainsFunc(a.Steps, surelyCaptures)
	case core.Chain:
		return surelyCaptures(a.Body)
	case core.Repeat:
		return !a.Optional && surelyCaptures(a.Body)
	default:
		return false
	}
}

// isAsset reports whether a piece's owner is better off for having it.
func (d *deriver[R]) isAsset(piece core.PieceID) bool {
	return d.goalValues[piece] >= 0 && !d.racers[piece] && !d.prog.Players[d.prog.Pieces[piece].Owner].Neutral
}

// material adds the value of each player's pieces, if that can change.
func (d *deriver[R]) material() {
	captures := d.captors() != 0
	for id, piece := range d.prog.Pieces {
		// A shaped piece counts once for each of its cells, so placing it would seem a gain.
		changes := captures || d.traits.Converts && !piece.Shaped
		if id := core.PieceID(id); changes && d.isAsset(id) {
			d.add(weight{piece.Owner, 100}, d.materialOf(id))
			d.promotion(id)
		}
	}
}

// materialOf measures the material in one kind of piece.
func (d *deriver[R]) materialOf(piece core.PieceID) feature[R] {
	value := d.values[piece]
	inHand := value
	if d.prog.Start.Hands[piece] == core.Unlimited {
		inHand = 0
	}
	return func(pos *position[R]) int {
		return value*pos.sets[piece].Count() + value*len(pos.covered[piece])/coveredShare + inHand*pos.machine.Hand(piece)
	}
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
					gain = max(gain, d.values[into]-d.values[piece])
					core.Each(step.Cond, func(c core.Constant) { zone = zone.Or(c.Cells) })
				}
			})
		})
	}
	if gain == 0 || zone.Empty() {
		return
	}
	table := d.moveModels[piece].back.distancesFrom(d.bits(zone)).pieceSquareTable(func(n, far int) int { return gain/(2*(n+1)*(n+1)) + 2*(far-n) - far })
	d.add(weight{owner, 100}, func(pos *position[R]) int { return sum(table, pos.sets[piece]) })
}

// captureValues returns Model.CaptureValues.
func (d *deriver[R]) captureValues() [][]int {
	values, captors := make([][]int, d.prog.Seats()), d.captors()
	for player := range core.PlayerID(len(values)) {
		if !captors.Has(player) {
			continue
		}
		values[player] = slices.Clone(d.values)
		for id, piece := range d.prog.Pieces {
			if piece.Owner == player {
				values[player][id] *= -1
			}
		}
	}
	return values
}
