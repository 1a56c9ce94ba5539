package goals

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/model"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// minRank is the fewest positions that are taken for a rank to be reached.
const minRank = 5

// meansAny reports whether an absolute-config, whose places need some number of pieces,
// makes sense only as Dagaz reads it: any one place will do. If so, it warns.
func (t *translator) meansAny(config *sexp.Node, player core.PlayerID, occupied core.Set, cells core.CellSet, needed int) bool {
	pieces, ok := occupied.(core.Holding)
	if !ok {
		return false
	}
	var evidence string
	opponents := core.HoldingAny(t.pieces(nil, func(owner core.PlayerID) bool { return owner != player }))
	switch {
	case t.supply.most(pieces.Pieces) < needed:
		evidence = "there are never enough pieces for all"
	case needed >= minRank && needed == cells.Count() && t.isStraight(cells) &&
		cells.Except(t.cellsAtStart(opponents)).Empty() && t.numberAtStart(withReserves(pieces.Pieces)) != needed:
		evidence = "they are the rank on which the opponent starts"
	default:
		return false
	}
	t.Warnf(config, "`absolute-config` is taken to need any one of its positions, as in Dagaz, since %s", evidence).
		Hintf("to leave no doubt, make a zone of the positions of which any will do, or join one goal for each by `and`")
	return true
}

// isStraight reports whether two or more cells are drawn in a straight line.
func (t *translator) isStraight(cells core.CellSet) bool {
	list, points := slices.Collect(cells.Cells()), t.prog.Board.Points
	a, b := points[list[0]], points[list[1]]
	return !slices.ContainsFunc(list, func(c core.Cell) bool {
		return math.Abs((points[c].X-a.X)*(b.Y-a.Y)-(points[c].Y-a.Y)*(b.X-a.X)) > 0.01
	})
}

// supply bounds how many of each piece a game can have.
type supply struct {
	game *model.Game
	// initial counts the pieces at the start, reserves included.
	initial []int
	// made holds the kinds that some block may make more of.
	made        map[model.KindID]bool
	changeSides bool
}

func supplyOf(game *model.Game) supply {
	s := supply{game: game, initial: slices.Clone(game.Reserves), made: map[model.KindID]bool{}}
	for _, piece := range game.Placed {
		if piece != core.NoPiece {
			s.initial[piece]++
		}
	}
	for id, kind := range game.Kinds {
		for _, block := range slices.Concat(kind.Moves, kind.Drops) {
			s.scan(block.Node, model.KindID(id))
		}
	}
	return s
}

// scan notes what the instructions in a block of some kind's may make.
func (s *supply) scan(parent *sexp.Node, own model.KindID) {
	for _, n := range parent.Items {
		switch word := n.Word(); word {
		case "flip", "change-owner":
			s.changeSides = true
		case "add", "add-partial", "add-copy", "add-copy-partial", "change-type", "create":
			named := false
			for _, arg := range n.Args() {
				if kind, ok := s.game.Kind(arg.Text); ok {
					s.made[kind], named = true, true
				}
			}
			s.made[own] = s.made[own] || !named && slices.Contains([]string{"add-copy", "add-copy-partial", "create"}, word)
		default:
			s.scan(n, own)
		}
	}
}

// most returns at most how many of some pieces are on the board at once.
func (s *supply) most(pieces []core.PieceID) (count int) {
	kinds := map[model.KindID]bool{}
	for _, piece := range pieces {
		if s.made[s.game.KindOf(piece)] {
			return core.MaxCells
		}
		kinds[s.game.KindOf(piece)] = true
		if !s.changeSides {
			count += s.initial[piece]
		}
	}
	for piece, n := range s.initial {
		if s.changeSides && kinds[s.game.KindOf(core.PieceID(piece))] {
			count += n
		}
	}
	return count
}
