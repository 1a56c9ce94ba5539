package moves_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/roka-games/roka/internal/seeded"
	"github.com/roka-games/roka/interp"
)

func TestMain(m *testing.M) { seeded.Main(m, 1, 200) }

// writer makes up blocks. A plain one mostly keeps to what can be traced, and a
// wild one also uses what the reference does not know.
type writer struct {
	*rand.Rand
	plain, wild bool
}

func newWriter(t *rapid.T) *writer {
	return &writer{Rand: rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))}
}

func (w *writer) oneOf(words string) string {
	options := strings.Split(words, "|")
	return options[w.IntN(len(options))]
}

func (w *writer) condition(depth int) *form {
	if depth > 0 && w.IntN(5) == 0 {
		return &form{word: w.oneOf("and|or"), operands: []form{*w.condition(depth - 1), *w.condition(depth - 1)}}
	}
	words := "empty?|empty?|enemy?|friend?|piece?|in-zone?|shiny?|on-board?"
	if !w.plain {
		words += "|flag?|position-flag?"
	}
	if w.wild {
		words += "|last-from?|last-to?|attacked?|defended?"
	}
	f := form{word: w.oneOf(words)}
	f.name = map[string]string{"piece?": "King", "in-zone?": "far", "flag?": "f", "position-flag?": "p"}[f.word]
	if f.word != "flag?" {
		f.where = w.oneOf("||||||n|w|c3")
	}
	f.word = w.oneOf("|not-") + f.word
	return &f
}

func (w *writer) instructions(depth int) (body []form) {
	for range 1 + w.IntN(4) {
		body = append(body, w.instruction(depth)...)
	}
	return body
}

func (w *writer) instruction(depth int) []form {
	words := "step|step|step|jump|verify|add|add|set-attribute|change-type|glance"
	if depth > 0 {
		words += "|if|slide"
	}
	if !w.plain {
		words += "|c3|mark|back|from|to|cascade|cascade|capture|create|flip|change-owner|set-flag|set-position-flag|add-copy|while"
	}
	f, dir := form{word: w.oneOf(words)}, form{word: w.oneOf("n|n|s|e|w|ne")}
	verify := form{word: "verify", test: w.condition(1)}
	switch f.word {
	case "step":
		return []form{dir}
	case "jump":
		jump := []form{dir, {word: "verify", test: &form{word: "enemy?"}}, {word: "capture"}, dir}
		if w.wild {
			return append(jump, form{word: "add-partial", name: w.oneOf("|one|two|King two")})
		}
		return append(jump, form{word: "verify", test: &form{word: "empty?"}})
	case "verify":
		return []form{verify}
	case "glance":
		return []form{{word: "mark"}, dir, verify, {word: "back"}}
	case "add", "add-copy":
		f = w.addition(f.word)
	case "if":
		f.test, f.operands = w.condition(1), w.instructions(depth-1)
		if w.IntN(2) == 0 {
			f.otherwise = w.instructions(depth - 1)
		}
	case "slide":
		return []form{dir, {word: "while", test: w.condition(0), operands: []form{w.addition("add"), dir}[w.IntN(2):]}}
	case "while":
		f.test, f.operands = w.condition(1), []form{w.addition("add"), {word: w.oneOf("capture|cascade|flip|to")}, dir}[w.IntN(2):]
	case "set-flag", "set-position-flag", "set-attribute":
		f.name = map[string]string{"set-flag": "f", "set-position-flag": "p", "set-attribute": "shiny?"}[f.word]
		f.test = w.condition(0)
	case "change-type":
		f.name, f.where = "King", w.oneOf("|||e")
	case "mark", "capture", "create", "flip", "change-owner":
		f.where = w.oneOf("||e|c3")
	}
	return []form{f}
}

func (w *writer) addition(word string) form {
	return form{word: word, name: w.oneOf("|||King")}
}

func (w *writer) block() []form {
	w.plain = w.IntN(2) == 0
	return append(w.instructions(2), w.addition("add"))
}

func (w *writer) board() men {
	board := men{}
	for range 4 + w.IntN(9) {
		board[w.oneOf("a|b|c|d|e")+w.oneOf("1|2|3|4|5")] = man{w.IntN(2) == 0, w.IntN(4) == 0, w.IntN(2) == 0}
	}
	return board
}

func TestMadeUpBlocksMoveAsTheFormatSays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := newWriter(t)
		blocks := [][]form{w.block(), w.block()}
		discards := w.IntN(3) == 0
		text := file(fmt.Sprintf("(piece (name Man) (attribute shiny? true) (moves (%s) (%s)))", written(blocks[0]), written(blocks[1])),
			"(piece (name King)) (board-setup)", `(option "pass turn" true)`, fmt.Sprintf(`(option "discard cascades" %t)`, discards))
		t.Log(text)
		game := compile(t, text, "")
		for range 6 {
			board := w.board()
			want, known := expected(board, blocks, discards)
			if !known {
				continue
			}
			state, err := game.Position(board.position("White"))
			require.NoError(t, err)
			got := map[string]bool{}
			for _, move := range state.Moves() {
				skipPastLimit(t, state.Play(move))
				got[state.String()] = true
				state.Undo()
			}
			require.Equal(t, want, slices.Sorted(maps.Keys(got)), "from %s", state)
		}
	})
}

// expected returns the positions after the moves of White's men, and after a pass.
func expected(board men, blocks [][]form, discardsCascades bool) (positions []string, known bool) {
	positions = []string{board.position("Black")}
	for cell, m := range board {
		for _, block := range blocks {
			if m.black || m.king {
				continue
			}
			r := runFrom(board, cell, block, discardsCascades)
			if r.doubtful {
				return nil, false
			}
			for _, after := range r.emitted {
				positions = append(positions, after.position("Black"))
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(positions))), true
}

func TestKernelsEqualWalkerOnMadeUpGames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := newWriter(t)
		w.wild = true
		block := func() string { return "(" + written(w.block()) + ")" }
		text := file(
			"(piece (name Man) (attribute shiny? true) (moves (move-type one)", block(), "(move-type two)", block(), "))",
			"(piece (name King) (moves (move-type two)", block(), `) (drops (c3 (verify empty?) add cascade n add))) (board-setup)`,
			w.oneOf("|(turn-order White repeat (Black one) Black (White Black) White)|(move-priorities two one)"),
			w.oneOf(`||(option "pass turn" forced)|(option "pass partial" true)|(option "maximal captures" 2)`),
			w.oneOf(`||(option "recycle captures" true)|(option "recycle promotions" true)`),
			w.oneOf("||(loss-condition (White Black) (checkmated King))|(loss-condition (White Black) (captured King))"),
		)
		position := strings.Replace(w.board().position("White"), ";", w.oneOf("|, 2 King in hand")+";", 1)
		position = strings.Replace(position, ": ,", ":", 1)
		t.Log(text, position)
		at := func(opts ...interp.Option) *interp.State {
			state, err := compile(t, text, "", opts...).Position(position)
			skipPastLimit(t, err)
			return state
		}
		fast := at()
		if len(fast.Moves()) > 30 {
			t.Skip("too wide")
		}
		skipPastLimit(t, playAlike(t, fast, at(interp.WalkerOnly()), 3, w.Rand))
		_, err := fast.Playout(rand.NewPCG(1, 2), 5)
		skipPastLimit(t, err)
	})
}

// skipPastLimit gives up on a game that passes a limit, as an endless loop does.
func skipPastLimit(t *rapid.T, err error) {
	if _, ok := errors.AsType[*interp.RuleError](err); ok {
		t.Skip(err)
	}
	require.NoError(t, err)
}
