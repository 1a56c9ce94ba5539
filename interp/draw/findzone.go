package draw

import (
	"fmt"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/engine/walker"
)

// namesPerLine is how many cells a line of text lists.
const namesPerLine = 16

// Zone is a named set of cells in one position, ready to be drawn.
type Zone struct {
	scene *scene
	parts []core.Zone
}

// ZonePart is a zone's cells for one player or, if Player is empty, for all.
type ZonePart struct {
	Name, Player string
	Cells        []string
}

// FindZone returns the zone of a name as it is in a state, or nil if there is
// none. A set that was given to [lang.WithZone] counts as a zone.
func FindZone(state *interp.State, name string) (*Zone, error) {
	s := sceneOf(state)
	parts, err := termParts(programOf(state), opaque.Unwrap(state).Position(), name)
	if parts == nil && err == nil {
		parts = s.zoneParts(name)
	}
	if len(parts) == 0 {
		return nil, err
	}
	return &Zone{s, merged(parts, s.program.Seats())}, nil
}

// merged makes one part of a zone that is the same for every seat.
func merged(parts []core.Zone, seats int) []core.Zone {
	differs := func(z core.Zone) bool { return z.Cells != parts[0].Cells }
	if len(parts) == seats && !slices.ContainsFunc(parts, differs) {
		return []core.Zone{{Name: parts[0].Name, Owner: core.NoPlayer, Cells: parts[0].Cells}}
	}
	return parts
}

// termParts works out a name for each player who can use it.
func termParts(program *core.Program, pos *core.Position, name string) ([]core.Zone, error) {
	var parts []core.Zone
	for _, term := range program.Terms {
		set, ok := term.Meaning.(core.Set)
		if !ok || plaintext.Fold(term.Name) != plaintext.Fold(name) {
			continue
		}
		if core.EffectsOf(set).Has(core.ReadsMover) {
			return nil, fmt.Errorf("`%s` depends on the moving piece, and so has cells only during a move", name)
		}
		cells, err := walker.CellsOf(program, pos, set)
		if err != nil {
			return nil, err
		}
		parts = append(parts, core.Zone{Name: term.Name, Owner: term.Player, Cells: cells.And(visibleBoard(program.Board).All())})
	}
	return parts, nil
}

// zoneParts looks among the fixed zones. Zillions files may have names that differ only in case.
func (s *scene) zoneParts(name string) (parts []core.Zone) {
	for _, form := range []func(string) string{strings.Clone, plaintext.Fold} {
		parts = xslices.Filter(s.program.Zones, func(z core.Zone) bool { return form(z.Name) == form(name) })
		if len(parts) > 0 {
			break
		}
	}
	return parts
}

// Parts lists the cells: once if they are the same for every player, and else for each.
func (z *Zone) Parts() []ZonePart {
	parts := make([]ZonePart, len(z.parts))
	for i, part := range z.parts {
		parts[i] = ZonePart{Name: part.Name, Cells: []string{}}
		if part.Owner != core.NoPlayer {
			parts[i].Player = z.scene.program.Players[part.Owner].Name
		}
		for c := range part.Cells.Cells() {
			parts[i].Cells = append(parts[i].Cells, z.scene.name(c))
		}
	}
	return parts
}

// Text draws the board once for each part, with a sign on its cells and no
// pieces to hide them.
func (z *Zone) Text() string {
	var boards []string
	for i, listed := range z.Parts() {
		bare := *z.scene.program
		bare.Pieces, bare.Counters, bare.Markers = nil, nil, []core.Marker{{}}
		bare.Stacks, bare.Joins, bare.Traits = false, nil, nil
		pos := bare.NewPosition(0)
		pos.Marks[0] = z.parts[i].Cells
		s := &scene{geometry: z.scene.geometry, program: &bare, pos: pos, signs: []string{markSigns[:1]}}
		text := fmt.Sprintf("%s\n%s %s: %s\n", s.textBoard(), s.signs[0], s.ownedName(listed.Name, z.parts[i].Owner), wording.Counted(len(listed.Cells), "cell"))
		for names := range slices.Chunk(listed.Cells, namesPerLine) {
			text += "  " + strings.Join(names, " ") + "\n"
		}
		boards = append(boards, text)
	}
	return printable.Text(strings.Join(boards, "\n"))
}

// SVG draws the position with this zone shaded, and no other.
func (z *Zone) SVG() string {
	s := *z.scene
	s.zones = nil
	for i, part := range z.parts {
		s.zones = append(s.zones, zone{
			name: s.ownedName(part.Name, part.Owner), cells: part.Cells, owner: part.Owner, colour: zoneColours[i%len(zoneColours)],
		})
	}
	return s.svg()
}
