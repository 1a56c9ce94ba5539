//go:build js

// Worker answers the page of an exported file, as WebAssembly in a web worker. Its
// argument, if it has one, is a seed as for --seed.
//
// A message {id, pattern, request} asks for one of [api.Routes], and is answered by
// {id, reply} or {id, error}. A message with only an id cancels that request.
package main

import (
	"context"
	"math/rand/v2"
	"os"
	"strconv"
	"syscall/js"

	"github.com/roka-games/roka/cmd/roka/internal/api"
	"github.com/roka-games/roka/internal/cooperative"
)

func main() {
	service, port := api.New(api.Config{Seed: seed}), js.Global().Get("port")
	cancels := map[int]context.CancelFunc{} // No goroutine is preempted, so it needs no lock.
	port.Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		message := args[0].Get("data")
		id := message.Get("id").Int()
		if message.Get("pattern").IsUndefined() {
			if cancel, ok := cancels[id]; ok {
				cancel()
			}
			return nil
		}
		ctx, cancel := cooperative.WithCancel(context.Background())
		cancels[id] = cancel
		go func() {
			defer cancel()
			defer delete(cancels, id)
			if reply, err := service.Answer(ctx, message.Get("pattern").String(), []byte(message.Get("request").String())); err != nil {
				port.Call("postMessage", map[string]any{"id": id, "error": err.Error()})
			} else {
				port.Call("postMessage", map[string]any{"id": id, "reply": string(reply)})
			}
		}()
		return nil
	}))
	select {}
}

func seed() uint64 {
	if given, err := strconv.ParseUint(os.Args[len(os.Args)-1], 10, 64); err == nil {
		return rand.NewPCG(given, given).Uint64()
	}
	return rand.Uint64()
}
