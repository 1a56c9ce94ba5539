package wording

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// Glossary explains, as sentences, the names that some describers have said in place
// of their meanings.
func Glossary(describers []*Describer) []string {
	var names []string
	players, meanings := make(map[string][]string), make(map[string][]string)
	for _, d := range describers {
		for i := 0; i < len(d.usedTerms); i++ { //nolint:intrange // An explanation may say further names.
			term := d.usedTerms[i]
			if players[term.Name] == nil {
				names = append(names, term.Name)
			}
			players[term.Name] = append(players[term.Name], d.program.Players[d.player].Name)
			meanings[term.Name] = append(meanings[term.Name], d.explain(term))
		}
	}
	var entries []string
	for _, name := range names {
		if len(slices.Compact(slices.Clone(meanings[name]))) == 1 {
			entries = append(entries, meanings[name][0])
			continue
		}
		for i, meaning := range meanings[name] {
			entries = append(entries, "For "+players[name][i]+", "+meaning)
		}
	}
	return entries
}

func (d *Describer) explain(term core.Term) string {
	all := d.terms
	d.terms = slices.DeleteFunc(slices.Clone(all), func(t core.Term) bool { return same(t.Meaning, term.Meaning) })
	defer func() { d.terms = all }()
	meaning, ok := d.exactly(term.Meaning, func() string {
		if set, ok := term.Meaning.(core.Set); ok {
			return "is " + d.noun(set).every()
		}
		return "holds when " + d.Cond(term.Meaning.(core.Cond))
	})
	return `"` + term.Name + `" ` + either(ok, meaning, "is as the rules define `"+term.Name+"`") + "."
}

// useTerm returns the name that stands for a set or a condition, in quotes, and
// notes that it needs explaining.
func (d *Describer) useTerm(n core.Node) (string, bool) {
	term, ok := d.termFor(n)
	if ok && !slices.ContainsFunc(d.usedTerms, func(t core.Term) bool { return t.Name == term.Name }) {
		d.usedTerms = append(d.usedTerms, term)
	}
	return `"` + term.Name + `"`, ok
}

func (d *Describer) termFor(n core.Node) (core.Term, bool) {
	for _, term := range d.terms {
		if same(term.Meaning, n) {
			return term, true
		}
	}
	return core.Term{}, false
}

// Marker says how long a marker's marks last, as a sentence.
func Marker(marker core.Marker) string {
	lasts := map[core.Lifetime]string{
		core.Lasting:    "stays until a move clears it",
		core.UntilMoved: "goes when the piece on its cell moves or is captured",
		core.OneMove:    "goes at the end of the next move",
		core.Carried:    "goes wherever the piece on its cell goes",
	}
	return `The mark "` + marker.Name + `" ` + lasts[marker.Lifetime] +
		either(marker.IfNeeded, ", or at once if it makes no difference to that move.", ".")
}

// Tracks says, as sentences, where each direction of a name runs, if that is along one path.
// A player's own direction is called "white's track".
func Tracks(board *core.Board, named func(string) bool) (sentences []string) {
	for _, direction := range board.Directions {
		_, name, own := strings.Cut(direction.Name, "'s ")
		if path := pathOf(direction); path != nil && named(either(own, name, direction.Name)) {
			sentences = append(sentences, sentence(either(own, direction.Name, `"`+direction.Name+`"`)+" runs "+strings.Join(stretches(board, path), ", ")))
		}
	}
	return sentences
}

// stretches lists a path, with "g2 to g6" for cells that follow one another in a straight line.
func stretches(board *core.Board, path []core.Cell) (texts []string) {
	step := func(i int) offset {
		from, to := board.Points[path[i-1]], board.Points[path[i]]
		return offset{to.File - from.File, to.Rank - from.Rank}
	}
	for len(path) > 0 {
		n, text := 1, board.Points[path[0]].Name
		for n < len(path) && step(n) == step(1) && step(n).shape() == (offset{1, 0}) && hasAlgebraicNames(board) {
			n++
		}
		if n < minSpan {
			n = 1
		} else {
			text += " to " + board.Points[path[n-1]].Name
		}
		texts, path = append(texts, text), path[n:]
	}
	return texts
}

// pathOf returns the cells of a direction in order, or nil unless its links are one path or one ring.
func pathOf(direction core.Direction) []core.Cell {
	ends := slices.Concat(direction.Links...)
	if len(ends) == 0 {
		return nil
	}
	path := []core.Cell{slices.Min(ends)}
	for c, links := range direction.Links {
		if len(links) > 0 && !slices.Contains(ends, core.Cell(c)) {
			path[0] = core.Cell(c)
		}
	}
	for range ends {
		last := path[len(path)-1]
		if len(direction.Links[last]) != 1 || slices.Index(path, last) < len(path)-1 {
			return nil
		}
		path = append(path, direction.Links[last][0])
	}
	return path
}

// Walls says what pieces between the tiles do, as a sentence. It is empty unless there are
// edges, and pieces that go along the board.
func Walls(program *core.Program) string {
	goes := slices.ContainsFunc(program.AllLines(), func(l core.PieceLine) bool { return core.Contains[core.Go](l.Line.Action) })
	hasEdges := slices.ContainsFunc(program.Board.Points, func(p core.Point) bool { return p.Site == core.Edge })
	return either(goes && hasEdges, "A piece on an edge is a wall, which no step, slide or path crosses.", "")
}

// Order says who moves when, as a sentence. It is empty if the players simply take turns.
func Order(program *core.Program) string {
	order := program.Order
	if order == nil {
		return ""
	}
	names := xslices.Map(order.Stages, func(p core.PlayerID) string { return program.Players[p].Name })
	opening := either(order.RepeatAt == 0, "", strings.Join(names[:order.RepeatAt], ", ")+"; and then ")
	return "The turns go: " + opening + strings.Join(names[order.RepeatAt:], ", ") + ", over and over."
}
