package outside

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
)

// Player is a program, with its limits for a move. After [Player.Check] it may be shared between goroutines.
type Player struct {
	*engine
	text   string
	limits ai.Limits
	// overhead is the CPU time that the program takes to start and quit.
	overhead time.Duration
}

// String returns the text that [Engines.Player] reads.
func (p *Player) String() string { return p.text }

// Check runs the program as far as its first move, to find before play whatever would
// make it lose every game.
func (p *Player) Check(ctx context.Context, state *interp.State) error {
	if n := len(state.Game().Players()); n != 2 {
		return fmt.Errorf("%s cannot play: an engine needs a game of two players, and this has %d", p, n)
	}
	m := p.Start()
	err := m.within(ctx, p.timeout, func() error { return m.follow(state) })
	p.overhead += m.Close()
	if forfeit, ok := errors.AsType[*Forfeit](err); ok {
		return fmt.Errorf("%s cannot play: %s", p, forfeit.detail)
	}
	return err
}

// Start returns a mind for one game, which must be closed.
func (p *Player) Start() *Mind { return &Mind{player: p} }

// Forfeit is the error by which a program loses a game.
type Forfeit struct {
	// Reason is "crash", "timeout", "illegal_move", "protocol_error" or "resignation".
	Reason string

	player, detail string
}

func (f *Forfeit) Error() string { return f.player + " forfeits: " + f.detail }

func forfeitf(reason, format string, args ...any) *Forfeit {
	return &Forfeit{Reason: reason, detail: fmt.Sprintf(format, args...)}
}

// client is roka's side of a protocol.
type client interface {
	// greet opens the protocol, and sets the options.
	greet() error
	// begin starts a game.
	begin(start *interp.State) error
	// tell passes on a move that is about to be played.
	tell(state *interp.State, move interp.Move) error
	// ask returns the program's move, which it is then told like any other.
	ask(state *interp.State) (interp.Move, error)
}

// Mind is a program in one game. Calls from several goroutines wait for each other.
type Mind struct {
	player *Player
	lock   sync.Mutex
	// process and client are nil until the first move, and after an error.
	process *process
	client  client
	// told holds the hash of each position of the game, as far as the program knows it.
	told []uint64
	cpu  time.Duration
}

// Choose returns the program's move, and leaves the state as it was. The error is a [*Forfeit],
// or that of the context or of a rule. After one, the next call runs the program afresh.
func (m *Mind) Choose(ctx context.Context, state *interp.State) (move interp.Move, err error) {
	m.lock.Lock()
	defer m.lock.Unlock()
	if pass, forced := state.ForcedPass(); forced { // Programs disagree on how to say it.
		return pass, nil
	}
	if err := m.within(ctx, m.player.timeout, func() error { return m.follow(state) }); err != nil {
		return move, err
	}
	err = m.within(ctx, m.player.limits.Time+m.player.timeout, func() error {
		move, err = m.client.ask(state)
		return err
	})
	return move, err
}

// Close ends the program. It returns the CPU time that it used, less what [Player.Check]
// found it needs to start and quit.
func (m *Mind) Close() time.Duration {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.quit()
	return m.cpu
}

func (m *Mind) quit() {
	if m.process != nil {
		m.cpu += max(m.process.quit()-m.player.overhead, 0)
		m.process, m.client, m.told = nil, nil, nil
	}
}

// within talks with the program, and kills it if the time passes or the context ends first.
func (m *Mind) within(ctx context.Context, limit time.Duration, talk func() error) (err error) {
	if err = ctx.Err(); err == nil && m.process == nil {
		m.process, err = startProcess(m.player.command)
	}
	if err == nil {
		timed, cancel := context.WithTimeoutCause(ctx, limit, forfeitf("timeout", "it gave no answer in %s", limit))
		defer cancel()
		spare := context.AfterFunc(timed, m.process.kill)
		if err = talk(); !spare() {
			err = context.Cause(timed)
		}
	}
	if forfeit, ok := errors.AsType[*Forfeit](err); ok {
		forfeit.player = m.player.text
	}
	if err != nil {
		m.quit()
	}
	return err
}

// follow tells the program the moves that it has not heard, or the whole game if some were taken back.
func (m *Mind) follow(end *interp.State) error {
	if m.client == nil {
		m.client = &uci{process: m.process, player: m.player}
		if m.player.dialect == gtpDialect {
			m.client = &gtp{process: m.process, player: m.player}
		}
		if err := m.client.greet(); err != nil {
			return err
		}
	}
	line, state := positionsOf(end), end.Clone()
	known := len(m.told)
	if known > len(line) || !slices.Equal(m.told, line[:known]) {
		known = 0
	}
	for state.Plies() >= max(known, 1) {
		state.Undo()
	}
	if known == 0 {
		if err := m.client.begin(state); err != nil {
			return err
		}
	}
	for _, next := range line[state.Plies()+1:] {
		move := moveTo(state, next)
		if err := errors.Join(m.client.tell(state, move), state.Play(move)); err != nil {
			return err
		}
	}
	m.told = line
	return nil
}

// positionsOf returns the hash of each position of a game, from its start.
func positionsOf(end *interp.State) []uint64 {
	state, line := end.Clone(), make([]uint64, end.Plies()+1)
	for i := range slices.Backward(line) {
		line[i] = state.Hash()
		state.Undo()
	}
	return line
}

// moveTo returns a move that reaches the position with a hash.
func moveTo(state *interp.State, hash uint64) interp.Move {
	for _, move := range state.Moves() {
		if state.Play(move) == nil {
			reached := state.Hash()
			state.Undo()
			if reached == hash {
				return move
			}
		}
	}
	return interp.Move{}
}

// illegal is the forfeit for a move that the referee refuses.
func illegal(text string, why error) error {
	return forfeitf("illegal_move", "it played %s: %.200s", quote(text), why)
}

// quote makes a program's words fit to show.
func quote(text string) string { return fmt.Sprintf("%.200q", text) }

func errResigned() error { return forfeitf("resignation", "it resigned") }
