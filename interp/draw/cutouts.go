package draw

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/internal/xslices"
)

// maxCutouts bounds a sheet. It is enough for both sides to cover any board.
const maxCutouts = 2 * core.MaxCells

// cutoutReach is half the width of a piece's picture.
func (s *scene) cutoutReach() float64 { return s.pieceRadius() + 0.04 }

// cutouts returns the pieces and markers, for a board whose unit is some millimetres.
func (s *scene) cutouts(unit float64) (all []cutouts) {
	left := maxCutouts
	add := func(name string, p *svgPage, frame box, copies int) {
		copies = min(copies, left)
		if copies > 0 {
			picture := p.element(frame, `class="icon" aria-hidden="true"`)
			all = append(all, cutouts{printable.Line(name), picture, copies, tenths(unit * frame.size().x)})
			left -= copies
		}
	}
	for id, copies := range s.supply() {
		piece, p := s.program.Pieces[id], &svgPage{scene: s}
		if s.looks[id].Standing && s.shapeOf(core.PieceID(id)) == nil { // It needs a line to cut along.
			p.rounded(box{}.grown(s.cutoutReach()-0.01), 0.06, paper, faintInk)
		}
		add(s.program.Players[piece.Owner].Name+": "+piece.Name, p, p.drawAlone(core.PieceID(id)), copies)
	}
	for m, marker := range s.program.Markers {
		if marker.Lifetime == core.Lasting && !isHidden(marker.Display) {
			p := &svgPage{scene: s}
			p.drawBadge(vector{}, 0.7*s.pieceRadius(), markInk, s.signs[m])
			add(marker.Name, p, box{}.grown(s.cutoutReach()), s.vacancies())
		}
	}
	if id := s.counterAs(core.Seeds); id >= 0 {
		p, seeds := &svgPage{scene: s}, 0
		for _, n := range s.pos.Counters[id] {
			seeds += n
		}
		p.circle(vector{}, 0.1, seedColours[0], ink)
		add(s.program.Counters[id].Name, p, box{}.grown(0.12), seeds)
	}
	return all
}

func (s *scene) vacancies() int { return s.count(core.NoPiece) }

// count returns how many of a piece are on the board, in stacks or not.
func (s *scene) count(id core.PieceID) (n int) {
	for c, piece := range s.pos.Cells {
		if piece == id && s.heads[c] == core.Cell(c) {
			n++
		}
		if s.pos.Under != nil {
			n += xslices.Count(s.pos.Under[c], func(under core.PieceID) bool { return under == id })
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
			own[id] += shareOf(s.vacancies(), len(endless)*max(1, len(s.shapeOf(core.PieceID(id)))))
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
		if !s.program.Stacks {
			supply[id] = min(supply[id], len(s.places))
		}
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
	}
	for _, l := range s.program.AllLines() {
		core.Each(l.Line.Action, func(put core.Put) {
			if !put.FromHand {
				endless = append(endless, put.Piece)
			}
		})
		core.Each(l.Line.Action, func(fill core.Fill) {
			// Dots are joined with a pen. The rest of a shaped piece is filled in.
			if l.Piece == core.NoPiece && !fill.Restores && fill.Piece != core.NoPiece && !s.dotted && !s.program.Pieces[fill.Piece].Shaped {
				endless = append(endless, fill.Piece)
			}
		})
		core.Each(l.Line.Action, func(change core.Change) {
			_, itself := change.Cells.(core.Here)
			for from, into := range change.Into {
				if !itself || l.Piece == core.NoPiece || core.PieceID(from) == l.Piece {
					turns(core.PieceID(from), into)
				}
			}
		})
	}
	slices.Sort(endless)
	return slices.Compact(endless), becomes
}
