package variant

import (
	"slices"

	"github.com/roka-games/roka/lang/internal/syntax"
)

// Renames leads from each former name of a player, or of a piece, to its present one.
type Renames map[string]string

// Of returns the present form of a name.
func (r Renames) Of(name *syntax.Name) *syntax.Name {
	if present, ok := r[name.Text]; ok {
		return &syntax.Name{Span: name.Span, Text: present}
	}
	return name
}

// roster is the players, or the pieces, that the files so far have stated.
type roster struct {
	renames Renames
	// stated is the names in the statements themselves, which renaming changes.
	stated []*syntax.Name
}

// applyRenames gives players and pieces their last names in the statements that
// state or drop them, so that those merge as if they had had no others.
func (m *merger) applyRenames(files []*syntax.File) {
	m.PlayerRenames, m.PieceRenames = Renames{}, Renames{}
	rosters := map[string]*roster{"player": {renames: m.PlayerRenames}, "piece": {renames: m.PieceRenames}}
	for _, file := range files {
		for _, statement := range file.Statements {
			if s, ok := statement.(*syntax.Rename); ok {
				m.rename(rosters[s.What], s)
			}
		}
		enrol(file.Statements, rosters["player"], rosters["piece"])
	}
}

func enrol(statements []syntax.Statement, players, pieces *roster) {
	for _, statement := range statements {
		switch s := statement.(type) {
		case *syntax.Player:
			players.add(&s.Name)
			enrol(s.Body, players, pieces)
		case *syntax.Piece:
			pieces.add(&s.Name)
		case *syntax.Without:
			if s.What == "piece" {
				pieces.add(&s.Name)
			}
		}
	}
}

func (r *roster) add(name *syntax.Name) {
	*name = *r.renames.Of(name)
	r.stated = append(r.stated, name)
}

func (m *merger) rename(r *roster, s *syntax.Rename) {
	var inherited []string
	for _, name := range r.stated {
		inherited = append(inherited, name.Text)
	}
	old := r.renames.Of(&s.Old).Text
	switch {
	case !slices.Contains(inherited, old):
		m.refuseUninherited(s.What, &s.Old, inherited)
	case slices.Contains(inherited, r.renames.Of(&s.New).Text):
		m.diags.Errorf(s.New.Pos, "`%s` already means an inherited %s", s.New.Text, s.What).Hintf("choose another name")
	default:
		r.replace(old, &s.New)
	}
}

func (r *roster) replace(old string, present *syntax.Name) {
	r.renames[old] = old
	for former, name := range r.renames {
		if name == old {
			r.renames[former] = present.Text
		}
	}
	for _, name := range r.stated {
		if name.Text == old {
			*name = *present
		}
	}
}
