package moves

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/model"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// instructionWords are the words that begin an instruction, for suggestions.
var instructionWords = []string{
	"add", "add-copy", "add-copy-partial", "add-partial", "back", "capture", "cascade", "change-owner", "change-type",
	"create", "flip", "from", "go", "if", "mark", "opposite", "set-attribute", "set-flag", "set-position-flag",
	"to", "verify", "while",
}

// reader reads a block, and resolves its names for the owner of the piece.
type reader struct {
	*block
	owner core.PlayerID
}

func (t *translator) read(written model.Block, piece core.PieceID, isDrop bool) *block {
	b := &block{
		translator: t, At: at(written.Node), piece: piece, moveType: written.MoveType,
		memory: newMemory(core.SlotID(len(t.dueTypes))),
	}
	r, items := reader{b, t.ownerOf(piece)}, written.Node.Items
	if isDrop {
		items = r.dropStart(items)
	}
	b.body = r.instructions(items)
	b.adds = additions(b.body...)
	if len(b.purposes) > maxSlots {
		t.reporter.Errorf(written.Node, "a block can have at most %d flags and kinds of effect", maxSlots)
	}
	return b
}

func at(n *sexp.Node) core.At { return core.At{Place: n.Source()} }

// dropStart reads the position or zone that may lead a drop, and returns the rest.
func (r reader) dropStart(items []*sexp.Node) []*sexp.Node {
	board := r.game.Board
	r.start = new(r.fixed(r.whole.cells.Except(board.Dummies)))
	if len(items) == 0 || items[0].Kind != sexp.Atom || slices.Contains(instructionWords, items[0].Text) {
		return items
	}
	if _, isDir := board.Dir(r.owner, items[0].Text); isDir {
		return items
	}
	if cell, ok := board.Cell(items[0].Text); ok {
		r.start.cells = core.SetOf(cell)
	} else if zone, ok := board.Zone(r.owner, items[0].Text); ok {
		r.start.cells = r.start.cells.And(zone)
	} else {
		return items
	}
	return items[1:]
}

func (r reader) instructions(nodes []*sexp.Node) []instruction {
	var body []instruction
	for _, n := range nodes {
		if !r.spend(1) || r.reporter.Full() {
			break
		}
		if in := r.instruction(n); in != nil {
			body = append(body, in)
		}
	}
	labelRivals(body)
	return body
}

// instruction returns nil for one that is wrong.
func (r reader) instruction(n *sexp.Node) instruction {
	switch n.Word() {
	case "verify", "if", "while":
		return r.control(n)
	case "add", "add-copy", "add-partial", "add-copy-partial":
		return r.addition(n)
	case "mark", "back", "from", "to", "cascade":
		return r.bookmark(n)
	case "go":
		return r.goTo(n)
	case "capture", "flip", "change-owner", "change-type", "create":
		return r.effect(n)
	case "set-attribute", "set-flag", "set-position-flag":
		return r.assignment(n)
	case "else":
		r.reporter.Errorf(n, "this `else` has no `if`")
		return nil
	}
	return r.travel(n)
}

// takes reports whether a form has a right number of arguments, or else shows
// how it is written.
func (r reader) takes(n *sexp.Node, least, most int, usage string) bool {
	count := len(n.Args())
	if count < least {
		r.reporter.Errorf(n, "`%s` is incomplete", n.Word()).Hintf("write `%s`", usage)
	} else if count > most {
		r.reporter.Errorf(n.Args()[most], "`%s` does not take `%s`", n.Word(), n.Args()[most]).Hintf("write `%s`", usage)
	}
	return least <= count && count <= most
}

func (r reader) control(n *sexp.Node) instruction {
	word, args := n.Word(), n.Args()
	if word == "verify" {
		if !r.takes(n, 1, 1, "(verify CONDITION)") {
			return nil
		}
		return verify{at(n), r.test(args[0])}
	}
	if !r.takes(n, 1, len(args), "("+word+" CONDITION INSTRUCTION...)") {
		return nil
	}
	test, body := r.test(args[0]), args[1:]
	if word == "while" {
		return loop{at(n), test, r.instructions(body)}
	}
	if i := slices.IndexFunc(body, func(n *sexp.Node) bool { return n.Is("else") }); i >= 0 {
		return branch{at(n), test, r.instructions(body[:i]), r.instructions(body[i+1:])}
	}
	return branch{at(n), test, r.instructions(body), nil}
}

func (r reader) addition(n *sexp.Node) instruction {
	word, args := n.Word(), n.Args()
	add := &addition{
		At:      at(n),
		copies:  word == "add-copy" || word == "add-copy-partial",
		partial: word == "add-partial" || word == "add-copy-partial",
	}
	if add.partial {
		add.next, args = r.nextType(n)
	}
	for _, arg := range args {
		if kind, ok := r.kind(arg); ok && !slices.Contains(add.kinds, kind) {
			add.kinds, r.crowned[kind] = append(add.kinds, kind), true
		}
	}
	add.labelled = len(add.kinds) > 1
	if add.partial && !slices.Contains(r.moveTypes, add.next) {
		r.reporter.Warnf(n, "no block has the move type `%s`, so the move ends here", add.next).
			Suggest(add.next, slices.Concat(r.moveTypes, r.game.KindNames()))
		add.partial, add.next = false, anyType
	}
	return add
}

// bookmark reads the instructions that keep or restore the cursor's cell.
func (r reader) bookmark(n *sexp.Node) instruction {
	word, here := n.Word(), at(n)
	if !r.takes(n, 0, 0, word) {
		return nil
	}
	switch word {
	case "mark":
		r.slot(markRole)
		return mark{here}
	case "back":
		r.slot(markRole)
		return back{here}
	case "to":
		return note{store(here, r.slot(segmentTo), core.Cursor{})}
	case "cascade":
		r.slot(firstTo)
		return cascade{here}
	}
	if r.isDrop() && !r.uses(firstTo) {
		r.reporter.Errorf(n, "`from` in a drop is not supported, except after `cascade`")
	}
	return note{store(here, r.slot(segmentFrom), core.Cursor{})}
}

func (r reader) goTo(n *sexp.Node) instruction {
	targets := []string{"from", "to", "mark", "last-from", "last-to"}
	if !r.takes(n, 1, 1, "(go from)") {
		return nil
	}
	here, target := at(n), n.Args()[0]
	pick := func(cell core.Set) core.Action { return core.Pick{At: here, From: cell} }
	switch word := target.Word(); word {
	case "mark":
		return jump{pick(r.slot(markRole))}
	case "from":
		return jump{pick(r.slot(segmentFrom))}
	case "to":
		return jump{when(here, core.Exists(r.slot(segmentTo)), pick(r.slot(segmentTo)))}
	case "last-from", "last-to":
		return jump{pick(core.Marked{Marker: **r.lastEnd(word)})}
	}
	r.reporter.Errorf(target, "`go` cannot go to `%s`", target).
		Hintf("it takes `from`, `to`, `mark`, `last-from` or `last-to`").Suggest(target.Text, targets)
	return nil
}

// travel reads a direction or a position.
func (r reader) travel(n *sexp.Node) instruction {
	if n.Kind == sexp.List && len(n.Items) == 1 && n.Items[0].Kind == sexp.Atom {
		n = n.Items[0]
	}
	const onePair = "a block has one pair of parentheses around it"
	to, ok := r.findPlace(n)
	switch {
	case !ok && n.Kind == sexp.List && n.Head() == "":
		r.reporter.Errorf(n, "`%s` is not an instruction", n).Hintf(onePair)
	case !ok && n.Kind == sexp.List && r.isPlace(n.Items[0]):
		r.reporter.Errorf(n, "`%s` takes no arguments", n.Head()).Hintf(onePair)
	case !ok:
		r.reporter.Errorf(n, "`%s` is not an instruction, a macro, a direction or a position", shown(n)).
			Suggest(n.Word(), slices.Concat(instructionWords, r.placeNames()))
	case to.dir != core.NoDir:
		return step{at(n), to.dir}
	default:
		return jump{core.Pick{At: at(n), From: to.cells()}}
	}
	return nil
}

// shown returns the word by which a message names a node.
func shown(n *sexp.Node) string {
	if word := n.Word(); word != "" {
		return word
	}
	return n.String()
}

func (r reader) kind(n *sexp.Node) (model.KindID, bool) {
	kind, ok := r.game.Kind(n.Text)
	if !ok {
		r.reporter.Errorf(n, "there is no piece `%s`", n).Suggest(n.Text, r.game.KindNames())
	}
	return kind, ok
}
