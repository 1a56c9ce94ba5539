package protocol

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
)

// Engine is who plays what.
type Engine struct {
	Name   string
	Game   *interp.Game
	Player ai.Player
	Seed   uint64
}

// server is an engine in conversation.
type server struct {
	Engine
	dialect Dialect
	threads int
	mind    *ai.Mind
	// state is nil after a position that was refused, and words are those that gave it.
	state *interp.State
	words []string
	// search is the latest, or nil.
	search *search

	out     io.Writer
	writing sync.Mutex
}

// Serve answers the commands of UGI and UCI, until quit or the end of the input.
func Serve(ctx context.Context, in io.Reader, out io.Writer, e Engine) error {
	if n := len(e.Game.Players()); n != 2 {
		return fmt.Errorf("UGI and UCI are for games of two players, and %s has %d", e.Game.Ruleset().Title(), n)
	}
	s := &server{Engine: e, dialect: UGI, threads: 1, out: out}
	s.newGame()
	lines := plaintext.NewScanner(in)
	lines.Buffer(nil, MaxLine)
	for lines.Scan() {
		words := strings.Fields(lines.Text())
		if len(words) == 0 {
			continue
		}
		if words[0] == "quit" {
			s.search.stop()
			return nil
		}
		s.complain(s.execute(ctx, words[0], words[1:]))
	}
	s.search.finish()
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("a line of input is longer than the limit of %d bytes", MaxLine)
	}
	return lines.Err()
}

func (s *server) execute(ctx context.Context, command string, args []string) error {
	switch command {
	case "ugi", "uci", "uai": // UAI came before UGI, and differs only in its words.
		s.search.finish()
		s.dialect = Dialect(command)
		s.sayf("id name %s (%s)", s.Name, s.Game.Ruleset().Title())
		s.sayf("id author the roka authors")
		s.sayf("option name Threads type spin default 1 min 1 max %d", runtime.GOMAXPROCS(0))
		s.sayf("%sok", command)
	case "isready":
		s.sayf("readyok")
	case "setoption":
		return s.setOption(args)
	case "uginewgame", "ucinewgame", "uainewgame":
		s.search.finish()
		s.newGame()
	case "position":
		return s.setPosition(args)
	case "go":
		s.search.finish()
		s.search = s.startSearch(ctx, args)
	case "stop", "ponderhit":
		s.search.stop()
	case "query":
		return s.query(strings.Join(args, " "))
	case "debug", "register":
	default:
		return fmt.Errorf("%.40q is not a command", command)
	}
	return nil
}

func (s *server) sayf(format string, args ...any) {
	s.writing.Lock()
	defer s.writing.Unlock()
	fmt.Fprintln(s.out, printable.Line(fmt.Sprintf(format, args...)))
}

func (s *server) complain(err error) {
	if err != nil {
		s.sayf("info string error: %.500s", err)
	}
}

func (s *server) newGame() {
	s.mind, s.state, s.words = s.Player.Start(s.Game, s.Seed), s.Game.Start(), nil
}

func (s *server) setOption(args []string) error {
	value, ok := strings.CutPrefix(strings.ToLower(strings.Join(args, " ")), "name threads value ")
	threads, err := strconv.Atoi(value)
	if !ok || err != nil || threads < 1 {
		return errors.New(`the only option is "setoption name Threads value N", from 1`)
	}
	s.threads = threads
	return nil
}

var errNoPosition = errors.New("the last position was refused")

// setPosition plays only the new moves of a game that goes on.
func (s *server) setPosition(words []string) (err error) {
	state, known := s.state, len(s.words)
	if !slices.Contains(s.words, "moves") || known > len(words) || !slices.Equal(s.words, words[:known]) {
		known = slices.Index(append(slices.Clip(words), "moves"), "moves")
		state, err = s.startAt(words[:known])
		known = min(known+1, len(words))
	}
	s.state, s.words = nil, nil
	if err != nil {
		return err
	}
	for _, text := range words[known:] {
		state = playOn(state)
		move, err := s.dialect.ParseMove(state, text)
		if err == nil {
			err = state.Play(move)
		}
		if err != nil {
			return fmt.Errorf("move %.40q: %w", text, err)
		}
	}
	s.state, s.words = state, words
	return nil
}

func (s *server) startAt(words []string) (*interp.State, error) {
	switch {
	case len(words) == 1 && words[0] == "startpos":
		return s.Game.Start(), nil
	case len(words) > 1 && words[0] == "fen":
		return s.Game.Position(strings.Join(words[1:], " "))
	}
	return nil, errors.New(`write "position startpos" or "position fen FEN", and then any "moves"`)
}

// playOn forgets the history and the clocks of a drawn game. The client is the referee, and
// may go on past a repetition or a count of moves that nobody has claimed.
func playOn(state *interp.State) *interp.State {
	if result, over := state.Result(); !over || result.Winner != "" {
		return state
	}
	clocks := state.Position().Clocks()
	sections := slices.DeleteFunc(strings.Split(state.String(), "; "), func(section string) bool {
		name, _, _ := strings.Cut(section, ":")
		return clocks[name] > 0
	})
	if fresh, err := state.Game().Position(strings.Join(sections, "; ")); err == nil {
		return fresh
	}
	return state
}

func (s *server) query(question string) error {
	if s.state == nil {
		return errNoPosition
	}
	result, over := s.state.Result()
	switch winner := slices.Index(s.Game.Players(), result.Winner); {
	case question == "p1turn":
		s.sayf("response %t", s.state.Turn() == 0)
	case question == "gameover":
		s.sayf("response %t", over)
	case question != "result":
		return errors.New("the queries are p1turn, gameover and result")
	case !over:
		s.sayf("response none")
	case winner < 0:
		s.sayf("response draw")
	default:
		s.sayf("response p%dwin", winner+1)
	}
	return nil
}
