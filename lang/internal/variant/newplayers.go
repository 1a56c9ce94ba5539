package variant

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/diag"
)

// warnNewPlayer warns of a player who joins a game for one or two, since a new name for
// an inherited player looks just the same. A variant that also states or renames each
// inherited player means to add one, and so does a name that continues a series.
func (m *Merged) warnNewPlayer(warnings *diag.List) {
	inherited, own := m.Inherited("player"), Declared(m.files[m.Last:], "player")
	var added []*Player
	var unstated []string
	seats := 0
	for _, p := range m.Players {
		switch name := p.Name.Text; {
		case p.Neutral:
		case slices.Contains(inherited, name):
			seats++
			if !slices.Contains(own, name) && !m.files[m.Last].Source.Holds(p.Name.Pos) {
				unstated = append(unstated, name)
			}
		case !slices.ContainsFunc(inherited, func(old string) bool { return inOneSeries(name, old) }):
			added = append(added, p)
		}
	}
	if seats > 2 || added == nil || unstated == nil {
		return
	}
	name := added[0].Name
	warnings.Warnf(name.Pos, "`%s` adds a %s player, and does not replace `%s`", name.Text, [...]string{1: "second", 2: "third"}[seats], strings.Join(unstated, "` or `")).
		Hintf("to give a player a new name, write it like `rename player %s to %s`; to add one, also write `player %s`",
			unstated[0], name.Text, strings.Join(unstated, "; player "))
}
