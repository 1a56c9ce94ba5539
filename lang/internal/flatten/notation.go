package flatten

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// notation is written anew, since its parts may come from several files and
// name what a variant has renamed or dropped.
func (w *writer) notation() string {
	n := &w.Program.Notation
	var body []string
	add := func(key, separator string, items ...string) {
		if value := joined(items, separator); value != "" {
			body = append(body, key+" "+value)
		}
	}
	var gameType string
	if n.Format != "" && n.GameType != "" {
		gameType = quoted(n.GameType)
	}
	add("records", " ", string(n.Format), gameType)
	add("sides", ", ", xslices.Map(n.Sides, func(s core.Side) string { return w.Program.Players[s.Player].Name + " " + quoted(s.Letter) })...)
	if n.Style == "" || n.MoveSign == "-" && n.CaptureSign == "x" {
		add("moves", " ", string(n.Style))
	} else {
		add("moves", " ", string(n.Style), quoted(n.MoveSign), quoted(n.CaptureSign))
	}
	add("numbers", " ", string(n.Numbering))
	add("letters", ", ", xslices.Map(slices.Sorted(maps.Keys(n.Letters)), func(kind string) string { return kind + " " + quoted(n.Letters[kind]) })...)
	add("unlettered", ", ", strings.Join(n.Unlettered, ", "))
	for _, name := range n.Names {
		add("name", " ", append(xslices.Map(name.Texts, quoted), "for", name.Words)...)
	}
	add("plus", " ", n.Check)
	fields := xslices.Map(n.Fields, func(f core.FENField) string { return string(f.Role) + " " + cmp.Or(f.Name, "none") })
	if n.Layout != "" {
		add("fen", ", ", string(n.Layout), strings.Join(fields, ", "))
	}
	if body == nil {
		return ""
	}
	return block("notation", lines(body...))
}
