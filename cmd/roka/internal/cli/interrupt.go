package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// interruptible returns a context that ends at Ctrl-C, or when a batch system
// asks the program to stop. Signals are caught until stop is called, so that a
// second one cannot cut short the saving of results.
func interruptible(parent context.Context) (ctx context.Context, stop func()) {
	return signal.NotifyContext(parent, os.Interrupt, syscall.SIGTERM)
}
