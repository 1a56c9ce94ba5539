package variant

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/internal/suggest"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// maxCompared bounds the new names that are compared with all the inherited ones.
const maxCompared = 50

// Warnings returns the lints about inheritance: the statements of the last file that
// override less, or more, than its author is likely to have meant.
func (m *Merged) Warnings() diag.List {
	warnings := m.MissedOverrides()
	for _, p := range m.Players {
		for _, piece := range p.Pieces {
			m.warnLostMoves(piece, &warnings)
		}
	}
	return warnings
}

// MissedOverrides returns the warnings about statements that change nothing inherited. They
// hold even if the ruleset has errors, of which they may be the cause.
func (m *Merged) MissedOverrides() (warnings diag.List) {
	m.warnNearMisses("player", nil, &warnings)
	m.warnNewPlayer(&warnings)
	m.warnNearMisses("piece", nil, &warnings)
	m.warnNearMisses("goal", []string{Blockade, Repetition}, &warnings)
	for _, p := range m.Players {
		for _, piece := range p.Pieces {
			m.warnOverriddenParts(p, piece, &warnings)
		}
	}
	return warnings
}

// declaration is a name that a file gives to something, such as a "player".
type declaration struct {
	what string
	name *syntax.Name
}

func declarations(statements []syntax.Statement) (all []declaration) {
	for _, statement := range statements {
		switch s := statement.(type) {
		case *syntax.Player:
			all = append(append(all, declaration{"player", &s.Name}), declarations(s.Body)...)
		case *syntax.Piece:
			all = append(all, declaration{"piece", &s.Name})
		case *syntax.Definition:
			all = append(all, declaration{s.Keyword, &s.Name})
		case *syntax.Rule:
			all = append(all, declaration{"rule", &s.Name})
		case *syntax.Marker:
			all = append(all, declaration{"marker", &s.Name})
		case *syntax.Counter:
			all = append(all, declaration{"counter", &s.Name})
		case *syntax.Clock:
			all = append(all, declaration{"clock", &s.Name})
		case *syntax.Goal:
			if s.Name != nil {
				all = append(all, declaration{"goal", s.Name})
			}
		}
	}
	return all
}

// Declared returns the names that some files give to any of some kinds of thing,
// such as "setting", or else to anything. They are in alphabetical order.
func Declared(files []*syntax.File, kinds ...string) (names []string) {
	for _, file := range files {
		for _, d := range declarations(file.Statements) {
			if kinds == nil || slices.Contains(kinds, d.what) {
				names = append(names, d.name.Text)
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// Inherited returns what the files before the last have [Declared].
func (m *Merged) Inherited(kinds ...string) []string { return Declared(m.files[:m.Last], kinds...) }

// warnNearMisses warns of each new name that is nearly an inherited one, since a
// typo in it declares a new thing in place of changing the old. A typo in the name
// of a setting or a rule shows as a name that is never used.
func (m *Merged) warnNearMisses(what string, standard []string, warnings *diag.List) {
	inherited, own := append(m.Inherited(what), standard...), Declared(m.files[m.Last:], what)
	untouched := slices.DeleteFunc(slices.Clone(inherited), func(old string) bool { return slices.Contains(own, old) || m.drops(what, old) })
	compared := 0
	for _, d := range declarations(m.files[m.Last].Statements) {
		name := d.name.Text
		if d.what != what || slices.Contains(inherited, name) || compared == maxCompared {
			continue
		}
		compared++
		if meant, ok := suggest.Nearest(name, untouched); ok && startAlike(name, meant) && !inOneSeries(name, meant) {
			warnings.Warnf(d.name.Pos, "`%s` is a new %s, and does not change the inherited `%s`", name, what, meant).
				Hintf("did you mean `%s`?", meant)
		}
	}
}

// drops reports whether the last file drops something.
func (m *Merged) drops(what, name string) bool {
	return slices.ContainsFunc(m.entries, func(e entry) bool {
		drop, ok := e.statement.(*syntax.Without)
		return ok && e.generation == m.Last && drop.What == what && drop.Name.Text == name
	})
}

// startAlike reports whether two names could be one with a typo in it. People
// seldom mistype a first letter, though they drop it or swap it with the next.
func startAlike(a, b string) bool {
	x, y := append([]rune(a), 0), append([]rune(b), 0)
	return x[0] == y[0] || x[0] == y[1] && (x[1] == y[0] || len(x) < len(y))
}

// inOneSeries reports whether two names differ only in a number or a last letter
// that is set apart, as side_2 and side_3 do.
func inOneSeries(a, b string) bool {
	stem := func(name string) string {
		if i := strings.LastIndexByte(name, '_'); i > 0 && len(name) == i+2 {
			return name[:i]
		}
		return strings.TrimRight(name, "_0123456789")
	}
	return stem(a) == stem(b)
}

// part is one of the parts of a piece, as a statement gives it.
type part struct {
	title string
	pos   syntax.Pos
}

func parts(s *syntax.Piece) (given []part) {
	for _, p := range s.Parts {
		given = append(given, part{partTitle(p), p.Pos})
	}
	if s.Block != nil {
		given = append(given, part{"the block", s.Block.Pos})
	}
	return given
}

// warnOverriddenParts warns of the parts of a shared piece that lose to those
// which a player has inherited as its own.
func (m *Merged) warnOverriddenParts(p *Player, piece *Piece, warnings *diag.List) {
	// own holds the last statement of the player's own that gives each part.
	own := make(map[string]entry)
	for _, e := range piece.decls {
		for _, part := range parts(e.statement.(*syntax.Piece)) {
			if e.owner != nil {
				own[part.title] = e
			}
		}
	}
	for _, e := range piece.decls {
		if e.owner != nil || e.generation != m.Last {
			continue
		}
		for _, part := range parts(e.statement.(*syntax.Piece)) {
			if winner, ok := own[part.title]; ok && winner.generation < m.Last {
				at := winner.statement.Where().Pos
				warnings.Warnf(part.pos, "%s of `%s` is ignored for the player `%s`, who inherits one of its own (%s:%d)",
					part.title, piece.Name.Text, p.Name.Text, at.Filename, at.Line).
					Hintf("put it in that player's block: `player %s { piece %s ... }`", p.Name.Text, piece.Name.Text)
			}
		}
	}
}
