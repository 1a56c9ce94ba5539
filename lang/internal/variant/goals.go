package variant

import (
	"cmp"
	"slices"

	"github.com/roka-games/roka/lang/internal/syntax"
)

// byGeneration returns the entries that hold for a player, inherited before
// new. Within a file, what drops something comes first, then the player's own
// statements, then the shared ones, then what drops a piece of that same file.
func (m *merger) byGeneration(p *Player) []entry {
	rank := func(e entry) int {
		switch _, drops := e.statement.(*syntax.Without); {
		case e.dropsNew:
			return 3
		case drops:
			return 0
		case e.owner != nil:
			return 1
		}
		return 2
	}
	entries := slices.DeleteFunc(slices.Clone(m.entries), func(e entry) bool {
		_, drops := e.statement.(*syntax.Without)
		return !e.appliesTo(p) && (!drops || e.owner != nil)
	})
	slices.SortStableFunc(entries, func(a, b entry) int {
		return cmp.Or(cmp.Compare(a.generation, b.generation), rank(a)-rank(b))
	})
	return entries
}

// subject returns "goal" or "piece", and the name, for a statement that states
// or drops one that has a name.
func (e entry) subject() (what, name string) {
	switch s := e.statement.(type) {
	case *syntax.Without:
		return s.What, s.Name.Text
	case *syntax.Piece:
		return "piece", s.Name.Text
	case *syntax.Goal:
		if s.Name != nil {
			return "goal", s.Name.Text
		}
	}
	return "", ""
}

// gatherGoals finds a player's goals. A named one takes the place of those that
// it inherits under that name.
func (m *merger) gatherGoals(p *Player) {
	var goals []entry
	for _, e := range m.byGeneration(p) {
		what, name := e.subject()
		replaced := func(old entry) bool {
			_, oldName := old.subject()
			return what == "goal" && oldName == name && old.generation < e.generation
		}
		place := slices.IndexFunc(goals, replaced)
		goals = slices.DeleteFunc(goals, replaced)
		if place < 0 {
			place = len(goals)
		}
		if _, ok := e.statement.(*syntax.Goal); ok {
			goals = slices.Insert(goals, place, e)
		}
		p.Blockade.Overridden = p.Blockade.Overridden || what == "goal" && name == Blockade
	}
	// A draw is a draw for all, so whoever changes this one changes it for all.
	p.Repetition.Overridden = slices.ContainsFunc(m.entries, func(e entry) bool {
		what, name := e.subject()
		return what == "goal" && name == Repetition
	})
	for _, e := range goals {
		list := &p.Goals
		switch _, name := e.subject(); name {
		case Blockade:
			list = &p.Blockade.Goals
		case Repetition:
			list = &p.Repetition.Goals
		}
		*list = append(*list, e.statement.(*syntax.Goal))
	}
}

// gatherTurnRules finds a player's own moves, when it passes and what becomes of its
// captures. The last file that says each wins.
func (m *merger) gatherTurnRules(p *Player) {
	passes, captures, moves := Generation(-1), Generation(-1), Generation(-1)
	for _, e := range m.byGeneration(p) {
		switch s := e.statement.(type) {
		case *syntax.Passes:
			if e.generation > passes {
				p.Passes, passes = nil, e.generation
			}
			p.Passes = append(p.Passes, s)
		case *syntax.Moves:
			if e.generation > moves {
				p.Moves, moves = s, e.generation
			}
		case *syntax.Captures:
			if e.generation > captures {
				p.Captures, captures = s, e.generation
			}
		}
	}
}

// checkDrops refuses to drop what was not inherited, but for a piece that the
// same file states.
func (m *merger) checkDrops() {
	for i, e := range m.entries {
		drop, ok := e.statement.(*syntax.Without)
		if !ok {
			continue
		}
		var inherited []string
		if drop.What == "goal" {
			inherited = []string{Blockade, Repetition}
		}
		for _, old := range m.entries {
			if what, name := old.subject(); what == drop.What && old.generation < e.generation && (e.owner == nil || old.appliesTo(e.owner)) {
				inherited = append(inherited, name)
			}
		}
		switch {
		case slices.Contains(inherited, drop.Name.Text):
		case drop.What == "piece" && m.declaresPiece(e, drop.Name.Text):
			m.entries[i].dropsNew = true
		default:
			m.errorNotInherited(drop.What, &drop.Name, inherited)
		}
	}
}

// declaresPiece reports whether an entry's file states a piece where the entry holds.
func (m *merger) declaresPiece(e entry, name string) bool {
	return slices.ContainsFunc(m.entries, func(other entry) bool {
		piece, ok := other.statement.(*syntax.Piece)
		return ok && piece.Name.Text == name && other.generation == e.generation && (e.owner == nil || other.appliesTo(e.owner))
	})
}
