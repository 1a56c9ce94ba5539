package api

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/internal/assist"
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

// maxMeanings bounds the declarations that are shown for one word. Each player may have one.
const maxMeanings = 4

// placeRequest is a place in a text that is being edited. The page's offsets count
// units of UTF-16.
type placeRequest struct {
	rulesRequest
	Offset int `json:"offset"`
	// Games are the user's own, which the text could extend.
	Games []string `json:"games"`
}

// meaning is an [assist.Symbol].
type meaning struct {
	Name   string      `json:"name"`
	Kind   assist.Kind `json:"kind"`
	Detail string      `json:"detail,omitempty"`
	Doc    string      `json:"doc,omitempty"`
	// From is where a parent declares it.
	From string `json:"from,omitempty"`
}

// wordsReply is what a range of the text means, or what may replace it.
type wordsReply struct {
	Start int       `json:"start"`
	End   int       `json:"end"`
	Words []meaning `json:"words,omitempty"`
}

// complete answers POST /api/complete with the words that fit at a place, the likeliest first.
func (s *Service) complete(_ context.Context, request placeRequest) (wordsReply, error) {
	return s.askDraft(request, func(draft *assist.Draft, offset int) assist.Completion {
		return draft.Complete(offset, func() []string { return xslices.Unique(slices.Concat(request.Games, rulesets.Names())) })
	})
}

// explain answers POST /api/explain with the meanings of the word at a place.
func (s *Service) explain(_ context.Context, request placeRequest) (wordsReply, error) {
	return s.askDraft(request, func(draft *assist.Draft, offset int) assist.Completion {
		word, _ := draft.Lookup(offset) // A word with no meaning has no symbols.
		symbols := slices.Concat(word.Symbols, word.Inherited)
		return assist.Completion{Start: word.Range.Start, End: word.Range.End, Symbols: symbols[:min(len(symbols), maxMeanings)]}
	})
}

// askDraft puts a question to the draft of a text, whose offsets count bytes.
func (s *Service) askDraft(request placeRequest, ask func(*assist.Draft, int) assist.Completion) (wordsReply, error) {
	rules, err := s.rulesOf(request.rulesRequest, "", false)
	if err != nil {
		return wordsReply{}, err
	}
	units := utf16.Encode([]rune(rules.Text))
	if request.Offset < 0 || request.Offset > len(units) {
		return wordsReply{}, fmt.Errorf("the offset %d is not in the text, whose length is %d", request.Offset, len(units))
	}
	offset := len(string(utf16.Decode(units[:request.Offset])))
	found := ask(opaque.Unwrap(lang.NewDraft(rules.File, rules.Text, rules.resolve)), offset)

	unitsBefore := func(offset int) int { return len(utf16.Encode([]rune(rules.Text[:min(offset, len(rules.Text))]))) }
	return wordsReply{unitsBefore(found.Start), unitsBefore(found.End), xslices.Map(found.Symbols, func(symbol assist.Symbol) meaning {
		m := meaning{Name: symbol.Name, Kind: symbol.Kind, Detail: symbol.Detail, Doc: symbol.Doc}
		if file := symbol.Range.File; symbol.Kind == assist.Game {
			m.Name = strings.TrimSuffix(path.Base(m.Name), rulefile.Extension)
		} else if file != nil && file.Name != rules.File && file.Name != core.PreludeFile {
			m.From = path.Base(file.Name)
		}
		return m
	})}, nil
}
