package cli

import (
	"cmp"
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
}

type settingWords struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

type zoneWords struct {
	Name   string   `json:"name"`
	Player string   `json:"player,omitempty"`
	Cells  []string `json:"cells"`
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
		Settings: []settingWords{}, Zones: []zoneWords{},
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
	return d
}

func describeZone(program *core.Program, zone core.Zone) zoneWords {
	words := zoneWords{Name: zone.Name, Cells: []string{}}
	if zone.Owner != core.NoPlayer {
		words.Player = program.Players[zone.Owner].Name
	}
	for c := range zone.Cells.Cells() {
		words.Cells = append(words.Cells, program.Board.Points[c].Name)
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
	if _, stuck := player.Pass.(core.Stuck); stuck {
		words.Goals = append(words.Goals, "passes when stuck")
	} else if player.Pass != nil {
		words.Goals = append(words.Goals, "may pass at times")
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

// rules gives the settings, the zones and each player's moves and goals, with
// a blank line before each part.
func (d description) rules() string {
	var page strings.Builder
	if len(d.Settings) > 0 {
		page.WriteString("\nSettings\n")
	}
	for _, setting := range d.Settings {
		page.WriteString(entry(setting.Name+" = "+setting.Value, "  "))
	}
	if len(d.Zones) > 0 {
		page.WriteString("\nZones\n")
	}
	for _, zone := range d.Zones {
		page.WriteString(entry(zone.String(), "  "))
	}
	for _, player := range d.Players {
		page.WriteString("\n" + player.String())
	}
	return page.String()
}

func (z zoneWords) String() string {
	name := z.Name
	if z.Player != "" {
		name += " of " + z.Player
	}
	return name + ": " + cmp.Or(strings.Join(z.Cells, " "), "nowhere")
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
