package api

import (
	"bytes"
	"context"
	"fmt"

	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
)

// Weights are what a trained player has learnt, as the page keeps them.
type Weights struct {
	// Name is found by the rules. It is only ever a key, and the name of a download.
	Name string `json:"name"`
	ID   string `json:"id"`
	// Content is the file.
	Content []byte `json:"content"`
	// Sentence says how they did against the plain computer.
	Sentence string `json:"sentence"`
}

// NewWeights returns some weights for the page, or nil if there are none.
func NewWeights(game *interp.Game, weights *ai.Weights) *Weights {
	if weights == nil {
		return nil
	}
	return &Weights{ai.WeightsName(game), weights.ID(), weights.Bytes(), sentenceOf(weights.Report())}
}

func sentenceOf(r ai.Report) string {
	const noBetter = "It is not yet clearly better than the plain computer, and so plays as that does"
	if r.MatchGames == 0 {
		return noBetter + ": there was no time for a game between them."
	}
	verdict := "It is better than the plain computer"
	if !r.Better {
		verdict = noBetter
	}
	return fmt.Sprintf("%s: in %s it scored %.0f%% (%.0f to %.0f), where %.0f%% is even.",
		verdict, wording.Counted(r.MatchGames, "quick game"), 100*r.Score, 100*r.Low, 100*r.High, 100*r.Even)
}

// givenWeights answers POST /api/weights.
func (s *Service) givenWeights(context.Context, struct{}) (*Weights, error) {
	return s.config.Weights, nil
}

type openWeightsRequest struct {
	gameRequest
	Upload Upload `json:"upload"`
}

// openWeights answers POST /api/open-weights. It refuses a file that is not for the rules.
func (s *Service) openWeights(_ context.Context, request openWeightsRequest) (*Weights, error) {
	game, err := s.gameOf(request.gameRequest)
	if err != nil {
		return nil, err
	}
	weights, err := ai.ReadWeights(request.Upload.Content, game)
	if err != nil {
		return nil, fmt.Errorf("the file %s cannot be used: %w", request.Upload.Name, err)
	}
	return NewWeights(game, weights), nil
}

// gameOf compiles the rules of a request.
func (s *Service) gameOf(request gameRequest) (*interp.Game, error) {
	rules, err := s.rulesOf(request.rulesRequest, request.Variant, request.Legacy)
	if err != nil {
		return nil, err
	}
	game, err := s.compile(rules)
	if err != nil {
		return nil, errorf(statusUnprocessable, "the rules have a mistake: %s", firstMistake(problemsOf(err, rules.File)))
	}
	return game.Game, nil
}

// readKept reads the weights that the page keeps for a game. With no content, there are none.
func readKept(content []byte, game *interp.Game) (*ai.Weights, error) {
	if len(content) == 0 {
		return nil, nil
	}
	weights, err := ai.ReadWeights(content, game)
	if err != nil {
		return nil, fmt.Errorf("the page's weights cannot be used (%w); choose Train the computer, and then Forget", err)
	}
	return weights, nil
}

// useWeights hands weights to the trained players, who keep their searches' tables while those stay the same.
func (g *liveGame) useWeights(content []byte) error {
	if bytes.Equal(content, g.weights) {
		return nil
	}
	weights, err := readKept(content, g.Game())
	if err == nil {
		g.weights = content
		g.SetWeights(weights)
	}
	return err
}
