package cli

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp"
)

// maxAuthoredLine is the longest line of an about that is taken to have been
// broken by its author. Wrapping such lines again would leave them ragged.
const maxAuthoredLine = 120

// description is a game in the words of its ruleset. Its lists are never nil,
// which JSON would print as null.
type description struct {
	Title    string         `json:"title"`
	About    string         `json:"about"`
	Cells    int            `json:"cells"`
	Settings []settingWords `json:"settings"`
	Zones    []zoneWords    `json:"zones"`
	Players  []playerWords  `json:"players"`
	// Definitions explain the ruleset's own words in moves and goals.
	Definitions []string `json:"definitions"`
}

type settingWords struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

type zoneWords struct {
	Name   string   `json:"name"`
	Player string   `json:"player,omitempty"`
	Cells  []string `json:"cells"`
	// others are the cells outside the zone.
	others []string
}

type playerWords struct {
	Name    string       `json:"name"`
	Neutral bool         `json:"neutral"`
	Pieces  []pieceWords `json:"pieces"`
	Goals   []string     `json:"goals"`
}

type pieceWords struct {
	Name   string   `json:"name"`
	Symbol string   `json:"symbol"`
	Moves  []string `json:"moves"`
}

func describe(game *interp.Game) description {
	program := programOf(game)
	d := description{
		Title: program.Title, About: program.About, Cells: len(program.Board.Points),
		Settings: []settingWords{}, Zones: []zoneWords{}, Definitions: []string{},
	}
	for _, setting := range program.Settings {
		d.Settings = append(d.Settings, settingWords(setting))
	}
	for _, zone := range program.Zones {
		d.Zones = append(d.Zones, describeZone(program, zone))
	}
	for id := range program.Players {
		d.Players = append(d.Players, describePlayer(program, core.PlayerID(id)))
	}
	for _, definition := range program.Definitions {
		d.Definitions = append(d.Definitions, definition.Text)
	}
	return d
}

func describeZone(program *core.Program, zone core.Zone) zoneWords {
	words := zoneWords{Name: zone.Name, Cells: []string{}}
	if zone.Owner != core.NoPlayer {
		words.Player = program.Players[zone.Owner].Name
	}
	for c, point := range program.Board.Points {
		if zone.Cells.Has(core.Cell(c)) {
			words.Cells = append(words.Cells, point.Name)
		} else {
			words.others = append(words.others, point.Name)
		}
	}
	return words
}

func describePlayer(program *core.Program, id core.PlayerID) playerWords {
	player := program.Players[id]
	words := playerWords{Name: player.Name, Neutral: player.Neutral, Pieces: []pieceWords{}, Goals: []string{}}
	for _, piece := range program.PiecesOf(id) {
		words.Pieces = append(words.Pieces, describePiece(program.Pieces[piece]))
	}
	for _, ban := range player.Bans {
		words.Goals = append(words.Goals, ban.Source.Text)
	}
	for _, pass := range player.Passes {
		words.Goals = append(words.Goals, pass.Text)
	}
	for _, goal := range player.Goals {
		words.Goals = append(words.Goals, goal.Source.Text)
	}
	return words
}

func describePiece(piece core.Piece) pieceWords {
	words := pieceWords{Name: piece.Name, Symbol: piece.Symbol, Moves: []string{}}
	for _, line := range piece.Lines {
		// One line of the ruleset may have become several.
		if text := line.Source.Outermost().Text; !slices.Contains(words.Moves, text) {
			words.Moves = append(words.Moves, text)
		}
	}
	return words
}

// heading gives the title and what the ruleset says about itself.
func (d description) heading() string {
	page := d.Title + "\n"
	if d.About != "" {
		page += "\n"
	}
	unwrapped := !strings.Contains(d.About, "\n")
	for line := range strings.Lines(d.About) {
		if line = strings.TrimRight(line, "\n"); unwrapped || len(line) > maxAuthoredLine {
			page += wrap(line, "", "")
		} else {
			page += line + "\n"
		}
	}
	return page
}

// rules gives everything but the heading, with a blank line before each part.
func (d description) rules() string {
	var settings, zones []string
	for _, setting := range d.Settings {
		settings = append(settings, setting.Name+" = "+setting.Value)
	}
	for _, zone := range d.Zones {
		zones = append(zones, zone.String())
	}
	page := section("Settings", settings) + section("Zones", zones)
	for _, player := range d.Players {
		page += "\n" + player.String()
	}
	return page + section("Where", d.Definitions)
}

// section lists entries under a title, if there are any.
func section(title string, entries []string) string {
	if len(entries) == 0 {
		return ""
	}
	var page strings.Builder
	page.WriteString("\n" + title + "\n")
	for _, text := range entries {
		page.WriteString(entry(text, "  "))
	}
	return page.String()
}

func (z zoneWords) String() string {
	name := z.Name
	if z.Player != "" {
		name += " of " + z.Player
	}
	switch {
	case len(z.Cells) == 0:
		return name + ": nowhere"
	case len(z.others) == 0:
		return name + ": the whole board"
	case 2*len(z.others) < len(z.Cells):
		return name + ": all but " + strings.Join(z.others, " ")
	}
	return name + ": " + strings.Join(z.Cells, " ")
}

func (p playerWords) String() string {
	page := "Player " + p.Name + "\n"
	if p.Neutral {
		page = "Neutral " + p.Name + "\n"
	}
	for _, piece := range p.Pieces {
		page += "  " + piece.Name + " (" + piece.Symbol + ")\n"
		for _, move := range piece.Moves {
			page += entry(move, "    ")
		}
	}
	for _, goal := range p.Goals {
		page += entry(goal, "  ")
	}
	return page
}

// entry wraps an item of a list, with its later lines further in.
func entry(text, margin string) string { return wrap(text, margin, margin+"    ") }
