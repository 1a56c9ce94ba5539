package record

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/notation"
	"github.com/roka-games/roka/interp/record/internal/syntax"
)

// The settings that SGF's properties and moves change. A swap is also the move that takes
// over the first stone.
const (
	sizeSetting = "size"
	komiSetting = "komi"
	swap        = "swap"
)

const (
	// goSize is the size of a board of Go that has no SZ.
	goSize = "19"
	// marginTag has what follows the plus of a result: the points, or R for a resignation.
	marginTag = "Margin"
)

// sgfTagNames has PGN's names for SGF's facts about a game.
var sgfTagNames = map[string]string{
	"EV": "Event", "PC": "Site", "DT": "Date", "RO": "Round", "PW": "White", "PB": "Black",
	"WR": "WhiteRank", "BR": "BlackRank", "GN": "GameName", "GC": "GameComment", "SO": "Source", "AN": "Annotator",
	"HA": "Handicap",
}

// sgfReader reads the properties of a game's main line.
type sgfReader struct {
	*replayer
	// sides has the side that each colour stands for.
	sides map[string]int
	// cells is nil unless the record sets up a position.
	cells []core.PieceID
	turn  int
	// resigner is the side that the result says gave up, or anySide.
	resigner int
}

func isSGFMove(p syntax.Tag) bool { return p.Name == "B" || p.Name == "W" }

func (r *replayer) readSGF(properties []syntax.Tag) error {
	white := r.game().Notation().White
	if r.game().Notation().Format == "" {
		white = 1 % len(r.Players) // In SGF, Black starts.
	}
	black := (white + 1) % len(r.Players)
	s := sgfReader{replayer: r, sides: map[string]int{"B": black, "W": white}, turn: anySide, resigner: anySide}
	first := slices.IndexFunc(properties, isSGFMove)
	if first < 0 {
		first = len(properties)
	}
	root, rest := properties[:first], properties[first:]
	if err := s.readGame(root); err != nil {
		return err
	}
	if err := r.eachTag(root, s.readProperty); err != nil {
		return err
	}
	rest, err := s.placeHandicap(rest)
	if err != nil {
		return err
	}
	// Little Golem names no game, and writes Black's moves as W.
	named := slices.ContainsFunc(root, func(p syntax.Tag) bool { return p.Name == "GM" }) && !strings.Contains(r.Tag("Source"), "littlegolem")
	switch {
	case len(rest) == 0 || s.turn != anySide:
	case s.cells != nil, s.isGo() && len(r.Moves) == 0:
		s.turn = s.sides[rest[0].Name]
	case rest[0].Name == "W" && !named && r.End.Turn() == black:
		s.sides = map[string]int{"B": white, "W": black}
	}
	if s.cells != nil || s.turn != anySide && s.turn != r.End.Turn() {
		if s.turn == anySide {
			s.turn = r.End.Turn()
		}
		if err := r.setUp(s.board(), s.turn); err != nil {
			return err
		}
	}
	if err := s.readMoves(rest); err != nil {
		return err
	}
	if s.resigner != anySide {
		s.resign(s.resigner)
	}
	return nil
}

func (s *sgfReader) isGo() bool { return s.game().Notation().GameType == notation.SGFGo }

// readGame reads the properties that choose the game, wherever they stand in the root.
func (s *sgfReader) readGame(root []syntax.Tag) error {
	named := func(name string) []syntax.Tag {
		return xslices.Filter(root, func(p syntax.Tag) bool { return p.Name == name })
	}
	err := s.eachTag(slices.Concat(named("GM"), named("SZ"), named("KM")), func(name, value string) error {
		switch name {
		case "GM":
			return s.checkGameType(value)
		case "SZ":
			return s.readSize(value)
		}
		s.readKomi(value)
		return nil
	})
	if err == nil && s.isGo() && len(named("SZ")) == 0 {
		return s.set(sizeSetting, goSize)
	}
	return err
}

func (s *sgfReader) readSize(value string) error {
	files, ranks, _ := strings.Cut(value, ":")
	ranks = cmp.Or(ranks, files)
	if _, err := strconv.Atoi(files); err == nil && files == ranks {
		_ = s.set(sizeSetting, files) // A size that the ruleset cannot have is refused below.
	}
	return s.checkSize(files, ranks)
}

// readKomi only warns of a komi that cannot be used, since the moves do not depend on it.
func (s *sgfReader) readKomi(value string) {
	komi, err := strconv.ParseFloat(strings.ReplaceAll(value, ",", "."), 64)
	text := strconv.FormatFloat(komi, 'f', -1, 64)
	if err == nil {
		_ = s.set(komiSetting, text)
	}
	if inForce := settingOf(s.game(), komiSetting); value != "" && inForce != "" && (err != nil || inForce != text) {
		s.warnf("the record's komi is %s, but the game is scored with %s", notation.Quote(value), inForce)
	}
}

// placeHandicap sets up the stones of a handicap that is written as moves, and returns the rest.
func (s *sgfReader) placeHandicap(rest []syntax.Tag) ([]syntax.Tag, error) {
	stones, _ := strconv.Atoi(s.Tag(sgfTagNames["HA"]))
	moves := xslices.Indices[int](rest, isSGFMove)
	if stones < 2 || s.cells != nil || len(moves) < stones || slices.ContainsFunc(moves[:stones], func(i int) bool { return rest[i].Name != "B" }) {
		return rest, nil
	}
	end := append(moves, len(rest))[stones]
	s.turn = s.sides["W"]
	return rest[end:], s.eachTag(rest[:end], func(name, value string) error {
		if name == "B" {
			name = "AB"
		}
		return s.readProperty(name, value)
	})
}

func (s *sgfReader) board() []core.PieceID {
	if s.cells == nil {
		s.cells = slices.Clone(programOf(s.game()).Start.Cells)
	}
	return s.cells
}

// readProperty reads any property but a move, or one that chooses the game.
func (s *sgfReader) readProperty(name, value string) error {
	switch colour := strings.ToUpper(value[:min(len(value), 1)]); name {
	case "AB", "AW", "AE":
		return s.addStones(name[1:], value)
	case "PL":
		if side, ok := s.sides[colour]; ok {
			s.turn = side
		}
	case "RE":
		s.readOutcome(colour, value)
	}
	if tag, ok := sgfTagNames[name]; ok {
		s.setTag(tag, value)
	}
	return nil
}

func (s *sgfReader) readOutcome(colour, value string) {
	side, isWin := s.sides[colour]
	switch {
	case isWin:
		s.setTag(resultTag, winFor(side).String())
	case value == "0" || colour == "D" || strings.EqualFold(value, "jigo"):
		s.setTag(resultTag, drawn.String())
	}
	if _, margin, _ := strings.Cut(value, "+"); isWin && margin != "" && s.isGo() {
		s.setTag(marginTag, margin)
		if strings.EqualFold(margin, "R") || isResignation(margin) {
			s.resigner = (side + 1) % len(s.Players)
		}
	}
}

// addStones fills or empties a point, or a rectangle such as aa:cc.
func (s *sgfReader) addStones(colour, points string) error {
	prog, piece := programOf(s.game()), core.NoPiece
	if side, ok := s.sides[colour]; ok {
		piece = append(prog.PiecesOf(core.PlayerID(side)), core.NoPiece)[0]
	}
	first, last, _ := strings.Cut(points, ":")
	from, fromOK := s.point(first)
	to, toOK := s.point(cmp.Or(last, first))
	if points != "" && (!fromOK || !toOK) {
		return fmt.Errorf("%s is not on the board", notation.Quote(points))
	}
	for cell, p := range prog.Board.Points {
		if from.File <= p.File && p.File <= to.File && min(from.Rank, to.Rank) <= p.Rank && p.Rank <= max(from.Rank, to.Rank) {
			s.board()[cell] = piece
		}
	}
	return nil
}

func (s *sgfReader) point(text string) (core.Point, bool) {
	prog := programOf(s.game())
	if cell := notation.SGFCell(prog, text); cell != core.NoCell {
		return prog.Board.Points[cell], true
	}
	return core.Point{}, false
}

// readMoves reads from the first move on.
func (s *sgfReader) readMoves(properties []syntax.Tag) error {
	ahead := xslices.Filter(properties, isSGFMove)
	return s.eachTag(properties, func(name, value string) error {
		switch name {
		case "B", "W":
			ahead = ahead[1:]
			return s.readMove(s.sides[name], value, len(ahead) > 0 && ahead[0].Name == name)
		case "AB", "AW", "AE":
			return errors.New("stones may be set up only before the first move")
		}
		return s.readProperty(name, value)
	})
}

// readMove is told whether the same colour makes the next move too.
func (s *sgfReader) readMove(side int, text string, movesAgain bool) error {
	word := strings.ToLower(normalize(text))
	switch point, isPoint := s.point(text); {
	case isPoint:
		text = point.Name
	case word == "" || word == "tt" && s.isGo():
		if _, over := s.End.Result(); over {
			return nil // Some servers ask for a third pass.
		}
		text = notation.Pass
	case word == "resign" || word == "forfeit":
		s.resign(side)
		return nil
	case !slices.Contains([]string{swap, "swap-pieces", "swap-sides"}, word):
	case len(s.Moves) != 1 || side != s.End.Turn():
		return fmt.Errorf("%s is allowed only as the answer to the first move", word)
	// The players change colours, and the board stays. Old programs call that a swap of pieces.
	case word == "swap-sides" || movesAgain:
		return nil
	default:
		text = "swap-pieces"
		if !s.isLegal(text) {
			_ = s.set(swap, "yes") // Without it, the move is refused.
		}
	}
	return s.play(text, side)
}
