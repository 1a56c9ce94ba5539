package cli

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"sync"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/cmd/roka/internal/api"
	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/cmd/roka/internal/web"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/record"
)

// defaultPort spells "roka" on a telephone. It is fixed because a browser keeps
// the games of each port apart.
const defaultPort = 7652

// serveFlags are the flags that say how the given game starts.
type serveFlags struct {
	positionFlags
	players string
	seed    seedFlag
	weights weightsFlag
}

func (f *serveFlags) register(cmd *cobra.Command) {
	f.positionFlags.register(cmd)
	f.seed.register(cmd, seedUsage)
	f.weights.register(cmd)
	cmd.Flags().StringVar(&f.players, "players", "", "who plays each side at first, as a `list` in declared order")
}

func newServe(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve [GAME]",
		Short: "Play and edit games in a browser",
		Long: `Serve a page on which to play the games and edit their rules, and print its
address. Only this computer can reach it. If GAME is a file, the page follows
each save of that file. It may also be a saved game or a record, which the page
opens as one of its own. Ctrl-C stops the server.`,
		Example: `  roka serve
  roka serve tablut --players computer:easy,human
  roka serve reversi --weights reversi.weights
  roka serve my-game.roka --port 8080
  roka serve Chess.zrf --variant 2
  roka serve tablut.save`,
		Args: operands("[GAME]"),
	}
	var flags serveFlags
	flags.register(cmd)
	port := countFlag(cmd, "port", defaultPort, 0, math.MaxUint16, "listen on this port; 0 takes any that is free")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		config, err := flags.config(s, args)
		if err != nil {
			return err
		}
		listener, err := web.Listen(*port)
		if errors.Is(err, syscall.EADDRINUSE) {
			return fmt.Errorf("port %d is in use, perhaps by another roka; choose another with --port", *port)
		} else if err != nil {
			return err
		}
		ctx, stop := interruptible(cmd.Context())
		defer stop()
		server := web.New(config)
		fmt.Fprintln(s.out, server.Address(listener))
		fmt.Fprintln(s.err, "Open that address in a browser. Ctrl-C stops the server.")
		return server.Serve(ctx, listener)
	}
	return cmd
}

func (f *serveFlags) setsGameUp() bool {
	return len(f.settings) > 0 || f.position+f.moves+f.players != ""
}

func (f *serveFlags) config(s streams, args []string) (api.Config, error) {
	config := api.Config{Seed: func() uint64 { return f.seed.generator().Uint64() }}
	if len(args) == 0 {
		if f.setsGameUp() || f.weights.path != "" {
			return config, usagef("--set, --variant, --position, --moves, --players and --weights need a GAME")
		}
		return config, nil
	}
	if err := f.addUploads(s, args[0], &config); config.Uploads != nil || err != nil {
		return config, err
	}
	src, err := findGame(args[0])
	if err != nil {
		return config, err
	}
	if rulefile.IsShipped(src.file) {
		config.Shipped = args[0]
	} else {
		config.Files = filesOf(src)
		config.Folder, _ = filepath.Abs(filepath.Dir(src.file)) // Without one, only the name tells files apart.
	}
	_, err = f.addOpening(s, src, &config)
	return config, err
}

// addOpening checks the flags against the game, and returns any seats that they give. A file
// with mistakes is served all the same, since the page is a place to mend them.
func (f *serveFlags) addOpening(s streams, src source, config *api.Config) ([]session.Seat, error) {
	opening := &config.Opening
	opening.Start, opening.Moves = f.position, interp.SplitMoves(f.moves)
	for _, setting := range f.settings {
		if src.isZillions() && isVariant(setting) {
			opening.Variant = setting.Value
		} else {
			opening.Settings = append(opening.Settings, api.Setting(setting))
		}
	}
	seats, err := parsePlayers(f.players, nil)
	if err != nil {
		return nil, err
	}
	opening.Players = session.SeatNames(seats)
	switch mistakes, err := f.mistakesIn(src); {
	case err != nil:
		return nil, err
	case mistakes != nil && f.weights.askedFor(seats): // Weights cannot be checked against such rules.
		return nil, mistakes
	case mistakes != nil:
		printError(s.err, mistakes)
		return seats, nil
	}
	game, err := f.setUp(src)
	if err != nil {
		return nil, err
	}
	if words := game.state.Game().SplitMoves(f.moves); len(game.Moves) == len(words) {
		opening.Moves = words
	} else { // The page plays one move for each word.
		opening.Moves = game.Moves
	}
	if seats != nil {
		if err := checkSeats(len(seats), game.title(), game.state.Game().Players()); err != nil {
			return nil, err
		}
	} else if f.weights.path != "" {
		opening.Players = session.SeatNames(f.weights.defaultSeats(game.state.Game()))
	}
	return seats, f.addWeights(game.state.Game(), seats, config)
}

func (f *serveFlags) addWeights(game *interp.Game, seats []session.Seat, config *api.Config) error {
	weights, err := f.weights.loadFor(game, seats)
	config.Weights = api.NewWeights(game, weights)
	return err
}

// mistakesIn returns what is wrong with a file itself. The error is for flags
// that ask for a variant which it does not have.
func (f *serveFlags) mistakesIn(src source) (mistakes, err error) {
	var plain gameFlags
	if src.isZillions() {
		if _, mistakes := variantsOf(src); mistakes != nil {
			return mistakes, nil
		}
		if _, _, err := f.findVariant(src, src.resolver()); err != nil {
			return nil, err
		}
		plain.settings = f.settings
	}
	_, _, mistakes = plain.compile(src)
	return mistakes, nil
}

// filesOf returns a file and those on disk that it now extends or includes. They
// are the only ones that the server will be able to read.
func filesOf(src source) (files []api.File) {
	rules, _, _ := record.Gather(record.File{Name: src.file, Text: src.text}, src.resolver()) // Files come with mistakes too.
	for _, file := range rules.Files {
		name, err := filepath.Rel(filepath.Dir(src.file), file.Name)
		if err == nil && !rulefile.IsShipped(file.Name) {
			files = append(files, api.File{Name: filepath.ToSlash(name), Read: rereader(file.Name, file.Text)})
		}
	}
	return files
}

// rereader returns a function that reads a file afresh. While that cannot be
// done, as in the middle of an editor's save or with a pipe, the last text stands.
func rereader(path string, last []byte) func() []byte {
	var lock sync.Mutex
	return func() []byte {
		lock.Lock()
		defer lock.Unlock()
		if isRegular(path) {
			if text, err := readRuleset(path); err == nil {
				last = text
			}
		}
		return last
	}
}
