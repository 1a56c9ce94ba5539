package assist

import (
	"slices"

	"github.com/roka-games/roka/internal/token"
	"github.com/roka-games/roka/internal/xslices"
)

// expected returns the kinds of word that may stand at a token, the likeliest
// first. Where kinds share a name, that is also the order in which they win.
func (r tokenRef) expected() []Kind {
	if r.token().StartsAction && r.in == inMoves {
		return []Kind{Action, Prefix}
	}
	if r.index == 0 {
		return statementKinds[r.in]
	}
	keyword, last := r.at(0), r.before(1)
	given, things := []Kind{Parameter, Setting}, []Kind{Piece, Player, Set, Number, Condition}
	values := slices.Concat(given, things, []Kind{Direction})
	keywords := []Kind{Connective, Keyword}
	switch kind, named := declaredKinds[last.Value]; {
	case named && r.in != inMoves && (r.index == 1 || r.index == 2 && keyword.Is("without", "rename")):
		return []Kind{kind}
	case last.Is("by") && r.in != inMoves && !keyword.Is("rule", "turn", "grid", "hex", "blocks"):
		return []Kind{Goal}
	case r.in == inNotation:
		return []Kind{Piece, Player, Goal, Set, Number, Action}
	case r.in == inTest:
		return []Kind{Player, Connective}
	case keyword.Is("colour", "color") && last.Is("="):
		return []Kind{Colour}
	case keyword.Is("colour", "color"):
		return []Kind{Player, Set}
	case keyword.Is("piece") && last.Is("with", ","), last.Is("(") && r.before(2).Is("same"):
		return []Kind{Trait}
	case keyword.Is("counter") && last.Is("as"):
		return []Kind{Keyword}
	case keyword.Is("faces"):
		return []Kind{Direction}
	case last.StartsAction && r.in == inMoves:
		return slices.Concat(given, []Kind{Direction}, things, keywords)
	case last.Kind == token.Reserved, last.Kind == token.Punct && !last.Is(")"), last.Is("at", "without") && r.index > 1:
		return slices.Concat(values, keywords)
	}
	return slices.Concat(keywords, values)
}

// statementKinds holds the kinds of keyword that start a statement in each block.
var statementKinds = map[block][]Kind{
	inFile:     {FileStatement, SharedStatement},
	inPlayer:   {PlayerStatement, SharedStatement},
	inBoard:    {BoardStatement},
	inTest:     {TestStep},
	inNotation: {NotationPart},
}

// builtinScopes is how many of the scopes the author did not write: the prelude
// and the glossary.
const builtinScopes = 2

// scopes returns the meanings that a token can see, the nearest first. A name in
// one scope hides that name in the later ones.
func (d *Draft) scopes(at tokenRef) [][]declaration {
	scopes := [][]declaration{xslices.Filter(d.own.declared, func(x declaration) bool {
		return x.Kind == Parameter && (x.by == at.statement || x.by == at.outer)
	})}
	files := slices.Concat([]*outline{d.own}, d.parents)
	for _, v := range []visibility{ownPlayers, everyPlayers, otherPlayers} {
		for _, file := range files {
			scopes = append(scopes, xslices.Filter(file.declared, func(x declaration) bool { return x.visibilityFrom(at) == v }))
		}
	}
	standard := xslices.Filter(d.prelude.declared, func(x declaration) bool { return x.Kind != Parameter })
	return append(scopes, standard, glossary())
}

// visibility is whose a declaration is, as seen from some statement.
type visibility int

const (
	local visibility = iota
	ownPlayers
	everyPlayers
	otherPlayers
)

func (x declaration) visibilityFrom(at tokenRef) visibility {
	switch owner := x.by.player(); {
	case x.Kind == Parameter:
		return local
	case owner == "":
		return everyPlayers
	case owner == at.player():
		return ownPlayers
	}
	return otherPlayers
}
