package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// wayKind says what found a move.
type wayKind uint8

const (
	shifting wayKind = iota
	lookingUp
	sliding
	counting
	dropping
	// The rest have no lanes.
	searching
	passing
)

// passWay is the way of the pass.
const passWay = 0

// way says how to play the moves of one lane, or of one searched line.
type way[R rest] struct {
	kind wayKind
	// A move is just its leg, and nothing looks back on it, unless it lands on a
	// cell of busy. A bare way has no such cell.
	busy set[R]
	bare bool
	// stirs is the landings after which other pieces may be affected.
	stirs set[R]
	// captures says that the leg may capture: on the landing cell, and on the
	// cell preyOffset before it.
	captures   bool
	preyOffset int
	piece      pieceRegisters
	heading    core.Dir
	line       *line[R]
	// tail is nil if there is none, or if it is the line's fork.
	tail effect[R]

	offset int              // shifting
	back   *rays[R]         // sliding
	slide  *countedSlide[R] // counting
	put    *core.Put        // dropping
}

func newMove(way int32, from, to, nth int) engine.Move {
	return engine.Move{Generator: uint32(way), From: core.Cell(from), To: core.Cell(to), Nth: uint32(nth)}
}

// play makes a legal move.
func (g *game[R]) play(move engine.Move) {
	g.mover = g.turn
	if w := &g.ways[move.Generator]; w.kind < searching && !w.busy.Has(int(move.To)) {
		g.route.Captures, g.again = 0, false
		g.displace(w, int(move.From), int(move.To))
		g.endTurn(w.line.piece)
		return
	}
	g.attempt(move)
	g.forgetMove()
}

// displace moves the pieces that a leg moves.
func (g *game[R]) displace(w *way[R], from, to int) {
	landing := one[R](to)
	if w.kind == dropping {
		if w.put.FromHand {
			g.spend(w.put.Piece)
		}
		g.toggle(w.piece, landing)
		return
	}
	if w.captures {
		g.capture(landing.Or(one[R](to - w.preyOffset)))
	}
	g.toggle(w.piece, landing.Or(one[R](from)))
}

// begin starts a line on a cell, or on none.
func (g *game[R]) begin(bit int) {
	g.walk = walk{}
	g.here, g.cursor, g.origin, g.heading = bit, bit, bit, core.NoDir
	g.route.From, g.route.To = core.NoCell, core.NoCell
	if g.visited != absent {
		g.regs[g.visited] = set[R]{}
		if bit != absent {
			g.regs[g.visited] = one[R](bit)
		}
	}
}

// forgetMove empties the sets that belong to the move being made.
func (g *game[R]) forgetMove() {
	if g.upkeep {
		clear(g.regs[g.scratch:g.live])
	}
}

// playLeg makes the first leg of a direct line, as the start of a move.
func (g *game[R]) playLeg(w *way[R], from, to int) {
	g.begin(from)
	g.displace(w, from, to)
	if w.kind == dropping {
		g.here, g.cursor = to, to
		g.route.Put(g.layout.Cell[to])
	} else {
		g.landed(from, to)
	}
	g.heading = w.heading
}

// attempt makes a candidate move for game.mover, bans aside. It fails, and the
// caller must restore the position, if the move's tail has too few ways.
func (g *game[R]) attempt(move engine.Move) bool {
	w := &g.ways[move.Generator]
	g.effort = 0
	switch w.kind {
	case passing:
		g.begin(absent)
		g.endTurn(core.NoPiece)
		return true
	case searching:
		g.replay(w.line, int(move.From), int(move.Nth))
	default:
		g.playLeg(w, int(move.From), int(move.To))
		if w.tail != nil {
			w.tail(g)
		} else if w.line.fork != nil && !g.seek(w.line.fork.run, int(move.Nth)) {
			return false
		}
	}
	g.captureTaken()
	g.endTurn(w.line.piece)
	return true
}

// seek runs a search as far as the way after n others, and stays there.
func (g *game[R]) seek(search step[R], n int) bool {
	depth := len(g.trail.frames)
	g.skip, g.effort, g.depth = n, 0, 0
	found := search(g)
	g.drop(&g.trail, depth)
	return found
}

func (g *game[R]) captureTaken() {
	if g.taken != absent {
		g.capture(g.regs[g.taken])
		g.regs[g.taken] = set[R]{}
	}
}

// endTurn does what follows every move.
func (g *game[R]) endTurn(moved core.PieceID) {
	if g.upkeep {
		for _, marker := range g.fleeting {
			g.regs[marker.marks] = g.regs[marker.fresh]
		}
		for id := range g.prog.Clocks {
			clock, value := &g.prog.Clocks[id], &g.nums[g.clocks+id]
			*value = min(*value+1, core.MaxNumber)
			if clock.Captures && g.route.Captures > 0 || slices.Contains(clock.Pieces, moved) {
				*value = 0
			}
		}
		if g.prog.Order != nil && !g.again {
			g.last, g.turn = g.mover, g.nextStage()
			return
		}
	}
	g.last, g.turn = g.mover, g.nextTurn()
}

// nextTurn returns who moves after the move being made.
func (g *game[R]) nextTurn() core.PlayerID {
	if g.again {
		return g.mover
	}
	return g.next[g.mover]
}

// banned reports whether the move just made is outlawed.
func (g *game[R]) banned() bool {
	for _, ban := range g.sides[g.mover].bans {
		if ban(g) {
			return true
		}
	}
	return false
}
