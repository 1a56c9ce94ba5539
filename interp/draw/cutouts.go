package draw

import (
	"html/template"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/printable"
)

// maxCutouts bounds a sheet. It is enough for both sides to cover any board.
const maxCutouts = 2 * core.MaxCells

// cutoutReach is half the width of a piece's picture.
func (g *geometry) cutoutReach() float64 { return g.pieceRadius() + 0.04 }

func (s *scene) cutouts() (all []cutouts) {
	left := maxCutouts
	add := func(name, picture string, copies int) {
		copies = min(copies, left)
		if copies > 0 {
			all = append(all, cutouts{printable.Line(name), slices.Repeat([]template.HTML{template.HTML(picture)}, copies)})
			left -= copies
		}
	}
	for id, copies := range s.supply() {
		piece := s.program.Pieces[id]
		add(s.program.Players[piece.Owner].Name+": "+piece.Name, s.icon(core.PieceID(id)), copies)
	}
	for m, marker := range s.program.Markers {
		if marker.Lifetime == core.Lasting {
			p := &svgPage{scene: s}
			p.drawBadge(vector{}, 0.7*s.pieceRadius(), markInk, s.signs[m])
			add(marker.Name, p.element(box{}.grown(s.cutoutReach()), `aria-hidden="true"`), s.vacancies())
		}
	}
	return all
}

func (s *scene) vacancies() int { return s.count(core.NoPiece) }

// count returns the number of cells that hold a piece.
func (s *scene) count(id core.PieceID) (n int) {
	for _, piece := range s.pos.Cells {
		if piece == id {
			n++
		}
	}
	return n
}

// supply returns how many of each piece a game needs: those that it starts with,
// a share of the empty cells for each that never runs out, and spares for those
// that others turn into.
func (s *scene) supply() []int {
	endless, becomes := s.sources()
	own := make([]int, len(s.program.Pieces))
	for id := range own {
		own[id] = s.count(core.PieceID(id))
		if slices.Contains(endless, core.PieceID(id)) {
			own[id] += shareOf(s.vacancies(), len(endless))
		} else {
			own[id] += s.pos.Hands[id]
		}
	}
	supply := slices.Clone(own)
	for from, kinds := range becomes {
		for _, into := range kinds {
			supply[into] += shareOf(own[from], len(kinds))
		}
	}
	for id := range supply {
		supply[id] = min(supply[id], len(s.places))
	}
	return supply
}

func shareOf(n, shares int) int { return (n + shares - 1) / shares }

// sources returns the pieces that never run out, and what each piece can become.
func (s *scene) sources() (endless []core.PieceID, becomes [][]core.PieceID) {
	becomes = make([][]core.PieceID, len(s.program.Pieces))
	turns := func(from, into core.PieceID) {
		if into != from && into != core.NoPiece && !slices.Contains(becomes[from], into) {
			becomes[from] = append(becomes[from], into)
		}
	}
	for i, piece := range s.program.Pieces {
		id := core.PieceID(i)
		if s.pos.Hands[id] == core.Unlimited {
			endless = append(endless, id)
		}
		for _, captive := range piece.Captive {
			turns(id, captive)
		}
		for _, line := range piece.Lines {
			core.Each(line.Action, func(put core.Put) {
				if !put.FromHand {
					endless = append(endless, put.Piece)
				}
			})
			core.Each(line.Action, func(change core.Change) {
				_, itself := change.Cells.(core.Here)
				for from, into := range change.Into {
					if !itself || from == i {
						turns(core.PieceID(from), into)
					}
				}
			})
		}
	}
	slices.Sort(endless)
	return slices.Compact(endless), becomes
}
