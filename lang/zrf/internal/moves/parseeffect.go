package moves

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// effect parses an instruction that will change a piece when the move is made.
// Until then, the piece's cell waits in a slot for that effect.
func (p parser) effect(n *sexp.Node) instruction {
	word, args, at := n.Word(), n.Args(), placeOf(n)
	var pending slotKey
	deferAt := func(where location) primitive { return primitive{at, include(at, p.slotFor(pending), where.cells())} }
	usage, named := "("+word+" [WHERE])", 0
	switch word {
	case "capture":
		pending.kind = captured
		if len(args) == 0 {
			p.capturesAtCursor = true
			return capture{deferAt(atCursor)}
		}
	case "flip":
		pending.kind = flipped
	case "change-owner":
		pending.kind = changedOwner
	case "change-type":
		usage, named = "(change-type PIECE [WHERE])", 1
		if len(args) == 0 {
			break
		}
		kind, _ := p.kind(args[0])
		pending, p.promotesTo[kind] = slotKey{kind: changedType, id: max(int(kind), 0)}, true
		if len(args) == 1 {
			return changeType{deferAt(atCursor), kind}
		}
	case "create":
		var piece core.PieceID
		piece, named = p.createdPiece(args)
		usage, pending = "(create [PLAYER] [PIECE] [WHERE])", slotKey{kind: created, id: int(piece)}
	}
	if !p.checkArity(n, named, named+1, usage) {
		return nil
	}
	return deferAt(p.location(args[named:]))
}

// createdPiece parses the owner and the kind that `create` may name, and returns
// how many arguments they are.
func (p parser) createdPiece(args []*sexp.Node) (piece core.PieceID, used int) {
	owner, kind := p.owner, p.game.KindOf(p.piece)
	if len(args) > 0 {
		if named, ok := p.game.Player(args[0].Text); ok && (!p.beginsWithKind(args) || p.beginsWithKind(args[1:])) {
			owner, used = named, 1
		}
	}
	rest := args[used:]
	if len(rest) > 1 || p.beginsWithKind(rest) || len(rest) == 1 && !p.isLocation(rest[0]) {
		if named, ok := p.kind(rest[0]); ok {
			kind = named
		}
		used++
	}
	return p.game.Piece(owner, kind), used
}

func (p parser) beginsWithKind(args []*sexp.Node) bool {
	if len(args) == 0 {
		return false
	}
	_, ok := p.game.Kind(args[0].Text)
	return ok
}

// assignment parses an instruction that gives a name the value of a condition.
func (p parser) assignment(n *sexp.Node) instruction {
	word, args, at := n.Word(), n.Args(), placeOf(n)
	usage, most := "("+word+" NAME CONDITION [WHERE])", 3
	if word == "set-flag" {
		usage, most = "(set-flag NAME CONDITION)", 2
	}
	if !p.checkArity(n, 2, most, usage) || !p.checkName(args[0]) {
		return nil
	}
	name, cond, cells := args[0].Text, p.cond(p.condition(args[1])), p.location(args[2:]).cells()
	switch word {
	case "set-flag":
		slot := p.slotFor(slotKey{kind: flag, name: name})
		return primitive{at, core.IfElse(at, cond, store(at, slot, p.everywhere()), reset(at, slot))}
	case "set-position-flag":
		slot := p.slotFor(slotKey{kind: positionFlag, name: name})
		return primitive{at, core.IfElse(at, cond, include(at, slot, cells), exclude(at, slot, cells))}
	}
	marker, _ := p.attribute(name)
	if value, isConstant := cond.(core.Truth); isConstant && len(args) == 2 {
		return setAttribute{primitive{at, p.deferAttribute(at, marker, bool(value), cells)}, marker, bool(value)}
	}
	return primitive{at, core.IfElse(at, cond, p.deferAttribute(at, marker, true, cells), p.deferAttribute(at, marker, false, cells))}
}

// deferAttribute makes an attribute's value pending for some cells. The last value
// given for a cell wins, because true ones are applied after false ones.
func (p parser) deferAttribute(at core.At, marker core.MarkerID, value bool, cells core.Set) core.Action {
	trueOn := p.slotOf(setTrue, int(marker))
	if value {
		return include(at, trueOn, cells)
	}
	return core.Seq(at, exclude(at, trueOn, cells), include(at, p.slotOf(setFalse, int(marker)), cells))
}
