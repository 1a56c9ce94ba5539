package eval

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// The terms for goals that ask for a player to have no move, or no piece.

const (
	// fewPieces is the most pieces that can be hunted down as a group, and
	// manyPieces the most that are worth counting the moves of.
	fewPieces, manyPieces = 4, 20
	// mobilityWorth is for each time that the moves grow e-fold. Where the sides are
	// unequal their goals say more, and free movement would distract from them.
	mobilityWorth, unequalMobilityWorth = 60, 15
	// roomWorth is for having the run of the whole board.
	roomWorth = 1000
	// exposureWorth is for each jump that a quarry could make now or after one move.
	exposureWorth = 25
	// levelWorth is for each unit of variance in how far a line has advanced.
	levelWorth = 100
)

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
	rivals, placement := d.serving(aim{player, -100}, all), d.traits.Placement
	points, worth := make([]int, 256), float64(mobilityWorth)
	if d.traits.Unequal {
		worth = unequalMobilityWorth
	}
	for moves := range points {
		points[moves] = -int(worth * math.Log(float64(moves+1)))
	}
	applies := func(v *view[R]) bool {
		own := v.cellsOf(pieces).Count()
		return len(rivals) == 0 || own <= min(2*v.force(rivals), manyPieces) || placement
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
	if len(quarry) == 0 || len(hunters) == 0 {
		return
	}
	owner := d.prog.Pieces[quarry[0]].Owner
	target, ok := d.enter(core.Holding{Pieces: quarry}, core.NoDir)
	if !ok || a.suits(owner) {
		return
	}
	army := quarry
	if wary {
		army = d.prog.PiecesOf(owner)
	}
	applies := func(v *view[R]) bool { return v.force(army) <= fewPieces && v.force(army) < v.force(hunters) }
	d.closeIn(a, applies, hunters, target)
	for _, piece := range hunters {
		if d.gaits[piece].oneWay {
			d.abreast(a, applies, piece)
		}
	}

	d.addIf(a, applies, d.confinement(quarry, hunters, wary))
}

// confinement measures how little room a quarry has, the last cells most, and how
// few of the hunters stand where it could jump them.
func (d *deriver[R]) confinement(quarry, hunters []core.PieceID, wary bool) func(*view[R]) int {
	gaits, points := d.gaits, make([]int, d.board.Count()+1)
	for room := range points {
		points[room] = -int(roomWorth * math.Sqrt(float64(room)/float64(len(points)-1)))
	}
	return func(v *view[R]) int {
		var yard, room, shunned set[R]
		exposure := 0
		for i := 0; wary && i < len(hunters); i++ {
			shunned = shunned.Or(gaits[hunters[i]].next(v, v.sets[hunters[i]]))
		}
		for _, piece := range quarry {
			g, cells := gaits[piece], v.sets[piece]
			near, far := g.room(v, cells, shunned)
			yard, room = yard.Or(near), room.Or(far)
			exposure += g.threats(v, cells)
		}
		if room.Empty() {
			return points[len(points)-1] // A quarry that is still in hand can go anywhere.
		}
		return (points[yard.Count()]+points[room.Count()])/2 - exposureWorth*exposure
	}
}

// abreast adds a term that rises as pieces that cannot go back keep level with each
// other: one that runs ahead leaves a gap, and is soon of no more use.
func (d *deriver[R]) abreast(a aim, applies func(*view[R]) bool, piece core.PieceID) {
	// A cell's level is the most steps that can be taken from it, where that is finite.
	back := d.gaits[piece].back
	levels, squares := make([]int, len(d.layout.Cell)), make([]int, len(d.layout.Cell))
	for level, behind := 1, d.board; ; level++ {
		later := back.beside(behind)
		if later == behind {
			break
		}
		for behind = later; !later.Empty(); later = later.Others() {
			levels[later.First()], squares[later.First()] = level, level*level
		}
	}
	d.addIf(a, applies, func(v *view[R]) int {
		n, total := max(v.sets[piece].Count(), 1), sum(levels, v.sets[piece])
		return -levelWorth * (n*sum(squares, v.sets[piece]) - total*total) / (n * n)
	})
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
