package goals

import (
	"reflect"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/model"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// repetitions is the occurrence of a position that ends a game.
const repetitions = 3

var keywords = []string{
	"absolute-config", "relative-config", "pieces-remaining", "total-piece-count",
	"captured", "checkmated", "stalemated", "repetition", "and", "or", "not",
}

var never = condition{when: core.Truth(false)}

// goal translates a goal as it applies to one player.
func (t *translator) goal(node *sexp.Node, player core.PlayerID) condition {
	switch keyword := node.Word(); keyword {
	case "and", "or":
		return t.connective(node, player)
	case "not":
		return t.negation(node, player)
	case "absolute-config":
		return condition{t.absolute(node, player, nil), onBoard, "position"}
	case "relative-config":
		return condition{t.relative(node, player), onBoard, "pattern"}
	case "pieces-remaining", "total-piece-count":
		return condition{t.remaining(node, player), onBoard, "count"}
	case "captured":
		return condition{t.captured(node, player), onBoard, "capture"}
	case "checkmated":
		return condition{t.checkmated(node, player), checkmate, "checkmate"}
	case "stalemated", "repetition":
		if len(node.Args()) > 0 {
			t.Errorf(node, "`%s` takes nothing after it", keyword)
		}
		if keyword == "stalemated" {
			if t.keyword == "count-condition" && t.game.Options.PassTurn.IsOn() && t.game.HasChance() {
				t.Errorf(node, "`stalemated` in a `count-condition` is not supported with both `pass turn` and a random player")
			}
			return t.stalemated(player)
		}
		return condition{t.repeatedBy(player), repetition, "repetition"}
	case "":
		t.Errorf(node, "`%s` is not a goal", node)
	default:
		t.Errorf(node, "`%s` is neither a macro nor a goal", keyword).Suggest(keyword, keywords)
	}
	return never
}

// connective translates `and` and `or`. The whole waits for the latest of its parts.
func (t *translator) connective(node *sexp.Node, player core.PlayerID) condition {
	if len(node.Args()) == 0 {
		t.Errorf(node, "`%s` needs at least one goal", node.Word())
		return never
	}
	var combined condition
	var overlap overlaps
	if node.Head() == "or" && t.game.Legacy {
		overlap = overlapsOf(node.Args())
	}
	var conds []core.Cond
	for _, arg := range node.Args() {
		part := condition{reason: "position"}
		if arg.Head() == "absolute-config" {
			part.when = t.absolute(arg, player, overlap)
		} else {
			part = t.goal(arg, player)
		}
		if combined.reason == "" || part.phase > combined.phase {
			combined.phase, combined.reason = part.phase, part.reason
		}
		conds = append(conds, part.when)
	}
	if node.Head() == "and" {
		combined.when = balanced(conds, core.AllOf)
	} else {
		combined.when = balanced(mergeRows(conds), core.AnyOf)
	}
	return combined
}

// balanced joins one or more conditions in a shallow tree, however many they are.
func balanced(conds []core.Cond, join func(a, b core.Cond) core.Cond) core.Cond {
	if len(conds) == 1 {
		return conds[0]
	}
	half := len(conds) / 2
	return join(balanced(conds[:half], join), balanced(conds[half:], join))
}

func (t *translator) negation(node *sexp.Node, player core.PlayerID) condition {
	if len(node.Args()) != 1 {
		t.Errorf(node, "`not` needs one goal")
		return never
	}
	goal := t.goal(node.Args()[0], player)
	if goal.phase != onBoard {
		t.Errorf(node, "`not` is not supported with %s", goal.reason)
	}
	goal.when = core.Negate(goal.when)
	return goal
}

// remaining translates `(pieces-remaining n T)` and `(total-piece-count n T)`.
func (t *translator) remaining(node *sexp.Node, player core.PlayerID) core.Cond {
	args := node.Args()
	count, ok := 0, false
	if len(args) > 0 {
		count, ok = args[0].Int()
	}
	if !ok || count < 0 || count > core.MaxNumber {
		t.Errorf(node, "`%s` needs a number of pieces, and then any type of piece", node.Word())
		return core.Truth(false)
	}
	isOwn := node.Head() == "pieces-remaining"
	pieces := t.pieces(args[1:], func(owner core.PlayerID) bool { return owner == player || !isOwn })
	placed := exactly(core.Count{Of: core.HoldingAny(pieces)}, count)
	inReserve := t.holdsAtStart(placed) && slices.ContainsFunc(pieces, func(p core.PieceID) bool { return t.prog.Start.Hands[p] > 0 })
	if t.game.Options.IncludeOffPieces.IsOn() && (isOwn || t.game.Legacy) || inReserve && t.game.Legacy {
		return exactly(withReserves(pieces), count)
	}
	if inReserve && isOwn {
		t.Warnf(node, "`pieces-remaining` holds at the start, because it does not count the pieces that are off the board").
			Hintf(`to count them, add (option "include off-pieces" true)`)
	}
	return placed
}

func exactly(number core.Number, n int) core.Cond {
	if count, ok := number.(core.Count); ok && n == 0 {
		// This is the form in which the kernels and the computer player know it.
		return core.Negate(core.Exists(count.Of))
	}
	return core.Compare{A: number, B: core.Literal(n), Relation: core.Equal}
}

// pieceCount counts some pieces for a count-condition.
func (t *translator) pieceCount(pieces []core.PieceID) core.Number {
	if t.game.Legacy && t.game.Options.IncludeOffPieces.IsOn() {
		return withReserves(pieces)
	}
	return core.Count{Of: core.HoldingAny(pieces)}
}

func withReserves(pieces []core.PieceID) core.Number {
	return core.Sum{A: core.Count{Of: core.HoldingAny(pieces)}, B: core.HandCount{Pieces: pieces}}
}

// pieces returns the pieces of some types, or of all if none is named, that
// belong to some owners. They are in rising order.
func (t *translator) pieces(types []*sexp.Node, owns func(core.PlayerID) bool) []core.PieceID {
	named := map[model.KindID]bool{}
	for _, node := range types {
		if kind, ok := t.game.KindAt(node, t.Reporter); ok {
			named[kind] = true
		}
	}
	return t.game.PiecesWhere(func(p core.PieceID) bool {
		return owns(t.game.OwnerOf(p)) && (len(types) == 0 || named[t.game.KindOf(p)])
	})
}

// namedPieces returns a player's pieces of the types that follow a keyword.
func (t *translator) namedPieces(node *sexp.Node, player core.PlayerID) []core.PieceID {
	if len(node.Args()) == 0 {
		t.Errorf(node, "`%s` needs a type of piece", node.Word()).Hintf("write it like (%s %s)", node.Word(), t.game.Kinds[0].Name)
		return nil
	}
	return t.pieces(node.Args(), func(owner core.PlayerID) bool { return owner == player })
}

// captured counts the captures of some pieces. The first ends the player's game,
// so that "has been taken" is "was just taken".
func (t *translator) captured(node *sexp.Node, player core.PlayerID) core.Cond {
	victims := t.namedPieces(node, player)
	if victims == nil {
		return core.Truth(false)
	}
	prog := t.prog
	id := slices.IndexFunc(prog.Counters, func(c core.Counter) bool { return slices.Equal(c.Victims, victims) })
	if id < 0 {
		name := "captured " + prog.Players[player].Name
		for _, piece := range victims {
			name += " " + prog.Pieces[piece].Name
		}
		id, prog.Counters = len(prog.Counters), append(prog.Counters, core.Counter{Name: name, Victims: victims})
		prog.Start.Counters = append(prog.Start.Counters, []int{0})
	}
	return core.Compare{A: core.CounterValue{Counter: core.CounterID(id)}, B: core.Literal(0), Relation: core.Greater}
}

// checkmated also outlaws the moves that leave one of the pieces attacked.
func (t *translator) checkmated(node *sexp.Node, player core.PlayerID) core.Cond {
	royal := t.namedPieces(node, player)
	if royal == nil {
		return core.Truth(false)
	}
	if !t.game.Players[player].IsSeat() {
		t.Errorf(node, "`checkmated` is not supported for `%s`, who never chooses a move", t.game.Players[player].Name)
	}
	check := core.NonEmpty{Of: core.Intersect(core.HoldingAny(royal), core.Attacked{As: royal[0]})}
	owner := &t.prog.Players[player]
	if !slices.ContainsFunc(owner.Bans, func(ban core.Ban) bool { return reflect.DeepEqual(ban.When, check) }) {
		owner.Bans = append(owner.Bans, core.Ban{Source: node.Source(), Reason: "check", When: check})
	}
	return core.AllOf(core.AllOf(core.Stuck{Player: player}, t.atTurnOf(player, false)), check)
}

// stalemated is stuck, at the player's own turn.
func (t *translator) stalemated(player core.PlayerID) condition {
	goal := t.stuck(player)
	goal.when = core.AllOf(goal.when, t.atTurnOf(player, false))
	return goal
}

// stuck never holds where a player may pass, except that a count is due
// when nobody can do anything else.
func (t *translator) stuck(player core.PlayerID) condition {
	goal := condition{core.Truth(false), stalemate, "stalemate"}
	switch {
	case !t.game.Options.PassTurn.IsOn():
		for _, seat := range t.responsibleSeats(player) {
			goal.when = core.AnyOf(goal.when, core.Stuck{Player: seat})
		}
	case t.keyword == "count-condition":
		goal.when = core.EveryoneStuck{}
	}
	return goal
}

// repeatedBy holds when a player's move has repeated a position.
func (t *translator) repeatedBy(player core.PlayerID) core.Cond {
	if t.isPuzzle() {
		return core.Truth(false)
	}
	var moved core.Cond = core.Truth(false)
	for _, seat := range t.responsibleSeats(player) {
		moved = core.AnyOf(moved, core.JustMoved{Player: seat})
	}
	return core.AllOf(core.Repeated{Times: repetitions}, core.AllOf(moved, t.atTurnOf(player, true)))
}
