// Package opaque lets a public type hold a value that only this module can reach,
// so that the value's type is no part of the promised API.
//
// The public type embeds a Handle under an unexported alias:
//
//	type gameHandle = opaque.Handle[*referee.Game]
//	type Game struct{ gameHandle }
package opaque

// Handle holds the value.
type Handle[T any] struct{ value T }

func (h *Handle[T]) get() T      { return h.value }
func (h *Handle[T]) set(value T) { h.value = value }

// Wrap returns a new Public that holds a value.
func Wrap[Public, T any, P interface {
	*Public
	set(T)
}](value T) *Public {
	public := new(Public)
	P(public).set(value)
	return public
}

// Unwrap returns the value that a public type holds.
func Unwrap[T any](public interface{ get() T }) T { return public.get() }
