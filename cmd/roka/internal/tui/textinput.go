package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/roka-games/roka/internal/printable"
)

// maxTyped is more characters than the longest chain of captures takes.
const maxTyped = 500

// textInput is a line of text being typed.
type textInput struct{ typed []rune }

func (in *textInput) String() string { return string(in.typed) }
func (in *textInput) empty() bool    { return len(in.typed) == 0 }
func (in *textInput) clear()         { in.typed = nil }

func (in *textInput) add(text string) {
	in.typed = append(in.typed, []rune(printable.Line(strings.NewReplacer("\r", " ", "\n", " ").Replace(text)))...)
	in.typed = in.typed[:min(len(in.typed), maxTyped)]
}

// edit applies a key, and reports whether it was one for the input.
func (in *textInput) edit(key tea.KeyPressMsg) bool {
	switch name := key.String(); {
	case in.empty() && (key.Text == "" || key.Text == " "):
		return false
	case name == "backspace" || name == "ctrl+h":
		in.typed = in.typed[:len(in.typed)-1]
	case name == "esc" || name == "ctrl+u":
		in.clear()
	case key.Text != "":
		in.add(key.Text)
	default:
		return false
	}
	return true
}

// draw shows the end of the text, or a hint of what to type.
func (in *textInput) draw(hint string, width int) textLine {
	if in.empty() {
		return textLine{text(bold, "> "), text(faint, hint)}
	}
	shown := in.typed[max(0, len(in.typed)-max(1, width-3)):]
	return textLine{text(bold, "> "), text(normal, string(shown)), text(inverted, " ")}
}
