package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/cmd/roka/internal/api"
	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/cmd/roka/internal/web"
	"github.com/roka-games/roka/internal/atomicfile"
	"github.com/roka-games/roka/internal/wasm"
)

func newExport(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export [GAME] -o FILE",
		Short: "Write a game as one web page that needs no roka",
		Long: `Write one HTML file that shows the rules of GAME and plays it, from a disk or a
web host, with no server and no network. With no GAME, the file has the gallery
and the workshop. With --weights, or a trained player in --players, it has the
trained computer too.`,
		Example: `  roka export fox-and-geese -o fox.html
  roka export my-game.roka --set size=7 --players human,human -o game.html
  roka export reversi --weights reversi.weights -o reversi.html
  roka export -o index.html`,
		Args: operands("[GAME]"),
	}
	var flags serveFlags
	flags.register(cmd)
	out := outputFile{kind: fileKind{"a page that roka exported", web.IsExport}}
	cmd.Flags().StringVarP(&out.path, "output", "o", "", "write the page to this `FILE`")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if out.path == "" {
			return usagef("name the file to write, as in -o game.html")
		}
		config, err := flags.exportConfig(s, args)
		if err != nil {
			return err
		}
		if err := out.check(s, args...); err != nil {
			return err
		}
		engine, err := wasm.Engine(cmd.Context(), func() { fmt.Fprintln(s.err, "Building the engine for browsers. It is kept for next time.") })
		if err != nil {
			return err
		}
		var seed *uint64
		if flags.seed.given {
			seed = &flags.seed.seed
		}
		html, err := web.Export(cmd.Context(), config, seed, engine)
		if err != nil {
			return err
		}
		return out.write(atomicfile.Bytes([]byte(html)))
	}
	return cmd
}

// exportConfig refuses a file with mistakes, which serve would take. It leaves out
// the file's folder, and weights that were not asked for, so that the same game gives
// the same page anywhere.
func (f *serveFlags) exportConfig(s streams, args []string) (config api.Config, err error) {
	if len(args) == 0 {
		return f.config(s, nil)
	}
	src, err := findGame(args[0])
	if err != nil {
		return config, err
	}
	if _, err := f.setUp(src); err != nil {
		return config, err
	}
	if rulefile.IsShipped(src.file) {
		config.Shipped = args[0]
	} else {
		config.Files = filesOf(src)
	}
	seats, err := f.addOpening(s, src, &config)
	if !f.weights.askedFor(seats) {
		config.Weights = nil
	}
	return config, err
}
