package model

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// maxTurns bounds the turn order. Games that set up their pieces a turn at a
// time need some dozens.
const maxTurns = 1000

// players reads the players and the turn order, which decides their numbers.
func (r *reader) players() {
	g, form := r.game, r.single["players"]
	for _, node := range r.names(form.Args(), "a player") {
		if _, twice := g.Player(node.Text); twice {
			r.Errorf(node, "the player `%s` is named twice", node.Text)
			continue
		}
		if len(g.Players) == core.MaxPlayers {
			r.Errorf(node, "there are too many players: the limit is %d", core.MaxPlayers)
			return
		}
		g.Players = append(g.Players, Player{Node: node, Name: node.Text, Declared: len(g.Players), Neutral: true})
	}
	if len(form.Args()) == 0 {
		r.Errorf(form, "`players` needs at least one name")
		return
	}
	r.turnOrder()
	if r.Failed() {
		return
	}
	for _, turn := range g.Turns {
		player := &g.Players[turn.Player]
		player.Neutral, player.Random = false, strings.HasPrefix(player.Name, "?")
	}
	if len(g.Seats()) == 0 {
		r.Errorf(r.single["turn-order"], "only random players have a turn, so there is nobody to play").
			Hintf("a player whose name starts with `?` moves at random")
		return
	}
	r.assignSeats()
	r.assignTurns()
}

func (r *reader) turnOrder() {
	g, form := r.game, r.single["turn-order"]
	var repeat *sexp.Node
	for _, node := range form.Args() {
		switch {
		case !node.Is("repeat"):
			g.Turns = append(g.Turns, r.turn(node))
		case repeat != nil:
			r.Errorf(node, "a turn order has only one `repeat`")
		default:
			repeat, g.RepeatAt = node, len(g.Turns)
		}
	}
	switch {
	case len(g.Turns) == 0:
		r.Errorf(form, "`turn-order` needs at least one turn")
	case len(g.Turns) > maxTurns:
		r.Errorf(form, "the turn order is too long: the limit is %d turns", maxTurns)
	case g.RepeatAt == len(g.Turns):
		r.Errorf(repeat, "the turns to repeat should follow `repeat`")
	}
}

// turn reads `A`, `(A kind)`, `(A N)` or `(A N kind)`.
func (r *reader) turn(node *sexp.Node) Turn {
	turn, words := Turn{Node: node}, node.Items
	if node.Kind != sexp.List {
		words = []*sexp.Node{node}
	}
	if len(words) == 0 || len(words) > 3 {
		r.Errorf(node, "`%s` is not a turn", node).Hintf("a turn is a player, then any player whose pieces it moves, then any move type")
		return turn
	}
	turn.Player, _ = r.game.PlayerAt(words[0], r.Reporter)
	turn.Owner, words = turn.Player, words[1:]
	if len(words) > 0 {
		if _, isPlayer := r.game.Player(words[0].Text); isPlayer || len(words) == 2 {
			turn.Owner, _ = r.game.PlayerAt(words[0], r.Reporter)
			words = words[1:]
		}
	}
	if len(words) > 0 && isName(words[0], "a move type", r.Reporter) {
		turn.MoveType = words[0].Text
	}
	return turn
}

// assignSeats renumbers the players, who are so far in declared order. Those
// who choose go round in the order of their first turns, from the one declared first.
func (r *reader) assignSeats() {
	g := r.game
	var order []core.PlayerID
	for _, turn := range g.Turns {
		if g.Players[turn.Player].IsSeat() && !slices.Contains(order, turn.Player) {
			order = append(order, turn.Player)
		}
	}
	first := slices.Index(order, slices.Min(order))
	order = slices.Concat(order[first:], order[:first])
	for id, player := range g.Players {
		if !player.IsSeat() {
			order = append(order, core.PlayerID(id))
		}
	}

	declared := slices.Clone(g.Players)
	for id, old := range order {
		g.Players[id] = declared[old]
	}
	renumber := func(old core.PlayerID) core.PlayerID { return core.PlayerID(slices.Index(order, old)) }
	for i, turn := range g.Turns {
		g.Turns[i].Player, g.Turns[i].Owner = renumber(turn.Player), renumber(turn.Owner)
	}
}

// assignTurns gives each turn to its own player if that has a seat, and otherwise to the next
// who has. If none is to come, it goes to the last.
func (r *reader) assignTurns() {
	g := r.game
	last := core.NoPlayer
	for i := range g.Turns {
		coming := slices.Concat(g.Turns[i:], g.Turns[g.RepeatAt:])
		if next := slices.IndexFunc(coming, func(turn Turn) bool { return !g.IsRandom(turn) }); next >= 0 {
			last = coming[next].Player
		}
		g.Turns[i].Seat = last
	}
}
