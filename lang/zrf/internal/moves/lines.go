package moves

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/model"
)

// army is the ways that one player's pieces move.
type army struct {
	*translator
	owner core.PlayerID
	// repertoires is indexed by kind.
	repertoires [][]*repertoire
}

// repertoire is a piece's moves, or its drops, of one type.
type repertoire struct {
	piece    core.PieceID
	moveType string
	drops    bool
	// blocks is all of them. Each was either traced into the gaits, or is to be run.
	blocks, run []*block
	gaits       []gait
}

// manner is a gait, or a block that is run.
type manner struct {
	core.At
	partial, mayCapture bool
	action              func(chained bool) core.Action
}

func (t *translator) newArmy(owner core.PlayerID) *army {
	a := &army{translator: t, owner: owner}
	for id, kind := range t.game.Kinds {
		piece := t.game.Piece(owner, model.KindID(id))
		a.repertoires = append(a.repertoires, append(t.sort(kind.Drops, piece, true), t.sort(kind.Moves, piece, false)...))
	}
	return a
}

// sort reads a piece's blocks, and sorts them by type.
func (t *translator) sort(written []model.Block, piece core.PieceID, drops bool) (all []*repertoire) {
	byType := map[string]*repertoire{}
	for _, w := range written {
		rep := byType[w.MoveType]
		if rep == nil {
			rep = &repertoire{piece: piece, moveType: w.MoveType, drops: drops}
			all, byType[w.MoveType] = append(all, rep), rep
		}
		rep.blocks = append(rep.blocks, t.read(w, piece, drops))
	}
	for _, rep := range all {
		if !t.reporter.Failed() {
			rep.trace()
		}
	}
	return all
}

func (rep *repertoire) trace() {
	var legs []leg
	for _, b := range rep.blocks {
		if traced, ok := b.trace(); ok {
			legs = append(legs, traced...)
		} else if len(b.adds) > 0 {
			rep.run = append(rep.run, b)
		}
	}
	rep.gaits = gaits(legs)
}

func (rep *repertoire) manners() (all []manner) {
	for _, g := range rep.gaits {
		all = append(all, manner{g.place(), g.isPartial(), g.mayCapture(), g.action})
	}
	for _, b := range rep.run {
		all = append(all, manner{b.At, b.isPartial(), true, b.run})
	}
	return all
}

// addLines gives the army's pieces their lines.
func (a *army) addLines() {
	for _, rep := range slices.Concat(a.repertoires...) {
		if a.reporter.Failed() || len(a.stages(a.owner, rep.moveType)) == 0 {
			continue
		}
		var partial []manner
		for _, m := range rep.manners() {
			if m.partial {
				partial = append(partial, m)
			} else {
				a.addLine(rep, m.At, m.action(false), m.mayCapture)
			}
		}
		if len(partial) > 0 {
			a.addLine(rep, partial[0].At, a.chain(rep, partial), true)
		}
	}
}

func (a *army) addLine(rep *repertoire, at core.At, action core.Action, mayCapture bool) {
	a.spendOn(action)
	line := core.Line{
		Source: at.Place, Action: action, FromHand: rep.drops, Group: rep.moveType,
		Priority: a.priority(rep.moveType), Longest: mayCapture && a.game.Options.MaximalCaptures.IsOn(),
	}
	if a.prog.Order != nil {
		line.Stages = a.stages(a.owner, rep.moveType)
	}
	piece := &a.prog.Pieces[rep.piece]
	piece.Lines = append(piece.Lines, line)
}
