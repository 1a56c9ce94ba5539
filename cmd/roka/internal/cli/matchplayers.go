package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/roka-games/roka/cmd/roka/internal/outside"
	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/cmd/roka/internal/study"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
)

// roster reads the players of a match, and keeps those that need more than their text.
type roster struct {
	engines  outside.Engines
	programs map[string]*outside.Player
}

func newRoster(flags *engineFlags) (roster, error) {
	engines, err := flags.parse()
	if err == nil && engines[study.Varied] != nil {
		err = usagef("--engine: there is already a player called %s", study.Varied)
	}
	return roster{engines, map[string]*outside.Player{}}, err
}

// add reads a player, and returns its usual spelling.
func (r roster) add(text string) (string, error) {
	if program, err := r.engines.Player(text); err != nil {
		return "", err
	} else if program != nil {
		r.programs[program.String()] = program
		return program.String(), nil
	}
	if strings.EqualFold(strings.TrimSpace(text), session.HumanName) {
		return "", errors.New("a match has no human; use 'roka play'")
	}
	player, err := ai.ParsePlayer(text)
	return player.String(), err
}

// lineup reads --players. It may name the player that is varied if, and only if, there is one.
func (r roster) lineup(list string, varied bool) (players []string, err error) {
	if list == "" {
		return nil, nil
	}
	for text := range strings.SplitSeq(list, ",") {
		player := study.Varied
		if !strings.EqualFold(strings.TrimSpace(text), player) {
			if player, err = r.add(text); err != nil {
				return nil, usagef("--players: %w", err)
			}
		}
		players = append(players, player)
	}
	if slices.Contains(players, study.Varied) != varied {
		return nil, usagef("--players takes the word %s for each side that --vary %s seats, so give both or neither", study.Varied, study.WhoPlays)
	}
	return players, nil
}

// seat gives a plan its programs, once they have shown that they can play.
func (r roster) seat(ctx context.Context, plan *study.Plan) error {
	plan.Programs = map[string]study.Program{}
	for _, c := range plan.Entries {
		for _, text := range xslices.Unique(c.Players(plan.Options)) {
			if program := r.programs[text]; program != nil {
				if err := program.Check(ctx, c.Start); err != nil {
					return fmt.Errorf("%s: %w", c.Entry, err)
				}
				plan.Programs[text] = func() study.ProgramMind { return programMind{program.Start()} }
			}
		}
	}
	return nil
}

// giveWeights gives each entry of a plan its own weights, if a trained player needs them.
func giveWeights(flag *weightsFlag, plan study.Plan) error {
	trained := func(text string) bool {
		player, err := ai.ParsePlayer(text)
		return err == nil && player.Trained()
	}
	unused := flag.path != ""
	for i, c := range plan.Entries {
		if !slices.ContainsFunc(c.Players(plan.Options), trained) {
			continue
		}
		weights, err := flag.load(c.Start.Game())
		if err != nil {
			return fmt.Errorf("%s: %w", c.Entry, err)
		}
		plan.Entries[i].Weights, plan.Entries[i].WeightsID, unused = weights, weights.ID(), false
	}
	if unused {
		return usagef("--weights is for the player trained, and --players does not name it")
	}
	return nil
}

// programMind stands between two packages that may not know each other, since
// study is in the exported page and outside runs programs.
type programMind struct{ *outside.Mind }

func (m programMind) Choose(ctx context.Context, state *interp.State) (interp.Move, error) {
	move, err := m.Mind.Choose(ctx, state)
	if forfeit, ok := errors.AsType[*outside.Forfeit](err); ok {
		err = &study.Forfeit{Reason: forfeit.Reason, Detail: forfeit.Error()}
	}
	return move, err
}
