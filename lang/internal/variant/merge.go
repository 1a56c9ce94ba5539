package variant

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// maxDeclarations bounds the statements that declare something, in all of a
// ruleset's files, since some are compared with all the others.
const maxDeclarations = 2000

// merger reads the files in order.
type merger struct {
	*Merged
	diags      *diag.List
	generation Generation
	// seen holds what the current file has stated, and where, to catch repeats.
	seen map[declKey]syntax.Pos
}

// declKey is something that a file may state only once.
type declKey struct {
	owner *Player
	what  string
}

// entry is a statement that holds for one player or, with no owner, for all.
type entry struct {
	statement  syntax.Statement
	owner      *Player
	generation Generation
	// dropsNew marks the dropping of a piece that is not inherited.
	dropsNew bool
}

func (e entry) appliesTo(p *Player) bool { return e.owner == p || e.owner == nil && !p.Neutral }

// Merge merges some files, each of which extends the one before
// it. It returns nil if they declare more than the limits allow.
func Merge(files []*syntax.File, diags *diag.List) *Merged {
	last := files[len(files)-1].Source
	m := merger{diags: diags, Merged: &Merged{
		files: files,
		Start: last.Start(),
		Last:  Generation(len(files) - 1),
		Title: strings.TrimSuffix(filepath.Base(last.Name), ".roka"),
	}}
	if !m.withinLimit() {
		return nil
	}
	m.applyRenames()
	for i, file := range files {
		m.generation, m.seen, m.Tests = Generation(i), make(map[declKey]syntax.Pos), nil
		m.inheritCatalogue(file)
		for _, statement := range file.Statements {
			m.topLevel(statement)
		}
	}
	if len(m.Players) > core.MaxPlayers {
		diags.Errorf(m.Players[core.MaxPlayers].Name.Pos, "there are too many players: the limit is %d", core.MaxPlayers).
			Hintf("neutral ones count too; one neutral player can own every kind of obstacle")
		return nil
	}
	neutral := xslices.Filter(m.Players, func(p *Player) bool { return p.Neutral })
	m.Players = append(slices.DeleteFunc(m.Players, func(p *Player) bool { return p.Neutral }), neutral...)
	m.checkDrops()
	for seat, p := range m.Players {
		m.gatherPieces(p, seat)
		m.gatherGoals(p)
		m.gatherTurnRules(p)
	}
	return m.Merged
}

// inheritCatalogue keeps what also holds for a variant: the family and, unless the
// variant describes itself anew, the notes.
func (m *merger) inheritCatalogue(variant *syntax.File) {
	m.Catalogue = core.Catalogue{Family: m.Family, Notes: m.Notes}
	for _, statement := range variant.Statements {
		if _, ok := statement.(*syntax.About); ok {
			m.Notes = ""
		}
	}
}

func (m *merger) withinLimit() bool {
	count := 0
	for _, file := range m.files {
		for _, statement := range file.Statements {
			if player, ok := statement.(*syntax.Player); ok {
				count += len(player.Body)
			}
			if _, isTest := statement.(*syntax.Test); !isTest {
				count++
			}
			if count > maxDeclarations {
				m.diags.Errorf(statement.Where().Pos, "the ruleset has too many statements: the limit is %d", maxDeclarations).
					Hintf("join those that are alike, with `or` or with parameters")
				return false
			}
		}
	}
	return true
}

func (m *merger) topLevel(statement syntax.Statement) {
	pos := statement.Where().Pos
	switch s := statement.(type) {
	case *syntax.Game:
		m.once(nil, "the title", pos)
		m.Title = s.Title.Line()
		if s.Extends != nil {
			m.topLevel(s.Extends)
		}
	case *syntax.Rename:
	case *syntax.Extends:
		m.once(nil, "`extends`", pos)
		m.Parent = s.Parent.Text
	case *syntax.Version:
		m.once(nil, "the version", pos)
		if s.Number.Text != syntax.LatestVersion {
			m.diags.Errorf(s.Number.Pos, "there is no version %s of the language", s.Number.Text).Hintf("write `version %s`", syntax.LatestVersion)
		}
	case *syntax.About:
		m.once(nil, "`about`", pos)
		m.About = dedent(s.Text.Text)
	case *syntax.Notes:
		m.once(nil, "`notes`", pos)
		m.Notes = dedent(s.Text.Text)
	case *syntax.Family:
		m.once(nil, "the family", pos)
		m.Family = s.Name.Line()
	case *syntax.Also:
		m.OtherNames = append(m.OtherNames, xslices.Map(s.Names, (*syntax.String).Line)...)
	case *syntax.ForBeginners:
		m.ForBeginners = true
	case *syntax.Board:
		m.once(nil, "the board", pos)
		m.Board = Decl[*syntax.Board]{s, m.generation}
	case *syntax.Setup:
		m.once(nil, "the setup", pos)
		m.Setup = Decl[*syntax.Setup]{s, m.generation}
	case *syntax.Rule:
		if m.once(nil, "the rule `"+s.Name.Text+"`", s.Name.Pos) {
			m.Rules.put(s.Name.Text, s)
		}
	case *syntax.Player:
		m.player(s)
	case *syntax.Test:
		m.Tests = append(m.Tests, s)
	case *syntax.Colour:
		m.once(nil, "the colour of `"+s.Name.Text+"`", s.Name.Pos)
		m.Colours = append(m.Colours, Decl[*syntax.Colour]{s, m.generation})
	case *syntax.Notation:
		m.once(nil, "the notation", pos)
		m.Notations = append(m.Notations, Decl[*syntax.Notation]{s, m.generation})
	case *syntax.Marker:
		m.value(nil, &s.Name, s)
	case *syntax.Counter:
		m.value(nil, &s.Name, s)
	case *syntax.Clock:
		m.value(nil, &s.Name, s)
	case *syntax.Dice:
		m.value(nil, &s.Name, s)
	case *syntax.Trait:
		m.value(nil, &s.Name, s)
	default:
		m.sharedOrOwn(nil, s)
	}
}

func (m *merger) player(s *syntax.Player) {
	m.once(nil, "the player `"+s.Name.Text+"`", s.Name.Pos)
	i := slices.IndexFunc(m.Players, func(p *Player) bool { return p.Name.Text == s.Name.Text })
	if i < 0 {
		i, m.Players = len(m.Players), append(m.Players, &Player{Name: &s.Name})
	}
	p := m.Players[i]
	p.LastDecl = &s.Name
	p.Neutral = s.Neutral
	if p.Neutral && m.Starter == p {
		m.Starter = nil
	}
	for _, statement := range s.Body {
		m.inPlayer(p, statement)
	}
}

func (m *merger) inPlayer(p *Player, statement syntax.Statement) {
	pos := statement.Where().Pos
	switch statement.(type) {
	case *syntax.Starts, *syntax.Goal, *syntax.Passes, *syntax.Captures, *syntax.Moves:
		if p.Neutral {
			m.diags.Errorf(pos, "`%s` is neutral: it takes no turns, and neither wins nor loses", p.Name.Text).
				Hintf("remove this line, or make it a `player`")
			return
		}
	}
	switch s := statement.(type) {
	case *syntax.Starts:
		m.once(nil, "`starts`", pos)
		m.Starter = p
	case *syntax.Faces:
		m.once(p, "`faces`", pos)
		p.Faces = &s.Dir
	default:
		m.sharedOrOwn(p, s)
	}
}

// sharedOrOwn takes the statements that hold for one player or for all.
func (m *merger) sharedOrOwn(owner *Player, statement syntax.Statement) {
	pos := statement.Where().Pos
	switch s := statement.(type) {
	case *syntax.Definition:
		if s.Keyword == "setting" && owner != nil {
			m.diags.Errorf(pos, "a setting belongs to the whole game").Hintf("move it out of the player's block")
			owner = nil
		}
		m.value(owner, &s.Name, s)
		return
	case *syntax.Piece:
		m.once(owner, "the piece `"+s.Name.Text+"`", s.Name.Pos)
		m.checkParts(owner, s)
	case *syntax.Captures:
		m.once(owner, "what becomes of captures", pos)
	case *syntax.Moves:
		m.once(owner, "`moves`", pos)
	case *syntax.Direction:
		if owner == nil {
			m.diags.Errorf(pos, "a direction belongs in the board's block, or in a player's").Hintf("move it there")
			return
		}
		m.value(owner, &s.Name, s)
		return
	case *syntax.Goal, *syntax.Passes, *syntax.Without:
	case *syntax.Starts, *syntax.Faces:
		m.diags.Errorf(pos, "this is about one player").Hintf("move it into that player's block")
		return
	default:
		m.diags.Errorf(pos, "this belongs to the whole game, not to `%s`", owner.Name.Text).Hintf("move it out of the player's block")
		m.topLevel(statement)
		return
	}
	m.entries = append(m.entries, entry{statement: statement, owner: owner, generation: m.generation})
}

// value declares a name. One that holds for all also replaces those that
// players have inherited as their own.
func (m *merger) value(owner *Player, name *syntax.Name, statement syntax.Statement) {
	what := "`" + name.Text + "`"
	if !m.once(owner, what, name.Pos) {
		return
	}
	table := &m.Values
	if owner != nil {
		table = &owner.Values
	} else {
		for _, p := range m.Players {
			if _, restated := m.seen[declKey{p, what}]; !restated {
				p.Values.remove(name.Text)
			}
		}
	}
	_, replaces := table.Get(name.Text)
	table.put(name.Text, &Value{name, statement, replaces})
}

// once reports whether this is the first time that the file states something.
func (m *merger) once(owner *Player, what string, pos syntax.Pos) bool {
	first, repeated := m.seen[declKey{owner, what}]
	if repeated {
		m.diags.Errorf(pos, "%s is stated twice", what).Hintf("the first is on line %d; keep one, or join the two", first.Line)
	} else {
		m.seen[declKey{owner, what}] = pos
	}
	return !repeated
}

// errorNotInherited reports a name that should be among some inherited ones.
func (m *merger) errorNotInherited(what string, name *syntax.Name, inherited []string) {
	if slices.ContainsFunc(m.files, func(f *syntax.File) bool { return f.Recovery.Lost(name.Text) }) || m.diags.Full() {
		return
	}
	d := m.diags.Errorf(name.Pos, "no %s called `%s` is inherited here", what, name.Text).Hintf("remove this line")
	inherited = slices.Compact(slices.Sorted(slices.Values(inherited)))
	if inherited != nil {
		d.Hintf("choose from: %s", strings.Join(inherited, ", ")).Suggest(name.Text, inherited)
	}
}

// dedent removes the blank lines round a text and the indentation that its
// lines share. The line that holds the opening quotes has none to share.
func dedent(text string) string {
	lines := strings.Split(strings.ReplaceAll(text, "\u00A0", " "), "\n")
	indent := len(text)
	for _, line := range lines[1:] {
		if body := strings.TrimLeft(line, " \t"); body != "" {
			indent = min(indent, len(line)-len(body))
		}
	}
	for i, line := range lines {
		if i > 0 {
			line = line[min(indent, len(line)):]
		}
		lines[i] = strings.TrimRight(line, " \t")
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}
