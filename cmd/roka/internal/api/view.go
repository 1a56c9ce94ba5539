package api

import (
	"slices"

	"github.com/roka-games/roka/cmd/roka/internal/rulebook"
	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/xslices"
)

// maxListedMoves bounds the legal moves that are offered to someone who types.
const maxListedMoves = 300

// gameView is all that the page shows of a game.
type gameView struct {
	Progress progress `json:"progress"`
	Entry    entry    `json:"entry"`

	Title    string             `json:"title"`
	About    string             `json:"about"`
	Rules    []rulebook.Section `json:"rules,omitempty"`
	Settings []Setting          `json:"settings,omitempty"`
	// AuthorNotes say what was chosen or rebuilt. They are also the last of Rules.
	AuthorNotes string `json:"author_notes,omitempty"`
	// WeightsName is the name of any [Weights] for these rules.
	WeightsName string `json:"weights_name"`

	// Board is SVG.
	Board string     `json:"board"`
	Sides []sideView `json:"sides"`
	Zones []zoneView `json:"zones,omitempty"`
	Dice  []diceView `json:"dice,omitempty"`
	Notes []string   `json:"notes,omitempty"`
	Plies []plyView  `json:"plies,omitempty"`
	// Slides are the cells of each piece that the last move or pick moved, beat by beat.
	Slides [][]string `json:"slides,omitempty"`

	Status string `json:"status"`
	// Turn is an index into Sides.
	Turn    int          `json:"turn"`
	Over    bool         `json:"over"`
	Human   bool         `json:"human"`
	Rolling bool         `json:"rolling"`
	CanUndo bool         `json:"can_undo"`
	Prompt  string       `json:"prompt"`
	Hint    string       `json:"hint"`
	Choices []choiceView `json:"choices,omitempty"`
	Legal   []string     `json:"legal,omitempty"`
}

type choiceView struct {
	session.Choice
	// Icon is SVG, for a choice that names a kind of piece.
	Icon string `json:"icon,omitempty"`
}

type diceView struct {
	Name  string     `json:"name"`
	Faces []faceView `json:"faces"`
}

type faceView struct {
	Text string `json:"text"`
	// Icon is SVG.
	Icon string `json:"icon"`
}

type sideView struct {
	Name   string      `json:"name"`
	Out    bool        `json:"out"`
	Pieces []pieceView `json:"pieces,omitempty"`
}

type pieceView struct {
	Name string `json:"name"`
	// Icon is SVG.
	Icon      string `json:"icon"`
	OnBoard   int    `json:"on_board"`
	InHand    int    `json:"in_hand"`
	Unlimited bool   `json:"unlimited"`
	Droppable bool   `json:"droppable"`
}

type zoneView struct {
	Name string `json:"name"`
	Fill string `json:"fill"`
}

type plyView struct {
	Side    int    `json:"side"`
	Text    string `json:"text"`
	Effects string `json:"effects"`
	Chance  bool   `json:"chance,omitempty"`
	// Path is where the moving piece started and landed.
	Path []string `json:"path,omitempty"`
}

func (g *liveGame) view() *gameView {
	ruleset, legend := g.Game().Ruleset(), g.Legend()
	v := &gameView{
		Progress: g.progress(), Entry: entry{g.Held(), g.Path()},
		Title: ruleset.Title(), About: ruleset.About(), AuthorNotes: ruleset.Notes(), Rules: g.compiled.sections,
		Board: g.SVG(), Sides: g.sides(legend), Notes: legend.Notes, Slides: g.Slides(),
		Status: g.Headline(), Turn: g.Turn(), Over: g.Over(), Human: g.HumanToMove(), CanUndo: g.CanUndo(),
		Prompt: g.Prompt(), Hint: g.Hint(), Rolling: g.Rolling(), WeightsName: g.compiled.weightsName,
	}
	for _, choice := range g.Choices() {
		_, piece := session.FindPiece(legend, choice.Piece)
		v.Choices = append(v.Choices, choiceView{choice, piece.Icon})
	}
	for _, dice := range legend.Dice {
		v.Dice = append(v.Dice, diceView{dice.Name, xslices.Map(dice.Faces, func(face view.Face) faceView { return faceView(face) })})
	}
	for _, setting := range opaque.Unwrap(ruleset).Program.Settings {
		v.Settings = append(v.Settings, Setting(setting))
	}
	for _, zone := range legend.Zones {
		v.Zones = append(v.Zones, zoneView{zone.Name, zone.Fill})
	}
	for _, ply := range g.Plies() {
		v.Plies = append(v.Plies, plyView{ply.Side, ply.Text, ply.Effects, ply.Chance, g.PiecePath(ply)})
	}
	if legal := g.Legal(); v.Human && len(legal) <= maxListedMoves {
		v.Legal = legal
	}
	return v
}

func (g *liveGame) sides(legend view.Legend) []sideView {
	sides, droppable := make([]sideView, len(legend.Sides)), g.Droppable()
	for i, side := range legend.Sides {
		sides[i] = sideView{Name: side.Name, Out: side.Out}
		for _, piece := range side.Pieces {
			sides[i].Pieces = append(sides[i].Pieces, pieceView{
				Name: piece.Name, Icon: piece.Icon, OnBoard: piece.OnBoard, InHand: piece.InHand,
				Unlimited: piece.InHand == core.Unlimited, Droppable: slices.Contains(droppable, piece.ID),
			})
		}
	}
	return sides
}
