package cooperative

import (
	"context"
	"syscall/js"
	"time"
)

// timeSlice is how long Go runs before it yields to JavaScript's event loop.
const timeSlice = 20 * time.Millisecond

var (
	// A message to oneself comes round sooner than a timer, which browsers delay.
	loop     = js.Global().Get("MessageChannel").New()
	resume   = make(chan struct{})
	resumeAt = time.Now()
)

func init() {
	loop.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		resume <- struct{}{}
		return nil
	}))
}

type yielding struct{ context.Context }

func wrap(ctx context.Context) context.Context { return yielding{ctx} }

// Err waits for an event, since JavaScript runs only once every goroutine is blocked.
func (y yielding) Err() error {
	if time.Since(resumeAt) > timeSlice {
		loop.Get("port2").Call("postMessage", nil)
		<-resume
		resumeAt = time.Now()
	}
	return y.Context.Err()
}
