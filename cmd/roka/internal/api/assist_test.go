package api

import (
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// placeIn returns the place in a text that ^ marks.
func placeIn(marked string) placeRequest {
	before, after, _ := strings.Cut(marked, "^")
	return placeRequest{rulesRequest: rulesRequest{File: "own.roka", Source: before + after}, Offset: len(utf16.Encode([]rune(before)))}
}

func TestHelpCountsAsThePageDoes(t *testing.T) {
	s, request := newService(Config{}), placeIn("game \"🦊 é\" extends \"fox-and-geese\"\nwins when few^est")
	help, err := s.explain(t.Context(), request)
	require.NoError(t, err)
	assert.Equal(t, []int{request.Offset - 3, request.Offset + 3}, []int{help.Start, help.End})
	require.Len(t, help.Words, 1)
	assert.Equal(t, "fox-and-geese.roka", help.Words[0].From)

	completion, err := s.complete(t.Context(), request)
	require.NoError(t, err)
	assert.Equal(t, []int{request.Offset - 3, request.Offset}, []int{completion.Start, completion.End})
	assert.Contains(t, completion.Words, help.Words[0])

	for _, request.Offset = range []int{-1, 1000} {
		_, err = s.complete(t.Context(), request)
		require.ErrorContains(t, err, "is not in the text")
	}
}

func TestOnesOwnGamesAreOfferedAsParents(t *testing.T) {
	request := placeIn(`extends "^"`)
	request.Games = []string{"my-hunt"}
	completion, err := newService(Config{}).complete(t.Context(), request)
	require.NoError(t, err)
	assert.Equal(t, "my-hunt", completion.Words[0].Name)
	assert.Contains(t, completion.Words, meaning{Name: "chess", Kind: "game"})
}

func TestAFileThatIsNotUTF8IsWarnedOf(t *testing.T) {
	own, save := fileOf("own.roka", "extends \"race\"\n# r\xf3ka")
	parent, _ := fileOf("race.roka", race+"# lib\xe1k")
	s := newService(Config{Files: []File{own, parent}})
	review := func() []problem {
		reply, err := s.review(t.Context(), reviewRequest{rulesRequest: rulesRequest{Game: "own.roka", Source: `extends "race"`}})
		require.NoError(t, err)
		return reply.Warnings
	}
	warnings := review()
	require.Len(t, warnings, 2)
	assert.Contains(t, warnings[0].Message, "not UTF-8")
	assert.Equal(t, []any{"", 2, "race.roka", 7}, []any{warnings[0].File, warnings[0].Line, warnings[1].File, warnings[1].Line})
	save("extends \"race\"\n# róka")
	assert.Len(t, review(), 1)
}
