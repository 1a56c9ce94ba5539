package cli

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/roka-games/roka/cmd/roka/internal/rulebook"
	"github.com/roka-games/roka/cmd/roka/internal/study"
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/plaintext"
)

const (
	// maxExamples is how many pieces a new variant shows, to stay short.
	maxExamples = 2
	// maxExamplePart is the longest start or list of moves that an example repeats.
	maxExamplePart = 80
)

// template is what `roka new` writes. Any of its commented statements can be put
// in force as it is, and then changes nothing.
type template struct {
	// path is the new file, and parent the name by which it extends its parent.
	path, parent string
	// flattened and program are the parent's whole text, and what that compiles to.
	flattened string
	program   *core.Program
	// changed holds the settings given by --set.
	changed []study.Setting
}

func (t template) String() string {
	title := cases.Title(language.Und, cases.NoLower).String(strings.NewReplacer("-", " ", "_", " ").Replace(baseName(t.path)))
	return fmt.Sprintf(`game %s extends %s

about %s
%s
# Whatever you do not state here stays as it is in the parent game. To change one
# of the lines below, remove the # before it.
%s
# To change the board, the start or the moves, state them again. A piece keeps
# the parts that you leave out, but { } replaces all of its moves. To change its
# picture, write figure goat or figure "🐉" after its name.
%s
# To see all that is inherited: roka show %s --flatten
`, quoted(title), quoted(t.parent), quoted("A variant of "+t.program.Title+"."), t.family(),
		t.settings(), t.board()+t.pieces(), shellWord(filepath.Base(t.path)))
}

func quoted(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"`
}

// family repeats the parent's.
func (t template) family() string {
	if t.program.Family == "" {
		return ""
	}
	return "# family " + quoted(t.program.Family) + "\n"
}

// settings lists the parent's settings, as comments unless --set changed them.
func (t template) settings() string {
	var text strings.Builder
	for _, setting := range t.program.Settings {
		mark := "# "
		for _, changed := range t.changed {
			if plaintext.Fold(changed.Name) == plaintext.Fold(setting.Name) {
				mark = ""
			}
		}
		fmt.Fprintf(&text, "%ssetting %s = %s\n", mark, setting.Name, setting.Value)
	}
	if text.Len() == 0 {
		return ""
	}
	return "\n" + text.String()
}

// board repeats the parent's board, if that takes one line.
func (t template) board() string {
	if line := regexp.MustCompile(`(?m)^board \{[^{}#\n]*\}`).FindString(t.flattened); line != "" {
		return "\n# " + line + "\n"
	}
	return "\n"
}

// pieces restates the first piece that moves of each of the first players.
func (t template) pieces() string {
	var text strings.Builder
	for owner, player := range t.program.Players[:min(t.program.Seats(), maxExamples)] {
		for _, id := range t.program.PiecesOf(core.PlayerID(owner)) {
			if piece := t.program.Pieces[id]; piece.Lines != nil && piece.Traits == nil {
				fmt.Fprintf(&text, "# player %s { piece %s%s%s }\n", player.Name, piece.Name, t.start(id), t.moves(piece))
				break
			}
		}
	}
	return text.String()
}

func (t template) start(id core.PieceID) string {
	cells := ""
	for c, piece := range t.program.Start.Cells {
		if piece == id && len(t.program.Start.Stack(core.Cell(c))) > 1 {
			return "" // An `at` would replace the stacks.
		}
		if piece == id {
			cells += " " + t.program.Board.Points[c].Name
		}
	}
	if cells == "" || len(cells) > maxExamplePart {
		return ""
	}
	return " at" + cells
}

// moves repeats a piece's block, if it is short. The program lacks any line that a
// setting turns off, so the block must be found whole in the parent's text.
func (t template) moves(piece core.Piece) string {
	block := " { " + strings.Join(rulebook.WrittenLines(piece.Lines), "; ") + " }"
	words := func(text string) string { return strings.Join(strings.Fields(strings.ReplaceAll(text, ";", " ")), " ") }
	if len(block) > maxExamplePart || !strings.Contains(words(t.flattened), words(block)) {
		return ""
	}
	return block
}
