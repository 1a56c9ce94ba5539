package assist

import (
	"slices"

	"github.com/roka-games/roka/internal/token"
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
	at, ok := d.own.spotAt(offset)
	if !ok {
		return Reference{}, false
	}
	t := at.token()
	use := Reference{Range: d.own.place(t)}
	declared := slices.IndexFunc(d.own.declared, func(x declaration) bool { return x.Range == use.Range })
	switch {
	case at.namesParent() && d.parents != nil:
		use.Symbols = []Symbol{d.parents[0].game()}
	case declared >= 0:
		own := d.own.declared[declared]
		use.Symbols = []Symbol{own.Symbol}
		use.Inherited = d.nearest(at, []Kind{own.Kind}, func(x declaration) bool {
			return x.Range.File != nil && x.Range.File != d.own.file
		})
	case t.Kind == token.Word || t.Kind == token.Reserved:
		use.Symbols = d.meanings(at)
	}
	return use, use.Symbols != nil
}

// meanings falls back on the language's own words, wherever they belong, so that
// one in the wrong place is still explained.
func (d *Draft) meanings(at spot) []Symbol {
	if terms := d.nearest(at, at.expected(), func(declaration) bool { return true }); terms != nil {
		return terms
	}
	for _, x := range glossary() {
		if x.key == at.token().Value {
			return []Symbol{x.Symbol}
		}
	}
	return nil
}

// nearest returns the meanings of a spot's word that no other hides. The author's
// own names come first, then the earlier kinds, then the nearer layers.
func (d *Draft) nearest(at spot, kinds []Kind, eligible func(declaration) bool) []Symbol {
	layers := d.layers(at)
	for i, layer := range layers {
		layers[i] = filter(layer, func(x declaration) bool { return x.key == at.token().Value && eligible(x) })
	}
	authors := len(layers) - standardLayers
	for _, group := range [][][]declaration{layers[:authors], layers[authors:]} {
		for _, kind := range kinds {
			for _, layer := range group {
				if terms := termsOf(layer, kind); terms != nil {
					return terms
				}
			}
		}
	}
	return nil
}

func termsOf(layer []declaration, kind Kind) []Symbol {
	var terms []Symbol
	for _, x := range layer {
		if x.Kind == kind {
			terms = append(terms, x.Symbol)
		}
	}
	return terms
}
