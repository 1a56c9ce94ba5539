package moves_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/lang/zrf"
)

// board is five cells square. Black faces south, and `far` is each side's last rank.
const board = `(board
	(grid (start-rectangle 0 0 9 9) (dimensions ("a/b/c/d/e" (9 0)) ("5/4/3/2/1" (0 9)))
		(directions (n 0 -1) (s 0 1) (e 1 0) (w -1 0) (ne 1 -1) (nw -1 -1) (se 1 1) (sw -1 1)))
	(symmetry Black (n s) (s n) (ne se) (se ne) (nw sw) (sw nw))
	(zone (name far) (players White) (positions a5 b5 c5 d5 e5))
	(zone (name far) (players Black) (positions a1 b1 c1 d1 e1)))`

// file returns a game on that board. Unless the forms say otherwise, White and
// Black move in turn.
func file(forms ...string) string {
	text := strings.Join(forms, "\n")
	if !strings.Contains(text, "(players") {
		text += "\n(players White Black)"
	}
	if !strings.Contains(text, "(turn-order") {
		text += "\n(turn-order White Black)"
	}
	if !strings.Contains(text, "(board ") {
		text += "\n" + board
	}
	return "(game\n" + text + ")"
}

func load(name, text, variant string) (*lang.Ruleset, error) {
	f, err := zrf.Parse(name, []byte(text), zrf.ReadInclude)
	if err != nil {
		return nil, err
	}
	v, err := f.Find(variant)
	if err != nil {
		return nil, err
	}
	return f.Load(v.Number)
}

func compile(t require.TestingT, text, variant string, opts ...interp.Option) *interp.Game {
	ruleset, err := load("test.zrf", text, variant)
	require.NoError(t, err)
	game, err := interp.Compile(ruleset, opts...)
	require.NoError(t, err)
	return game
}

// untraceable puts a flag before each `add`, so that every block has to be emulated.
func untraceable(text string) string {
	return regexp.MustCompile(`"[^"]*"|;.*|\(add[a-z-]* [A-Za-z$][^()]*\)|\sadd(-copy)?(-partial)?[\s)]`).
		ReplaceAllStringFunc(text, func(found string) string {
			if found[0] == '"' || found[0] == ';' {
				return found
			}
			return " (set-flag untraceable true) " + found
		})
}

// eachWay runs a test on the kernels and on the walker, traced and emulated.
func eachWay(t *testing.T, text string, test func(*testing.T, *interp.State)) {
	for name, text := range map[string]string{"traced": text, "emulated": untraceable(text)} {
		t.Run(name+" on the kernels", func(t *testing.T) { test(t, compile(t, text, "").Start()) })
		t.Run(name+" on the walker", func(t *testing.T) { test(t, compile(t, text, "", interp.WalkerOnly()).Start()) })
	}
}

func play(t *testing.T, state *interp.State, moves string) {
	for _, text := range strings.Fields(moves) {
		move, err := state.ParseMove(text)
		require.NoError(t, err)
		require.NoError(t, state.Play(move))
	}
}

func legal(state *interp.State) (texts []string) {
	for _, move := range state.Moves() {
		texts = append(texts, state.MoveText(move))
	}
	return texts
}

// successors returns the legal moves by the position and result that each reaches.
func successors(state *interp.State) (map[string][]interp.Move, error) {
	all := map[string][]interp.Move{}
	for _, move := range state.Moves() {
		if err := state.Play(move); err != nil {
			return nil, err
		}
		result, _ := state.Result()
		reached := fmt.Sprint(state, " ", result, " ", state.Repetitions())
		state.Undo()
		all[reached] = append(all[reached], move)
	}
	return all, nil
}

// playAlike plays one random game on two states, which must have as many moves to
// the same positions. It returns the error of a rule that passes a limit.
func playAlike(t require.TestingT, a, b *interp.State, plies int, rng *rand.Rand) error {
	for range plies {
		ours, err := successors(a)
		if err != nil {
			return err
		}
		theirs, err := successors(b)
		if err != nil {
			return err
		}
		reached := slices.Sorted(maps.Keys(ours))
		require.Equal(t, reached, slices.Sorted(maps.Keys(theirs)), "from %s", a)
		require.Len(t, b.Moves(), len(a.Moves()), "from %s", a)
		if len(reached) == 0 {
			break
		}
		next := reached[rng.IntN(len(reached))]
		require.NoError(t, a.Play(ours[next][0]))
		require.NoError(t, b.Play(theirs[next][0]))
	}
	return nil
}
