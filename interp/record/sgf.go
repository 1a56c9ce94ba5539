package record

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/notation"
	"github.com/roka-games/roka/interp/record/internal/syntax"
)

// swap is SGF's move that takes over the first stone, and the setting that allows it.
const swap = "swap"

var (
	// sgfTagNames has PGN's names for SGF's facts about a game.
	sgfTagNames = map[string]string{
		"EV": "Event", "PC": "Site", "DT": "Date", "RO": "Round", "PW": "White", "PB": "Black",
		"WR": "WhiteRank", "BR": "BlackRank", "GN": "GameName", "GC": "GameComment", "SO": "Source", "AN": "Annotator",
	}
	// sgfPoint has a letter for its file, and a number or a letter for its rank.
	sgfPoint = regexp.MustCompile(`^([a-z])(?:(\d{1,3})|([a-z]))$`)
)

// sgfReader reads the properties of a game's main line.
type sgfReader struct {
	*replayer
	// sides has the side that each colour stands for.
	sides map[string]int
	// cells is nil unless the record sets up a position.
	cells []core.PieceID
	turn  int
}

func isSGFMove(p syntax.Tag) bool { return p.Name == "B" || p.Name == "W" }

func (r *replayer) readSGF(properties []syntax.Tag) error {
	white := r.game().Notation().White
	if r.game().Notation().Format == "" {
		white = 1 % len(r.Players) // In SGF, Black starts.
	}
	black := (white + 1) % len(r.Players)
	s := sgfReader{replayer: r, sides: map[string]int{"B": black, "W": white}, turn: anySide}
	first := slices.IndexFunc(properties, isSGFMove)
	if first < 0 {
		first = len(properties)
	}
	root, rest := properties[:first], properties[first:]
	if err := r.eachTag(root, s.readProperty); err != nil {
		return err
	}
	// Little Golem names no game, and writes Black's moves as W.
	named := slices.ContainsFunc(root, func(p syntax.Tag) bool { return p.Name == "GM" }) && !strings.Contains(r.Tag("Source"), "littlegolem")
	switch {
	case len(rest) == 0 || s.turn != anySide:
	case s.cells != nil:
		s.turn = s.sides[rest[0].Name]
	case rest[0].Name == "W" && !named && r.End.Turn() == black:
		s.sides = map[string]int{"B": white, "W": black}
	}
	if s.cells != nil || s.turn != anySide {
		if s.turn == anySide {
			s.turn = r.End.Turn()
		}
		if err := r.setUp(s.board(), s.turn); err != nil {
			return err
		}
	}
	return s.readMoves(rest)
}

func (s *sgfReader) board() []core.PieceID {
	if s.cells == nil {
		s.cells = slices.Clone(programOf(s.game()).Start.Cells)
	}
	return s.cells
}

// readProperty reads any property but a move.
func (s *sgfReader) readProperty(name, value string) error {
	switch colour := strings.ToUpper(value[:min(len(value), 1)]); name {
	case "GM":
		return s.checkGameType(value)
	case "SZ":
		files, ranks, _ := strings.Cut(value, ":")
		return s.checkSize(files, cmp.Or(ranks, files))
	case "AB", "AW", "AE":
		return s.addStones(name[1:], value)
	case "PL":
		if side, ok := s.sides[colour]; ok {
			s.turn = side
		}
	case "RE":
		if side, ok := s.sides[colour]; ok {
			s.setTag(resultTag, winFor(side).String())
		} else if value == "0" || colour == "D" {
			s.setTag(resultTag, drawn.String())
		}
	}
	if tag, ok := sgfTagNames[name]; ok {
		s.setTag(tag, value)
	}
	return nil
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
		if from.File <= p.File && p.File <= to.File && from.Rank <= p.Rank && p.Rank <= to.Rank {
			s.board()[cell] = piece
		}
	}
	return nil
}

func (s *sgfReader) point(text string) (core.Point, bool) {
	parts, board := sgfPoint.FindStringSubmatch(strings.ToLower(text)), programOf(s.game()).Board
	if parts == nil {
		return core.Point{}, false
	}
	rank, err := strconv.Atoi(parts[2])
	if err != nil {
		rank = int(parts[3][0]-'a') + 1
	}
	if cell, ok := cellAt(board, int(parts[1][0]-'a')+1, rank); ok {
		return board.Points[cell], true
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
	case word == "":
		text = "pass"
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
			s.allowSwap()
		}
	}
	return s.play(text, side)
}

// allowSwap turns on the ruleset's setting, if it has one and it was not given.
func (s *sgfReader) allowSwap() {
	if state, err := s.replayIn(s.collection.swapping); err == nil {
		s.Rules, s.End = withSwap(s.Rules), state
	}
}

func withSwap(rules Rules) Rules {
	if !slices.ContainsFunc(rules.Settings, func(given Setting) bool { return strings.EqualFold(given.Name, swap) }) {
		rules.Settings = append(slices.Clone(rules.Settings), Setting{swap, "yes"})
	}
	return rules
}
