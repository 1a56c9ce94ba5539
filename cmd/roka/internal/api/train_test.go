package api

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp/ai"
)

func trainingOf(source string, seconds int) trainRequest {
	return trainRequest{gameRequest: gameRequest{rulesRequest: rulesRequest{File: "own.roka", Source: source}}, ID: "mine", Seconds: seconds}
}

func TestOneTrainingRunsAtATimeAndAStopKeepsItsWeights(t *testing.T) {
	s, request := newService(Config{}), trainingOf(race, 300)
	trained := make(chan *Weights)
	go func() {
		weights, err := s.train(t.Context(), request)
		assert.NoError(t, err)
		trained <- weights
	}()
	follow := func(id string, stop bool) *trainingReply {
		reply, _ := s.followTraining(t.Context(), trainingRequest{id, stop})
		return reply
	}
	require.Eventually(t, func() bool { return follow("mine", false) != nil }, time.Minute, time.Millisecond)
	_, err := s.train(t.Context(), request)
	assert.Equal(t, statusConflict, Status(err))
	assert.Nil(t, follow("another", true))
	assert.Less(t, follow("mine", true).Done, 1.0)

	weights := <-trained
	require.NotNil(t, weights)
	assert.Nil(t, follow("mine", false))
	opened, err := s.openWeights(t.Context(), openWeightsRequest{request.gameRequest, Upload{"race.weights", weights.Content}})
	require.NoError(t, err)
	assert.Equal(t, weights, opened)
}

func TestWeightsAreOnlyForTheirOwnRules(t *testing.T) {
	s, request := newService(Config{}), trainingOf(race, 1)
	weights, err := s.train(t.Context(), request)
	require.NoError(t, err)
	think := func(source string, weights []byte) playReply {
		return post(t, s, playRequest{
			rulesRequest: trainingOf(source, 0).rulesRequest, Progress: progress{Players: []string{"trained:depth=1"}}, Action: "think", Weights: weights,
		})
	}
	reply := think(strings.Replace(race, "Race", "Renamed", 1), weights.Content)
	assert.Equal(t, weights.Name, reply.View.WeightsName)
	assert.Equal(t, []string{"a1-a2"}, reply.View.Progress.Moves)

	edited := strings.Replace(race, "goal = 3", "goal = 4", 1)
	reply = think(edited, weights.Content)
	assert.NotEqual(t, weights.Name, reply.View.WeightsName)
	assert.Contains(t, reply.Notice, "weights cannot be used")
	assert.Empty(t, reply.View.Progress.Moves)

	reply = think(edited, nil)
	assert.Equal(t, progress{Players: []string{"trained:depth=1", "computer:medium"}, Moves: []string{"a1-a2"}}, reply.View.Progress)

	_, err = s.openWeights(t.Context(), openWeightsRequest{trainingOf(edited, 0).gameRequest, Upload{"race.weights", weights.Content}})
	require.ErrorIs(t, err, ai.ErrOtherRules)
	_, err = s.open(t.Context(), openRequest{Upload: Upload{"race.weights", weights.Content}})
	assert.ErrorContains(t, err, "race.weights holds weights")
}

func TestTrainingRefusesWithTheCause(t *testing.T) {
	damaged := trainingOf(race, 1)
	damaged.Weights = []byte("junk")
	for want, request := range map[string]trainRequest{
		"from 1 to 300 seconds":    trainingOf(race, 301),
		"a training takes from 1":  trainingOf(race, 0),
		"the rules have a mistake": trainingOf("game", 1),
		"weights cannot be used":   damaged,
	} {
		_, err := newService(Config{}).train(t.Context(), request)
		assert.ErrorContains(t, err, want)
	}
}

func TestTheSentenceGivesTheVerdictAndTheInterval(t *testing.T) {
	assert.Equal(t, "It is better than the plain computer: in 40 quick games it scored 80% (65 to 90), where 50% is even.",
		sentenceOf(ai.Report{MatchGames: 40, Score: 0.8, Low: 0.652, High: 0.896, Even: 0.5, Better: true}))
	assert.Contains(t, sentenceOf(ai.Report{MatchGames: 9, Score: 0.4, Even: 1.0 / 3}), "It is not yet clearly better")
	assert.NotContains(t, sentenceOf(ai.Report{}), "%")
}
