package kernel

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// arrive finds the moves and the result of the position after a move. Most
// moves can end the game in few ways, and only those are looked for.
func (g *game[R]) arrive() {
	g.tallied, g.canPass = false, false
	if g.alarmed() || g.mayHaveToPass() {
		g.judge()
	}
}

// mayHaveToPass reports whether the player to move is stuck or may pass anyway.
func (g *game[R]) mayHaveToPass() bool { return g.stuck() || g.sides[g.turn].passesFreely }

func (g *game[R]) alarmed() bool {
	a := &g.sides[g.last].alarm
	return !a.tripwire.in(g.regs).Empty() || a.reserve.in(g.regs).Empty() || a.others != nil && g.otherAlarms(a) ||
		g.watchesRepeats && g.history.hasOccurred(g.fewestRepeats)
}

func (g *game[R]) otherAlarms(a *alarm[R]) bool {
	g.effort = 0
	return a.others(g) || g.err != nil
}

// judge tests every goal in order.
func (g *game[R]) judge() {
	goals := g.sides[g.last].goals
	for i := range goals {
		goal := &goals[i]
		if g.rule, g.effort = goal.Source, 0; g.out.Has(goal.player) || !goal.holds(g) {
			continue
		}
		if g.result = goal.result; g.out != 0 {
			g.result = engine.Decide(g.prog, goal.player, goal.Goal, g.out)
		}
		if !g.result.Over {
			g.dropOut(goal.player)
			g.judge()
		}
		return
	}
	if g.offerPass(); g.stuck() && !g.canPass {
		g.result = engine.Deadlock(g.out)
	}
}

func (g *game[R]) offerPass() {
	pass := g.sides[g.turn].pass
	g.canPass = pass != nil && pass(g)
}

func (g *game[R]) dropOut(player core.PlayerID) {
	g.out = g.out.With(player)
	g.seat()
	if g.turn == player && g.prog.Order != nil {
		g.turn = g.nextStage()
	} else if g.turn == player {
		g.turn = g.next[player]
	}
	g.tallied = false
	if g.watchesRepeats || !g.sampling {
		g.history.cut(len(g.history.hashes) - 1)
		g.history.push(g.hashPosition())
	}
}

// seat works out who follows whom.
func (g *game[R]) seat() {
	for player := range g.sides {
		g.next[player] = g.prog.After(core.PlayerID(player), g.out)
	}
	g.seated = g.out
}

// stuck reports whether the player to move has no move but a pass.
func (g *game[R]) stuck() bool {
	if !g.tallied {
		g.findMoves(g.turn)
		g.tallied = true
	}
	return g.total == 0
}

func (g *game[R]) everyoneStuck() bool {
	if !g.stuck() {
		return false
	}
	defer g.findMoves(g.turn)
	for player := g.next[g.turn]; player != g.turn; player = g.next[player] {
		if g.findMoves(player); g.total > 0 {
			return false
		}
	}
	return true
}

// refresh finds the moves again of an unfinished position that was returned to.
func (g *game[R]) refresh() {
	if !g.tallied {
		g.stuck()
		g.offerPass()
	}
}
