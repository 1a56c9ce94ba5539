// Roka reads a board game's rules from a short text file, and referees and
// plays the game. Run "roka --help" for its commands.
package main

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"

	"github.com/roka-games/roka/cmd/roka/internal/cli"
)

func main() {
	delayFirstCollection()
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// delayFirstCollection lets the heap reach 16 MiB, which a short command never
// does, before garbage is first collected. After that the usual pace returns.
func delayFirstCollection() {
	usual := debug.SetGCPercent(400)
	runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
