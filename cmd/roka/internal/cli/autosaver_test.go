package cli

import (
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/interp/record"
)

// twoPeople returns a launcher for two people, with an autosave folder of its own.
func twoPeople(t *testing.T) *launcher {
	quiet := &output{raw: t.Output()}
	return &launcher{
		console: console{streams: streams{out: quiet, err: quiet}},
		seats:   []session.Seat{{Human: true}, {Human: true}}, autosaves: autosaveDir(filepath.Join(t.TempDir(), "games")),
	}
}

func begin(t *testing.T, l *launcher, moves ...string) *activeGame {
	game, err := l.startShipped("tic-tac-toe")
	require.NoError(t, err)
	for _, move := range moves {
		require.NoError(t, game.Play(move))
	}
	return game
}

func assertSaved(t *testing.T, path string, moves ...string) {
	t.Helper()
	game, err := openSaved(path)
	require.NoError(t, err)
	assert.Nil(t, game.damage)
	assert.Equal(t, moves, game.Moves)
}

func TestTwoSessionsOfOneSaveBothSurvive(t *testing.T) {
	l := twoPeople(t)
	first := begin(t, l, "a1")
	path := first.autosaver.file.name
	second, err := l.resumeFile(path)
	require.NoError(t, err)

	require.NoError(t, second.Play("b1"))
	require.NoError(t, second.SaveError())
	require.NoError(t, first.Play("c1"))
	require.ErrorContains(t, first.SaveError(), "holds another game, so this one is saved in")
	require.NoError(t, first.Play("c2"))
	require.NoError(t, first.SaveError())

	assertSaved(t, path, "@a1", "@b1")
	assertSaved(t, withSuffix(path, "-2"), "@a1", "@c1", "@c2")
}

func TestGamesBegunAtOnceEachGetAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.save")
	files := make([]*saveFile, 8)
	var writers sync.WaitGroup
	for i := range files {
		files[i] = newSaveFile(path, nil)
		writers.Go(func() { assert.NoError(t, files[i].write([]byte(strconv.Itoa(i)))) })
	}
	writers.Wait()
	for i, file := range files {
		text, err := os.ReadFile(file.name)
		require.NoError(t, err)
		assert.Equal(t, strconv.Itoa(i), string(text))
	}
}

func TestPlayingAgainKeepsTheGameBefore(t *testing.T) {
	l := twoPeople(t)
	l.save = filepath.Join(t.TempDir(), "game.save")
	game := begin(t, l, "a1", "b1")
	game.Restart()
	assertSaved(t, l.save, "@a1", "@b1")
	require.NoError(t, game.Play("c3"))
	assertSaved(t, l.save, "@a1", "@b1")
	assertSaved(t, withSuffix(l.save, "-2"), "@c3")
}

func TestAFailedWriteIsMadeGood(t *testing.T) {
	l, folder := twoPeople(t), filepath.Join(t.TempDir(), "stick")
	l.save = filepath.Join(folder, "game.save")
	game := begin(t, l, "a1")
	require.ErrorContains(t, game.SaveError(), "cannot write "+l.save)
	assertSaved(t, l.autosaves.unfinished(1)[0].path, "@a1")

	require.NoError(t, os.Mkdir(folder, 0o700))
	require.NoError(t, l.finishSaving(game))
	assertSaved(t, l.save, "@a1")
	assert.Empty(t, l.autosaves.unfinished(1))
}

func TestAReadOnlySaveIsNotReplaced(t *testing.T) {
	l := twoPeople(t)
	l.save = filepath.Join(t.TempDir(), "game.save")
	game := begin(t, l, "a1")
	require.NoError(t, os.Chmod(l.save, 0o400))
	require.NoError(t, game.Play("b1"))
	require.ErrorContains(t, game.SaveError(), "read-only")
	assertSaved(t, l.save, "@a1")
}

func TestAnAutosavesNameStaysInItsFolder(t *testing.T) {
	for name, want := range map[string]string{
		"<shipped>/fox-and-geese.roka": "fox-and-geese", `..\..\róka: 2.roka`: "róka-2", "../..": "game", "": "game",
	} {
		assert.Equal(t, want, fileStem(record.Rules{Files: []record.File{{Name: name}}}))
	}
}

func TestTheListOffersOnlyUnfinishedGames(t *testing.T) {
	m := &menu{launcher: twoPeople(t)}
	begin(t, m.launcher)
	begin(t, m.launcher, "a1", "b1", "a2", "b2", "a3")
	path := begin(t, m.launcher, "c3").autosaver.file.name
	require.NoError(t, os.WriteFile(filepath.Join(string(m.autosaves), "stray.save"), []byte("notes"), 0o600))

	offers := m.recent()
	require.Len(t, offers, 1)
	assert.Equal(t, "Go on with Tic-Tac-Toe", offers[0].Title)
	for _, move := range []string{"a1", "a2"} {
		table, err := offers[0].Open()
		require.NoError(t, err)
		require.NoError(t, table.Session.Play(move))
	}
	assertSaved(t, path, "@c3", "@a1", "@a2")
	assert.Len(t, m.played, 1)
}
