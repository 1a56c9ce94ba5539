package cli

import (
	"fmt"
	"runtime"
	"strings"
	"sync"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/internal/wording"
)

// replayAll prints the games as they are played, so that a large file takes no
// more memory than its text.
func (f *replayFlags) replayAll(s streams, file replayFile) error {
	bad, separator := 0, "["
	for i, game := range file.all {
		if s.out.failure != nil {
			break
		}
		game.stopAfter(*f.to)
		game.warn(s.err)
		if game.damage != nil {
			bad++
		}
		switch {
		case *f.asJSON:
			var text strings.Builder
			if err := (&output{raw: &text}).writeJSON(game.report()); err != nil {
				return err
			}
			fmt.Fprint(s.out, separator, strings.ReplaceAll("\n"+strings.TrimSpace(text.String()), "\n", "\n  "))
			separator = ","
		case f.format == "":
			fmt.Fprintln(s.out, game.summary(i+1))
		case game.damage == nil:
			if err := f.convert(s.out, game); err != nil {
				return err
			}
		}
		if game.damage != nil && (*f.asJSON || f.format != "") {
			fmt.Fprintf(s.err, "Game %d is bad: %v\n", i+1, damageError(file.path, game.damage))
		}
	}
	if *f.asJSON {
		fmt.Fprintln(s.out, "\n]")
	}
	if bad > 0 {
		return fmt.Errorf("%s: %d of %s could not be replayed", file.path, bad, wording.Counted(file.games, "game"))
	}
	return nil
}

// all yields the games in order, and plays a few at a time on every core.
func (f replayFile) all(yield func(int, replayedGame) bool) {
	batch := 8 * runtime.GOMAXPROCS(0)
	for first := 0; first < f.games; first += batch {
		games := make([]replayedGame, min(batch, f.games-first))
		var playing sync.WaitGroup
		for i := range games {
			playing.Go(func() { games[i] = f.game(first + i) })
		}
		playing.Wait()
		for i, game := range games {
			if !yield(first+i, game) {
				return
			}
		}
	}
}

// summary says in a line how a game went.
func (g replayedGame) summary(number int) string {
	if g.damage != nil {
		return fmt.Sprintf("%d. Bad at %v", number, g.damage)
	}
	var parts []string
	for _, side := range g.state.Game().Players() {
		if name := g.Tag(side); name != "" && name != "?" {
			parts = append(parts, side+": "+name)
		}
	}
	parts = append(parts, wording.Counted(len(g.Moves), "move"), session.RecordStatus(g.Record, g.state))
	if result := g.Tag("Result"); result != "" && result != "*" {
		parts = append(parts, "Recorded: "+result)
	}
	return printable.Line(fmt.Sprintf("%d. %s", number, strings.Join(parts, " | ")))
}
