package record

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/notation"
)

// sgfMovesPerLine keeps the lines short.
const sgfMovesPerLine = 10

var sgfEscaper = strings.NewReplacer(`\`, `\\`, `]`, `\]`, "\n", " ")

// sgfWriter writes the properties of one game.
type sgfWriter struct {
	strings.Builder
	game *interp.Game
}

// WriteSGF writes the tags, any stones that were set up and the moves as SGF, given the
// state after the last move. It fails unless the ruleset says that its records are SGF.
func (r *Record) WriteSGF(w io.Writer, end *interp.State) error {
	s, state := sgfWriter{game: end.Game()}, end.Clone()
	if s.game.Notation().Format != string(core.SGF) {
		return fmt.Errorf("the records of %s are not SGF", s.game.Ruleset().Title())
	}
	for range r.Moves {
		state.Undo()
	}
	s.WriteString("(;")
	s.root(r, end)
	if err := s.setUp(opaque.Unwrap(state).Position()); err != nil {
		return err
	}
	for i, text := range r.Moves {
		if i%sgfMovesPerLine == 0 {
			s.WriteString("\n")
		}
		if err := s.move(state, text); err != nil {
			return err
		}
	}
	_, err := fmt.Fprint(w, s.String(), ")\n")
	return err
}

// property writes a property, unless it has no value.
func (s *sgfWriter) property(name string, values ...string) {
	for _, value := range values {
		if value != "" {
			fmt.Fprintf(s, "%s[%s]", name, printable.Line(sgfEscaper.Replace(value)))
			name = ""
		}
	}
}

func (s *sgfWriter) colour(side int) string {
	if side == s.game.Notation().White {
		return "W"
	}
	return "B"
}

func (s *sgfWriter) root(r *Record, end *interp.State) {
	files, ranks := notation.Size(programOf(s.game).Board)
	size := fmt.Sprint(files)
	if files != ranks {
		size = fmt.Sprint(files, ":", ranks)
	}
	s.property("FF", "4")
	s.property("CA", "UTF-8")
	s.property("GM", s.game.Notation().GameType)
	s.property("SZ", size)
	s.property("KM", settingOf(s.game, komiSetting))
	for _, name := range slices.Sorted(maps.Keys(sgfTagNames)) {
		s.property(name, r.Tag(sgfTagNames[name]))
	}
	s.property("RE", s.result(r, end))
}

// result returns the recorded result, since players take dead stones off before they count,
// and otherwise that of a finished game.
func (s *sgfWriter) result(r *Record, end *interp.State) string {
	outcome, known := parseScore(r.Tag(resultTag))
	margin := r.Tag(marginTag)
	if result, over := r.Result(end); over && !known {
		outcome, known = scoreOf(s.game, result), true
	}
	if r.Resigned != "" {
		margin = cmp.Or(margin, "R")
	}
	switch {
	case !known:
		return ""
	case outcome.agrees(drawn):
		return "0"
	case outcome.agrees(winFor(0)):
		return s.colour(0) + "+" + margin
	}
	return s.colour(1) + "+" + margin
}

// setUp writes how a start differs from the game's own.
func (s *sgfWriter) setUp(start *core.Position) error {
	prog, points := programOf(s.game), map[string][]string{}
	if !start.Equal(prog.Start, core.Contents&^core.CellsField) {
		return errors.New("SGF can set up only stones, and the start of this game has more")
	}
	for cell, piece := range start.Cells {
		name := "AE"
		if piece != core.NoPiece {
			name = "A" + s.colour(int(prog.Pieces[piece].Owner))
		}
		if piece != prog.Start.Cells[cell] {
			points[name] = append(points[name], notation.SGFPoint(prog, core.Cell(cell)))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(points)) {
		s.property(name, points[name]...)
	}
	if start.Turn != prog.Start.Turn {
		s.property("PL", s.colour(int(start.Turn)))
	}
	return nil
}

// move writes a move, and plays it.
func (s *sgfWriter) move(state *interp.State, text string) error {
	move, err := state.ParseMove(text)
	if err != nil {
		return err
	}
	value, prog := state.RecordText(move), programOf(s.game)
	if cell := notation.SGFCell(prog, strings.TrimPrefix(value, "@")); cell != core.NoCell {
		value = notation.SGFPoint(prog, cell)
	} else if text == notation.Pass {
		value = ""
	}
	fmt.Fprintf(s, ";%s[%s]", s.colour(state.Turn()), sgfEscaper.Replace(value))
	return state.Play(move)
}
