package variant

import (
	"slices"

	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// Renames maps each old name of a player, or of a piece, to its current one.
type Renames map[string]string

// Of returns the current form of a name.
func (r Renames) Of(name *syntax.Name) *syntax.Name {
	if current, ok := r[name.Text]; ok {
		return &syntax.Name{Span: name.Span, Text: current}
	}
	return name
}

// renamer tracks the names of the players, or of the pieces, from file to file.
type renamer struct {
	renames Renames
	// declared is the names in the statements themselves, which renaming changes.
	declared []*syntax.Name
}

// applyRenames gives players and pieces their last names in the statements that
// state or drop them, so that those merge as if they had had no others.
func (m *merger) applyRenames() {
	m.PlayerRenames, m.PieceRenames = Renames{}, Renames{}
	renamers := map[string]*renamer{"player": {renames: m.PlayerRenames}, "piece": {renames: m.PieceRenames}}
	for _, file := range m.files {
		for _, statement := range file.Statements {
			if s, ok := statement.(*syntax.Rename); ok {
				m.rename(renamers[s.What], s)
			}
		}
		collectNames(file.Statements, renamers["player"], renamers["piece"])
	}
}

func collectNames(statements []syntax.Statement, players, pieces *renamer) {
	for _, statement := range statements {
		switch s := statement.(type) {
		case *syntax.Player:
			players.add(&s.Name)
			collectNames(s.Body, players, pieces)
		case *syntax.Piece:
			pieces.add(&s.Name)
		case *syntax.Without:
			if s.What == "piece" {
				pieces.add(&s.Name)
			}
		}
	}
}

func (r *renamer) add(name *syntax.Name) {
	*name = *r.renames.Of(name)
	r.declared = append(r.declared, name)
}

func (m *merger) rename(r *renamer, s *syntax.Rename) {
	inherited := xslices.Map(r.declared, func(name *syntax.Name) string { return name.Text })
	old := r.renames.Of(&s.Old).Text
	switch {
	case !slices.Contains(inherited, old):
		m.errorNotInherited(s.What, &s.Old, inherited)
	case slices.Contains(inherited, r.renames.Of(&s.New).Text):
		m.diags.Errorf(s.New.Pos, "`%s` already means an inherited %s", s.New.Text, s.What).Hintf("choose another name")
	default:
		r.replace(old, &s.New)
	}
}

func (r *renamer) replace(old string, current *syntax.Name) {
	r.renames[old] = old
	for older, name := range r.renames {
		if name == old {
			r.renames[older] = current.Text
		}
	}
	for _, name := range r.declared {
		if name.Text == old {
			*name = *current
		}
	}
}
