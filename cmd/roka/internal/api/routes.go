package api

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
)

// Routes is all that the page can ask for.
var Routes = []Route{
	route("GET /api/games", Work, (*Service).gallery),
	route("GET /api/games/{name}", Instant, (*Service).game),
	route("POST /api/catalogue", Work, (*Service).catalogue),
	route("POST /api/card", Work, (*Service).card),
	route("POST /api/flatten", Work, (*Service).flatten),
	route("POST /api/open", Work, (*Service).open),

	route("POST /api/table", Work, (*Service).play),
	route("POST /api/values", Solve, (*Service).values),
	route("POST /api/match", Work, (*Service).match),
	route("POST /api/sheet", Work, (*Service).sheet),

	route("POST /api/train", Work, (*Service).train),
	route("POST /api/training", Instant, (*Service).followTraining),
	route("POST /api/weights", Instant, (*Service).givenWeights),
	route("POST /api/open-weights", Work, (*Service).openWeights),

	route("POST /api/review", Work, (*Service).review),
	route("POST /api/complete", Work, (*Service).complete),
	route("POST /api/explain", Work, (*Service).explain),
	route("POST /api/reference", Instant, (*Service).reference),
}

// Route is one kind of request.
type Route struct {
	// Pattern is as for an http.ServeMux. The request of a GET is its name, or null.
	Pattern string
	Load    Load
	// Answer takes a request and gives its reply, both in JSON.
	Answer func(s *Service, ctx context.Context, request []byte) ([]byte, error)
}

// Load is how much a request may cost.
type Load int

// The loads, from least to most.
const (
	Instant Load = iota
	Work
	Solve
)

func route[Request, Reply any](pattern string, load Load, answer func(*Service, context.Context, Request) (Reply, error)) Route {
	return Route{pattern, load, func(s *Service, ctx context.Context, body []byte) ([]byte, error) {
		var request Request
		if err := json.Unmarshal(body, &request); err != nil {
			return nil, fmt.Errorf("the request cannot be read: %w", err)
		}
		reply, err := answer(s, ctx, request)
		if err != nil {
			return nil, err
		}
		return json.Marshal(reply)
	}}
}

// Answer answers the route that has a pattern, for a caller with no HTTP.
func (s *Service) Answer(ctx context.Context, pattern string, request []byte) ([]byte, error) {
	for _, route := range Routes {
		if route.Pattern == pattern {
			return route.Answer(s, ctx, request)
		}
	}
	return nil, errorf(statusNotFound, "there is no route %q", pattern)
}

// The statuses of HTTP that a route can fail with.
const (
	statusBadRequest    = 400
	statusNotFound      = 404
	statusConflict      = 409
	statusTooLarge      = 413
	statusUnprocessable = 422
	statusUnavailable   = 503
)

type statusError struct {
	error
	status int
}

func errorf(status int, format string, args ...any) error {
	return statusError{fmt.Errorf(format, args...), status}
}

// Status returns the HTTP status of a route's error.
func Status(err error) int {
	if known, ok := errors.AsType[statusError](err); ok {
		return known.status
	}
	return statusBadRequest
}
