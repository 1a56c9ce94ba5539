package api

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp/record"
	"github.com/roka-games/roka/rulesets"
)

func TestTheGalleryHasAPictureOfEveryGame(t *testing.T) {
	file, _ := fileOf("chess", race)
	reply, err := newService(Config{Files: []File{file}}).gallery(t.Context(), struct{}{})
	require.NoError(t, err)
	games := reply.Games
	require.Len(t, games, 1+len(rulesets.Names()))
	assert.Equal(t, card{Name: "chess.roka", Title: "Race", Picture: games[0].Picture, Own: true}, games[0])
	for _, game := range games {
		assert.Contains(t, game.Picture, "<svg", game.Name)
	}
}

func TestAServerThatRemembersNothingGivesTheSameReplies(t *testing.T) {
	s := newService(Config{})
	r := playRequest{rulesRequest: rulesRequest{Game: "chess", Source: race}, Progress: progress{Players: people}}
	var reply playReply
	for _, step := range []string{"click a1", "click a2", "click c4", "back", "play c4c3", "undo", "resign", "undo", "play c4c3", "click a2", "click a3"} {
		r.Action, r.Argument, _ = strings.Cut(step, " ")
		reply = post(t, s, r)
		require.Equal(t, post(t, newService(Config{}), r), reply, step)
		require.Empty(t, reply.Notice, step)
		r.Progress, r.Entry = reply.View.Progress, reply.View.Entry
	}
	assert.Equal(t, []string{"a1-a2", "c4-c3", "a2-a3"}, reply.View.Progress.Moves)
	assert.Contains(t, reply.View.Status, "South side wins: ")
}

func TestAGameGoesOnAsFarAsEditedRulesAllow(t *testing.T) {
	r := playRequest{rulesRequest: rulesRequest{Game: "chess", Source: strings.Replace(race, "at c4", "at b4", 1)}, Action: "show"}
	r.Progress = progress{Players: []string{"random", "human", "human"}, Moves: []string{"a1-a2", "c4-c3"}, Resigned: "south_side"}
	reply := post(t, newService(Config{}), r)
	assert.Contains(t, reply.Notice, "move 2, c4-c3")
	assert.Equal(t, progress{Players: []string{"random", "human"}, Moves: []string{"a1-a2"}}, reply.View.Progress)

	r.Progress.Start = "south_side: h8"
	reply = post(t, newService(Config{}), r)
	assert.Contains(t, reply.Notice, "position")
	assert.Empty(t, reply.View.Progress.Start)
}

func TestMistakesNameTheirFileOnlyIfItIsAnother(t *testing.T) {
	own, _ := fileOf("own.roka", "")
	parent, save := fileOf("race.roka", race)
	s := newService(Config{Files: []File{own, parent}})
	r := playRequest{rulesRequest: rulesRequest{Game: "own.roka", Source: "game \"Own\" extends \"race\"\nsetting goal = fuor"}, Action: "show"}
	problems := post(t, s, r).Problems
	require.Len(t, problems, 1)
	assert.Equal(t, []any{"", 2, 16}, []any{problems[0].File, problems[0].Line, problems[0].Column})

	r.Source = `game "Own" extends "race"`
	r.Progress = post(t, s, r).View.Progress
	save(strings.Replace(race, "3x4", "3x", 1))
	problems = post(t, s, r).Problems
	require.NotEmpty(t, problems)
	assert.Equal(t, []any{"race.roka", 3}, []any{problems[0].File, problems[0].Line})
}

func TestAShippedGameNeverExtendsAFile(t *testing.T) {
	own, _ := fileOf("own.roka", "")
	parent, _ := fileOf("tablut.roka", `game "Mine" extends "tablut"`)
	s := newService(Config{Files: []File{own, parent}})
	parents := func(game string) (files []string) {
		for _, parent := range post(t, s, playRequest{rulesRequest: rulesRequest{Game: game, Source: `game "A" extends "tablut"`}, Action: "show"}).Parents {
			files = append(files, parent.File)
		}
		return files
	}
	assert.Equal(t, []string{"tablut.roka", "<shipped>/tablut.roka"}, parents("own.roka"))
	assert.Equal(t, []string{"<shipped>/tablut.roka"}, parents("brandubh"))
}

func TestASaveOpensByItself(t *testing.T) {
	game := progress{Players: []string{"human", "computer:easy"}, Moves: []string{"d4-d3"}, Resigned: "fox"}
	reply := post(t, newService(Config{}), playRequest{rulesRequest: rulesRequest{Game: "fox-and-geese-15", Source: shippedSource(t, "fox-and-geese-15")}, Action: "save", Progress: game})
	saved, state, err := record.Read(strings.NewReader(reply.Save))
	require.NoError(t, err)
	assert.Equal(t, game, progress{Players: saved.Players, Moves: saved.Moves, Resigned: saved.Resigned})
	assert.Equal(t, "Fox and Fifteen Geese", state.Game().Ruleset().Title())
}

func TestARollComesFromThePagesSeedAndNeverFromARequest(t *testing.T) {
	r := playRequest{rulesRequest: rulesRequest{Game: "pig", Source: shippedSource(t, "pig")}, Action: "play", Argument: "roll:6", Progress: progress{Players: people, Seed: 9}}
	reply := post(t, newService(Config{}), r)
	assert.Contains(t, reply.Notice, "the dice decide")
	assert.Equal(t, r.Progress.Seed, reply.View.Progress.Seed)
	assert.Empty(t, reply.View.Progress.Moves)

	r.Action = "think"
	rolls := map[string]bool{}
	for r.Progress.Seed = 1; r.Progress.Seed < 10; r.Progress.Seed++ {
		first, second := newService(Config{}), newService(Config{})
		second.config.Seed = func() uint64 { return 77 }
		moves := post(t, first, r).View.Progress.Moves
		require.Equal(t, moves, post(t, second, r).View.Progress.Moves)
		rolls[moves[0]] = true
	}
	assert.Greater(t, len(rolls), 1)
}
