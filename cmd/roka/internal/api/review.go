package api

import (
	"context"
	"slices"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/draw"
	"github.com/roka-games/roka/lang"
)

// maxPictured bounds the failed tests whose boards are drawn.
const maxPictured = 5

type reviewRequest struct {
	rulesRequest
	Variant string `json:"variant"`
	Legacy  bool   `json:"legacy"`
	// Mistaken spares rules with known mistakes from being read again.
	Mistaken bool `json:"mistaken"`
}

type reviewReply struct {
	Warnings []problem  `json:"warnings,omitempty"`
	Tests    []testView `json:"tests,omitempty"`
}

// testView is the outcome of one of the ruleset's tests.
type testView struct {
	Name string `json:"name"`
	// Line is that of the step that failed, or else of the test.
	Line int `json:"line"`
	// Message says what differed. It is empty if the test passed.
	Message string   `json:"message,omitempty"`
	Details []string `json:"details,omitempty"`
	// Reached and Wanted are SVG.
	Reached string `json:"reached,omitempty"`
	Wanted  string `json:"wanted,omitempty"`
}

// review answers POST /api/review with what does not keep rules from being played.
func (s *Service) review(_ context.Context, request reviewRequest) (reviewReply, error) {
	rules, err := s.rulesOf(request.rulesRequest, request.Variant, request.Legacy)
	reply := reviewReply{Warnings: listProblems(s.library.encodingWarnings(request.Game), rules.File)}
	if err != nil || request.Mistaken {
		return reply, err
	}
	game, err := s.compile(rules)
	if err != nil {
		return reply, err
	}
	reply.Warnings = append(reply.Warnings, listProblems(game.Warnings(), rules.File)...)
	failures := 0
	for _, result := range game.RunTests() {
		test := testView{Name: result.Name, Line: result.Line, Details: result.Details}
		if result.Err != nil {
			test.Message = result.Err.Error()
			failures++
			if failures <= maxPictured {
				test.Reached, test.Wanted = pictureOf(result.State), pictureOf(result.Wanted)
			}
		}
		reply.Tests = append(reply.Tests, test)
	}
	return reply, nil
}

// pictureOf returns a board as SVG, or "" for nil.
func pictureOf(state *interp.State) string {
	if state == nil {
		return ""
	}
	return opaque.Unwrap(draw.ViewOf(state)).SVG(view.Overlay{})
}

// encodingWarnings are for the given file and its parents, if the game is that
// file. The page has only their decoded texts, of which the loader cannot warn.
func (l library) encodingWarnings(game string) (warnings lang.Diagnostics) {
	if l.own == nil || game != l.ownName() {
		return nil
	}
	read := plaintext.Read
	if rulefile.IsZillions(game) {
		read = plaintext.ReadWindows
	}
	for _, file := range slices.Concat([]File{*l.own}, l.parents) {
		if _, form := read(file.Read()); form.CodePage != nil {
			message, hint := form.Warning()
			warnings = append(warnings, lang.Diagnostic{File: file.Name, Line: form.Line, Column: 1, Severity: lang.Warning, Message: message, Hint: hint})
		}
	}
	return warnings
}
