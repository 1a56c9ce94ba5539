package api

import (
	"context"

	"github.com/roka-games/roka/cmd/roka/internal/rulebook"
	"github.com/roka-games/roka/interp/draw"
)

// sheet answers POST /api/sheet with the HTML of `roka show --sheet`.
func (s *Service) sheet(_ context.Context, request gameRequest) (string, error) {
	rules, err := s.rulesOf(request.rulesRequest, request.Variant, request.Legacy)
	if err != nil {
		return "", err
	}
	game, err := s.compile(rules)
	if err != nil {
		return "", errorf(statusUnprocessable, "the rules have mistakes")
	}
	return draw.Sheet(game.Start(), rulebook.Describe(game.Game).Rules()), nil
}
