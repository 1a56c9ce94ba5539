package referee

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/walker"
	"github.com/roka-games/roka/interp/internal/notation"
)

// fewMoves is the most legal moves whose routes are found one at a time, which for
// the moves of one searched line takes quadratic time.
const fewMoves = 256

// fewDrops is the most cells whose drops are walked apart from the rest.
const fewDrops = 4

// listing is the legal moves of a position with their routes. With it, one move is read or
// written by walking one piece, where a spelling walks them all and tests the bans.
type listing struct {
	stateHash   uint64
	repetitions int
	pos         *core.Position
	// legal has signatures only if there are more than fewMoves.
	legal []engine.Signed
	// pieces goes by the cell that the moves start from, and drops by the one that they end on.
	pieces, drops map[core.Cell]*pieceMoves
}

// pieceMoves is the legal moves that start from one cell, or from none.
type pieceMoves struct {
	// end is the cell that they all end on, or core.NoCell if they are not only those.
	end core.Cell
	// ways has, for each move, the way that is spelt and then any others.
	ways map[engine.Move][]*walker.Move
	// texts is nil if the moves cannot be spelt apart from those of other pieces.
	texts map[engine.Move]string
}

// spellsByPiece reports whether a move's text names the cell where its route starts, and can
// look only like those of the same piece, unless it starts with a removal.
func spellsByPiece(prog *core.Program) bool {
	startsElsewhere := func(n core.Node) bool {
		pick, isPick := n.(core.Pick)
		return isPick && pick.Labels || core.Is[core.Shift](n)
	}
	return !prog.SpellsSideEffects && !slices.ContainsFunc(prog.AllLines(), func(l core.PieceLine) bool {
		return l.Piece == core.NoPiece || l.Line.IsRoll() || core.Any(l.Line.Action, startsElsewhere) || grabsFirst(l.Line)
	})
}

// grabsFirst reports whether a line may take up a piece before any has landed. A move of that
// piece may then be spelt by this line, and not by its own.
func grabsFirst(line *core.Line) bool {
	return core.Contains[core.Grab](core.BeforeLanding(line.Action))
}

// lonePieces reports of each piece whether its lines move and place no other.
func lonePieces(prog *core.Program) (lone []bool) {
	for _, piece := range prog.Pieces {
		lone = append(lone, !slices.ContainsFunc(piece.Lines, func(l core.Line) bool {
			return core.Contains[core.Grab](l.Action) || core.Contains[core.Put](l.Action)
		}))
	}
	return lone
}

// dropsStay reports whether no line both places a piece and moves one.
func dropsStay(prog *core.Program) bool {
	return !slices.ContainsFunc(prog.AllLines(), func(l core.PieceLine) bool {
		return core.Contains[core.Put](l.Line.Action) && core.EffectsOf(l.Line.Action).Has(core.MovesPieces)
	})
}

// writtenEnd returns where a route ends, if its move's text and any like it must name
// that cell, and otherwise core.NoCell.
func (s *State) writtenEnd(l *listing, route engine.Route) core.Cell {
	switch {
	case !s.game.byPiece:
	case route.From == core.NoCell && s.game.loneDrops,
		route.From != core.NoCell && l.pos.Cells[route.From] != core.NoPiece && s.game.lone[l.pos.Cells[route.From]]:
		return route.To
	}
	return core.NoCell
}

func (s *State) list() *listing {
	stateHash, repetitions := s.StateHash(), s.machine.Repetitions()
	if l := s.listing; l != nil && l.stateHash == stateHash && l.repetitions == repetitions {
		return l
	}
	moves := s.Moves()
	l := &listing{stateHash: stateHash, repetitions: repetitions, pos: s.Position(), pieces: map[core.Cell]*pieceMoves{}, drops: map[core.Cell]*pieceMoves{}}
	if len(moves) > fewMoves {
		l.legal = s.machine.SignAll()
	} else {
		l.legal = make([]engine.Signed, len(moves))
		for i, move := range moves {
			l.legal[i] = engine.Signed{Move: move, Route: s.machine.Route(move)}
		}
	}
	s.listing = l
	return l
}

// movesLike returns the legal moves that could be written like one with a route. Asked for
// a second move of one piece, it finds them all.
func (s *State) movesLike(l *listing, route engine.Route) *pieceMoves {
	end := s.writtenEnd(l, route)
	if route.From == core.NoCell && end != core.NoCell {
		if _, tried := l.drops[end]; !tried && len(l.drops) < fewDrops {
			l.drops[end] = s.walkPiece(l, core.NoCell, end)
		}
		// Several are left to the spelling, which may have to number them by their routes.
		if known := l.drops[end]; known != nil && len(known.ways) == 1 {
			return known
		}
		end = core.NoCell
	}
	if known := l.pieces[route.From]; known != nil {
		if known.end == core.NoCell || known.end == end {
			return known
		}
		end = core.NoCell
	}
	moves := s.walkPiece(l, route.From, end)
	if moves == nil {
		moves = &pieceMoves{end: core.NoCell, ways: map[engine.Move][]*walker.Move{}}
		for _, m := range l.legal {
			if walked, err := s.Walked(m.Move); err == nil && m.Route.From == route.From {
				moves.ways[m.Move] = []*walker.Move{walked}
				for i := range walked.OtherPaths {
					moves.ways[m.Move] = append(moves.ways[m.Move], &walked.OtherPaths[i])
				}
			}
		}
	}
	l.pieces[route.From] = moves
	return moves
}

// walkPiece returns nil unless the lines of the piece on a cell, or from the hand, give every
// legal move that starts there, and that has the end if one is given.
func (s *State) walkPiece(l *listing, from, end core.Cell) *pieceMoves {
	prog := s.game.Program()
	if from == core.NoCell && end == core.NoCell || !s.game.byPiece {
		return nil
	}
	legal := map[engine.Signature]engine.Move{}
	for _, m := range l.legal {
		if m.Route.From == from && (end == core.NoCell || end == m.Route.To) {
			if len(l.legal) <= fewMoves {
				m.Signature = s.machine.Signature(m.Move)
			}
			legal[m.Signature] = m.Move
		}
	}
	moves := &pieceMoves{end: end, ways: map[engine.Move][]*walker.Move{}, texts: map[engine.Move]string{}}
	spelt := make([]walker.Move, 0, len(legal))
	for ways := range walker.WaysFrom(prog, l.pos, from, end) {
		for i := range ways {
			move, isLegal := legal[ways[i].Signature]
			if !isLegal {
				continue
			}
			if moves.ways[move] == nil {
				spelt = append(spelt, ways[i])
			}
			moves.ways[move] = append(moves.ways[move], &ways[i])
		}
		if len(spelt) == len(legal) {
			break
		}
	}
	if len(spelt) < len(legal) {
		return nil
	}
	texts := notation.Spell(prog, spelt).Texts
	for i, text := range texts {
		moves.texts[legal[spelt[i].Signature]] = text
	}
	// A move that starts with a removal may look like another piece's.
	if slices.ContainsFunc(texts, func(text string) bool { return strings.HasPrefix(text, "x") }) {
		moves.texts = nil
	}
	return moves
}

// Text returns how a legal move is spelt, or "" if the walker does not have it.
func (s *State) Text(move engine.Move) string {
	if !s.isSpelt() && s.game.byPiece {
		if l, route := s.list(), s.machine.Route(move); len(l.legal) <= fewMoves || route.From == core.NoCell {
			if text, ok := s.movesLike(l, route).texts[move]; ok {
				return text
			}
		}
	}
	spelling := s.spell()
	if i, ok := spelling.index[move]; ok {
		return spelling.Texts[i]
	}
	return ""
}
