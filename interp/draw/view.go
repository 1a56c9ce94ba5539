package draw

import (
	"maps"
	"sync"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp"
)

// View is a position as roka's own interactive boards draw it. Other programs
// can do nothing with it.
type View struct{ viewHandle }

type viewHandle = opaque.Handle[view.View]

// ViewOf returns the view of a state as it is now.
func ViewOf(state *interp.State) *View {
	w := witness{program: programOf(state), pos: opaque.Unwrap(state).Position()}
	result, over := state.Result()
	if over {
		w.history = opaque.Unwrap(state).Machine().History()
	}
	v := &liveView{pos: w.pos}
	v.scene = sync.OnceValue(func() *scene {
		s := pictureScene(w.program, w.pos, over)
		s.checked = w.inCheck()
		if over {
			s.decisive = w.decisive(result.Reason).Except(s.checked)
		}
		return s
	})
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
	legend := view.Legend{Wood: s.boardColours.light.String(), Dice: s.legendDice(), Stacks: xslices.Map(s.cutStacks(), printable.Line)}
	legend.Notes = xslices.Map(s.notes(), printable.Line)
	legend.GridNotes = xslices.Map(append(s.traitNotes(), s.linkNotes()...), printable.Line)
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
	glyphs := s.withChessSymbols().symbols
	for _, piece := range s.piecesOf(id) {
		side.Pieces = append(side.Pieces, view.Piece{
			ID: piece, Name: printable.Line(s.program.Pieces[piece].Name), Symbol: s.symbols[piece], Glyph: glyphs[piece],
			OnBoard: s.count(piece), InHand: s.pos.Hands[piece], Icon: s.icon(piece),
		})
	}
	return side
}

// under returns the scene with an overlay.
func (s *scene) under(o view.Overlay) *scene {
	lit := *s
	if o.Position != nil {
		lit.show(o.Position)
	}
	lit.overlay = o
	lit.overlay.Lights = map[core.Cell]view.Light{}
	maps.Copy(lit.overlay.Lights, o.Lights)
	for c := range s.checked.And(s.program.Board.All()).Cells() {
		if lit.pos.Cells[c] == s.pos.Cells[c] {
			lit.overlay.Lights[c] |= view.Check
		}
	}
	for c := range s.decisive.Cells() {
		lit.overlay.Lights[c] |= view.Decisive
	}
	for c, head := range lit.heads { // A shaped piece is lit as a whole.
		if light := o.Lights[head] & (view.Moved | view.Selected); light != 0 {
			lit.overlay.Lights[core.Cell(c)] |= light
		}
	}
	lit.unmarked = lit.tooManyTargets(core.Tile).Or(lit.tooManyTargets(core.Edge))
	return &lit
}

// fewTargets is the most cells that are marked when a piece may go on any.
const fewTargets = 3

// tooManyTargets returns the empty cells of one site, if a move may begin on all of them. Among
// lines and walls marks are more in the way, and so a third of them is enough.
func (s *scene) tooManyTargets(site core.Site) (empty core.CellSet) {
	targets := 0
	for c := range s.program.Board.All().Cells() {
		light := s.overlay.Lights[c]
		if light&view.Selected != 0 {
			return core.CellSet{}
		}
		if s.program.Board.Points[c].Site == site && s.pos.Cells[c] == core.NoPiece {
			empty.Add(c)
			if light&view.Target != 0 {
				targets++
			}
		}
	}
	most := (s.onPoints || site == core.Edge) && 3*targets > empty.Count()
	if targets > fewTargets && !s.hasPits() && (most || targets == empty.Count()) {
		return empty
	}
	return core.CellSet{}
}

func (s *scene) isTarget(c core.Cell) bool {
	return s.overlay.Lights[c]&view.Target != 0 && !s.unmarked.Has(c)
}
