// Package rulebook lays out a game's rules in words, as text, JSON or sections for a page.
package rulebook

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp"
)

// maxAuthoredLine is the longest line of an about that is taken to have been
// broken by its author. Wrapping such lines again would leave them ragged.
const maxAuthoredLine = 120

// Description is a game in the words of its ruleset. Its lists are never nil,
// which JSON would print as null.
type Description struct {
	Title string `json:"title"`
	About string `json:"about"`
	// AuthorNotes say what was chosen, rebuilt or simplified.
	AuthorNotes string        `json:"author_notes"`
	Cells       int           `json:"cells"`
	Settings    []settingInfo `json:"settings"`
	Zones       []Zone        `json:"zones"`
	Players     []playerInfo  `json:"players"`
	// Definitions explain the ruleset's own words in moves and goals.
	Definitions []string `json:"definitions"`
	// Notes explain the names in the players' words.
	Notes []string `json:"notes"`
}

type settingInfo struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Zone is a named set of cells.
type Zone struct {
	Name   string   `json:"name"`
	Player string   `json:"player,omitempty"`
	Cells  []string `json:"cells"`
	// spans is the cells in short.
	spans string
}

type playerInfo struct {
	Name    string      `json:"name"`
	Neutral bool        `json:"neutral"`
	Pieces  []pieceInfo `json:"pieces"`
	// Moves are those that belong to no piece, as written, and MoveWords says them as a rulebook would.
	Moves     []string `json:"moves"`
	MoveWords []string `json:"move_words"`
	// Goals are as written, and Words says them as a rulebook would.
	Goals []string `json:"goals"`
	Words []string `json:"words"`
}

type pieceInfo struct {
	Name   string `json:"name"`
	Symbol string `json:"symbol"`
	// Moves are as written, and Words says them as a rulebook would.
	Moves []string `json:"moves"`
	Words []string `json:"words"`
	// hasTraits marks one of the kinds that traits make.
	hasTraits bool
}

// Describe puts a game into words.
func Describe(game *interp.Game) Description {
	program := opaque.Unwrap(game.Ruleset()).Program
	d := Description{
		Title: program.Title, About: program.About, AuthorNotes: program.Notes, Cells: len(program.Board.Points),
		Settings: []settingInfo{}, Zones: []Zone{}, Definitions: []string{},
	}
	for _, setting := range program.Settings {
		d.Settings = append(d.Settings, settingInfo(setting))
	}
	for _, zone := range program.Zones {
		d.Zones = append(d.Zones, describeZone(program, zone))
	}
	var describers []*wording.Describer
	// A Zillions file gives every kind to every player, so only those that can come
	// into play are described.
	described := slices.Repeat([]bool{true}, len(program.Pieces))
	if rulefile.IsZillions(program.File) {
		described = program.InPlay()
	}
	for id := range program.Players {
		describers = append(describers, wording.NewDescriber(program, core.PlayerID(id)))
		d.Players = append(d.Players, describePlayer(program, core.PlayerID(id), describers[id], described))
	}
	for _, definition := range program.Definitions {
		d.Definitions = append(d.Definitions, definition.Text)
	}
	d.Notes = notesOn(program, describers, d.Players)
	return d
}

func describeZone(program *core.Program, zone core.Zone) Zone {
	info := Zone{Name: zone.Name, Cells: []string{}}
	if zone.Owner != core.NoPlayer {
		info.Player = program.Players[zone.Owner].Name
	}
	for c := range zone.Cells.Cells() {
		info.Cells = append(info.Cells, program.Board.Points[c].Name)
	}
	switch others := program.Board.All().Except(zone.Cells); {
	case zone.Cells.Empty():
		info.spans = "nowhere"
	case others.Empty():
		info.spans = "the whole board"
	case 2*others.Count() < zone.Cells.Count():
		info.spans = "all but " + strings.Join(wording.Spans(program.Board, others), ", ")
	default:
		info.spans = strings.Join(wording.Spans(program.Board, zone.Cells), ", ")
	}
	return info
}

func (z Zone) String() string {
	if z.Player != "" {
		return z.Name + " of " + z.Player + ": " + z.spans
	}
	return z.Name + ": " + z.spans
}

func describePlayer(program *core.Program, id core.PlayerID, describer *wording.Describer, described []bool) playerInfo {
	player := program.Players[id]
	info := playerInfo{Name: player.Name, Neutral: player.Neutral, Pieces: []pieceInfo{}, Goals: []string{}, Words: []string{}}
	own := xslices.Filter(program.OwnLines, func(line core.Line) bool { return line.Player == id })
	info.Moves = append([]string{}, WrittenLines(own)...)
	info.MoveWords = append([]string{}, linesInWords(core.NoPiece, own, describer)...)
	for _, piece := range program.PiecesOf(id) {
		if described[piece] {
			info.Pieces = append(info.Pieces, describePiece(program, piece, describer))
		}
	}
	for _, ban := range player.Bans {
		info.Goals, info.Words = append(info.Goals, ban.Source.Text), append(info.Words, describer.Ban(ban))
	}
	for _, pass := range player.Passes {
		info.Goals = append(info.Goals, pass.Text)
	}
	if pass := describer.Pass(); pass != "" {
		info.Words = append(info.Words, pass)
	}
	for _, goal := range player.Goals {
		info.Goals, info.Words = append(info.Goals, goal.Source.Text), append(info.Words, describer.Goal(goal))
	}
	return info
}

func describePiece(program *core.Program, id core.PieceID, describer *wording.Describer) pieceInfo {
	piece := program.Pieces[id]
	info := pieceInfo{Name: piece.Name, Symbol: piece.Symbol, Moves: WrittenLines(piece.Lines), Words: linesInWords(id, piece.Lines, describer), hasTraits: piece.Traits != nil}
	if piece.Lines == nil {
		info.Words = append(info.Words, describer.Unmoving())
	}
	if shape := describer.Shape(id); shape != "" {
		info.Words = slices.Insert(info.Words, 0, shape)
	}
	if fate := describer.Captivity(id); fate != "" {
		info.Words = append(info.Words, fate)
	}
	return info
}

func linesInWords(piece core.PieceID, lines []core.Line, describer *wording.Describer) []string {
	return xslices.Unique(xslices.Map(lines, func(line core.Line) string { return describer.Line(piece, line) }))
}

// WrittenLines returns the lines of a block. One of them may have become
// several lines of the program.
func WrittenLines(lines []core.Line) []string {
	return xslices.Unique(xslices.FlatMap(lines, wording.Written))
}

// Heading gives the title and what the ruleset says about itself.
func (d Description) Heading() string {
	page := d.Title + "\n"
	if d.About != "" {
		page += "\n"
	}
	unwrapped := !strings.Contains(d.About, "\n")
	for line := range strings.Lines(d.About) {
		line = strings.TrimRight(line, "\n")
		if unwrapped || len(line) > maxAuthoredLine {
			page += printable.Wrap(line, "", "")
		} else {
			page += line + "\n"
		}
	}
	return page
}
