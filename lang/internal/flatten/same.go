package flatten

import (
	"reflect"

	"github.com/roka-games/roka/internal/core"
)

// SamePlay reports whether two programs are equal in all that decides play.
// It overlooks where things were written, made-up symbols, sentences, and the labels of
// moves, in which a renamed piece takes its current name.
func SamePlay(a, b *core.Program) bool {
	p, q := a.Undescribed(), b.Undescribed()
	p.Slots, q.Slots = 0, 0
	return equalInPlay(reflect.ValueOf(p), reflect.ValueOf(q))
}

func equalInPlay(a, b reflect.Value) bool {
	if !a.IsValid() || !b.IsValid() || a.Type() != b.Type() {
		return !a.IsValid() && !b.IsValid()
	}
	switch t := a.Type(); {
	case t == reflect.TypeFor[*core.Source](), t == reflect.TypeFor[core.Label]():
		return true
	case t.Kind() == reflect.Pointer, t.Kind() == reflect.Interface:
		return equalInPlay(a.Elem(), b.Elem())
	case t.Kind() == reflect.Slice:
		same := a.Len() == b.Len()
		for i := 0; same && i < a.Len(); i++ {
			same = equalInPlay(a.Index(i), b.Index(i))
		}
		return same
	case t.Kind() == reflect.Struct:
		same := true
		for i := 0; same && i < t.NumField(); i++ {
			same = t.Field(i).Name == "Symbol" || t.Field(i).Name == "Sentence" || equalInPlay(a.Field(i), b.Field(i))
		}
		return same
	}
	return a.Comparable() && a.Equal(b) || !a.Comparable() && a.IsZero() && b.IsZero()
}
