package referee

import (
	"errors"
	"fmt"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/walker"
	"github.com/roka-games/roka/interp/internal/notation"
)

// spelling is the walker's account of a position's moves. Only the walker sees
// the steps of a move, so it does the spelling whichever machine plays.
type spelling struct {
	notation.Options
	stamp       uint64
	repetitions int
	// index leads from each of the machine's moves to its text.
	index map[engine.Move]int
	// err is the limit that the walker passed, though the kernels did not. The
	// texts are then made from the routes alone, and Options has no moves.
	err error
}

func (s *State) spell() *spelling {
	stamp, repetitions := s.StateHash(), s.machine.Repetitions()
	if known := s.spelling; known != nil && known.stamp == stamp && known.repetitions == repetitions {
		return known
	}
	prog, pos, signed := s.game.Program(), s.Position(), s.machine.SignAll()
	sp := &spelling{stamp: stamp, repetitions: repetitions, index: make(map[engine.Move]int, len(signed))}
	s.spelling = sp
	ruling, err := walker.Reanalyse(prog, pos, repetitions)
	if sp.err = err; err != nil {
		sp.Texts = spellRoutes(prog.Board, signed)
		for i, m := range signed {
			sp.index[m.Move] = i
		}
		return sp
	}
	sp.Options = notation.Options{Program: prog, Position: pos, Moves: ruling.Moves, Texts: notation.Spell(prog, ruling.Moves)}
	bySignature := make(map[engine.Signature]int, len(ruling.Moves))
	for i := range ruling.Moves {
		bySignature[ruling.Moves[i].Signature] = i
	}
	for _, m := range signed {
		if i, ok := bySignature[m.Signature]; ok {
			sp.index[m.Move] = i
		}
	}
	return sp
}

// spellRoutes writes moves by their first and last cells, and numbers those that look alike.
func spellRoutes(board *core.Board, moves []engine.Signed) []string {
	texts, alike := make([]string, len(moves)), make(map[string]int)
	for i, m := range moves {
		switch route := m.Route; {
		case route.To == core.NoCell:
			texts[i] = "move"
		case route.From == core.NoCell:
			texts[i] = "@" + board.Points[route.To].Name
		case route.Captures > 0:
			texts[i] = board.Points[route.From].Name + "x" + board.Points[route.To].Name
		default:
			texts[i] = board.Points[route.From].Name + "-" + board.Points[route.To].Name
		}
		alike[texts[i]]++
	}
	numbered := make(map[string]int)
	for i, text := range texts {
		if alike[text] > 1 {
			numbered[text]++
			texts[i] = fmt.Sprint(text, "/", numbered[text])
		}
	}
	return texts
}

// Text returns how a legal move is written.
func (s *State) Text(move engine.Move) (string, error) {
	spelling := s.spell()
	i, ok := spelling.index[move]
	if !ok {
		return "", errDisagree
	}
	return spelling.Texts[i], nil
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
	matches := notation.Match(typed, spelling.Texts)
	switch {
	case len(matches) == 1:
	case spelling.err != nil:
		return engine.Move{}, fmt.Errorf("%s is not one of the %d legal moves", notation.Quote(typed), len(spelling.Texts))
	default:
		return engine.Move{}, &refusal{spelling.Options, s.machine.Result(), typed}
	}
	for move, i := range spelling.index {
		if i == matches[0] {
			return move, nil
		}
	}
	return engine.Move{}, errDisagree
}

var errDisagree = errors.New("the walker and the kernels disagree on this position, which is a fault in roka")
