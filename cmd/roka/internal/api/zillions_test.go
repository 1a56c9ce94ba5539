package api

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp/record"
)

// lane is in Windows-1252, and its last variant cannot be played.
const lane = "(include \"Parts\\Moves.ZRF\")\r\n" + `(game (title "All` + "\xe9" + `e") (players Red Blue) (turn-order Red Blue)
  (board (grid (start-rectangle 0 0 10 10) (dimensions ("a/b" (10 0)) ("3/2/1" (0 10))) (directions (n 0 -1))))
  (piece (name Man) (moves (walk n)))
  (board-setup (Red (Man a1)) (Blue (Man b1)))
  (loss-condition (Red Blue) stalemated))
(variant (title "Head start") (board-setup (Red (Man a2)) (Blue (Man b1))))
(variant (title "Native") (engine "lane.dll"))`

func laneConfig(variant string) Config {
	own, _ := fileOf("Lane.zrf", lane)
	included, _ := fileOf("parts/moves.zrf", `(define walk ($1 (verify empty?) add))`)
	return Config{Files: []File{own, included}, Opening: Opening{Players: people, Variant: variant}}
}

func TestAZillionsFileIsPlayedAndSaved(t *testing.T) {
	s := newService(laneConfig(""))
	game, err := s.game(t.Context(), "Lane.zrf")
	require.NoError(t, err)
	reply := post(t, s, playRequest{
		rulesRequest: rulesRequest{Game: game.Name, Source: game.Text}, Action: "save", Progress: progress{Players: people, Variant: "head start", Moves: []string{"a2-a3"}},
	})
	assert.Equal(t, []variantView{{1, "Allée", false}, {2, "Head start", true}, {3, "Native", false}}, reply.Variants)

	saved, state, err := record.Read(strings.NewReader(reply.Save))
	require.NoError(t, err)
	assert.Equal(t, []record.Setting{{Name: record.VariantSetting, Value: "2"}}, saved.Rules.Settings)
	assert.Equal(t, "Red: a3; Blue: b1; turn: Blue", state.String())
}

func TestAnEditCannotIncludeAnotherFile(t *testing.T) {
	reply := post(t, newService(laneConfig("")), playRequest{rulesRequest: rulesRequest{Game: "Lane.zrf", Source: `(include "other.zrf")`}, Action: "show"})
	require.NotEmpty(t, reply.Problems)
	assert.Contains(t, reply.Problems[0].Message, "when roka serve starts")
}
