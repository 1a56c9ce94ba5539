package wording

import "github.com/roka-games/roka/internal/core"

// The words for stacks.

// carried says what a Stack moves.
func (d *Describer) carried(s core.Stack) string {
	if height, ok := s.Count.(core.Height); ok && core.Is[core.Here](height.Of) && d.allPieces(core.Holding{Pieces: height.Pieces}) {
		return "its whole stack"
	}
	return either(same(s.Count, core.Literal(1)), "the top piece", "as many pieces as "+d.Number(s.Count)+", from the top") + " of its stack"
}

func (d *Describer) unstack(u core.Unstack) string {
	piece := "the " + either(u.Bottom, "bottom", "top") + " piece on that cell"
	return either(u.Buries, d.it()+" takes "+piece+" to the bottom of its own stack", d.agent()+" captures "+piece)
}

func (d *Describer) layered(l core.Layered) string {
	if len(l.Pieces) == 0 {
		return "on no cell"
	}
	return "holding " + d.pieces(l.Pieces).a() + " at level " + d.Number(l.Level) + " of its stack"
}
