package web

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp/record"
	"github.com/roka-games/roka/rulesets"
)

func TestTheGalleryHasAPictureOfEveryGame(t *testing.T) {
	file, _ := fileOf("chess", race)
	games := replyTo[galleryReply](t, newServer(Config{Files: []File{file}}), request(http.MethodGet, "/api/games", nil)).Games
	require.Len(t, games, 1+len(rulesets.Names()))
	assert.Equal(t, card{Name: "chess.roka", Title: "Race", Picture: games[0].Picture, Own: true}, games[0])
	for _, game := range games {
		assert.Contains(t, game.Picture, "<svg", game.Name)
	}
}

func TestAServerThatRemembersNothingGivesTheSameReplies(t *testing.T) {
	s := newServer(Config{})
	r := playRequest{Game: "chess", Source: race, Progress: progress{Players: people}}
	var reply playReply
	for _, step := range []string{"click a1", "click a2", "click c4", "back", "play c4c3", "undo", "resign", "undo", "play c4c3", "click a2", "click a3"} {
		r.Action, r.Argument, _ = strings.Cut(step, " ")
		reply = post(t, s, r)
		require.Equal(t, post(t, newServer(Config{}), r), reply, step)
		require.Empty(t, reply.Notice, step)
		r.Progress, r.Entry = reply.View.Progress, reply.View.Entry
	}
	assert.Equal(t, []string{"a1-a2", "c4-c3", "a2-a3"}, reply.View.Progress.Moves)
	assert.Equal(t, "Game over: south_side won by arrival", reply.View.Status)
}

func TestAGameGoesOnAsFarAsEditedRulesAllow(t *testing.T) {
	r := playRequest{Game: "chess", Source: strings.Replace(race, "at c4", "at b4", 1), Action: "show"}
	r.Progress = progress{Players: []string{"random", "human", "human"}, Moves: []string{"a1-a2", "c4-c3"}, Resigned: "south_side"}
	reply := post(t, newServer(Config{}), r)
	assert.Contains(t, reply.Notice, "move 2, c4-c3")
	assert.Equal(t, progress{Players: []string{"random", "human"}, Moves: []string{"a1-a2"}}, reply.View.Progress)

	r.Progress.Start = "south_side: h8"
	reply = post(t, newServer(Config{}), r)
	assert.Contains(t, reply.Notice, "position")
	assert.Empty(t, reply.View.Progress.Start)
}

func TestMistakesNameTheirFileOnlyIfItIsAnother(t *testing.T) {
	own, _ := fileOf("own.roka", "")
	parent, save := fileOf("race.roka", race)
	s := newServer(Config{Files: []File{own, parent}})
	r := playRequest{Game: "own.roka", Source: "game \"Own\" extends \"race\"\nsetting goal = fuor", Action: "show"}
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
	s := newServer(Config{Files: []File{own, parent}})
	parents := func(game string) (files []string) {
		for _, parent := range post(t, s, playRequest{Game: game, Source: `game "A" extends "tablut"`, Action: "show"}).Parents {
			files = append(files, parent.File)
		}
		return files
	}
	assert.Equal(t, []string{"tablut.roka", "<shipped>/tablut.roka"}, parents("own.roka"))
	assert.Equal(t, []string{"<shipped>/tablut.roka"}, parents("brandubh"))
}

func TestASaveOpensByItself(t *testing.T) {
	game := progress{Players: []string{"human", "computer:easy"}, Moves: []string{"d4-d3"}, Resigned: "fox"}
	reply := post(t, newServer(Config{}), playRequest{Game: "fox-and-geese-15", Source: shippedSource(t, "fox-and-geese-15"), Action: "save", Progress: game})
	saved, state, err := record.Read(strings.NewReader(reply.Save))
	require.NoError(t, err)
	assert.Equal(t, game, progress{Players: saved.Players, Moves: saved.Moves, Resigned: saved.Resigned})
	assert.Equal(t, "Fox and Fifteen Geese", state.Game().Ruleset().Title())
}
