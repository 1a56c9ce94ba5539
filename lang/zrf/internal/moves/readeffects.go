package moves

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// effect reads an instruction that will change a piece when the move is made.
func (r reader) effect(n *sexp.Node) instruction {
	word, args := n.Word(), n.Args()
	var pending purpose
	usage, given := "("+word+" [WHERE])", 0
	switch word {
	case "capture":
		if pending.role = captured; len(args) == 0 {
			r.slot(captured)
			r.takesOnWay = true
			return capture{at(n)}
		}
	case "flip":
		pending.role = flipped
	case "change-owner":
		pending.role = converted
	case "change-type":
		if usage, given = "(change-type PIECE [WHERE])", 1; len(args) > 0 {
			kind, _ := r.kind(args[0])
			pending = purpose{role: retyped, id: max(int(kind), 0)}
			if r.crowned[kind] = true; len(args) == 1 {
				r.slotFor(pending)
				return retyping{at(n), kind}
			}
		}
	case "create":
		var piece core.PieceID
		piece, given = r.creation(args)
		usage, pending = "(create [PLAYER] [PIECE] [WHERE])", purpose{role: created, id: int(piece)}
	}
	if !r.takes(n, given, given+1, usage) {
		return nil
	}
	return note{include(at(n), r.slotFor(pending), r.place(args[given:]).cells())}
}

// creation reads the owner and the kind that `create` may name, and returns how
// many arguments they are.
func (r reader) creation(args []*sexp.Node) (piece core.PieceID, used int) {
	owner, kind := r.owner, r.kindOf(r.piece)
	if len(args) > 0 {
		_, isKind := r.game.Kind(args[0].Text)
		if named, ok := r.game.Player(args[0].Text); ok && (!isKind || r.beginsWithKind(args[1:])) {
			owner, used = named, 1
		}
	}
	rest := args[used:]
	if len(rest) > 1 || r.beginsWithKind(rest) || len(rest) == 1 && !r.isPlace(rest[0]) {
		if named, ok := r.kind(rest[0]); ok {
			kind = named
		}
		used++
	}
	return r.game.Piece(owner, kind), used
}

func (r reader) beginsWithKind(args []*sexp.Node) bool {
	if len(args) == 0 {
		return false
	}
	_, ok := r.game.Kind(args[0].Text)
	return ok
}

// assignment reads an instruction that gives a name the value of a condition.
func (r reader) assignment(n *sexp.Node) instruction {
	word, args, here := n.Word(), n.Args(), at(n)
	usage, most := "("+word+" NAME CONDITION [WHERE])", 3
	if word == "set-flag" {
		usage, most = "(set-flag NAME CONDITION)", 2
	}
	if !r.takes(n, 2, most, usage) || !r.isName(args[0]) {
		return nil
	}
	name, cond, cells := args[0].Text, r.cond(r.test(args[1])), r.place(args[2:]).cells()
	switch word {
	case "set-flag":
		flag := r.slotFor(purpose{role: flagRole, name: name})
		return note{either(here, cond, store(here, flag, r.everywhere()), empty(here, flag))}
	case "set-position-flag":
		flag := r.slotFor(purpose{role: positionFlagRole, name: name})
		return note{either(here, cond, include(here, flag, cells), exclude(here, flag, cells))}
	}
	marker, _ := r.attribute(name)
	if value, isConstant := cond.(core.Truth); isConstant && len(args) == 2 {
		in := setting{here, marker, bool(value)}
		r.noteSetting(in, cells)
		return in
	}
	return note{either(here, cond, r.noteSetting(setting{here, marker, true}, cells), r.noteSetting(setting{here, marker, false}, cells))}
}

// noteSetting returns the action that notes an attribute's value for some cells. The last
// value noted for a cell wins, because true ones are applied after false ones.
func (b *block) noteSetting(in setting, cells core.Set) core.Action {
	yes := b.slotOf(setTrue, int(in.marker))
	if in.value {
		return include(in.At, yes, cells)
	}
	return sequence(in.At, exclude(in.At, yes, cells), include(in.At, b.slotOf(setFalse, int(in.marker)), cells))
}

func (r reader) isName(n *sexp.Node) bool {
	if n.Kind != sexp.Atom {
		r.reporter.Errorf(n, "`%s` is not a name", n)
	}
	return n.Kind == sexp.Atom
}
