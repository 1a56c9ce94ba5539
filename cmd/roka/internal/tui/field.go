package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/roka-games/roka/internal/printable"
)

// maxTyped is more characters than the longest chain of captures takes.
const maxTyped = 500

// field is a line of text being typed.
type field struct{ typed []rune }

func (f *field) String() string { return string(f.typed) }
func (f *field) empty() bool    { return len(f.typed) == 0 }
func (f *field) clear()         { f.typed = nil }

func (f *field) add(text string) {
	f.typed = append(f.typed, []rune(printable.Line(strings.NewReplacer("\r", " ", "\n", " ").Replace(text)))...)
	f.typed = f.typed[:min(len(f.typed), maxTyped)]
}

// edit applies a key, and reports whether it was one for the field.
func (f *field) edit(key tea.KeyPressMsg) bool {
	switch name := key.String(); {
	case f.empty() && (key.Text == "" || key.Text == " "):
		return false
	case name == "backspace" || name == "ctrl+h":
		f.typed = f.typed[:len(f.typed)-1]
	case name == "esc" || name == "ctrl+u":
		f.clear()
	case key.Text != "":
		f.add(key.Text)
	default:
		return false
	}
	return true
}

// draw shows the end of the text, or a hint of what to type.
func (f *field) draw(hint string, width int) line {
	if f.empty() {
		return line{text(strong, "> "), text(quiet, hint)}
	}
	shown := f.typed[max(0, len(f.typed)-max(1, width-3)):]
	return line{text(strong, "> "), text(normal, string(shown)), text(inverted, " ")}
}
