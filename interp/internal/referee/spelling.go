package referee

import (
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

// isSpelt reports whether the spelling is that of the present position.
func (s *State) isSpelt() bool {
	known := s.spelling
	return known != nil && known.stateHash == s.StateHash() && known.repetitions == s.machine.Repetitions()
}

func (s *State) spell() *spelling {
	if s.isSpelt() {
		return s.spelling
	}
	stateHash, repetitions := s.StateHash(), s.machine.Repetitions()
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
	sp.Options = notation.Options{Program: prog, Position: pos, History: history, Moves: analysis.Moves, Spellings: notation.Spell(prog, analysis.Moves)}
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
