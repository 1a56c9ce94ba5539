package zrf

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// assignSymbols gives each piece a letter of its own, since Zillions has only
// pictures. The players take turns at having capitals, so that a type of piece
// has one letter for both sides of a game for two.
func assignSymbols(prog *core.Program) {
	inPlay := prog.InPlay()
	ids := xslices.Iota[core.PieceID](len(prog.Pieces))
	// The shorter name has the better claim: King gets K, and Knight N.
	slices.SortStableFunc(ids, func(a, b core.PieceID) int { return len(prog.Pieces[a].Name) - len(prog.Pieces[b].Name) })
	playing := slices.DeleteFunc(slices.Clone(ids), func(id core.PieceID) bool { return !inPlay[id] })

	s := symbolAllocator{prog: prog, taken: map[rune]bool{}, singleKind: true}
	for _, id := range playing {
		s.singleKind = s.singleKind && s.name(id) == s.name(playing[0])
	}
	for _, id := range playing {
		s.assign(id, s.candidates(id)[:1])
	}
	for _, id := range slices.Concat(playing, ids) {
		s.assign(id, s.candidates(id))
	}
	spare := 'À'
	for _, id := range ids {
		for ; prog.Pieces[id].Symbol == ""; spare++ {
			s.assign(id, []rune{spare})
		}
	}
}

// symbolAllocator hands out letters, each once.
type symbolAllocator struct {
	prog  *core.Program
	taken map[rune]bool
	// singleKind says that the game has one type of piece, so that the players'
	// names say more than its own.
	singleKind bool
}

// name returns a piece's name, less that of its owner: Pawn for WhitePawn.
func (s *symbolAllocator) name(id core.PieceID) string {
	piece := s.prog.Pieces[id]
	return cmp.Or(strings.TrimPrefix(piece.Name, s.prog.Players[piece.Owner].Name), piece.Name)
}

// candidates lists the symbols that would suit a piece, the best first.
func (s *symbolAllocator) candidates(id core.PieceID) []rune {
	piece := s.prog.Pieces[id]
	owner := s.prog.Players[piece.Owner].Name
	preferred := owner
	if !s.singleKind {
		preferred = filter(s.name(id), unicode.IsUpper)
	}
	text := filter(preferred+s.name(id)+owner, unicode.IsLetter) + "abcdefghijklmnopqrstuvwxyz"
	upper, lower := strings.ToUpper(text), strings.ToLower(text)
	if piece.Owner%2 == 1 {
		upper, lower = lower, upper
	}
	return []rune(upper + lower)
}

// assign gives a piece that has no symbol the first of some letters that is free.
func (s *symbolAllocator) assign(id core.PieceID, letters []rune) {
	piece := &s.prog.Pieces[id]
	free := slices.IndexFunc(letters, func(r rune) bool { return unicode.IsLetter(r) && !s.taken[r] })
	if piece.Symbol == "" && free >= 0 {
		piece.Symbol, s.taken[letters[free]] = string(letters[free]), true
	}
}

// filter returns the characters of a text that pass a test.
func filter(text string, keep func(rune) bool) string {
	return string(slices.DeleteFunc([]rune(text), func(r rune) bool { return !keep(r) }))
}
