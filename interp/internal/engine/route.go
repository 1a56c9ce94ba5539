package engine

import (
	"math"

	"github.com/roka-games/roka/internal/core"
)

// Route is what tells apart two moves that reach the same position.
type Route struct {
	// Waypoints is a hash of the capturing landings and the labels.
	Waypoints uint64
	// From and To are the first cell left and the last landed on. A route that
	// begins with a placed piece has no From.
	From, To core.Cell
	// Labels is a hash of the labels alone. It is zero only if there are none.
	Labels uint32
	// Captures is the number of pieces captured, and Extra what [core.Lengthen] has added.
	Captures, Extra int32
}

// Length is what the longest capture has most of.
func (r Route) Length(prog *core.Program) int32 {
	if prog.LongestChains {
		return r.Extra
	}
	return r.Captures + r.Extra
}

// NoRoute is the route of a move that has not begun.
var NoRoute = Route{From: core.NoCell, To: core.NoCell}

// Land adds a landing.
func (r *Route) Land(from, to core.Cell, capturing bool) {
	if r.To == core.NoCell {
		r.From = from
	}
	r.To = to
	if capturing {
		r.Waypoints = core.Mix(r.Waypoints, uint64(from)<<16|uint64(to))
	}
}

// Put adds the placing of a piece.
func (r *Route) Put(on core.Cell) {
	if r.To == core.NoCell {
		r.To = on
	}
}

// Label adds a label.
func (r *Route) Label(name string) { r.LabelHashed(HashLabel(name)) }

// HashLabel returns what LabelHashed takes for a name.
func HashLabel(name string) (hash uint64) {
	for _, char := range name {
		hash = core.Mix(hash, uint64(char))
	}
	return hash
}

// LabelHashed adds a label by its hash.
func (r *Route) LabelHashed(hash uint64) {
	r.Waypoints, r.Labels = core.Mix(r.Waypoints, hash), uint32(core.Mix(uint64(r.Labels), hash))|1
}

// LabelNumber adds a label that is a number, or a cell in the core's numbering.
func (r *Route) LabelNumber(n int) { r.LabelHashed(1<<63 | uint64(uint32(n))) }

// Of returns as much of a finished route as tells apart the moves of a line, which is
// nil for a pass.
func (r Route) Of(line *core.Line) Route {
	if line != nil && line.AnyPath {
		r.Waypoints = uint64(r.Labels)
	}
	return r
}

// Hash folds the route into a hash.
func (r Route) Hash(hash uint64) uint64 {
	return core.Mix(core.Mix(hash, r.Waypoints+uint64(r.Extra)), uint64(r.Captures)<<32|uint64(uint16(r.From))<<16|uint64(uint16(r.To)))
}

// CaptureRank ranks moves where only the longest captures are legal. More is better.
type CaptureRank int64

// RankCapture returns the rank of a move that leaves some value of the player's
// TieBreakers on the board.
func RankCapture(prog *core.Program, route Route, tieBreakers int) CaptureRank {
	return CaptureRank(route.Length(prog))<<32 | CaptureRank(math.MaxInt32-tieBreakers)
}

// Signature is a hash of a move's route and the position it reaches. Two ways
// of doing a line are one move if their signatures are equal.
type Signature uint64

// Sign returns the signature of a move.
func Sign(route Route, after *core.Position) Signature {
	return Signature(route.Hash(after.Hash(core.AllFields)))
}

// Signed is a legal move with what identifies it to any machine.
type Signed struct {
	Move      Move
	Route     Route
	Signature Signature
}
