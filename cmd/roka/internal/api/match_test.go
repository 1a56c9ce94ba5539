package api

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func randomMatch(source string) matchRequest {
	return matchRequest{
		gameRequest:  gameRequest{rulesRequest: rulesRequest{File: "own.roka", Source: source}},
		matchOptions: matchOptions{Player: "random", Games: 6}, Width: 600,
	}
}

func TestGamesOfAMatchCanBeWatched(t *testing.T) {
	for game, source := range map[string]string{
		"dice":      shippedSource(t, "royal-game-of-ur"),
		"solitaire": shippedSource(t, "peg-solitaire"),
		"three":     "game \"Three\"\nboard { grid 4x4 }\nplayer red\nplayer blue\nplayer green\npiece stone unlimited in hand { drop }\nwins when row(2)",
		"endless":   "game \"Endless\"\nboard { grid 2x2 }\nplayer solo { piece man at a1 { step orthogonal } }",
	} {
		s, request := newService(Config{}), randomMatch(source)
		request.Games = 2
		var reply matchReply
		for reply.Played < request.Games {
			var err error
			reply, err = s.match(t.Context(), request)
			require.NoError(t, err, game)
		}
		assert.NotEmpty(t, reply.Sentence, game)
		example := reply.Examples[0]
		watched := post(t, s, playRequest{rulesRequest: request.rulesRequest, Progress: progress{Players: example.Players, Moves: example.Moves}, Action: "show"})
		assert.Empty(t, watched.Notice, game)
		assert.Equal(t, example.Outcome != "Unfinished", watched.View.Over, game)
	}
}

func TestMatchRefusesWithTheCause(t *testing.T) {
	for want, change := range map[string]func(*matchRequest){
		"cannot play a match here":                 func(r *matchRequest) { r.Player = "computer:1h" },
		"knows only these rules":                   func(r *matchRequest) { r.Weights, r.Setting = []byte("any"), "goal" },
		"from 1 to 1000 games":                     func(r *matchRequest) { r.Games = 1001 },
		"the limit is 20":                          func(r *matchRequest) { r.Setting, r.Values = "goal", "1..999" },
		"a value is empty":                         func(r *matchRequest) { r.Setting = "goal" },
		"with goal = 9, the rules have a mistake":  func(r *matchRequest) { r.Setting, r.Values = "goal", "3, 9" },
		"with speed = 1, the rules have a mistake": func(r *matchRequest) { r.Setting, r.Values = "speed", "1" },
		"ends before its first move":               func(r *matchRequest) { r.Source = strings.ReplaceAll(race, "step forward", "step south") },
	} {
		request := randomMatch(race)
		change(&request)
		_, err := newService(Config{}).match(t.Context(), request)
		assert.ErrorContains(t, err, want)
	}
}
