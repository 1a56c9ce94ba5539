package referee

import (
	"fmt"

	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/walker"
	"github.com/roka-games/roka/interp/internal/notation"
)

// spelling is the text of each move of a position. Only the walker sees
// the steps of a move, so it does the spelling whichever machine plays.
type spelling struct {
	notation.Options
	stateHash   uint64
	repetitions int
	// index leads from each of the machine's moves to its text.
	index map[engine.Move]int
	// err is the limit that the walker passed, though the kernels did not. The
	// texts are then made from the routes alone, and Options has no moves.
	err error
}

func (s *State) spell() *spelling {
	stateHash, repetitions := s.StateHash(), s.machine.Repetitions()
	if known := s.spelling; known != nil && known.stateHash == stateHash && known.repetitions == repetitions {
		return known
	}
	prog, pos, signed := s.game.Program(), s.Position(), s.machine.SignAll()
	sp := &spelling{stateHash: stateHash, repetitions: repetitions, index: make(map[engine.Move]int, len(signed))}
	s.spelling = sp
	history := s.machine.History()
	analysis, err := walker.Reanalyse(prog, pos, history)
	if err != nil {
		sp.err, sp.Texts = err, notation.SpellRoutes(prog.Board, signed)
		for i, m := range signed {
			sp.index[m.Move] = i
		}
		return sp
	}
	sp.Options = notation.Options{Program: prog, Position: pos, History: history, Moves: analysis.Moves, Texts: notation.Spell(prog, analysis.Moves)}
	bySignature := make(map[engine.Signature]int, len(analysis.Moves))
	for i := range analysis.Moves {
		bySignature[analysis.Moves[i].Signature] = i
	}
	for _, m := range signed {
		if i, ok := bySignature[m.Signature]; ok {
			sp.index[m.Move] = i
		}
	}
	return sp
}

// Text returns how a legal move is written, or "" if the walker does not have it.
func (s *State) Text(move engine.Move) string {
	spelling := s.spell()
	if i, ok := spelling.index[move]; ok {
		return spelling.Texts[i]
	}
	return ""
}

// Walked returns a legal move as the walker sees it.
func (s *State) Walked(move engine.Move) (*walker.Move, error) {
	spelling := s.spell()
	i, ok := spelling.index[move]
	switch {
	case spelling.err != nil:
		return nil, spelling.err
	case !ok:
		return nil, errDisagree
	}
	return &spelling.Moves[i], nil
}

// Options returns the legal moves as the walker sees them, with their texts.
func (s *State) Options() (notation.Options, error) {
	spelling := s.spell()
	if spelling.err != nil {
		return notation.Options{}, spelling.err
	}
	return spelling.Options, nil
}

// Read returns the legal move that was typed, or says why there is none.
func (s *State) Read(typed string) (engine.Move, error) {
	spelling, typed := s.spell(), notation.Plain(typed)
	matches := spelling.Match(typed)
	switch {
	case len(matches) == 1:
	case spelling.err != nil:
		return engine.Move{}, classified{ErrIllegalMove, fmt.Errorf("%s is not one of the %d legal moves", notation.Quote(typed), len(spelling.Texts))}
	default:
		return engine.Move{}, &illegalMove{spelling.Options, s.machine.Result(), typed, len(matches) > 1}
	}
	for move, i := range spelling.index {
		if i == matches[0] {
			return move, nil
		}
	}
	return engine.Move{}, errDisagree
}
