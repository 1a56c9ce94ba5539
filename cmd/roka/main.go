// Roka reads a board game's rules from a short text file, and referees and
// plays the game. Run "roka --help" for its commands.
package main

import (
	"context"
	"os"

	"github.com/roka-games/roka/cmd/roka/internal/cli"
)

func main() {
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
