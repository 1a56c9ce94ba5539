package api

import (
	"context"
	"fmt"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/roka-games/roka/internal/cooperative"
	"github.com/roka-games/roka/interp/ai"
)

const (
	// MaxTrainTime is the longest training. Another goes on from it.
	MaxTrainTime = 5 * time.Minute
	// maxTrainThreads bounds a training's memory.
	maxTrainThreads = 8
)

type trainRequest struct {
	gameRequest
	// ID is the page's own name for the training, by which it follows it.
	ID      string `json:"id"`
	Seconds int    `json:"seconds"`
	// Weights is the file to go on from, if there is one.
	Weights []byte `json:"weights"`
}

// training is a run of [ai.Train] that other requests can follow and stop.
type training struct {
	id       string
	stop     context.CancelFunc
	progress atomic.Pointer[trainingReply]
}

// train answers POST /api/train once the training has ended. Only one runs at a time.
func (s *Service) train(ctx context.Context, request trainRequest) (*Weights, error) {
	if most := int(MaxTrainTime / time.Second); request.Seconds < 1 || request.Seconds > most {
		return nil, fmt.Errorf("a training takes from 1 to %d seconds", most)
	}
	game, err := s.gameOf(request.gameRequest)
	if err != nil {
		return nil, err
	}
	options := ai.TrainOptions{Time: time.Duration(request.Seconds) * time.Second, Threads: min(runtime.GOMAXPROCS(0), maxTrainThreads), Seed: s.config.Seed()}
	if options.From, err = readKept(request.Weights, game); err != nil {
		return nil, err
	}

	ctx, stop := cooperative.WithCancel(ctx)
	defer stop()
	t := &training{id: request.ID, stop: stop}
	if !s.training.CompareAndSwap(nil, t) {
		return nil, errorf(statusConflict, "the computer is being trained in another tab; stop that, or wait for it")
	}
	defer s.training.Store(nil)
	options.Progress = func(p ai.Progress) {
		t.progress.Store(&trainingReply{p.Stage, p.Games, min(1, p.Elapsed.Seconds()/options.Time.Seconds())})
	}
	weights, report, err := ai.Train(ctx, game, options)
	if err != nil {
		return nil, err
	}
	reply := NewWeights(game, weights)
	if report.Unchanged {
		reply.Sentence = "This training did no better than the last, which is kept. " + reply.Sentence
	}
	return reply, nil
}

type trainingRequest struct {
	ID string `json:"id"`
	// Stop ends the training, which still tests and returns what it has learnt.
	Stop bool `json:"stop"`
}

type trainingReply struct {
	Stage string `json:"stage"`
	Games int    `json:"games"`
	// Done is the share of the time that has passed.
	Done float64 `json:"done"`
}

// followTraining answers POST /api/training, with null unless that training is under way.
func (s *Service) followTraining(_ context.Context, request trainingRequest) (*trainingReply, error) {
	t := s.training.Load()
	if t == nil || t.id != request.ID {
		return nil, nil
	}
	if request.Stop {
		t.stop()
	}
	return t.progress.Load(), nil
}
