package api

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/roka-games/roka/interp/record"
)

func upload(name, content string) Upload { return Upload{name, []byte(content)} }

func uploadOf(t *testing.T, name, path string) Upload {
	content, err := os.ReadFile("../../../../" + path)
	require.NoError(t, err)
	return Upload{name, content}
}

func opened(t *testing.T, request openRequest) openReply {
	t.Helper()
	reply, err := newService(Config{}).open(t.Context(), request)
	require.NoError(t, err)
	return reply
}

// playedOn returns the moves of an opened game, once the page has sent it back.
func playedOn(t *testing.T, game openedGame) []string {
	t.Helper()
	for _, setting := range game.Settings {
		game.Text = regexp.MustCompile(`setting `+setting.Name+` = \S+`).ReplaceAllString(game.Text, "setting "+setting.Name+" = "+setting.Value)
	}
	rules := rulesRequest{File: game.File, Source: game.Text, Files: game.Files}
	reply := post(t, newService(Config{}), playRequest{rulesRequest: rules, Progress: *game.Progress, Action: "show"})
	require.Empty(t, reply.Problems)
	return reply.View.Progress.Moves
}

func TestTheStarterPlays(t *testing.T) {
	_, game, err := record.Gather(record.File{Name: "starter.roka", Text: []byte(starter)}, nil)
	require.NoError(t, err)
	assert.Empty(t, game.Warnings())
	state := game.Start()
	_, err = state.PlayMoves("a1-a2 e5-e4 a2-a3 e4-e3 a3-a4 e3-e2 a4xb5")
	require.NoError(t, err)
	_, over := state.Result()
	assert.True(t, over)
}

func TestARulesetOpensHoweverItWasSaved(t *testing.T) {
	const text = "game \"Tyúk\"\n# ő\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	require.NoError(t, err)
	for name, content := range map[string]string{"hen.roka": wide, "hen.ROKA.txt": "\ufeff" + text, "hen": "game \"Ty\xfak\"\r\n# \xf5\r\n"} {
		game := opened(t, openRequest{Upload: upload(name, content)}).Games[0]
		assert.Equal(t, sourceFile{"hen.roka", text}, game.sourceFile, name)
		assert.Equal(t, name == "hen", game.Guesses != nil, name)
	}
}

func TestASavedGameOfZillionsRulesOpens(t *testing.T) {
	for sample, legacy := range map[string]bool{"version-1-zillions.save": true, "version-2-zillions.save": false} {
		game := opened(t, openRequest{Upload: uploadOf(t, "any", "testdata/formats/"+sample)}).Games[0]
		assert.Equal(t, legacy, game.Progress.Legacy)
		assert.Equal(t, "2", game.Progress.Variant)
		assert.Equal(t, game.Progress.Moves, playedOn(t, game))
	}
}

func TestADamagedSaveOpensAsFarAsItCan(t *testing.T) {
	file := uploadOf(t, "old.save", "testdata/formats/version-1.save")
	game := opened(t, openRequest{Upload: upload(file.Name, strings.Replace(string(file.Content), "c1-a1", "c1-z9", 1))}).Games[0]
	assert.Equal(t, []string{"a1-c1", "d4-d3"}, game.Progress.Moves)
	assert.Equal(t, []Setting{{Name: "futás", Value: "2"}}, game.Settings)
	assert.Contains(t, game.Warnings[0], "old.save, line 28")
}

func TestASaveOfZillionsAsksForItsRules(t *testing.T) {
	request := openRequest{Upload: uploadOf(t, "game.zsg", "lang/zrf/testdata/dice.zsg")}
	assert.Equal(t, openReply{Missing: "dice.zrf"}, opened(t, request))
	request.Others = []Upload{uploadOf(t, "Dice.ZRF", "lang/zrf/testdata/dice.zrf")}
	reply := opened(t, request)
	assert.Contains(t, reply.Used, "Dice.ZRF")
	assert.Len(t, playedOn(t, reply.Games[0]), 4)
}

func TestARecordIsOfTheGameThatItNames(t *testing.T) {
	for want, file := range map[string]Upload{
		"go":               upload("a.sgf", "(;GM[1]SZ[13];B[mm];W[aa])"),
		"english-draughts": upload("a.txt", "[GameType \"21\"]\n1. 11-15 22-18 *"),
		"chess":            upload("a.PGN", "[Event \"Lesson\"]\n1. e4 {a} e5 *"),
	} {
		reply := opened(t, openRequest{Upload: file})
		require.Equal(t, want, reply.Game)
		assert.Len(t, playedOn(t, reply.Games[0]), 2, want)
	}
	assert.Equal(t, openReply{Fitting: []string{"chess"}}, opened(t, openRequest{Upload: upload("list.txt", "1. Nf3 Nf6")}))
}

func TestALongFileOfRecordsComesInParts(t *testing.T) {
	content := strings.Repeat("[White \"A\"]\n1. e4 *\n", recordsPerReply) + "[White \"B\"]\n1. d4 d4 *\n"
	request := openRequest{Upload: upload("club.pgn", content), Rules: &rulesRequest{Game: "chess"}}
	assert.Len(t, opened(t, request).Games, recordsPerReply)
	request.Skip = recordsPerReply
	reply := opened(t, request)
	assert.Equal(t, recordsPerReply+1, reply.Count)
	assert.Equal(t, "B, 1 move, a mistake in line 42", reply.Games[0].Label)
}

func TestWhatCannotBeOpenedSaysWhy(t *testing.T) {
	for cause, request := range map[string]openRequest{
		"a.roka is empty":        {Upload: upload("a.roka", "\ufeff\n")},
		"not a saved game":       {Upload: upload("a.save", race)},
		"version 99":             {Upload: upload("a.save", "roka saved game, version 99\n")},
		"a.csv is not a ruleset": {Upload: upload("a.csv", "name,age\n")},
		"a.roka is too large":    {Upload: upload("a.roka", strings.Repeat("# x\n", 1<<19))},
		"a.pgn, line 2":          {Upload: upload("a.pgn", "[White \"A\"]\n1. e5 *"), Rules: &rulesRequest{Game: "chess"}},
		"a.docx is not plain":    {Upload: upload("a.docx", "PK\x03\x04\x00\x00\x00\x00\x08\x00\x01\x02\xf3")},
	} {
		_, err := newService(Config{}).open(t.Context(), request)
		assert.ErrorContains(t, err, cause)
	}
}

func TestAZillionsFileIsFlattened(t *testing.T) {
	flat, err := newService(Config{}).flatten(t.Context(), rulesRequest{
		File: "a.zrf", Source: "; (include \"no.zrf\")\n(game (title \"(include no)\") (INCLUDE \"Parts\\B.inc\"))",
		Files: []sourceFile{{"parts/b.inc", "(include \"c.inc\") ; last"}, {"parts/c.inc", "(players A)"}},
	})
	require.NoError(t, err)
	assert.Equal(t, "; (include \"no.zrf\")\n(game (title \"(include no)\") \n\n(players A)\n ; last\n)", flat.Text)
}

func TestThePageSeatsNoEngine(t *testing.T) {
	game := opened(t, openRequest{Upload: uploadOf(t, "game.save", "testdata/formats/version-1-engine.save")}).Games[0]
	assert.Equal(t, []string{"human", "computer"}, game.Progress.Players)
	assert.Equal(t, []string{"Only the command line can run engine:sf:depth=9, so the computer plays in its place."}, game.Warnings)
	assert.Equal(t, []string{"@a1", "@b2"}, playedOn(t, game))
	for _, player := range []string{"engine:sf", "sf=uci:stockfish"} {
		_, err := seatsOf([]string{player}, 2)
		assert.ErrorContains(t, err, "no player is called")
	}
}
