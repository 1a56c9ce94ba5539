package check

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// Limits on dice. Every position has a counter for each face, and every player a line for
// each outcome.
const (
	maxDice     = 12
	maxSides    = 100
	maxOutcomes = 500
	// maxRolls bounds the ways for some dice to fall, and so the sum of the weights.
	maxRolls = 1 << 30
)

// declareDice returns the symbol for the total of the unused dice. Their faces may depend on
// settings, so fillDice finds them once every name is declared.
func (c *checker) declareDice(s *syntax.Dice) symbol {
	index := len(c.program.Dice)
	c.program.Dice = append(c.program.Dice, core.Dice{Name: s.Name.Text, Count: 1, DoublesTwice: s.DoublesTwice})
	return symbol{result: numberType, compile: func(u use) value {
		faces := u.program.Dice[index].Faces
		if faces == nil {
			return u.placeholder(numberType)
		}
		u.spend(len(faces))
		return numberValue(u.program.Dice[index].Total())
	}}
}

func (c *checker) unused(dice *core.Dice, relation core.Relation) core.Cond {
	c.spend(len(dice.Faces))
	return core.Compare{A: dice.Unused(), B: core.Literal(0), Relation: relation}
}

func (c *checker) fillDice() {
	for i := range c.program.Dice {
		dice := &c.program.Dice[i]
		stated, _ := c.Merged.Values.Get(dice.Name)
		s := stated.Statement.(*syntax.Dice)
		if s.Count != nil {
			dice.Count = c.fixedNumber(s.Count, c.begin(s.Pos), 1)
		}
		sides := c.sidesOf(s)
		for _, pips := range slices.Backward(slices.Compact(slices.Sorted(slices.Values(sides)))) {
			dice.Faces = append(dice.Faces, core.DieFace{Pips: pips, Sides: xslices.Count(sides, func(n int) bool { return n == pips })})
		}
		switch {
		case s.Several && s.Count == nil:
			c.diags.Errorf(s.Name.Pos, "this does not say how many dice there are").Hintf("write it like `dice %s = 2 of 1 to 6`, or `die` for one", dice.Name)
		case dice.DoublesTwice && dice.Count == 1:
			c.diags.Errorf(s.Name.Pos, "one die cannot roll a double").Hintf("leave out `doubles twice`")
		case sides != nil && (dice.Count > maxDice || math.Pow(float64(len(sides)), float64(dice.Count)) > maxRolls || dice.Outcomes(maxOutcomes) == nil):
			c.diags.Errorf(s.Name.Pos, "these dice can fall in too many ways: the limit is %d dice, and %d outcomes", maxDice, maxOutcomes).Hintf("roll them in two goes, each with a name of its own")
			dice.Faces = nil
		}
		for j := range dice.Faces {
			dice.Faces[j].Counter = c.addInternalCounter(fmt.Sprintf("%s %d", dice.Name, dice.Faces[j].Pips), true)
		}
	}
}

// sidesOf returns the pips on each side of a die, or nil after an error.
func (c *checker) sidesOf(s *syntax.Dice) []int {
	number := func(e syntax.Amount) int { return c.fixedNumber(e, c.begin(s.Pos), -core.MaxNumber) }
	placeholders := c.placeholders
	sides := xslices.Map(s.Faces, number)
	if s.Last != nil && len(sides) > 0 {
		from, to := sides[len(sides)-1], number(s.Last)
		sides = append(sides[:len(sides)-1], xslices.Tabulate(max(0, min(to-from+1, maxSides+1)), func(i int) int { return from + i })...)
	}
	switch {
	case c.placeholders != placeholders:
	case len(sides) == 0:
		c.diags.Errorf(s.Name.Pos, "the die `%s` has no faces", s.Name.Text).Hintf("give them from the lowest to the highest, as in `1 to 6`, or list them, as in `0, 1`")
	case len(sides) > maxSides:
		c.diags.Errorf(s.Name.Pos, "this die has too many faces: the limit is %d", maxSides).Hintf("roll two smaller ones")
	default:
		return sides
	}
	return nil
}

// diceArg returns the dice that the first argument names, or nil after an error.
func (k *call) diceArg() *core.Dice {
	if name, ok := k.nameRef(k.arg(0), k.scope, someDice); ok {
		i, ok := k.indexOf(name, xslices.Map(k.program.Dice, func(d core.Dice) string { return d.Name }), someDice)
		if ok && k.program.Dice[i].Faces != nil {
			return &k.program.Dice[i]
		}
	}
	k.placeholders++
	return nil
}

func setCounter(at core.At, id core.CounterID, n core.Number) core.Action {
	return core.Adjust{At: at, Counter: core.CounterValue{Counter: id}, Amount: n, Replace: true}
}

// again starts a fresh turn for the same player, in which any dice are rolled anew.
func (k *call) again() core.Action {
	var steps []core.Action
	for _, dice := range k.program.Dice {
		k.spend(len(dice.Faces))
		for _, face := range dice.Faces {
			steps = append(steps, setCounter(k.At, face.Counter, core.Literal(0)))
		}
	}
	return core.Seq(k.At, append(steps, core.Again{At: k.At})...)
}

// useDie spends any one die. Its label comes at the end of the move, so that a player can
// pick a piece and its landing without first picking the die.
func (k *call) useDie() core.Action {
	dice := k.diceArg()
	pips, named := k.numberCalled(k.arg(1))
	if dice == nil || !named {
		return core.Skip(k.At)
	}
	k.spend(4 * len(dice.Faces))
	options := xslices.Map(dice.Faces, func(face core.DieFace) core.Action {
		left := core.CounterValue{Counter: face.Counter}
		return core.Seq(k.At,
			core.Require(k.At, core.Compare{A: left, B: core.Literal(0), Relation: core.Greater}),
			core.Adjust{At: k.At, Counter: left, Amount: core.Literal(-1)},
			setCounter(k.At, pips.Counter, core.Literal(face.Pips)))
	})
	used := k.newNumber()
	k.endings = append(k.endings, ending{used.Counter, core.When(k.At, core.Compare{A: used, B: core.Literal(0), Relation: core.Greater}, core.Seq(k.At,
		core.Label{At: k.At, Name: dice.Name, Number: pips},
		core.When(k.At, k.unused(dice, core.Greater), core.Again{At: k.At})))})
	return core.Seq(k.At, core.OneOf(k.At, options...), setCounter(k.At, used.Counter, core.Literal(1)))
}

// rollLabel starts the label of each outcome. Until outcomes has split a line, it is followed by
// the name of the dice.
const rollLabel = "roll:"

func (k *call) roll() core.Action {
	dice := k.diceArg()
	if dice == nil {
		return core.Skip(k.At)
	}
	return core.Seq(k.At, core.Require(k.At, k.unused(dice, core.Equal)), core.Label{At: k.At, Name: rollLabel + dice.Name})
}

func isRoll[N core.Node](n N) bool {
	label, ok := core.Node(n).(core.Label)
	return ok && strings.HasPrefix(label.Name, rollLabel)
}

// outcomes splits a line that rolls into one for each outcome. It waits for the rolls that are
// written before it, of which due says when there is one.
func (c *checker) outcomes(line core.Line, due *core.Cond) (lines []core.Line) {
	steps := core.Flatten(line.Action)
	i := slices.IndexFunc(steps, isNotCheck)
	if !isRoll(steps[i]) || c.piece != core.NoPiece {
		c.diags.Errorf(c.site, "`roll` can only start a line of a player's own moves").Hintf("write it like `moves { roll pips }`; the pieces' moves can then use `pips`")
		return nil
	}
	label := steps[i].(core.Label)
	at, tail := label.At, core.Seq(label.At, steps[i+1:]...)
	if core.EffectsOf(tail).Has(core.MayFork | core.MayFail | core.WritesTurn | core.WritesLabel) {
		c.diags.Errorf(c.site, "what follows a roll is done by chance, so it cannot choose, fail or change the turn").
			Hintf("`add`, `set`, `mark` and `capture` may follow, each with an `if`; give the player's move a line of its own")
		return nil
	}
	var when core.Cond = core.Truth(true)
	for _, step := range steps[:i] {
		when = core.AllOf(when, step.(core.Check).Cond)
	}
	guard := core.Require(at, core.AllOf(when, core.Negate(*due)))
	*due = core.AnyOf(*due, when)

	dice := &c.program.Dice[slices.IndexFunc(c.program.Dice, func(d core.Dice) bool { return rollLabel+d.Name == label.Name })]
	for _, outcome := range dice.Outcomes(maxOutcomes) {
		fall := []core.Action{guard}
		for face, n := range outcome.Counts {
			if dice.DoublesTwice && n == dice.Count {
				n *= 2
			}
			if n > 0 {
				fall = append(fall, setCounter(at, dice.Faces[face].Counter, core.Literal(n)))
			}
		}
		line.Action = core.Seq(at, append(fall, core.Label{At: at, Name: rollLabel + outcome.Text}, tail)...)
		line.Priority, line.Weight, line.Longest = core.Roll, outcome.Weight, false
		if c.spendOnCopy(line.Action) {
			lines = append(lines, line)
		}
	}
	return lines
}
