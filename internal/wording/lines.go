package wording

import (
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// Line says one way for a piece to move, in sentences that call the piece "it".
func (d *Describer) Line(piece core.PieceID, line core.Line) string {
	d.piece = piece
	defer func() { d.piece = core.NoPiece }()
	words, ok := d.exactly(line.Action, func() string {
		clauses := d.clauses(line.Action)
		for i := 1; i < len(clauses); i++ {
			clauses[i] = "then" + either(strings.HasPrefix(clauses[i], "if "), ", ", " ") + clauses[i]
		}
		return strings.Join(xslices.Map(clauses, sentence), " ")
	})
	switch written := series(xslices.Map(Written(line), func(text string) string { return "`" + text + "`" }), "or"); {
	case !ok:
		words = "It moves as the rules say in " + written + "."
	case d.stepwise:
		words += " The rules write this as " + written + "."
	}
	return phrase(words, d.stages(line), d.priority(line))
}

// Written returns what stands for a line in a piece's block. A Zillions file may
// have several blocks that became one line.
func Written(line core.Line) []string {
	written := []string{line.Source.Outermost().Text}
	for _, merged := range line.Source.Merged {
		written = append(written, merged.Source.Outermost().Text)
	}
	return xslices.Unique(written)
}

// stages says at which turns a line may be played, unless that is all the owner's.
func (d *Describer) stages(line core.Line) string {
	order := d.program.Order
	if order == nil {
		return ""
	}
	var own []int
	for stage, player := range order.Stages {
		if player == d.player {
			own = append(own, stage)
		}
	}
	switch turns := xslices.Map(line.Stages, func(stage int) string { return strconv.Itoa(stage + 1) }); {
	case slices.Equal(own, line.Stages):
		return ""
	case len(turns) == 0:
		return "No turn allows this."
	default:
		return "This is for turn " + series(turns, "or") + " of the order."
	}
}

// priority says how a line's priority binds the player.
func (d *Describer) priority(line core.Line) string {
	lower := 0
	outranked := false
	for _, level := range d.levels {
		if priority := level[0].Line.Priority; priority < line.Priority {
			lower++
		} else if priority > line.Priority {
			outranked = true
		}
	}
	longest := either(d.program.LongestChains, "must go on for as many steps as any move can.", "must capture as many pieces as any move can.")
	if lower == 0 {
		return either(line.Longest, "Such a move "+longest, "")
	}
	rank := either(outranked, ", unless another comes first", either(lower > 1, ", ahead of any other", ""))
	return "Such a move must be made when one is possible" + rank + either(line.Longest, ", and it "+longest, ".")
}
