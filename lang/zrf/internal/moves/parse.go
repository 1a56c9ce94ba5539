package moves

import (
	"cmp"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/model"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// instructionWords are the words that begin an instruction.
var instructionWords = []string{
	"add", "add-copy", "add-copy-partial", "add-partial", "back", "capture", "cascade", "change-owner", "change-type",
	"create", "flip", "from", "go", "if", "mark", "opposite", "set-attribute", "set-flag", "set-position-flag",
	"to", "verify", "while",
}

// parser parses a block, and resolves its names for the owner of the piece.
type parser struct {
	*block
	owner core.PlayerID
}

func (t *translator) parse(list *sexp.Node, piece core.PieceID, isDrop bool) *block {
	b := &block{translator: t, At: placeOf(list), piece: piece}
	b.frame = frame{firstSlot: core.SlotID(len(t.continuationTypes)), slots: map[slotKey]core.Recalled{}}
	p, items := parser{b, t.game.OwnerOf(piece)}, list.Items
	if isDrop {
		items = p.dropStart(items)
	}
	b.body = p.instructions(items)
	b.adds = addsIn(b.body...)
	if len(b.keys) > maxSlots {
		t.Errorf(list, "a block can have at most %d flags and kinds of effect", maxSlots)
	}
	return b
}

func placeOf(n *sexp.Node) core.At { return core.At{Place: n.Source()} }

// dropStart parses the position or zone that may lead a drop, and returns the rest.
func (p parser) dropStart(items []*sexp.Node) []*sexp.Node {
	board := p.game.Board
	p.start = new(p.static(p.game.Positions()))
	if len(items) == 0 || items[0].Kind != sexp.Atom || slices.Contains(instructionWords, items[0].Text) {
		return items
	}
	if _, isDir := board.Dir(p.owner, items[0].Text); isDir {
		return items
	}
	if cell, ok := board.Cells[items[0].Text]; ok {
		p.start.cells = core.SetOf(cell)
	} else if zone, ok := board.Zone(p.owner, items[0].Text); ok {
		p.start.cells = p.start.cells.And(zone)
	} else {
		return items
	}
	return items[1:]
}

func (p parser) instructions(nodes []*sexp.Node) (body []instruction) {
	for _, n := range nodes {
		if !p.spend(1) || p.Full() {
			break
		}
		if in := p.instruction(n); in != nil {
			body = append(body, in)
		}
	}
	labelAmbiguousAdds(body)
	return body
}

// instruction returns nil after a mistake.
func (p parser) instruction(n *sexp.Node) instruction {
	switch n.Word() {
	case "verify", "if", "while":
		return p.control(n)
	case "add", "add-copy", "add-partial", "add-copy-partial":
		return p.add(n)
	case "mark":
		return p.mark(n)
	case "back", "from", "to", "cascade":
		return p.nullary(n)
	case "go":
		return p.goTo(n)
	case "capture", "flip", "change-owner", "change-type", "create":
		return p.effect(n)
	case "set-attribute", "set-flag", "set-position-flag":
		return p.assignment(n)
	case "else":
		p.Errorf(n, "this `else` has no `if`")
		return nil
	}
	return p.navigation(n)
}

// checkArity reports whether a form has a right number of arguments, or else shows
// how it is written.
func (p parser) checkArity(n *sexp.Node, least, most int, usage string) bool {
	count := len(n.Args())
	if count < least {
		p.Errorf(n, "`%s` is incomplete", n.Word()).Hintf("write `%s`", usage)
	} else if count > most {
		p.Errorf(n.Args()[most], "`%s` does not take `%s`", n.Word(), n.Args()[most]).Hintf("write `%s`", usage)
	}
	return least <= count && count <= most
}

func (p parser) control(n *sexp.Node) instruction {
	word, args, at := n.Word(), n.Args(), placeOf(n)
	usage, most := "("+word+" CONDITION INSTRUCTION...)", len(args)
	if word == "verify" {
		usage, most = "(verify CONDITION)", 1
	}
	if !p.checkArity(n, 1, most, usage) {
		return nil
	}
	test, body := p.condition(args[0]), args[1:]
	switch word {
	case "verify":
		return verify{primitive{at, guard(at, p.cond(test))}, test}
	case "while":
		return loop{at, test, p.instructions(body)}
	}
	if i := slices.IndexFunc(body, func(n *sexp.Node) bool { return n.Is("else") }); i >= 0 {
		return branch{at, test, p.instructions(body[:i]), p.instructions(body[i+1:])}
	}
	return branch{at, test, p.instructions(body), nil}
}

func (p parser) add(n *sexp.Node) instruction {
	word, args := n.Word(), n.Args()
	add := &addMove{At: placeOf(n), copies: word == "add-copy" || word == "add-copy-partial", partial: isPartialAdd(n)}
	if add.partial {
		add.next, args = p.continuationType(n)
	}
	for _, arg := range args {
		if kind, ok := p.kind(arg); ok && !slices.Contains(add.kinds, kind) {
			add.kinds, p.promotesTo[kind] = append(add.kinds, kind), true
		}
	}
	add.labelled = len(add.kinds) > 1
	if add.partial && !slices.Contains(p.moveTypes, add.next) {
		p.Warnf(n, "no block has the move type `%s`, so the move ends here", add.next).
			Suggest(add.next, slices.Concat(p.moveTypes, p.game.KindNames()))
		add.partial, add.next = false, anyType
	}
	return add
}

func isPartialAdd(n *sexp.Node) bool {
	return n.Word() == "add-partial" || n.Word() == "add-copy-partial"
}

func (p parser) mark(n *sexp.Node) instruction {
	if !p.checkArity(n, 0, 1, "(mark [WHERE])") {
		return nil
	}
	at, where := placeOf(n), p.location(n.Args())
	save := primitive{at, store(at, p.slot(markedCell), where.cells())}
	if where == atCursor {
		return mark{save}
	}
	return save
}

// nullary parses the keywords without arguments, which save or restore the cursor's cell.
func (p parser) nullary(n *sexp.Node) instruction {
	word, at := n.Word(), placeOf(n)
	if !p.checkArity(n, 0, 0, word) {
		return nil
	}
	saveCursor := func(kind slotKind) primitive { return primitive{at, store(at, p.slot(kind), core.Cursor{})} }
	switch word {
	case "back":
		return back{pick(at, p.slot(markedCell))}
	case "to":
		return saveCursor(segmentTo)
	case "cascade":
		p.slot(firstTo) // Having it is what marks a block that cascades.
		return cascade{at}
	}
	if p.isDrop() && !p.uses(firstTo) {
		p.Errorf(n, "`from` in a drop is not supported, except after `cascade`")
	}
	from := saveCursor(segmentFrom)
	if p.dropsSeveral() {
		from.action = core.Seq(at, from.action, store(at, p.slot(fromGiven), p.everywhere()))
	}
	return from
}

// pick puts the cursor on the one cell of a set, or ends the block if there is none.
func pick(at core.At, cell core.Set) primitive { return primitive{at, core.Pick{At: at, From: cell}} }

func (p parser) goTo(n *sexp.Node) instruction {
	if !p.checkArity(n, 1, 1, "(go from)") {
		return nil
	}
	at, target := placeOf(n), n.Args()[0]
	switch word := target.Word(); word {
	case "mark":
		return seek{pick(at, p.slot(markedCell))}
	case "from":
		return seek{pick(at, p.slot(segmentFrom))}
	case "to":
		to := p.slot(segmentTo)
		return seek{primitive{at, core.When(at, core.Exists(to), core.Pick{At: at, From: to})}}
	case lastFrom, lastTo:
		return seek{pick(at, core.Marked{Marker: p.lastMove[word]})}
	}
	p.Errorf(target, "`go` cannot go to `%s`", target).
		Hintf("it takes `from`, `to`, `mark`, `last-from` or `last-to`").Suggest(target.Text, []string{"from", "to", "mark", lastFrom, lastTo})
	return nil
}

// navigation parses a direction or a position.
func (p parser) navigation(n *sexp.Node) instruction {
	if n.Kind == sexp.List && len(n.Items) == 1 && n.Items[0].Kind == sexp.Atom {
		n = n.Items[0]
	}
	const onePair = "a block has one pair of parentheses around it"
	at := placeOf(n)
	switch to, ok := p.findLocation(n); {
	case ok && to.dir != core.NoDir:
		return step{primitive{at, core.Go{At: at, Dirs: core.Fixed{to.dir}, To: p.everywhere()}}, to.dir}
	case ok:
		return seek{pick(at, to.cells())}
	case n.Kind == sexp.List && n.Head() == "":
		p.Errorf(n, "`%s` is not an instruction", n).Hintf(onePair)
	case n.Kind == sexp.List && p.isLocation(n.Items[0]):
		p.Errorf(n, "`%s` takes no arguments", n.Head()).Hintf(onePair)
	default:
		p.Errorf(n, "`%s` is not an instruction, a macro, a direction or a position", cmp.Or(n.Word(), n.String())).
			Suggest(n.Word(), slices.Concat(instructionWords, p.locationNames()))
	}
	return nil
}

func (p parser) kind(n *sexp.Node) (model.KindID, bool) {
	kind, ok := p.game.Kind(n.Text)
	if !ok {
		p.Errorf(n, "there is no piece `%s`", n).Suggest(n.Text, p.game.KindNames())
	}
	return kind, ok
}

func (p parser) checkName(n *sexp.Node) bool {
	if n.Kind != sexp.Atom {
		p.Errorf(n, "`%s` is not a name", n)
	}
	return n.Kind == sexp.Atom
}
