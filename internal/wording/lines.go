package wording

import (
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// Line says one way for a piece to move, in sentences that call the piece "it". The piece
// is core.NoPiece for a player's own line.
func (d *Describer) Line(piece core.PieceID, line core.Line) string {
	d.piece = piece
	if line.Plain != nil {
		line.Action = line.Plain
	}
	defer func() { d.piece = core.NoPiece }()
	words, ok := d.exactly(line.Action, func() string {
		d.Enter(&line)
		var clauses []string
		if all := d.withoutEndings(core.Flatten(line.Action)); line.IsRoll() {
			clauses = d.roll(all)
		} else {
			clauses = d.clauses(core.Sequence{Steps: all})
		}
		for i := 1; i < len(clauses); i++ {
			clauses[i] = "then" + either(strings.HasPrefix(clauses[i], "if "), ", ", " ") + clauses[i]
		}
		return strings.Join(xslices.Map(clauses, sentence), " ")
	})
	switch written := series(xslices.Map(Written(line), func(text string) string { return "`" + text + "`" }), "or"); {
	case !ok:
		words = either(piece == core.NoPiece, "The player", "It") + " moves as the rules say in " + written + "."
	case d.stepwise:
		words += " The rules write this as " + written + "."
	}
	return phrase(words, d.stages(line), d.priority(line))
}

// Shape says, as a sentence, which cells a piece covers. It is empty for a piece of one cell.
func (d *Describer) Shape(id core.PieceID) string {
	placings := d.program.Pieces[id].Placings
	if len(placings) == 0 {
		return ""
	}
	board := d.program.Board
	cells := placings[len(placings)/2].And(cellsWhere(board, func(p core.Point) bool { return p.Site != core.Joint }))
	return "It covers " + Counted(cells.Count(), "cell") + " at once, such as " + series(Spans(board, cells), "and") + "."
}

// Unmoving says, as a sentence, that a piece has no lines.
func (d *Describer) Unmoving() string {
	for _, tree := range d.program.Trees() {
		if core.Contains[core.Grab](tree) && len(d.program.OwnLines) > 0 || core.Contains[core.Shift](tree) || core.Contains[core.Stack](tree) {
			return "It has no move of its own."
		}
	}
	return "It does not move."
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
	if line.Weight > 0 {
		return either(line.IsRoll(), "", "Chance picks among such moves.")
	}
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
