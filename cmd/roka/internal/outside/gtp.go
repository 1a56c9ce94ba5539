package outside

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/roka-games/roka/cmd/roka/internal/protocol"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
)

const gtpDialect protocol.Dialect = "gtp"

// gtp is the client of the Go Text Protocol, in which the program keeps the board.
type gtp struct {
	*process
	player *Player
	game   *interp.Game
	// generated is the program's last move, until it is told. The program has played it already.
	generated interp.Move
}

func (g *gtp) greet() error {
	_, err := g.command("protocol_version")
	return err
}

func (g *gtp) begin(start *interp.State) error {
	g.game, g.generated = start.Game(), interp.Move{}
	files, ranks := 0, 0
	for _, cell := range g.game.Cells() {
		files, ranks = max(files, cell.File), max(ranks, cell.Rank)
	}
	commands := []string{fmt.Sprint("boardsize ", files), "clear_board"}
	if ranks != files {
		commands[0] += fmt.Sprint(" ", ranks)
	}
	for _, setting := range opaque.Unwrap(g.game.Ruleset()).Program.Settings {
		if setting.Name == "komi" {
			commands = append(commands, "komi "+setting.Value)
		}
	}
	if limit := g.player.limits.Time; limit > 0 {
		commands = append(commands, fmt.Sprintf("time_settings 0 %d 1", limit/time.Second))
	}
	for _, o := range g.player.options {
		commands = append(commands, o.name+" "+o.value)
	}
	if start.String() != g.game.Start().String() {
		if g.stones(g.game.Start()) != nil {
			return forfeitf("protocol_error", "GTP can set up a position only in a game that starts with an empty board; give the --moves that reach it")
		}
		commands = append(commands, g.stones(start)...)
	}
	for _, command := range commands {
		if _, err := g.command(command); err != nil {
			return err
		}
	}
	return nil
}

// stones returns the commands that put a position's pieces on an empty board.
func (g *gtp) stones(state *interp.State) (commands []string) {
	position, pieces := state.Position(), g.game.Pieces()
	for id, cell := range g.game.Cells() {
		if piece := position.At(interp.CellID(id)); piece != interp.NoPiece {
			commands = append(commands, g.play(pieces[piece].Player, cell.Name))
		}
	}
	return commands
}

func (g *gtp) tell(state *interp.State, move interp.Move) error {
	generated := g.generated
	g.generated = interp.Move{}
	if move == generated {
		return nil
	}
	text := strings.TrimPrefix(state.RecordText(move), "@")
	if state.MoveText(move) == "pass" {
		text = "pass"
	}
	_, err := g.command(g.play(state.Turn(), text))
	if _, forced := state.ForcedPass(); forced {
		return nil // Some programs make such a pass by themselves, and refuse ours.
	}
	return err
}

func (g *gtp) ask(state *interp.State) (interp.Move, error) {
	if g.generated != (interp.Move{}) { // It was asked before, and the answer was not wanted then.
		return g.generated, nil
	}
	answer, err := g.command("genmove " + g.colour(state.Turn()))
	if err != nil {
		return interp.Move{}, err
	}
	text := strings.ToLower(answer)
	if text == "resign" {
		return interp.Move{}, errResigned()
	}
	if g.generated, err = state.ParseRecorded(g.reletter(text, gtpFiles, rokaFiles)); err != nil {
		return interp.Move{}, illegal(answer, err)
	}
	return g.generated, nil
}

func (g *gtp) play(side int, move string) string {
	return "play " + g.colour(side) + " " + g.reletter(move, rokaFiles, gtpFiles)
}

func (g *gtp) colour(side int) string {
	white := slices.Index(g.game.Players(), "white")
	if white < 0 {
		white = g.game.Notation().White
	}
	if side == white {
		return "white"
	}
	return "black"
}

// The letters of the files. The last of roka's stands for GTP's i, which is no file.
const (
	rokaFiles = "abcdefghijklmnopqrstuvwxy?"
	gtpFiles  = "abcdefghjklmnopqrstuvwxyzi"
)

var vertex = regexp.MustCompile(`[a-z]\d`)

// reletter changes the files in a move from one lettering to another. A game whose records are
// not those of Go, as Hex's are not, has roka's letters in GTP too.
func (g *gtp) reletter(move, from, to string) string {
	if n := g.game.Notation(); n.Format != "" && (n.Format != "sgf" || n.GameType != "1") {
		return move
	}
	return vertex.ReplaceAllStringFunc(move, func(v string) string {
		if i := strings.IndexByte(from, v[0]); i >= 0 {
			return to[i:i+1] + v[1:]
		}
		return v
	})
}

// command returns the first line of the answer. It skips whatever comes before
// that, such as the rest of the answer before.
func (g *gtp) command(command string) (string, error) {
	g.send(command)
	for {
		line, err := g.read()
		if answer, ok := strings.CutPrefix(line, "="); ok || err != nil {
			return strings.TrimSpace(answer), err
		}
		if why, ok := strings.CutPrefix(line, "?"); ok {
			return "", forfeitf("protocol_error", "it refused %q with %s", command, quote(strings.TrimSpace(why)))
		}
	}
}
