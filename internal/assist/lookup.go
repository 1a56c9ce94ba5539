package assist

import (
	"slices"

	"github.com/roka-games/roka/internal/token"
	"github.com/roka-games/roka/internal/xslices"
)

// Reference is a word in a draft, and what it means there.
type Reference struct {
	Range Range
	// Symbols is never empty. It has several if, say, each player declares the name.
	Symbols []Symbol
	// Inherited is what the word replaces or adds to, if it is itself a declaration.
	Inherited []Symbol
}

// Lookup returns the word at an offset, if it has a meaning.
func (d *Draft) Lookup(offset int) (Reference, bool) {
	at, ok := d.own.tokenAt(offset)
	if !ok {
		return Reference{}, false
	}
	t := at.token()
	ref := Reference{Range: d.own.rangeOf(t)}
	declared := slices.IndexFunc(d.own.declared, func(x declaration) bool { return x.Range == ref.Range })
	switch {
	case at.namesParent() && d.parents != nil:
		ref.Symbols = []Symbol{d.parents[0].game()}
	case declared >= 0:
		own := d.own.declared[declared]
		ref.Symbols = []Symbol{own.Symbol}
		ref.Inherited = d.nearest(at, []Kind{own.Kind}, func(x declaration) bool {
			return x.Range.File != nil && x.Range.File != d.own.file
		})
	case t.Kind == token.Word || t.Kind == token.Reserved:
		ref.Symbols = d.resolve(at)
	}
	return ref, ref.Symbols != nil
}

// resolve falls back on the language's own words, wherever they belong, so that
// one in the wrong place is still explained.
func (d *Draft) resolve(at tokenRef) []Symbol {
	if symbols := d.nearest(at, at.expected(), func(declaration) bool { return true }); symbols != nil {
		return symbols
	}
	for _, x := range glossary() {
		if x.key == at.token().Value {
			return []Symbol{x.Symbol}
		}
	}
	return nil
}

// nearest returns the symbols of a token that no other hides. The author's
// own names come first, then the earlier kinds, then the nearer scopes.
func (d *Draft) nearest(at tokenRef, kinds []Kind, eligible func(declaration) bool) []Symbol {
	scopes := d.scopes(at)
	for i, scope := range scopes {
		scopes[i] = xslices.Filter(scope, func(x declaration) bool { return x.key == at.token().Value && eligible(x) })
	}
	authors := len(scopes) - builtinScopes
	for _, group := range [][][]declaration{scopes[:authors], scopes[authors:]} {
		for _, kind := range kinds {
			for _, scope := range group {
				if symbols := symbolsOf(scope, kind); symbols != nil {
					return symbols
				}
			}
		}
	}
	return nil
}

func symbolsOf(scope []declaration, kind Kind) []Symbol {
	var symbols []Symbol
	for _, x := range scope {
		if x.Kind == kind {
			symbols = append(symbols, x.Symbol)
		}
	}
	return symbols
}
