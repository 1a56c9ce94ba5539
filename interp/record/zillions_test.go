package record_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/record"
)

// lane is played on one row of nine cells.
const lane = `
(define jump ($1 (verify enemy?) capture $1 (verify empty?) (add-partial jumping)))
(define step ($1 (verify not-friend?) (if (position? i1) (add King Man) else add)))
(game (players White Black) (turn-order White Black)
  (board (grid (dimensions ("a/b/c/d/e/f/g/h/i" (9 0)) ("1" (0 9))) (directions (e 1 0) (w -1 0))))
  (piece (name Man) (moves (step e) (step w) (move-type jumping) (jump e)))
  (piece (name King) (attribute fresh? true) (drops ((verify empty?) add))
    (moves ((verify fresh?) (set-attribute fresh? false) add) (e (verify enemy?) flip add)))
  (piece (name Cart) (moves (e (verify not-empty?) cascade e (verify empty?) add) ((create Man) w (verify empty?) add)))
  (piece (name Priest) (moves ((verify (enemy? e)) (flip e) add) ((verify (enemy? w)) (change-owner w) (change-type King w) add)))
  (board-setup (White (Man a1) (King off 1)) (Black (Man b1 d1 h1))))
(variant (option "pass partial" true))
(variant (option "pass turn" true))
`

const zillionsHead = "Zillions Save Game File Version 0.02 HH\r\nRulesFile=C:\\Lane.zrf\r\nVariantName=Lane\r\n"

// readZillions reads a save, which may be of any of some variants of lane.
func readZillions(text string, variants ...string) (*record.Record, *interp.State, error) {
	return record.ReadZillions(strings.NewReader(text), func(string, string) (all []record.Rules, _ error) {
		for _, variant := range variants {
			all = append(all, record.Rules{
				Files: []record.File{{Name: "lane.zrf", Text: []byte(lane)}}, Settings: []record.Setting{{Name: record.VariantSetting, Value: variant}},
			})
		}
		return all, nil
	})
}

var zillionsSaves = map[string]struct {
	variant, lines string
	plies          int
	pieces         string
}{
	"a step and a capture":   {"1", "1. Man a1 x b1\n1. Man d1 - c1", 2, "White: Man b1, 1 King in hand; Black: Man c1 h1;"},
	"a chain is one move":    {"1", "1. partial 2 Man a1 - c1 x b1\n1. partial 2 Man c1 - e1 x d1\n1. Man h1 - g1", 2, "White: Man e1, 1 King in hand; Black: Man g1;"},
	"a chain cut short":      {"2", "1. partial 2 Man a1 - c1 x b1\n1. Man d1 x c1", 2, "White: 1 King in hand; Black: Man c1 h1;"},
	"a pass ends a chain":    {"2", "1. partial 2 Man a1 - c1 x b1\n1. Pass\n1. Man d1 - e1", 2, "White: Man c1, 1 King in hand; Black: Man e1 h1;"},
	"a pass":                 {"3", "1. Pass\n1. Man b1 x a1", 2, "White: 1 King in hand; Black: Man a1 d1 h1;"},
	"a drop and a promotion": {"1", "1. White King f1\n1. Man h1 - i1 = King", 2, "White: Man a1, King f1; Black: Man b1 d1, King i1;"},
	"an attribute alone":     {"1", "(x a1)\n(White King f1)\n1. @ f1 0 0", 1, "White: King f1, 1 King in hand; Black: Man b1 d1 h1; turn: Black"},
	"a cascade":              {"1", "(White Cart c1)\n1. Cart c1 x d1 Man d1 - e1", 1, "White: Man a1, Cart d1, 1 King in hand; Black: Man b1 e1 h1;"},
	"a creation":             {"1", "(White Cart g1)\n1. White Man g1 Cart g1 - f1", 1, "White: Man a1 g1, Cart f1, 1 King in hand;"},
	"a flip":                 {"1", "(White Priest c1)\n1. flip d1", 1, "White: Man a1 d1, Priest c1,"},
	"a new owner and type":   {"1", "(White Priest c1)\n1. = White on b1 = King on b1", 1, "White: Man a1, King b1, Priest c1,"},
}

func TestZillionsSaves(t *testing.T) {
	for name, c := range zillionsSaves {
		t.Run(name, func(t *testing.T) {
			r, state, err := readZillions(zillionsHead+c.lines, c.variant)
			require.NoError(t, err)
			assert.Len(t, r.Moves, c.plies)
			assert.Contains(t, state.String(), c.pieces)

			_, again, err := read(written(t, r, state))
			require.NoError(t, err)
			assert.Equal(t, state.String(), again.String())
		})
	}
}

func TestDamagedZillionsSaves(t *testing.T) {
	const first = "1. Man a1 x b1\n"
	for line, want := range map[string]string{
		"1. Man d1 - f1":                 "not a whole legal move for Black",
		"1. Man e1 - f1":                 "there is no Man on e1",
		"1. Rook d1 - c1":                `no player, piece or position called "Rook"`,
		"1. Man d1 -":                    "is not a part of a move",
		"1. Man d1 - c1 x h1":            "not a whole legal move",
		"1. Pass":                        "not a whole legal move",
		"Man d1 - c1":                    "a number, a full stop and a move",
		"(x d1)":                         "edited during the game",
		"1." + strings.Repeat(" x", 1e5): "at most",
	} {
		r, _, err := readZillions(zillionsHead+first+line, "1")
		var damage *record.DamageError
		require.ErrorAs(t, err, &damage)
		assert.Equal(t, 5, damage.Line)
		assert.ErrorContains(t, err, want)
		assert.Equal(t, []string{"a1xb1"}, r.Moves)
	}
	_, _, err := readZillions("1. Man a1 x b1", "1")
	assert.ErrorIs(t, err, record.ErrNotSaved)
}

func TestAZillionsSaveTakesTheVariantThatItFits(t *testing.T) {
	r, _, err := readZillions(zillionsHead+"1. Pass", "1", "3", "2")
	require.NoError(t, err)
	assert.Equal(t, "3", r.Rules.Settings[0].Value)
}

// Users' files must open for good, so the samples are never edited.
func TestASaveOfAZillionsGameOpens(t *testing.T) {
	for name, position := range map[string]string{
		"version-1-zillions.save": "Light: a3 b1; Dark: b2; turn: Dark",
		"version-2-zillions.save": "Light: a3; Dark: b1; turn: Light",
	} {
		text, err := os.ReadFile(filepath.Join("..", "..", "testdata", "formats", name))
		require.NoError(t, err)
		r, state, err := read(string(text))
		require.NoError(t, err)
		assert.Equal(t, "Полоса", state.Game().Ruleset().Title())
		assert.Equal(t, position, state.String())
		assert.Equal(t, string(text), written(t, r, state))
	}
}

// Each save was written by a release, and depends on a reading that version 2 does not have.
func TestVersion1KeepsItsReadings(t *testing.T) {
	for name, position := range map[string]string{
		"any-position":       "A: a2 b1; B: c5; turn: B",
		"attributes":         "A: King a2; B: King c5; turn: B",
		"capture-first":      "A: Man a2, King b1; B: King c4; turn: A",
		"cascade":            "A: Man a1, King b3; B: King c5; turn: B",
		"cascade-in-drop":    "A: Man a1; B: King c5; turn: B",
		"create":             "A: King a2; B: King c4; turn: A",
		"dummy":              "A: Man c2; B: King a5; turn: B",
		"empty-from":         "A: Man a1, King a3; B: King c5; turn: B",
		"goal-position":      "A: Man a2; B: King c5; turn: B",
		"killed-link":        "A: Man a2; B: King c5; turn: B",
		"maximal-captures":   "A: Man b1; B: Man b2, King a2 a4 c5; turn: B",
		"never-enough":       "A: a2; B: c4; turn: A",
		"pieces-remaining":   "A: Man a1, 1 Man in hand; B: Man b1, 1 Man in hand; turn: A",
		"puzzle-repetition":  "A: a1; B: ; turn: A",
		"puzzle-stalemate":   "A: Man a5; B: ; turn: A",
		"recycle-promotions": "A: King a2, 1 Man in hand; B: King c5; turn: B",
		"reserves-repeat":    "A: 6 Man in hand; B: Man a1, 6 Man in hand; turn: A",
		"total-piece-count":  "A: Man a1, 1 Man in hand; B: Man b1, 1 Man in hand; turn: A",
	} {
		t.Run(name, func(t *testing.T) {
			text, err := os.ReadFile(filepath.Join("testdata", "legacy", name+".save"))
			require.NoError(t, err)
			r, state, err := read(string(text))
			require.NoError(t, err)
			assert.Equal(t, position, state.String())
			assert.Equal(t, string(text), written(t, r, state))

			_, later, err := read(strings.Replace(string(text), "version 1", "version 2", 1))
			assert.True(t, err != nil || later.String() != position, "version 2 reads it alike")

			if moves := state.Moves(); len(moves) > 0 {
				r.Moves = append(r.Moves, state.MoveText(moves[0]))
				require.NoError(t, state.Play(moves[0]))
				_, again, err := read(written(t, r, state))
				require.NoError(t, err)
				assert.Equal(t, state.String(), again.String())
			}
		})
	}
}

func TestARealZillionsSave(t *testing.T) {
	folder := os.Getenv("ROKA_ZRF_DIR")
	if folder == "" {
		t.Skip("set ROKA_ZRF_DIR to the folder of real Zillions files")
	}
	save, err := os.ReadFile(filepath.Join(folder, "saves", "2022-04-05-1.zsg"))
	if errors.Is(err, os.ErrNotExist) {
		t.Skip(err)
	}
	r, state, err := record.ReadZillions(strings.NewReader(string(save)), func(name, _ string) ([]record.Rules, error) {
		text, err := os.ReadFile(filepath.Join(folder, "saves", name))
		return []record.Rules{{Files: []record.File{{Name: name, Text: text}}}}, err
	})
	require.NoError(t, err)
	assert.Len(t, r.Moves, 126)
	result, _ := state.Result()
	assert.Equal(t, interp.Result{Winner: "black", Losers: []string{"white"}, Reason: "checkmate"}, result)
}

func FuzzReadZillions(f *testing.F) {
	for _, c := range zillionsSaves {
		f.Add(zillionsHead+c.lines, c.variant[0]-'1')
	}
	f.Fuzz(func(t *testing.T, text string, variant byte) {
		r, state, err := readZillions(text, string('1'+rune(variant%3)))
		if r == nil {
			require.Error(t, err)
			return
		}
		_, again, err := read(written(t, r, state))
		require.NoError(t, err)
		require.Equal(t, state.String(), again.String())
	})
}
