// Package cooperative makes contexts that also end in WebAssembly.
//
// There Go has one thread and preempts nothing, so no timer fires and no message
// arrives while a search runs. The Err of these contexts lets them in. A context
// does not ask its parent for Err, so each derived one must be wrapped again.
package cooperative

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"
)

// WithCancel is as [context.WithCancel].
func WithCancel(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(parent)
	return wrap(ctx), cancel
}

// WithCancelCause is as [context.WithCancelCause].
func WithCancelCause(parent context.Context) (context.Context, context.CancelCauseFunc) {
	ctx, cancel := context.WithCancelCause(parent)
	return wrap(ctx), cancel
}

// WithDeadline is as [context.WithDeadline].
func WithDeadline(parent context.Context, deadline time.Time) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithDeadline(parent, deadline)
	return wrap(ctx), cancel
}

// WithTimeout is as [context.WithTimeout].
func WithTimeout(parent context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	return WithDeadline(parent, time.Now().Add(timeout))
}

// WithGroup is as [errgroup.WithContext].
func WithGroup(parent context.Context) (*errgroup.Group, context.Context) {
	group, ctx := errgroup.WithContext(parent)
	return group, wrap(ctx)
}
