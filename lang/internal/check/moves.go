package check

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// placement is where an action stands in its line, which decides what its `if` and
// its `must` mean.
type placement int

const (
	// atTopLevel actions start a piece's line. A rule called there keeps its lines
	// apart, each with its own priority.
	atTopLevel placement = iota
	// atHead actions are the first of a line, so their `if` can cancel it.
	atHead
	// inTail actions are skipped by their `if`.
	inTail
)

// inner is where the first action within a larger one stands.
func (p placement) inner() placement { return max(p, atHead) }

func (c *checker) compileAllMoves() {
	c.context = inMove
	for id := range c.program.Pieces {
		c.compileMoves(core.PieceID(id))
	}
	c.ownMoves = true
	for _, player := range c.playersInTurn() {
		c.compileOwnMoves(player)
	}
	c.context, c.ownMoves = inGoal, false
	c.runFromUnplacedHands()
}

func (c *checker) compileMoves(id core.PieceID) {
	piece, block := &c.program.Pieces[id], c.pieces[id].Block
	if block == nil {
		return
	}
	c.setPiece(id)
	if owner := c.seats[piece.Owner]; owner.Neutral && block.Lines != nil {
		c.diags.Errorf(block.Lines[0].Pos, "`%s` is neutral, so its pieces have no moves", owner.Name.Text).
			Hintf("leave out the block, or make it a `player`")
		return
	}
	piece.Disabled = c.block(block, func(line core.Line, size int) { c.addLine(piece, line, size) })
}

func (c *checker) compileOwnMoves(player core.PlayerID) {
	c.player, c.piece = player, core.NoPiece
	if moves := c.seats[player].Moves; moves != nil {
		c.block(&moves.Block, func(line core.Line, _ int) {
			line.Player = player
			c.program.OwnLines = append(c.program.OwnLines, line)
			if fresh.after(line.Action) == onBoard && !core.EffectsOf(line.Action).Has(core.WritesHere) {
				c.diags.Errorf(c.site, "this line needs a piece or a cell to start from").Hintf("start it with `choose`, and `grab` a piece to move; or put it in a piece's block")
			}
		})
	}
}

// block compiles each line that can apply, and returns those that the settings rule out.
// Below, an action is compiled to a list of lines, which has more than one only for an
// action atTopLevel.
func (c *checker) block(block *syntax.Block, add func(line core.Line, size int)) (disabled []*core.Source) {
	var rollDue core.Cond = core.Truth(false)
	for _, written := range block.Lines {
		var lines []core.Line
		settingUses := c.settingUses
		size := c.measure(func() { lines = c.line(written, c.begin(written.Pos), atTopLevel) })
		for _, line := range lines {
			dead, configurable := core.IsFail(line.Action), c.settingUses != settingUses
			c.noteLiveness(line.Source, !dead, configurable)
			if dead && configurable {
				disabled = append(disabled, line.Source)
			}
			if dead || c.exhausted {
				continue
			}
			c.checkNoCircularity(line.Action, core.ReadsMoves|core.ReadsHistory, written.Pos)
			line.Action = c.withEndings(line.Action)
			split := []core.Line{line}
			if c.program.Dice != nil && core.Any(line.Action, isRoll) {
				split = c.outcomes(line, &rollDue)
			}
			for _, line := range split {
				add(line, size)
			}
		}
	}
	return disabled
}

// addLine gives a piece a line of some size: once if it runs from the board, and
// once if it runs from the hand.
func (c *checker) addLine(piece *core.Piece, line core.Line, size int) {
	fromBoard, fromHand := origins(line.Action)
	if fromBoard {
		piece.Lines = append(piece.Lines, line)
	}
	if fromBoard && fromHand {
		c.spend(size)
	}
	if fromHand && !c.exhausted {
		line.FromHand = true
		piece.Lines = append(piece.Lines, line)
	}
}

func (c *checker) line(l *syntax.Line, outer *scope, where placement) []core.Line {
	sc := *outer
	sc.remembered = make(map[string]value)
	priority := core.May
	if l.First {
		priority = core.MustFirst
	} else if l.Must {
		priority = core.Must
	}
	if l.Must && where != atTopLevel {
		c.errorf(&sc, sc.callSite, "`%s` has a `must` line, so it can only be used by itself at the start of a line", sc.rule).
			Hintf("move the `must` of line %d to the line that uses the rule", l.Pos.Line)
	}
	lines := c.sequence(&l.Action, &sc, where)
	for i := range lines {
		line := &lines[i]
		if line.Source == nil || len(lines) == 1 && line.Priority <= priority {
			line.Source = c.source(&sc, l.Span)
		}
		line.Priority, line.Longest = max(line.Priority, priority), line.Longest || l.Longest
	}
	return lines
}

func singleLine(action core.Action) []core.Line { return []core.Line{{Action: action}} }

// choiceOf makes one action of the lines that an action was compiled to.
func choiceOf(at core.At, lines []core.Line) core.Action {
	return core.OneOf(at, xslices.Map(lines, func(line core.Line) core.Action { return line.Action })...)
}

func (c *checker) at(sc *scope, span syntax.Span) core.At { return core.At{Place: c.source(sc, span)} }

// surround puts actions, of some size together, before and after each line's.
func (c *checker) surround(at core.At, lines []core.Line, before, after core.Action, size int) {
	if core.IsSkip(before) && core.IsSkip(after) {
		return
	}
	for i := range lines {
		if i > 0 && !c.spend(size+1) {
			return
		}
		lines[i].Action = core.Seq(at, before, lines[i].Action, after)
	}
}

func (c *checker) sequence(s *syntax.Sequence, sc *scope, where placement) []core.Line {
	lines := c.elseChain(s.Steps[0], sc, where)
	if len(s.Steps) == 1 {
		return lines
	}
	at := c.at(sc, s.Span)
	var rest []core.Action
	size := c.measure(func() {
		for _, step := range s.Steps[1:] {
			rest = append(rest, choiceOf(at, c.elseChain(step, sc, inTail)))
		}
	})
	c.surround(at, lines, core.Skip(at), core.Seq(at, rest...), size)
	return lines
}

// elseChain compiles `else`. An `if` before it chooses between the two sides.
func (c *checker) elseChain(f *syntax.Fallback, sc *scope, where placement) []core.Line {
	last := len(f.Options) - 1
	if last == 0 {
		return c.term(f.Options[0], sc, where)
	}
	defer c.leave(last)
	if !c.enter(last) {
		return nil
	}
	at := c.at(sc, f.Span)
	options := xslices.Map(f.Options[:last], func(t *syntax.Term) core.Action { return choiceOf(at, c.term(t, sc, atHead)) })
	action := choiceOf(at, c.term(f.Options[last], sc, where.inner()))
	for _, option := range slices.Backward(options) {
		action = core.OrElse(at, option, action)
	}
	return singleLine(action)
}

func (c *checker) term(t *syntax.Term, sc *scope, where placement) []core.Line {
	levels := 1 + len(t.Prefixes)
	defer c.leave(levels)
	if !c.enter(levels) {
		return nil
	}
	if t.Prompt != nil {
		defer func(outer string) { c.prompt = outer }(c.prompt)
		c.prompt = c.reworded(t.Prompt)
	}
	call, ok := c.resolve(t, sc)
	if !ok {
		return nil
	}
	var cond core.Cond = core.Truth(true)
	guard, headingUses := call.At, c.headingUses
	size := c.measure(func() {
		if arg := call.modifiers["if"]; arg != nil {
			cond, guard = c.condition(arg.Value, sc), c.at(sc, arg.Span)
		}
	})
	byDirection := c.headingUses != headingUses
	lines := c.prefixed(t, call, where)
	switch {
	case where == inTail:
		return singleLine(core.When(guard, cond, choiceOf(call.At, lines)))
	case byDirection:
		for i := range lines {
			lines[i].Action = c.guardAfterFacing(lines[i].Action, core.Require(guard, cond))
		}
	default:
		c.surround(call.At, lines, core.Require(guard, cond), core.Skip(call.At), size)
	}
	return lines
}

// prefixed compiles a term's action with the words before it, and its label. A
// label after `maybe` goes only to the move that does the action.
func (c *checker) prefixed(t *syntax.Term, call *call, where placement) []core.Line {
	if t.Prefixes != nil {
		where = where.inner()
	}
	at, placeholders := call.At, c.placeholders
	lines, label := call.body(call, where), c.label(call)
	if where == atTopLevel {
		c.surround(at, lines, core.Skip(at), label, 1)
		return lines
	}
	action, exactly := choiceOf(at, lines), call.modifiers["exactly"]
	for _, prefix := range slices.Backward(t.Prefixes) {
		switch {
		case prefix == "maybe":
			action, label = core.OneOf(at, core.Seq(at, action, label), core.Skip(at)), core.Skip(at)
		case prefix == "repeat" && exactly != nil:
			action, exactly = c.repeatExactly(at, action, exactly.Value, call.scope), nil
		case core.IsFail(action):
		case prefix == "repeat":
			action = core.Repeat{At: at, Body: action}
		default:
			if c.placeholders == placeholders {
				c.checkChain(action, t, call.scope)
			}
			action = c.chain(at, action)
		}
	}
	return singleLine(core.Seq(at, action, label))
}

// repeatExactly compiles `repeat ... exactly n`, where n may be `any`.
func (c *checker) repeatExactly(at core.At, body core.Action, e syntax.Expr, sc *scope) core.Action {
	n := c.as(numberType, e, sc)
	if n.unbounded {
		return core.ZeroOrMore(at, body)
	}
	return core.Exactly(at, body, c.whole(n, e, sc))
}

func (c *checker) label(call *call) core.Action {
	if arg := call.modifiers["as"]; arg != nil {
		if name, ok := c.nameRef(arg.Value, call.scope, aLabel); ok {
			return core.Label{At: c.at(call.scope, arg.Span), Name: name.Text}
		}
	}
	return core.Skip(call.At)
}

// mergePaths lets any path stand for a capture where the rules treat it as a whole: by
// its length, or by removing its victims together. That holds for all the lines that
// compete with such a one, so that a move which two of them give still counts once.
func (c *checker) mergePaths(player core.PlayerID) {
	takes := func(l core.PieceLine) bool { return core.EffectsOf(l.Line.Action).Has(core.WritesTaken) }
	for _, level := range c.program.Levels(player) {
		anyPath := level.Longest() || slices.ContainsFunc(level, takes)
		for _, l := range level {
			l.Line.AnyPath = anyPath
		}
	}
}
