package eval

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// The terms for goals that ask for a player to have no move, or no piece.

// fewPieces is the most pieces that can be hunted down as a group.
const fewPieces = 4

// manyPieces is more than are worth counting the moves of.
const manyPieces = 20

// stuck adds terms that rise as the player that a condition names runs out of
// moves.
func (d *deriver[R]) stuck(a aim, cond core.Cond) {
	var player core.PlayerID
	core.Each(cond, func(s core.Stuck) { player = s.Player })
	pieces := d.prog.PiecesOf(player)
	if a.suits(player) {
		// Being stuck wins, so that pieces are a burden.
		for _, piece := range pieces {
			d.stake(a, core.Count{Of: core.Holding{Pieces: []core.PieceID{piece}}}, -mostUnit)
			d.add(a, func(v *view[R]) int { return -mostUnit * v.sets[piece].Count() })
		}
	}
	if d.prog.Players[player].Pass != nil && !d.traits.Placement {
		return
	}
	d.mobility(a, player)
	if royals := mentioned(cond); core.Contains[core.Attacked](cond) && len(royals) > 0 {
		d.hunt(a, royals, true)
	} else {
		d.hunt(a, pieces, false)
	}
}

// mobility adds a term that rises as a player's moves get fewer, the last ones
// most. It leaves out a player who far outnumbers the others, whose danger lies
// in spreading out and not in being crowded.
func (d *deriver[R]) mobility(a aim, player core.PlayerID) {
	pieces, all, gaits := d.prog.PiecesOf(player), d.allPieces(), d.gaits
	if !slices.ContainsFunc(pieces, func(p core.PieceID) bool { return len(gaits[p].strides)+len(gaits[p].drops) > 0 }) {
		return
	}
	rivals := d.serving(aim{player, -100}, all)
	points := make([]int, 256)
	for moves := range points {
		points[moves] = -int(float64(knob("MOB", 60)) * math.Log(float64(moves+1)))
	}
	applies := func(v *view[R]) bool {
		own := v.cellsOf(pieces).Count()
		return len(rivals) == 0 || own <= min(2*v.force(rivals), manyPieces) || d.traits.Placement
	}
	d.addIf(a, applies, func(v *view[R]) int {
		moves := 0
		for _, piece := range pieces {
			moves += gaits[piece].moves(v, v.sets[piece])
		}
		return points[min(moves, len(points)-1)]
	})
}

// hunt adds terms that rise as a few pieces lose room and their hunters close in.
// A wary quarry keeps off the cells that the hunters can reach.
func (d *deriver[R]) hunt(a aim, quarry []core.PieceID, wary bool) {
	hunters := d.serving(a, d.allPieces())
	owner := d.prog.Pieces[append(quarry, 0)[0]].Owner
	target, ok := d.enter(core.Holding{Pieces: quarry}, core.NoDir)
	if !ok || len(quarry) == 0 || len(hunters) == 0 || a.suits(owner) {
		return
	}
	army := quarry
	if wary {
		army = d.prog.PiecesOf(owner)
	}
	applies := func(v *view[R]) bool { return v.force(army) <= fewPieces && v.force(army) < v.force(hunters) }
	d.closeIn(a, applies, hunters, target)

	points, gaits := d.roomPoints(), d.gaits
	yardShare := knob("YARD", 50)
	d.addIf(a, applies, func(v *view[R]) int {
		var yard, room, shunned set[R]
		for i := 0; wary && i < len(hunters); i++ {
			shunned = shunned.Or(gaits[hunters[i]].next(v, v.sets[hunters[i]]))
		}
		for _, piece := range quarry {
			near, far := gaits[piece].room(v, v.sets[piece], shunned)
			yard, room = yard.Or(near), room.Or(far)
		}
		if room.Empty() {
			return points[len(points)/2]
		}
		return (yardShare*points[yard.Count()] + (100-yardShare)*points[room.Count()]) / 100
	})
}

// roomPoints returns the value to the hunters of each amount of room.
func (d *deriver[R]) roomPoints() []int {
	cells := d.board.Count()
	points := make([]int, cells+1)
	for room := range points {
		points[room] = -int(float64(knob("ROOM", 1000)) * math.Sqrt(float64(room)/float64(cells)))
	}
	return points
}

// room returns the cells that the pieces on some cells could reach if the others
// stood still: the yard by plain steps and slides, and the room by any moves.
func (g *gait[R]) room(v *view[R], from, shunned set[R]) (yard, room set[R]) {
	yard = g.creep(v, from, shunned)
	if len(g.creeps) == 1 && !g.roams {
		return yard, yard
	}
	for room, from = yard, yard; ; room = room.Or(from) {
		if from = g.next(v, from).Except(room.Or(shunned)); from.Empty() {
			return yard, room
		}
		from = g.creep(v, from, room.Or(shunned))
	}
}

func (g *gait[R]) creep(v *view[R], from, shunned set[R]) set[R] {
	for i := range g.creeps {
		h := &g.creeps[i].hops[0]
		from = from.Or(h.links.flood(from, v.sets[h.to].Except(shunned)))
	}
	return from
}
