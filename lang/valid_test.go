package lang_test

import (
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
)

// FuzzValidRuleset holds that whatever loads can be put into words, flattened and
// played. Changed bytes seldom leave a ruleset valid, so it exchanges words until
// some exchanges have.
func FuzzValidRuleset(f *testing.F) {
	docs := docExamples(f)
	token := regexp.MustCompile(`"[^"\n]*"|\w+|\S`)
	var texts, words []string
	for i, name := range slices.Sorted(maps.Keys(docs)) {
		rules, _, _ := strings.Cut(docs[name], "\ntest ")
		texts, words = append(texts, rules), append(words, token.FindAllString(rules, -1)...)
		f.Add(uint8(i), uint8(0), uint64(i))
		f.Add(uint8(i), uint8(10), uint64(i))
	}
	f.Fuzz(func(t *testing.T, example, tries uint8, seed uint64) {
		random, text := rand.New(rand.NewPCG(seed, 1)), texts[int(example)%len(texts)]
		for range tries % 64 {
			places := token.FindAllStringIndex(text, -1)
			at, word := places[random.IntN(len(places))], words[random.IntN(len(words))]
			joint := []string{"", " or ", " in ", " except ", " then ", " and ", " if ", " else "}[random.IntN(8)]
			changed := text[:at[1]] + joint + word + text[at[1]:]
			if joint == "" {
				changed = text[:at[0]] + word + text[at[1]:]
			}
			if _, err := lang.Load("fuzz.roka", []byte(changed), from(docs)); err == nil {
				text = changed
			}
		}
		t.Log(text)
		rules, err := lang.Load("fuzz.roka", []byte(text), from(docs))
		require.NoError(t, err)
		sayAll(t, opaque.Unwrap(rules).Program)
		_, err = lang.Flatten("fuzz.roka", []byte(text), from(docs))
		require.NoError(t, err)
		if err := playByName(t, rules, random); err != nil {
			require.ErrorAs(t, err, new(*interp.RuleError))
		}
	})
}

func sayAll(t *testing.T, program *core.Program) {
	for id, player := range program.Players {
		describer := wording.NewDescriber(program, core.PlayerID(id))
		for _, l := range program.AllLines() {
			if program.Owner(l) == core.PlayerID(id) {
				require.Regexp(t, `^\p{Lu}.*\.$`, describer.Line(l.Piece, *l.Line))
			}
		}
		for _, goal := range player.Goals {
			require.Regexp(t, `^The .*\.$`, describer.Goal(goal))
		}
	}
}

// playByName plays some moves through their texts, and then a playout.
func playByName(t *testing.T, rules *lang.Ruleset, random *rand.Rand) error {
	game, err := interp.Compile(rules)
	if err != nil {
		return err
	}
	state := game.Start()
	for moves := state.Moves(); len(moves) > 0 && state.Plies() < 6; moves = state.Moves() {
		move := moves[random.IntN(len(moves))]
		read, err := state.ParseMove(state.MoveText(move))
		require.NoError(t, err)
		require.Equal(t, move, read)
		if err := state.Play(move); err != nil {
			return err
		}
		again, err := game.Position(state.String())
		require.NoError(t, err)
		require.Equal(t, state.String(), again.String())
	}
	_, err = state.Playout(rand.NewPCG(random.Uint64(), 2), 100)
	return err
}
