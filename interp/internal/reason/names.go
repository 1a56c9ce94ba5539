package reason

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/interp/internal/notation"
)

// maxExcerpt is how many characters of a rule a reason repeats.
const maxExcerpt = 60

func (e *explainer) cell(c core.Cell) string { return e.Program.Board.Points[c].Name }

func (e *explainer) player(id core.PlayerID) string { return e.Program.Players[id].Name }

func (e *explainer) mover() string { return e.player(e.Position.Turn) }

// piece names what stands on a cell: "the fox on d4".
func (e *explainer) piece(pos *core.Position, c core.Cell) string {
	return fmt.Sprintf("the %s on %s", e.words.Piece(pos.Cells[c]), e.cell(c))
}

// owned names a kind of piece, with its owner where the kind does not tell:
// "a goose", "white's pawn".
func (e *explainer) owned(id core.PieceID) string {
	kind, piece := e.words.Piece(id), e.Program.Pieces[id]
	shared := slices.ContainsFunc(e.Program.Pieces, func(p core.Piece) bool { return p.Name == piece.Name && p.Owner != piece.Owner })
	switch owner := e.player(piece.Owner); {
	case shared && strings.HasSuffix(owner, "s"):
		return owner + "' " + kind
	case shared:
		return owner + "'s " + kind
	}
	return wording.Indefinite(kind)
}

// dirsPhrase words some directions, if that can be done in a phrase.
func (e *explainer) dirsPhrase(dirs []core.Dir) string {
	if phrase := e.words.Directions(core.Fixed(slices.Compact(slices.Sorted(slices.Values(dirs))))); isBrief(phrase) {
		return phrase
	}
	return ""
}

// authored returns the places in the ruleset's own files that some sources stand
// for, one for each line.
func authored(sources ...*core.Source) (lines []*core.Source) {
	for _, source := range sources {
		if source == nil {
			continue
		}
		source = source.Authored()
		known := slices.ContainsFunc(lines, func(l *core.Source) bool { return l.File == source.File && l.Line == source.Line })
		if !known && source.File != core.PreludeFile {
			lines = append(lines, source)
		}
	}
	return lines
}

// place writes where some lines are: "line 14", "lines 3 and 4 of chess.roka".
// Of lines in several files it gives those in the first.
func (e *explainer) place(lines []*core.Source) string {
	var numbers []string
	for _, line := range lines {
		if line.File == lines[0].File {
			numbers = append(numbers, strconv.Itoa(line.Line))
		}
	}
	place := "line " + numbers[0]
	if len(numbers) > 1 {
		place = "lines " + notation.List(numbers, "and")
	}
	switch file := lines[0].File; {
	case file == e.Program.File:
		return place
	case baseName(file) == baseName(e.Program.File):
		return place + " of " + file
	default:
		return place + " of " + baseName(file)
	}
}

func baseName(file string) string { return path.Base(filepath.ToSlash(file)) }

// cited returns an answer whose reason ends with where its rules are written.
func (e *explainer) cited(kind Kind, reason string, sources ...*core.Source) Answer {
	lines := authored(sources...)
	if len(lines) > 0 {
		reason += " (" + e.place(lines) + ")"
	}
	return Answer{Kind: kind, Reason: reason, Lines: lines}
}

// offering adds some legal moves to the end of a reason.
func (a Answer) offering(lead string, moves []string) Answer {
	if len(moves) > 0 {
		a.Instead = slices.Sorted(slices.Values(moves))
		a.Reason += lead + notation.List(a.Instead, "or")
	}
	return a
}

// because adds some facts to the end of a reason, if there are any.
func (a Answer) because(facts string) Answer {
	if facts != "" {
		a.Reason += ": " + facts
	}
	return a
}

// excerpt quotes a rule.
func excerpt(text string) string { return "`" + notation.Clip(text, maxExcerpt) + "`" }

// where returns the texts of the legal moves with some indexes.
func (e *explainer) where(keep func(i int) bool) (texts []string) {
	for i, text := range e.Texts {
		if keep(i) {
			texts = append(texts, text)
		}
	}
	return texts
}
