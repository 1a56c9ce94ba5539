package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/roka-games/roka/cmd/roka/internal/rulebook"
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/suggest"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/draw"
	"github.com/roka-games/roka/lang"
)

// findZone works out --zone, which names a zone or is any set of cells, in the
// position of a state.
func (f *positionFlags) findZone(src source, state *interp.State, set string) (*draw.Zone, error) {
	set = strings.Join(strings.Fields(set), " ")
	if set == "" {
		return nil, usagef("--zone needs a zone's name or a set of cells, such as edge or 'a1:c3'")
	}
	if zone, err := draw.FindZone(state, set); zone != nil || err != nil {
		return zone, err
	}
	if src.isZillions() {
		return nil, unknownZone(state.Game(), set)
	}
	ruleset, err := lang.Load(src.file, src.text, append(f.loadOptions(resolveParent), lang.WithZone(set))...)
	if mistakes, ok := errors.AsType[lang.Diagnostics](err); ok {
		hint := mistakes[0].Hint
		if !strings.HasPrefix(hint, "did you mean") { // Other hints are for someone who is editing the file.
			hint = zoneHint(state.Game())
		}
		return nil, fmt.Errorf("--zone %s: %s; %s", set, mistakes[0].Message, hint)
	} else if err != nil {
		return nil, err
	}
	game, err := interp.Compile(ruleset)
	if err != nil {
		return nil, err
	}
	if state, err = game.Position(state.String()); err != nil {
		return nil, err
	}
	terms := programOf(game).Terms
	return draw.FindZone(state, terms[len(terms)-1].Name)
}

func unknownZone(game *interp.Game, name string) error {
	hint := zoneHint(game)
	if nearest, ok := suggest.Nearest(name, zoneNames(game)); ok {
		hint = fmt.Sprintf("did you mean %q?", nearest)
	}
	return fmt.Errorf("no zone is called %q; %s", name, hint)
}

func zoneHint(game *interp.Game) string {
	if names := zoneNames(game); len(names) > 0 {
		return "the zones are: " + strings.Join(names, ", ")
	}
	return "this game names no zones"
}

func zoneNames(game *interp.Game) []string {
	return xslices.Unique(xslices.Map(programOf(game).Zones, func(zone core.Zone) string { return zone.Name }))
}

// markedZones is a zone as --json gives it.
func markedZones(zone *draw.Zone) []rulebook.Zone {
	return xslices.Map(zone.Parts(), func(p draw.ZonePart) rulebook.Zone {
		return rulebook.Zone{Name: p.Name, Player: p.Player, Cells: p.Cells}
	})
}
