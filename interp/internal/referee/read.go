package referee

import (
	"fmt"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/notation"
	"github.com/roka-games/roka/interp/internal/reason"
)

// Precedence says which reading wins where a text is one move as roka spells them and
// another as the players write them.
type Precedence bool

// The precedences.
const (
	SpellingFirst Precedence = false
	PlayersFirst  Precedence = true
)

// matches returns the legal moves that a text may mean.
func (s *State) matches(typed string, order Precedence) []engine.Move {
	typed = s.plain(typed)
	if s.machine.Chance() && s.spell().IsRoll() {
		return s.movesAt(notation.MatchRoll(typed, s.spell().Texts))
	}
	if notation.IsShapeMove(s.game.Program(), typed) {
		return s.movesAt(s.spell().MatchShape(typed))
	}
	if notation.EndsInNumber(typed) {
		if found := s.movesAt(notation.Match(typed, s.spell().Numbered)); len(found) == 1 {
			return found
		}
	}
	readers := []func(string) []engine.Move{s.bySpelling, s.byPlayers}
	if order == PlayersFirst {
		slices.Reverse(readers)
	}
	first := readers[0](typed)
	if len(first) == 1 {
		return first
	}
	second := readers[1](typed)
	switch {
	case len(second) == 1 || first == nil && second != nil:
		return second
	case first == nil:
		// Any path of a capture reads in roka's spelling, where it is beyond the players' notation.
		return s.movesAt(s.spell().Match(typed))
	}
	return first
}

func (s *State) plain(typed string) string {
	return notation.WithEdgeNames(s.game.Program().Board, notation.Plain(typed))
}

// movesAt returns the moves that have some indexes in the spelling.
func (s *State) movesAt(found []int) (matches []engine.Move) {
	for move, i := range s.spell().index {
		if slices.Contains(found, i) {
			matches = append(matches, move)
		}
	}
	return matches
}

// bySpelling reads a move as roka spells it, with or without marks after it.
func (s *State) bySpelling(typed string) (matches []engine.Move) {
	prog := s.game.Program()
	var moves []engine.Move
	var texts []string
	l, mayName := s.list(), notation.MayName(prog, typed)
	for _, m := range l.legal {
		if !s.game.byPiece || mayName(m.Route.From) && mayName(s.writtenEnd(l, m.Route)) {
			moves, texts = append(moves, m.Move), append(texts, s.Text(m.Move))
			if texts[len(texts)-1] == typed {
				return []engine.Move{m.Move}
			}
		}
	}
	if moves == nil {
		return nil
	}
	found := notation.Match(typed, texts)
	if found == nil {
		found = notation.Match(notation.Unmarked(prog, notation.Compact(prog, typed)), texts)
	}
	for _, i := range found {
		matches = append(matches, moves[i])
	}
	return matches
}

// byPlayers reads a move as the game's players write it.
func (s *State) byPlayers(typed string) (matches []engine.Move) {
	prog := s.game.Program()
	written, ok := notation.ReadWritten(prog, s.machine.Turn(), notation.Compact(prog, typed))
	if !ok {
		return nil
	}
	l, best := s.list(), notation.Abridged
	for _, m := range l.legal {
		end := s.writtenEnd(l, m.Route)
		if !written.Admits(prog, l.pos, m.Route) || end != core.NoCell && written.Cells != nil && !slices.Contains(written.Cells, end) {
			continue
		}
		agreement := notation.Disagrees
		for _, way := range s.movesLike(l, m.Route).ways[m.Move] {
			agreement = max(agreement, written.Agrees(prog, way))
		}
		if agreement > best {
			best, matches = agreement, nil
		}
		if agreement == best {
			matches = append(matches, m.Move)
		}
	}
	return matches
}

// Read returns the legal move that was typed, or says why there is none.
func (s *State) Read(typed string, order Precedence) (engine.Move, error) {
	matches := s.matches(typed, order)
	if len(matches) == 1 {
		return matches[0], nil
	}
	typed = s.plain(typed)
	if spelling := s.spell(); spelling.err != nil {
		return engine.Move{}, classified{ErrIllegalMove, fmt.Errorf("%s is not one of the %d legal moves", notation.Quote(typed), len(spelling.Texts))}
	}
	return engine.Move{}, s.question(typed, matches)
}

// Explain says which rule allows a typed move, or what forbids it.
func (s *State) Explain(typed string) (reason.Answer, error) {
	if err := s.spell().err; err != nil {
		return reason.Answer{}, err
	}
	return s.question(s.plain(typed), s.matches(typed, SpellingFirst)).answer(), nil
}

func (s *State) question(typed string, matches []engine.Move) *illegalMove {
	spelling := s.spell()
	q := &illegalMove{options: spelling.Options, result: s.machine.Result(), typed: typed}
	for _, move := range matches {
		q.matches = append(q.matches, spelling.index[move])
	}
	slices.Sort(q.matches)
	return q
}

// ForcedPass returns the pass, if it is the only legal move.
func (s *State) ForcedPass() (engine.Move, bool) {
	if s.game.Program().Players[s.machine.Turn()].Pass == nil || s.machine.CountMoves() != 1 {
		return engine.Move{}, false
	}
	only := s.list().legal[0]
	return only.Move, only.Route.To == core.NoCell && s.Text(only.Move) == notation.Pass
}

// PlayList plays a list of moves, and returns the spellings of those that it played.
func (s *State) PlayList(list string) (played []string, err error) {
	for _, word := range notation.Words(s.game.Program(), notation.Plain(list)) {
		if played, err = s.playWord(played, word); err != nil {
			break
		}
	}
	return played, err
}

// playWord plays any forced passes that are left out before a word, and then its move or,
// failing that, the moves that run together in it.
func (s *State) playWord(played []string, word string) ([]string, error) {
	before := len(played)
	for range core.MaxPlayers {
		pass, forced := s.ForcedPass()
		if !forced || s.matches(word, SpellingFirst) != nil {
			break
		}
		if err := s.machine.Play(pass); err != nil {
			return played, err
		}
		played = append(played, notation.Pass)
	}
	move, err := s.Read(word, SpellingFirst)
	if err == nil {
		text := s.Text(move)
		if err = s.machine.Play(move); err == nil {
			return append(played, text), nil
		}
	}
	onlyDrops := !slices.ContainsFunc(s.list().legal, func(m engine.Signed) bool { return m.Route.From != core.NoCell })
	words := notation.Apart(s.game.Program(), word, onlyDrops)
	if len(words) < 2 || !s.startsList(words[0]) {
		for ; len(played) > before; played = played[:len(played)-1] {
			s.Undo()
		}
		return played, err
	}
	more, err := s.PlayList(strings.Join(words, " "))
	return append(played, more...), err
}

func (s *State) startsList(word string) bool {
	words := notation.Words(s.game.Program(), word)
	return words == nil || len(s.matches(words[0], SpellingFirst)) == 1
}
