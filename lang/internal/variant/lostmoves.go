package variant

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// moveKinds is a set of the kinds of move that a rulebook tells apart. A step and a
// slide are one kind, since changing one for the other loses nothing.
type moveKinds uint

const (
	moving moveKinds = 1 << iota
	hopping
	jumping
	displacing
	flanking
	removing
	flipping
	dropping
	shooting
	promoting

	travelling = moving | hopping | jumping | displacing
	capturing  = jumping | displacing | flanking | removing
)

// standardKinds holds the kind of each standard action. A cursor action may be
// part of any of several, and so both makes up for each and is kept by any.
var standardKinds = map[string]moveKinds{
	"step": moving, "slide": moving, "fly": moving, "hop": hopping,
	"jump": jumping, "vault": jumping, "long_jump": jumping, "long_vault": jumping,
	"flank": flanking, "remove": removing, "flip": flipping, "convert": flipping,
	"drop": dropping, "fall": dropping, "put": dropping, "shoot": shooting, "create": shooting, "become": promoting,
	"land": travelling &^ jumping, "capture": capturing, "take": capturing,
}

// moveUse is a standard action that a block uses, with the line that leads to it.
type moveUse struct {
	kinds moveKinds
	title string
	line  *syntax.Line
}

// warnLostMoves warns if the last file gives a piece a block that lacks a whole
// kind of move which the inherited block had.
func (m *Merged) warnLostMoves(piece *Piece, warnings *diag.List) {
	var inherited *syntax.Block
	var restated *syntax.Piece
	inheritedOwn := false
	for _, e := range piece.decls {
		switch s := e.statement.(*syntax.Piece); {
		case s.Block == nil:
		case e.generation == m.Last && s.Block == piece.Block:
			restated = s
		case e.generation < m.Last && (e.owner != nil || !inheritedOwn):
			inherited, inheritedOwn = s.Block, e.owner != nil
		}
	}
	if inherited == nil || restated == nil {
		return
	}
	var kept moveKinds
	for _, use := range m.moveUses(restated.Block) {
		kept |= use.kinds
	}
	var titles, lines []string
	for _, use := range m.moveUses(inherited) {
		if use.kinds&kept != 0 {
			continue
		}
		kept, titles = kept|use.kinds, append(titles, use.title)
		if line := "`" + m.quote(use.line.Span) + "`"; !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	if titles != nil {
		warnings.Warnf(restated.Pos, "`%s` loses its %s: this block replaces all the moves that it inherited", piece.Name.Text, strings.Join(titles, " and its ")).
			Hintf("to keep that, add %s; if the loss is meant, write `without piece %s` and state the piece anew", strings.Join(lines, " and "), piece.Name.Text)
	}
}

func (m *Merged) quote(span syntax.Span) string {
	const most = 120
	for _, file := range m.files {
		if source := file.Source; source.Holds(span.Pos) {
			return syntax.Sources{source}.QuoteStart(span, most)
		}
	}
	return ""
}

// moveUses lists the standard actions that a block uses, itself or through rules.
func (m *Merged) moveUses(block *syntax.Block) (all []moveUse) {
	visited := make(map[*syntax.Rule]bool)
	var visit func(s *syntax.Sequence, line *syntax.Line)
	visit = func(s *syntax.Sequence, line *syntax.Line) {
		for _, step := range s.Steps {
			for _, t := range step.Options {
				if t.Group != nil {
					visit(t.Group, line)
					continue
				}
				name := t.Name.Text
				switch rule, own := m.Rules.Get(name); {
				case own && !visited[rule]:
					visited[rule] = true
					for _, l := range rule.Block.Lines {
						visit(&l.Action, line)
					}
				case !own && standardKinds[name] != 0:
					all = append(all, moveUse{standardKinds[name], "`" + name + "`", line})
					if standardKinds[name] == moving {
						all = append(all, landings(t, line)...)
					}
				}
			}
		}
	}
	for _, line := range block.Lines {
		visit(&line.Action, line)
	}
	return all
}

// landings returns the capture that a plain move makes by where it may land. Where
// that is not plain, it may be either a capture or not.
func landings(t *syntax.Term, line *syntax.Line) []moveUse {
	i := slices.IndexFunc(t.Args, func(arg *syntax.Arg) bool { return arg.Preposition == "to" })
	switch {
	case i < 0 || isEmpty(t.Args[i].Value):
		return nil
	case namesEnemy(t.Args[i].Value):
		return []moveUse{{displacing, "capture by landing on a piece", line}}
	}
	return []moveUse{{displacing | moving, "`" + t.Name.Text + "`", line}}
}

// isEmpty reports whether a set plainly has only empty cells.
func isEmpty(e syntax.Expr) bool {
	if both, ok := e.(*syntax.Binary); ok {
		return both.Operator != "or" && isEmpty(both.Left) || both.Operator == "in" && isEmpty(both.Right)
	}
	name, ok := e.(*syntax.Name)
	return ok && name.Text == "empty"
}

// namesEnemy reports whether a set plainly has the enemy's cells.
func namesEnemy(e syntax.Expr) bool {
	if either, ok := e.(*syntax.Binary); ok {
		return namesEnemy(either.Left) || either.Operator == "or" && namesEnemy(either.Right)
	}
	name, ok := e.(*syntax.Name)
	return ok && name.Text == "enemy"
}
