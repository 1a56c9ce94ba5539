package eval

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// The terms for goals that ask for a player to have no move, or no piece.

const (
	// maxHunted is the most pieces that can be hunted down as a group, and
	// maxMobile the most whose mobility is worth counting.
	maxHunted, maxMobile = 4, 20
	// mobilityPoints is for each time that the moves grow e-fold. Where the sides are
	// unequal their goals say more, and free movement would distract from them.
	mobilityPoints, unequalMobilityPoints = 60, 15
	// reachPoints is for being able to reach the whole board.
	reachPoints = 1000
	// exposurePoints is for each jump that a hunted piece could make now or after one move.
	exposurePoints = 25
	// phalanxPoints is for each unit of variance in how far some pieces have advanced.
	phalanxPoints = 100
)

// stuck adds terms that rise as the player that a condition names runs out of
// moves.
func (d *deriver[R]) stuck(w weight, cond core.Cond) {
	var player core.PlayerID
	core.Each(cond, func(s core.Stuck) { player = s.Player })
	pieces := d.prog.PiecesOf(player)
	if w.favours(player) {
		// Being stuck wins, so that pieces are a burden.
		for _, piece := range pieces {
			d.creditPieces(w, core.Count{Of: core.Holding{Pieces: []core.PieceID{piece}}}, -maxUnitPoints)
			d.add(w, func(pos *position[R]) int { return -maxUnitPoints * pos.sets[piece].Count() })
		}
	}
	if d.prog.Players[player].Pass != nil && !d.traits.Placement {
		return
	}
	d.mobility(w, player)
	if royals := piecesIn(cond); core.Contains[core.Attacked](cond) && len(royals) > 0 {
		d.mopUp(w, royals, true)
	} else {
		d.mopUp(w, pieces, false)
	}
}

// mobility adds a term that rises as a player's moves get fewer, the last ones
// most. It leaves out a player who far outnumbers the others, whose danger lies
// in spreading out and not in being crowded.
func (d *deriver[R]) mobility(w weight, player core.PlayerID) {
	pieces, all, moveModels := d.prog.PiecesOf(player), d.allPieces(), d.moveModels
	if !slices.ContainsFunc(pieces, func(p core.PieceID) bool { return len(moveModels[p].patterns)+len(moveModels[p].drops) > 0 }) {
		return
	}
	opponents, placement := d.favoured(weight{player, -100}, all), d.traits.Placement
	points, scale := make([]int, 256), float64(mobilityPoints)
	if d.traits.Unequal {
		scale = unequalMobilityPoints
	}
	for moves := range points {
		points[moves] = -int(scale * math.Log(float64(moves+1)))
	}
	applies := func(pos *position[R]) bool {
		own := pos.cellsOf(pieces).Count()
		return len(opponents) == 0 || own <= min(2*pos.material(opponents), maxMobile) || placement
	}
	d.addIf(w, applies, func(pos *position[R]) int {
		moves := 0
		for _, piece := range pieces {
			moves += moveModels[piece].mobility(pos, pos.sets[piece])
		}
		return points[min(moves, len(points)-1)]
	})
}

// mopUp adds the terms of a mop-up evaluation, which rise as a few pieces are confined
// and their hunters close in. Royal pieces keep off the cells that the hunters attack.
func (d *deriver[R]) mopUp(w weight, hunted []core.PieceID, royal bool) {
	hunters := d.favoured(w, d.allPieces())
	if len(hunted) == 0 || len(hunters) == 0 {
		return
	}
	owner := d.prog.Pieces[hunted[0]].Owner
	target, ok := d.compile(core.Holding{Pieces: hunted}, core.NoDir)
	if !ok || w.favours(owner) {
		return
	}
	defenders := hunted
	if royal {
		defenders = d.prog.PiecesOf(owner)
	}
	applies := func(pos *position[R]) bool {
		return pos.material(defenders) <= maxHunted && pos.material(defenders) < pos.material(hunters)
	}
	// Hunters who close in on pieces that can capture them only offer themselves.
	if royal || !d.captors().Has(owner) {
		d.tropism(w, applies, hunters, target)
	}
	for _, piece := range hunters {
		if d.moveModels[piece].oneWay {
			d.phalanx(w, applies, piece)
		}
	}

	d.addIf(w, applies, d.confinement(hunted, hunters, royal))
}

// confinement measures how few cells some pieces can reach, the last cells most, and
// how few of the hunters stand where they could jump them.
func (d *deriver[R]) confinement(hunted, hunters []core.PieceID, royal bool) feature[R] {
	moveModels, points := d.moveModels, make([]int, d.board.Count()+1)
	for n := range points {
		points[n] = -int(reachPoints * math.Sqrt(float64(n)/float64(len(points)-1)))
	}
	return func(pos *position[R]) int {
		var bySteps, byAny, attacked set[R]
		exposure := 0
		for i := 0; royal && i < len(hunters); i++ {
			attacked = attacked.Or(moveModels[hunters[i]].destinations(pos, pos.sets[hunters[i]]))
		}
		for _, piece := range hunted {
			model, cells := moveModels[piece], pos.sets[piece]
			near, far := model.reach(pos, cells, attacked)
			bySteps, byAny = bySteps.Or(near), byAny.Or(far)
			exposure += model.threats(pos, cells)
		}
		if byAny.Empty() {
			return points[len(points)-1] // A piece that is still in hand can go anywhere.
		}
		return (points[bySteps.Count()]+points[byAny.Count()])/2 - exposurePoints*exposure
	}
}

// phalanx adds a term that rises as pieces that cannot go back keep level with each
// other: one that runs ahead leaves a gap, and is soon of no more use.
func (d *deriver[R]) phalanx(w weight, applies precondition[R], piece core.PieceID) {
	levels, _ := d.stepsLeft(piece)
	squares := xslices.Map(levels, func(level int) int { return level * level })
	d.addIf(w, applies, func(pos *position[R]) int {
		n, total := max(pos.sets[piece].Count(), 1), sum(levels, pos.sets[piece])
		return -phalanxPoints * (n*sum(squares, pos.sets[piece]) - total*total) / (n * n)
	})
}
