package draw

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/figure"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/internal/xslices"
)

// plainNames are the kinds that need no letter even beside others that have no figure.
var plainNames = strings.Fields("man men stone disc disk marble checker peg counter token piece")

// chessSymbols has the symbol of each chessman for a light side and for a dark one.
var chessSymbols = map[string][2]string{
	"chess_king": {"♔", "♚"}, "queen": {"♕", "♛"}, "rook": {"♖", "♜"}, "bishop": {"♗", "♝"}, "knight": {"♘", "♞"}, "pawn": {"♙", "♟"},
}

// likeLuma is the difference in brightness below which two colours may be confused in grey.
const likeLuma = 90

// picture is what a piece shows: a figure, an emoji or neither.
type picture struct {
	figure.Figure
	emoji string
}

func (p picture) isChessman() bool { return chessSymbols[p.Name] != [2]string{} }

// look is what tells a kind of piece from the others.
type look struct {
	picture
	lettered bool
	// rim numbers the pattern that tells its side from others of a like brightness. Zero is none.
	rim int
}

// findLooks gives each piece a picture if it can, and a letter and a rim if it must.
func (s *scene) findLooks() []look {
	pictures := xslices.Tabulate(len(s.program.Pieces), s.pictureOf)
	chess := slices.ContainsFunc(pictures, picture.isChessman)
	for id := range pictures {
		if chess && pictures[id].Name == "king" {
			pictures[id].Figure, _ = figure.Find("chess_king")
		}
	}
	looks := make([]look, len(pictures))
	rims := s.rims(pictures)
	for player := range core.PlayerID(len(s.program.Players)) {
		kinds := s.piecesOf(player)
		for _, id := range s.program.PiecesOf(player) {
			alike := xslices.Filter(kinds, func(other core.PieceID) bool {
				return other != id && pictures[other] == pictures[id] && s.traitsAlike(other, id)
			})
			looks[id] = look{pictures[id], s.needsLetter(id, pictures[id], alike, chess), rims[player]}
		}
	}
	return looks
}

// pictureOf returns what the ruleset names, or else a symbol that is a picture itself, or else
// the figure of the piece's name or of its owner's, if that has no other kind.
func (s *scene) pictureOf(id core.PieceID) picture {
	piece := s.program.Pieces[id]
	named, found := figure.Find(cmp.Or(piece.Figure, piece.Name))
	switch {
	case piece.Figure == figure.None:
		return picture{}
	case piece.Figure != "" && !found:
		return picture{emoji: piece.Figure}
	case piece.Figure == "" && piece.Traits != nil:
		return picture{}
	case piece.Figure == "" && strings.ContainsFunc(piece.Symbol, isPictorial):
		return picture{emoji: piece.Symbol}
	case !found && s.onlyKind(id):
		named, _ = figure.Find(s.program.Players[piece.Owner].Name)
	}
	return picture{Figure: named}
}

// isPictorial reports whether a character is an emoji or a word, such as a kanji. Chess symbols
// are not, since they have figures.
func isPictorial(r rune) bool {
	return unicode.In(r, unicode.So, unicode.Lo) && (r < '♔' || r > '♟')
}

// needsLetter reports whether a piece must be told from others of its side that look alike. Of
// those that share a picture the first needs no letter, and of those with none, the plain man.
func (s *scene) needsLetter(id core.PieceID, p picture, alike []core.PieceID, chess bool) bool {
	isPlain := func(id core.PieceID) bool {
		return slices.Contains(plainNames, plaintext.Fold(s.program.Pieces[id].Name))
	}
	switch {
	case s.program.Pieces[id].Traits != nil:
		return len(alike) > 0
	case p != picture{}:
		return len(alike) > 0 && alike[0] < id
	case isPlain(id):
		return slices.ContainsFunc(alike, isPlain)
	}
	// A blank disc among chessmen would say too little.
	return len(alike) > 0 || chess && !s.onlyKind(id) && !s.program.Pieces[id].Shaped
}

// rims gives each player the first rim that no earlier one has whose pieces could be taken
// for theirs in black and white.
func (s *scene) rims(pictures []picture) []int {
	rims := make([]int, len(s.program.Players))
	for player := range core.PlayerID(len(rims)) {
		own := xslices.Map(s.piecesOf(player), func(id core.PieceID) picture { return pictures[id] })
		var taken []int
		for other := range player {
			shares := slices.ContainsFunc(s.piecesOf(other), func(id core.PieceID) bool { return slices.Contains(own, pictures[id]) })
			if shares && abs(luma(s.colours[player])-luma(s.colours[other])) < likeLuma {
				taken = append(taken, rims[other])
			}
		}
		for slices.Contains(taken, rims[player]) {
			rims[player]++
		}
	}
	return rims
}

// withChessSymbols returns the scene for a terminal in colour. A chessman keeps its letter if
// the symbol would not tell it from every other piece.
func (s *scene) withChessSymbols() *scene {
	symbols := xslices.Tabulate(len(s.looks), func(id core.PieceID) string {
		if inkOn(s.fillOf(id)) == ink {
			return chessSymbols[s.looks[id].Name][0]
		}
		return chessSymbols[s.looks[id].Name][1]
	})
	shown := *s
	shown.symbols = slices.Clone(s.symbols)
	for id, symbol := range symbols {
		if symbol != "" && !slices.Contains(symbols[:id], symbol) && !slices.Contains(s.symbols, symbol) {
			shown.symbols[id] = symbol
		}
	}
	return &shown
}
