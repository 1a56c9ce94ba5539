package draw

import (
	"sync"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/interp"
)

// View is a position as roka's own interactive boards draw it. Other programs
// can do nothing with it.
type View struct{ viewHandle }

type viewHandle = opaque.Handle[view.View]

// ViewOf returns the view of a state as it is now.
func ViewOf(state *interp.State) *View {
	v := &liveView{scene: sync.OnceValue(deferredScene(state)), pos: opaque.Unwrap(state).Position()}
	// The state has listed these moves already, so the walker can too.
	options, err := opaque.Unwrap(state).Options()
	v.moves = sync.OnceValue(func() []view.Move {
		if err != nil {
			return nil
		}
		return options.ByHand()
	})
	return opaque.Wrap[View](view.View(v))
}

// liveView does its work when asked, since most positions of a game that is
// being resumed are never drawn.
type liveView struct {
	pos   *core.Position
	scene func() *scene
	moves func() []view.Move
}

func (v *liveView) Position() *core.Position { return v.pos }
func (v *liveView) Moves() []view.Move       { return v.moves() }

func (v *liveView) SVG(o view.Overlay) string { return v.scene().under(o).liveSVG() }

func (v *liveView) Grid(o view.Overlay, room view.Room) view.Grid {
	return v.scene().under(o).grid(room)
}

func (v *liveView) Legend() view.Legend {
	s := v.scene()
	legend := view.Legend{Wood: s.boardColours.light.String()}
	for _, note := range s.notes() {
		legend.Notes = append(legend.Notes, printable.Line(note))
	}
	for id := range s.program.Players {
		legend.Sides = append(legend.Sides, s.side(core.PlayerID(id)))
	}
	for _, z := range s.namedOnce() {
		legend.Zones = append(legend.Zones, view.Zone{
			Name: printable.Line(z.name), Fill: s.swatch(z).String(), Tint: z.on(mix(s.boardColours.light, s.boardColours.dark, 0.5)).String(), Sign: z.sign,
		})
	}
	return legend
}

func (s *scene) side(id core.PlayerID) view.Side {
	side := view.Side{
		Name: printable.Line(s.program.Players[id].Name), Out: s.pos.Out.Has(id),
		Fill: s.colours[id].String(), Ink: inkOn(s.colours[id]).String(),
	}
	for _, piece := range s.piecesOf(id) {
		side.Pieces = append(side.Pieces, view.Piece{
			ID: piece, Name: printable.Line(s.program.Pieces[piece].Name), Symbol: s.symbols[piece],
			OnBoard: s.count(piece), InHand: s.pos.Hands[piece], Icon: s.icon(piece),
		})
	}
	return side
}

// under returns the scene with an overlay.
func (s *scene) under(o view.Overlay) *scene {
	lit, pos := *s, *s.pos
	if o.Cells != nil {
		pos.Cells = o.Cells[:len(s.places)]
	}
	lit.pos, lit.overlay = &pos, o
	lit.anywhere = lit.vacancies() > fewTargets
	for c, piece := range pos.Cells {
		if light := o.Lights[core.Cell(c)]; piece == core.NoPiece && light&view.Target == 0 || light&view.Selected != 0 {
			lit.anywhere = false
		}
	}
	return &lit
}

// fewTargets is the most cells that are marked when a piece may go on any.
const fewTargets = 3

func (s *scene) isTarget(c core.Cell) bool {
	return s.overlay.Lights[c]&view.Target != 0 && (!s.anywhere || s.pos.Cells[c] != core.NoPiece)
}
