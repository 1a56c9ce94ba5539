package rulebook

import (
	"regexp"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp"
)

// section is a part of the rules under a title.
type section struct {
	title   string
	moves   []string
	pieces  []pieceInfo
	entries []string
	// prose marks entries that are sentences.
	prose bool
}

// sections gives everything but the heading. What all players have alike is said once.
func (d Description) sections() []section {
	settings, zones := section{title: "Settings"}, section{title: "Zones"}
	for _, setting := range d.Settings {
		settings.entries = append(settings.entries, setting.Name+" = "+setting.Value)
	}
	for _, zone := range d.Zones {
		zones.entries = append(zones.entries, zone.String())
	}
	shared := d.shared()
	var players, neutrals []section
	for _, p := range d.Players {
		if p.Neutral {
			neutrals = append(neutrals, section{title: "Neutral " + p.Name, pieces: p.Pieces})
			continue
		}
		own := slices.DeleteFunc(slices.Clone(p.Pieces), func(piece pieceInfo) bool { return slices.ContainsFunc(shared.pieces, piece.playsAs) })
		players = append(players, section{"Player " + p.Name, p.MoveWords[len(shared.moves):], own, p.Words[:len(p.Words)-len(shared.entries)], true})
	}
	all := slices.Concat([]section{settings, zones}, players, []section{shared}, neutrals, []section{{"Where", nil, nil, d.Notes, true}, {"Notes", nil, nil, paragraphs(d.AuthorNotes), true}})
	return slices.DeleteFunc(all, func(s section) bool { return len(s.moves)+len(s.pieces)+len(s.entries) == 0 })
}

// paragraphs returns each paragraph of a text on one line.
func paragraphs(text string) []string {
	lines := xslices.Map(strings.Split(text, "\n\n"), func(p string) string { return strings.Join(strings.Fields(p), " ") })
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

// shared finds the moves that all of several players list first, the pieces that they all
// have, and the goals that they all test last.
func (d Description) shared() section {
	seats := slices.DeleteFunc(slices.Clone(d.Players), func(p playerInfo) bool { return p.Neutral })
	if len(seats) < 2 {
		return section{}
	}
	s := section{"Each player", seats[0].MoveWords, slices.Clone(seats[0].Pieces), seats[0].Words, true}
	for _, p := range seats[1:] {
		for len(s.moves) > len(p.MoveWords) || !slices.Equal(s.moves, p.MoveWords[:len(s.moves)]) {
			s.moves = s.moves[:len(s.moves)-1]
		}
		s.pieces = slices.DeleteFunc(s.pieces, func(piece pieceInfo) bool { return !slices.ContainsFunc(p.Pieces, piece.playsAs) })
		for i, piece := range s.pieces {
			s.pieces[i].Symbol += ", " + p.Pieces[slices.IndexFunc(p.Pieces, piece.playsAs)].Symbol
		}
		for len(s.entries) > len(p.Words) || !slices.Equal(s.entries, p.Words[len(p.Words)-len(s.entries):]) {
			s.entries = s.entries[1:]
		}
	}
	return s
}

func (p pieceInfo) playsAs(other pieceInfo) bool {
	return p.Name == other.Name && slices.Equal(p.Words, other.Words)
}

// Section is a part of a game's rules in words.
type Section struct {
	Title   string   `json:"title"`
	Entries []string `json:"entries"`
}

// Sections gives what Rules does, for a page to lay out.
func Sections(game *interp.Game) []Section {
	return xslices.Map(Describe(game).sections(), func(s section) Section {
		pieces := xslices.FlatMap(s.pieces, func(piece pieceInfo) []string {
			return xslices.Map(piece.Words, func(words string) string { return piece.Name + ": " + words })
		})
		return Section{s.title, slices.Concat(s.moves, pieces, s.entries)}
	})
}

// Rules gives the sections as text, with a blank line before each.
func (d Description) Rules() string {
	var page strings.Builder
	for _, s := range d.sections() {
		page.WriteString("\n" + s.title + "\n")
		for _, words := range s.moves {
			page.WriteString(printable.Wrap(words, "  - ", "    "))
		}
		for i, piece := range s.pieces {
			page.WriteString("  " + piece.Name + " (" + piece.Symbol + ")\n")
			if rest := s.pieces[i+1:]; piece.hasTraits && len(rest) > 0 && rest[0].hasTraits && slices.Equal(rest[0].Words, piece.Words) {
				continue // The last of the kinds speaks for all.
			}
			for _, words := range piece.Words {
				page.WriteString(printable.Wrap(words, "    - ", "      "))
			}
		}
		for _, text := range s.entries {
			if s.prose {
				page.WriteString(printable.Wrap(text, "  - ", "    "))
			} else {
				page.WriteString(printable.Wrap(text, "  ", "      "))
			}
		}
	}
	return page.String()
}

// notesOn explains what the players' words take as known: the turn order, the
// marks, the names of intricate zones and conditions, and whatever is quoted.
func notesOn(program *core.Program, describers []*wording.Describer, players []playerInfo) []string {
	var texts []string
	for _, p := range players {
		for _, piece := range p.Pieces {
			texts = append(texts, piece.Words...)
		}
		texts = slices.Concat(texts, p.MoveWords, p.Words)
	}
	notes := slices.DeleteFunc([]string{wording.Order(program), wording.Walls(program), wording.Facings(describers)}, func(note string) bool { return note == "" })
	all := strings.Join(texts, " ")
	named := func(name string) bool {
		return strings.Contains(all, `"`+name+`"`) || strings.Contains(all, "`"+name+"`")
	}
	notes = append(notes, wording.Tracks(program.Board, named)...)
	for _, marker := range program.Markers {
		if named(marker.Name) {
			notes = append(notes, wording.Marker(marker))
		}
	}
	for _, counter := range program.Counters {
		if counter.OneTurn && counter.Display != core.Internal {
			notes = append(notes, `"`+counter.Name+`" goes back to 0 when the turn passes.`)
		}
	}
	notes = append(notes, wording.Glossary(describers)...)
	return xslices.Unique(append(notes, definitionsBehind(program, slices.Concat(texts, notes))...))
}

// definitionsBehind returns, as written, the definitions that some texts quote,
// and those that they use in turn.
func definitionsBehind(program *core.Program, texts []string) []string {
	name, quotation := regexp.MustCompile(`[\pL\pN\pM_]+`), regexp.MustCompile("`[^`]*`")
	defined := make(map[string][]string)
	for _, definition := range program.Definitions {
		if words := name.FindAllString(definition.Text, 2); len(words) == 2 {
			defined[plaintext.Fold(words[1])] = append(defined[plaintext.Fold(words[1])], "`"+definition.Text+"`")
		}
	}
	queue := quotation.FindAllString(strings.Join(texts, " "), -1)
	quoted := len(queue)
	for i := 0; i < len(queue); i++ {
		for _, word := range name.FindAllString(plaintext.Fold(queue[i]), -1) {
			queue = append(queue, defined[word]...)
			delete(defined, word)
		}
	}
	return queue[quoted:]
}
