package session

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/internal/xslices"
)

// Choice is a button: a label, a number or a kind that a move has next, the end of a
// chain that could go on, or a pass. [Session.Choose] takes it.
type Choice struct {
	// Move is the move that it completes. If there is none, [Session.Click] takes its Pick.
	Move string `json:"move"`
	Pick string `json:"pick,omitempty"`
	// Label is its text: "queen", "3", "stop here", "pass".
	Label string `json:"label"`
	// Piece is the kind that it names, or core.NoPiece.
	Piece core.PieceID `json:"-"`
}

// Choices returns the buttons that are on offer.
func (s *Session) Choices() (choices []Choice) {
	c := s.candidates(s.partial)
	buttons := c.nextButtons()
	captions := xslices.Unique(xslices.Map(buttons, caption))
	for _, stop := range buttons {
		choice := Choice{Pick: s.pickName(pickOf(stop)), Label: stop.Label, Piece: stop.Piece}
		if len(buttons) > 1 && len(captions) == len(buttons) && stop.Of == "" && stop.Piece == core.NoPiece {
			choice.Label = cmp.Or(caption(stop), stop.Label) // Each has a rule of its own.
		}
		if move, ok := c.after(pickOf(stop)).whole(); ok {
			choice.Move, choice.Pick = move, ""
		}
		choices = append(choices, choice)
	}
	ended := c.ended()
	for _, move := range ended {
		choice := Choice{Move: move.Text, Label: move.Text, Piece: core.NoPiece}
		if len(ended) == 1 && c.done > 1 && c.nextCells() != nil {
			choice.Label = "stop here"
		}
		choices = append(choices, choice)
	}
	return choices
}

// Choose presses a button.
func (s *Session) Choose(choice Choice) error {
	if choice.Move != "" {
		return s.Play(choice.Move)
	}
	return s.Click(choice.Pick)
}

// Prompt says what a person can do next, or nothing if it is not their turn.
func (s *Session) Prompt() string { return s.prompt(true) }

// BriefPrompt is [Session.Prompt] without the rules' captions, which may be long.
func (s *Session) BriefPrompt() string { return s.prompt(false) }

func (s *Session) prompt(captioned bool) string {
	c := s.candidates(s.partial)
	stops, choices := c.nextCells(), s.Choices()
	if buttons := c.nextButtons(); len(choices) > 1 || len(buttons) > 0 && buttons[0].Of != "" {
		stops = append(stops, buttons...)
	}
	// Where stops of one kind have different rules, no one caption says what to do.
	captions := map[view.Act]map[string]bool{}
	for _, stop := range stops {
		if captions[stop.Act] == nil {
			captions[stop.Act] = map[string]bool{}
		}
		captions[stop.Act][stop.Caption] = true
	}
	drops := xslices.Filter(stops, func(stop view.Stop) bool { return stop.Act == view.Drop })
	severalKinds := slices.ContainsFunc(drops, func(stop view.Stop) bool { return stop.Piece != drops[0].Piece })
	options := xslices.Map(stops, func(stop view.Stop) string {
		if severalKinds {
			stop.Piece = core.NoPiece
		}
		if !captioned || len(captions[stop.Act]) > 1 {
			stop.Caption = ""
		}
		return s.instruction(stop, c.entered())
	})
	switch {
	case captions[view.Choose] != nil:
	case len(choices) == 1:
		options = append(options, choices[0].Label)
	case len(choices) > 1:
		options = append(options, "choose one")
	}
	return recased(unicode.ToUpper, strings.NewReplacer("?, or", "? Or", "!, or", "! Or", "., or", ", or").Replace(strings.Join(xslices.Unique(options), ", or ")))
}

// instruction asks for a stop, by its rule's caption if the move has just come to that rule.
func (s *Session) instruction(stop view.Stop, entered []view.Stop) string {
	soFar := func(test func(view.Stop) bool) bool { return slices.ContainsFunc(entered, test) }
	switch {
	case caption(stop) != "" && !soFar(func(earlier view.Stop) bool { return earlier.Caption == stop.Caption }):
		return recased(unicode.ToLower, caption(stop))
	case len(stop.Of) > 2:
		return "choose the number for " + strings.ReplaceAll(stop.Of, "_", " ")
	case stop.Of != "": // A name such as n tells a player nothing.
		return "choose a number"
	case isFurtherCell(stop):
		return "pick another cell that it will cover"
	case stop.Act == view.Choose:
		return "choose one"
	case stop.Act == view.Lift:
		return "pick a piece"
	case stop.Act == view.Drop && stop.Piece != core.NoPiece:
		return "place " + wording.Indefinite(strings.ReplaceAll(s.program.Pieces[stop.Piece].Name, "_", " "))
	case stop.Act == view.Drop:
		return "place a piece"
	case stop.Act == view.Land && soFar(func(earlier view.Stop) bool { return earlier.Act == view.Land }):
		return "pick the next landing"
	case stop.Act == view.Land:
		return "pick where it goes"
	case stop.Captures != nil:
		return "pick a piece to remove"
	case s.program.Board.Points[stop.Cell].Site == core.Edge:
		return "pick an edge"
	}
	return "pick a cell"
}

// caption returns a stop's caption, unless it quotes arguments, which are code and not a player's words.
func caption(stop view.Stop) string {
	if strings.Contains(stop.Caption, "`") {
		return ""
	}
	return stop.Caption
}

// recased changes the case of a text's first letter.
func recased(to func(rune) rune, text string) string {
	if first, size := utf8.DecodeRuneInString(text); size > 0 {
		return string(to(first)) + text[size:]
	}
	return ""
}
