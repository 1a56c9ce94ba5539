package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/roka-games/roka/cmd/roka/internal/study"
	"github.com/roka-games/roka/internal/cooperative"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/record"
)

const (
	maxMatchGames  = 1000
	maxMatchValues = 20
	// matchPlies is where a game is left unfinished.
	matchPlies = 1000
	// maxMatches is how many are kept under way. One that was dropped begins again.
	maxMatches = 4
	// maxMatchThreads bounds a match's transposition tables.
	maxMatchThreads = 8
	// matchPeriod is about how long a request plays, and maxMatchMove how long a move may take.
	matchPeriod  = 300 * time.Millisecond
	maxMatchMove = time.Minute
)

// matchPlayers are all limited by work, and not by time.
var matchPlayers = []string{"random", "computer:easy", "computer:nodes=5000", "computer:medium", "computer:hard", "trained:nodes=5000"}

// gameRequest is the part of a request that gives a game at its start. The
// variant and legacy are as in [progress].
type gameRequest struct {
	rulesRequest
	Variant string `json:"variant"`
	Legacy  bool   `json:"legacy"`
}

type matchRequest struct {
	gameRequest
	matchOptions
	// Width is the room for the plot, in pixels.
	Width float64 `json:"width"`
}

type matchOptions struct {
	// Player plays every side.
	Player string `json:"player"`
	// Weights is the file for a trained one.
	Weights []byte `json:"weights"`
	// Games is how many each value gets.
	Games int    `json:"games"`
	Seed  uint64 `json:"seed"`
	// Setting is the one to sweep, if any, and Values is as for --vary.
	Setting string `json:"setting"`
	Values  string `json:"values"`
}

type matchReply struct {
	study.Answer
	Played  int `json:"played"`
	Planned int `json:"planned"`
	// Values are those of a sweep, one for each entry.
	Values   []string        `json:"values,omitempty"`
	Examples []study.Example `json:"examples,omitempty"`
}

// match answers POST /api/match. It plays a little more of a match, and reports on
// all of it so far. The page repeats the request until every game has been played.
func (s *Service) match(ctx context.Context, request matchRequest) (reply matchReply, err error) {
	if reply.Values, err = request.check(); err != nil {
		return reply, err
	}
	rules, err := s.rulesOf(request.rulesRequest, request.Variant, request.Legacy)
	if err != nil {
		return reply, err
	}
	key := rules.key + digest(request.matchOptions)
	match, cached := s.matches.take(key)
	if !cached {
		if match, err = request.begin(ctx, rules, reply.Values); err != nil {
			return reply, err
		}
	}
	ctx, stop := cooperative.WithTimeout(ctx, maxMatchMove)
	defer stop()
	if err := match.Advance(ctx, matchPeriod); errors.Is(err, context.DeadlineExceeded) {
		return reply, errorf(statusUnprocessable, "a move took over a minute; choose a weaker player")
	} else if err != nil {
		return reply, err
	}
	reply.Played, reply.Planned, reply.Examples = match.Played(), match.Planned(), match.Examples()
	if reply.Played > 0 {
		reply.Answer = match.Answer(request.Width)
	}
	if reply.Played < reply.Planned {
		s.matches.put(key, match)
	}
	return reply, nil
}

// check returns the values of a sweep.
func (o matchOptions) check() (values []string, err error) {
	switch {
	case !slices.Contains(matchPlayers, o.Player):
		return nil, fmt.Errorf("%.40q cannot play a match here; choose one of %s", o.Player, strings.Join(matchPlayers, ", "))
	case o.Games < 1 || o.Games > maxMatchGames:
		return nil, fmt.Errorf("a match has from 1 to %d games", maxMatchGames)
	case o.Setting == "":
		return nil, nil
	case o.Weights != nil:
		return nil, errors.New("the trained computer knows only these rules; choose another player to compare settings")
	}
	if values, err = study.SweepValues(o.Values); len(values) > maxMatchValues || errors.Is(err, study.ErrTooManyValues) {
		return nil, errorf(statusTooLarge, "there are too many values: the limit is %d", maxMatchValues)
	}
	return values, err
}

// begin compiles the rules with each value.
func (o matchOptions) begin(ctx context.Context, rules requestRules, values []string) (*study.Stepper, error) {
	plan := study.Plan{
		Options: study.Options{Games: o.Games, Seed: o.Seed, MaxPlies: matchPlies, Opening: study.DefaultOpening},
		Threads: min(runtime.GOMAXPROCS(0), maxMatchThreads),
	}
	for i := range max(1, len(values)) {
		var settings []record.Setting
		if values != nil {
			settings = []record.Setting{{Name: o.Setting, Value: values[i]}}
		}
		entry, err := rules.entry(settings...)
		if err == nil && i > 0 && len(entry.Sides) != len(plan.Players) {
			err = errors.New("the game has another number of players")
		}
		if err != nil && values != nil {
			return nil, fmt.Errorf("with %s = %s, %w", inWords(o.Setting), values[i], err)
		}
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		if entry.Weights, err = readKept(o.Weights, entry.Start.Game()); err != nil {
			return nil, err
		}
		plan.Entries, plan.Players = append(plan.Entries, entry), slices.Repeat([]string{o.Player}, len(entry.Sides))
	}
	return study.NewStepper(plan)
}

func (r requestRules) entry(settings ...record.Setting) (study.CompiledEntry, error) {
	_, game, err := r.compile(settings...)
	if err != nil {
		return study.CompiledEntry{}, fmt.Errorf("the rules have a mistake: %s", firstMistake(problemsOf(err, r.File)))
	}
	start := game.Start()
	if len(start.Moves()) == 0 {
		return study.CompiledEntry{}, errors.New("the game ends before its first move")
	}
	entry := study.Entry{Game: game.Ruleset().Title(), Sides: xslices.Map(game.Players(), inWords)}
	for _, setting := range settings {
		entry.Settings = append(entry.Settings, study.Setting(setting))
	}
	return study.CompiledEntry{Entry: entry, Start: start}, nil
}

func firstMistake(problems []problem) string {
	return problems[max(0, slices.IndexFunc(problems, func(p problem) bool { return p.Severity == "error" }))].Message
}

func inWords(name string) string { return strings.ReplaceAll(name, "_", " ") }
