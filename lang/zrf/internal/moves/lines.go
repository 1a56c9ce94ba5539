package moves

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/zrf/internal/model"
)

// lineBuilder writes the lines of one player's pieces.
type lineBuilder struct {
	*translator
	owner core.PlayerID
	// groups is indexed by kind.
	groups [][]*blockGroup
}

// blockGroup is a piece's moves, or its drops, of one move type.
type blockGroup struct {
	piece    core.PieceID
	moveType string
	drops    bool
	// blocks is all of them. Each is either traced into the bundles, or emulated.
	blocks, emulated []*block
	bundles          []bundle
}

// alternative is what becomes one line, or one option in a chain: a bundle of
// traces, or an emulated block.
type alternative struct {
	core.At
	partial, mayCapture bool
	lower               func(chained bool) core.Action
}

func (t *translator) newLineBuilder(owner core.PlayerID) *lineBuilder {
	lb := &lineBuilder{translator: t, owner: owner}
	for id, kind := range t.game.Kinds {
		piece := t.game.Piece(owner, model.KindID(id))
		lb.groups = append(lb.groups, append(t.parseGroups(kind.Drops, piece, true), t.parseGroups(kind.Moves, piece, false)...))
	}
	return lb
}

// parseGroups parses a piece's blocks, groups them by move type and traces those
// that can be.
func (t *translator) parseGroups(blocks []model.Block, piece core.PieceID, drops bool) (groups []*blockGroup) {
	byType := map[string]*blockGroup{}
	for _, b := range blocks {
		group := byType[b.MoveType]
		if group == nil {
			group = &blockGroup{piece: piece, moveType: b.MoveType, drops: drops}
			groups, byType[b.MoveType] = append(groups, group), group
		}
		group.blocks = append(group.blocks, t.parse(b.Node, piece, drops))
	}
	for _, group := range groups {
		if !t.Failed() {
			group.trace()
		}
	}
	return groups
}

func (g *blockGroup) trace() {
	var all []trace
	for _, b := range g.blocks {
		if traces, ok := b.traces(); ok {
			all = append(all, traces...)
		} else if len(b.adds) > 0 {
			g.emulated = append(g.emulated, b)
		}
	}
	g.bundles = bundleTraces(all)
}

func (g *blockGroup) alternatives() (all []alternative) {
	for _, b := range g.bundles {
		all = append(all, alternative{b.source(), b.isPartial(), b.mayCapture(), b.lower})
	}
	for _, b := range g.emulated {
		all = append(all, alternative{b.At, b.isPartial(), true, b.emulate})
	}
	return all
}

// addLines adds a line for each whole move, and one for all the chains of a group.
func (lb *lineBuilder) addLines() {
	ranksCaptures := lb.game.Legacy || lb.game.Options.MaximalCaptures.Value == model.Forced
	for _, group := range slices.Concat(lb.groups...) {
		if lb.Failed() || len(lb.stages(lb.owner, group.moveType)) == 0 {
			continue
		}
		var partial []alternative
		for _, alt := range group.alternatives() {
			if alt.partial {
				partial = append(partial, alt)
			} else {
				lb.addLine(group, alt.At, alt.lower(false), alt.mayCapture && ranksCaptures)
			}
		}
		if len(partial) > 0 {
			lb.addLine(group, partial[0].At, lb.chain(group, partial), true)
		}
	}
}

// addLine adds a line, which is ranked if `maximal captures` may prefer its moves to others.
func (lb *lineBuilder) addLine(group *blockGroup, at core.At, action core.Action, ranked bool) {
	// Subtrees are shared, so the count must stop as soon as it passes the limit.
	core.Any(action, func(core.Node) bool { return !lb.spend(1) })
	line := core.Line{
		Source: at.Place, Action: action, FromHand: group.drops, Group: group.moveType,
		Priority: lb.priority(group.moveType), Longest: ranked && lb.game.Options.MaximalCaptures.IsOn(),
	}
	piece := &lb.prog.Pieces[group.piece]
	if lb.prog.Order == nil {
		piece.Lines = append(piece.Lines, line)
		return
	}
	// Chance has a line of its own, for the turns of random players.
	for weight, random := range []bool{false, true} {
		line.Weight = weight
		line.Stages = xslices.Filter(lb.stages(lb.owner, group.moveType), func(stage int) bool { return lb.game.IsRandom(lb.game.Turns[stage]) == random })
		if len(line.Stages) > 0 {
			piece.Lines = append(piece.Lines, line)
		}
	}
}
