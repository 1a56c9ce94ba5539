package notation

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/engine"
)

const (
	// rollPrefix starts the label of a roll.
	rollPrefix = "roll:"
	// leftSuffix follows a last die whose pips would pass for the total of a whole roll.
	leftSuffix = " left"
)

// diePips is the pips of one die, with any dash that parts it from the next.
var diePips = regexp.MustCompile(`(-?\d+)-?`)

// IsRoll reports whether the moves are the outcomes of dice.
func (o Options) IsRoll() bool { return len(o.Moves) > 0 && o.Moves[0].Line.IsRoll() }

// MatchRoll is Match for rolls. Their prefix may be left out, the dice may come in any order,
// and dice of one digit need no dashes.
func MatchRoll(typed string, legal []string) []int {
	roll := moveNumber.ReplaceAllString(strings.TrimSpace(plaintext.Fold(typed)), "")
	roll = strings.TrimPrefix(strings.TrimPrefix(strings.TrimSpace(roll), "roll"), ":")
	roll = strings.Join(strings.Fields(strings.TrimRight(roll, "!?,;")), "-")
	for _, text := range []string{roll, strings.Join(strings.Split(roll, ""), "-")} {
		fits := func(move string) bool { return sortedPips(text) == sortedPips(strings.TrimPrefix(move, rollPrefix)) }
		if matches := xslices.Indices[int](legal, fits); matches != nil || !isNumber(roll) {
			return matches
		}
	}
	return nil
}

// sortedPips returns a text that is the same whatever the order of a roll's dice.
func sortedPips(roll string) string {
	if diePips.ReplaceAllString(roll, "") != "" {
		return roll
	}
	pips := strings.Fields(diePips.ReplaceAllString(roll, "$1 "))
	slices.Sort(pips)
	return strings.Join(pips, " ")
}

// ListRolls names the outcomes of some dice, or the first few and the last.
func ListRolls(rolls []string) string {
	const first = 4
	rolls = xslices.Map(rolls, func(roll string) string { return strings.TrimPrefix(roll, rollPrefix) })
	if len(rolls) <= maxListed {
		return List(rolls, "or")
	}
	return strings.Join(rolls[:first], ", ") + " and so on up to " + rolls[len(rolls)-1]
}

// formatDice writes the dice that have yet to be used, or a whole roll that is known by its total.
func formatDice(dice *core.Dice, pos *core.Position) string {
	pips := dice.Showing(pos)
	if len(pips) == 0 {
		return ""
	}
	text := strings.Join(xslices.Map(pips, strconv.Itoa), " ")
	for _, outcome := range dice.Outcomes(engine.MaxMoves) {
		if isNumber(strings.TrimPrefix(outcome.Text, "-")) && slices.Equal(pipsOf(dice, outcome), pips) {
			return outcome.Text
		}
		if outcome.Text == text {
			text += leftSuffix
		}
	}
	return text
}

// pipsOf returns what the dice show after a roll, the highest first.
func pipsOf(dice *core.Dice, outcome core.Outcome) (pips []int) {
	for i, face := range dice.Faces {
		pips = append(pips, slices.Repeat([]int{face.Pips}, outcome.Counts[i])...)
	}
	if dice.DoublesTwice && slices.Contains(outcome.Counts, dice.Count) {
		return slices.Repeat(pips, 2)
	}
	return pips
}

// parseDice reads a whole roll, "6-5", or the dice that are left of one, "6 6 6".
func parseDice(dice *core.Dice, pos *core.Position, value string) error {
	outcomes := dice.Outcomes(engine.MaxMoves)
	rolls := xslices.Map(outcomes, func(o core.Outcome) string { return o.Text })
	pips, ok := readPips(strings.TrimSuffix(value, leftSuffix))
	areLeft := ok && slices.ContainsFunc(outcomes, func(o core.Outcome) bool { return isSubsequence(pips, pipsOf(dice, o)) })
	switch whole := MatchRoll(value, rolls); {
	case whole != nil && (!areLeft || slices.Contains(rolls, value)):
		pips = pipsOf(dice, outcomes[whole[0]])
	case !areLeft:
		return fmt.Errorf("the dice cannot show that; they can give %s", ListRolls(rolls))
	}
	for _, n := range pips {
		face := slices.IndexFunc(dice.Faces, func(face core.DieFace) bool { return face.Pips == n })
		pos.Counters[dice.Faces[face].Counter][0]++
	}
	return nil
}

// readPips reads a list of numbers, and puts the highest first.
func readPips(list string) (pips []int, ok bool) {
	for word := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		n, err := strconv.Atoi(word)
		if err != nil {
			return nil, false
		}
		pips = append(pips, n)
	}
	slices.SortFunc(pips, func(a, b int) int { return b - a })
	return pips, true
}
