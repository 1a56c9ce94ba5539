package tui

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/rulesets"
)

// requireWhole checks that the screen has every piece in its place, and the panel.
func (term *terminal) requireWhole() {
	term.t.Helper()
	term.requireFits()
	a := term.board.chooseLayout()
	require.True(term.t, a.grid.Fits(a.room))
	require.NotEqual(term.t, noPanel, a.panelPlacement)
	rows, shown := strings.Split(term.screen(), "\n"), map[core.Cell]string{}
	for i, glyphs := range a.grid.Rows {
		var row strings.Builder
		for _, glyph := range glyphs {
			row.WriteString(glyph.Text)
			shown[glyph.Cell] += glyph.Text
		}
		require.True(term.t, strings.HasPrefix(rows[i], row.String()), "row %d of\n%s", i, term.screen())
	}
	pos, legend, cells := term.board.State().Position(), term.board.Legend(), term.board.Game().Cells()
	for c, name := range term.board.cells {
		if cell := interp.CellID(c); len(pos.Shape(cell)) <= 1 && cells[c].Site == interp.Tile {
			_, piece := session.FindPiece(legend, core.PieceID(pos.At(cell)))
			require.Contains(term.t, shown[core.Cell(c)], piece.Glyph, name)
		}
	}
}

func TestEveryShippedGameFits80By24(t *testing.T) {
	for _, name := range rulesets.Names() {
		t.Run(name, func(t *testing.T) {
			term := play(t, name, "")
			for range 4 {
				term.settle()
				term.enter(term.board.Legal()[0])
			}
			term.settle()
			term.requireWhole()
			assert.Contains(t, term.screen(), "To move: ")
			assert.Contains(t, term.screen(), fmt.Sprint(term.board.PlyCount(), ". "))
		})
	}
}

func TestElevenByElevenFitsInEveryShape(t *testing.T) {
	const pieces = "\nplayer solo { piece pawn \"P\" at a1 k11 { step } }"
	rank, links := strings.Repeat(". - ", 10)+".\n", strings.Repeat("| X ", 10)+"|\n"
	for _, board := range []string{"{ grid 11x11 }", "{ hex 11x11 }", `"""` + "\n" + strings.Repeat(rank+links, 10) + rank + `"""`} {
		term := play(t, "board "+board+pieces, "")
		term.requireWhole()
		assert.False(t, term.board.chooseLayout().grid.Cramped, board)
	}
}

func TestArrowsReachEveryCell(t *testing.T) {
	for _, name := range rulesets.Names() {
		spots := play(t, name, "").board.chooseLayout().grid.Spots
		if len(spots) == 0 {
			continue
		}
		reached := core.SetOf(0)
		for queue := []core.Cell{0}; len(queue) > 0; queue = queue[1:] {
			for _, direction := range arrows {
				if next := nearest(spots, queue[0], direction); !reached.Has(next) {
					reached.Add(next)
					queue = append(queue, next)
				}
			}
		}
		assert.Equal(t, len(spots), reached.Count(), name)
	}
}

func TestLargeBoardScrollsToTheCursor(t *testing.T) {
	term := play(t, "board { grid 26x30 }\nplayer solo { piece pawn \"P\" at a1 z30 { step } }", "")
	term.resize(40, 12)
	for _, move := range [][2]string{{"a1", "b2"}, {"z30", "y29"}} {
		term.enter(move[0])
		assert.Equal(t, "[♟]", term.shows(move[0]))
		term.click(term.over(move[1]))
		term.requireFits()
	}
	assert.Equal(t, []string{"a1-b2", "z30-y29"}, term.board.Moves())
	assert.Contains(t, term.screen(), "Last: z30-y29")
}

func TestEveryPageSurvivesAnyWindow(t *testing.T) {
	for _, game := range []string{"chess", "foxhunt", "hex", "rebels"} {
		for _, size := range [][2]int{{1, 1}, {5, 2}, {20, 5}, {30, 9}, {60, 4}, {200, 60}} {
			term := play(t, game, "")
			term.resize(size[0], size[1])
			for _, word := range []string{"nonsense", "help", "players", "history", "moves", "position"} {
				term.enter(word)
				term.requireFits()
				term.keys(tea.KeyDown, tea.KeyEscape)
			}
			term.open(newMenuPage(term.app, Config{Items: []MenuItem{{Title: game}}}))
			term.requireFits()
		}
	}
}

var sgr = regexp.MustCompile(`\x1b\[[\d;:]*m`)

func TestPlainBoardHasNoColours(t *testing.T) {
	term := play(t, "tablut", "")
	term.withoutColour()
	term.enter("d1-d2", "e4")
	for _, code := range sgr.FindAllString(term.View().Content, -1) {
		assert.Regexp(t, `^\x1b\[([1247];?)*m$`, code, "only bold, faint, underline and reverse")
	}
	assert.Equal(t, " = ", term.shows("a1"))
	assert.Contains(t, term.screen(), "= refuge")
	assert.Equal(t, []string{" A ", "[g]", "(●)"}, []string{term.shows("d2"), term.shows("e4"), term.shows("f4")})
}

func TestTextNeverCommandsTheTerminal(t *testing.T) {
	const odd = "a\x1b[2Jb\a\u009b31m\u202e\r"
	table := Game{Session: newSession(t, "tic-tac-toe", ""), Rules: odd, Notice: odd}
	term := launch(t, Config{Items: []MenuItem{
		{Title: odd, Detail: odd, Open: func() (Game, error) { return Game{}, fmt.Errorf("%s", odd) }},
		{Title: odd, Open: func() (Game, error) { return table, nil }},
	}})
	for _, step := range []func(){
		func() { term.keys(tea.KeyEnter) },
		func() { term.keys(tea.KeyDown, tea.KeyEnter) },
		func() { term.send(tea.PasteMsg{Content: odd}) },
		func() { term.keys(tea.KeyEnter) },
		func() { term.control('r') },
	} {
		step()
		shown := sgr.ReplaceAllString(term.View().Content, "")
		assert.Contains(t, shown, "[2Jb")
		assert.False(t, strings.ContainsAny(shown, "\x1b\a\u009b\u202e\r"), "%q", shown)
	}
}

func TestWideSymbolsKeepTheirColumns(t *testing.T) {
	term := play(t, "board { grid 3x3 }\nplayer solo { piece king \"王\" at a1 b1 { step } }", "")
	term.click(term.over("b1"))
	term.click(term.over("c1"))
	assert.Equal(t, []string{"b1-c1"}, term.board.Moves())
	assert.Equal(t, term.over("a1"), term.find("王▌  "))
}
