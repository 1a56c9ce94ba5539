package walker

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// machine is an engine.Machine that uses the walker for everything.
type machine struct {
	prog           *core.Program
	hash           func(*core.Position) uint64
	bansRepetition bool
	clockCaps      []int
	history        []ply
	// moves are those of the last ply, or nil if they must be found again.
	moves []Move
}

type ply struct {
	pos    *core.Position
	hash   uint64
	result engine.Result
}

// New returns a machine that has yet to load a position.
func New(prog *core.Program) engine.Machine {
	return &machine{prog: prog, hash: repeatHasher(prog), bansRepetition: prog.BansRepetition(), clockCaps: engine.ClockCaps(prog)}
}

func (m *machine) top() *ply { return &m.history[len(m.history)-1] }

func (m *machine) Position() *core.Position { return m.top().pos.Clone() }
func (m *machine) Turn() core.PlayerID      { return m.top().pos.Turn }
func (m *machine) Result() engine.Result    { return m.top().result }
func (m *machine) Plies() int               { return len(m.history) - 1 }
func (m *machine) Hash() uint64             { return m.top().hash }
func (m *machine) Repetitions() int         { return occurrences(m.history, m.top().hash) }
func (m *machine) CountMoves() int          { return len(m.legal()) }

func (m *machine) Chance() bool { return byChance(m.legal()) }

func (m *machine) Weight(move engine.Move) int {
	if !m.Chance() {
		return 0
	}
	return m.legal()[move.Nth].Line.Weight
}

func (m *machine) StateHash() uint64 {
	var earlier uint64
	if m.bansRepetition {
		for _, ply := range m.history {
			earlier += ply.hash
		}
	}
	return core.Mix(m.top().pos.Hash(core.AllFields), earlier)
}

func (m *machine) Load(pos *core.Position) error {
	m.history, pos = nil, pos.Clone()
	if order := m.prog.Order; order != nil {
		order.Enter(pos, order.Align(order.Stage(pos), pos.Turn))
	}
	return m.push(pos)
}

func (m *machine) Play(move engine.Move) error {
	return m.push(m.legal()[move.Nth].After)
}

func (m *machine) PlayNull() error {
	return m.push(newWalker(m.prog, engine.MaxEffort).pass(m.top().pos).After)
}

func (m *machine) Undo() {
	m.history, m.moves = m.history[:len(m.history)-1], nil
}

func (m *machine) push(pos *core.Position) error {
	history := m.historyOf(m.history)
	pos, err := dropNeedlessMarks(m.prog, pos, history)
	if err != nil {
		return err
	}
	analysis, err := Analyse(m.prog, pos, history)
	if err != nil {
		return err
	}
	m.history = append(m.history, ply{analysis.Position, m.hash(analysis.Position), analysis.Result})
	m.moves = analysis.Moves
	return nil
}

func (m *machine) legal() []Move {
	if m.moves == nil && !m.Result().Over {
		// This position has been analysed before, so it cannot fail now.
		analysis, _ := Analyse(m.prog, m.top().pos, m.historyOf(m.history[:m.Plies()]))
		m.moves = analysis.Moves
	}
	return m.moves
}

func (m *machine) AppendMoves(moves []engine.Move) []engine.Move {
	for i, move := range m.legal() {
		moves = append(moves, engine.Move{Nth: uint32(i), From: move.Route.From, To: move.Route.To})
	}
	return moves
}

func (m *machine) Signature(move engine.Move) engine.Signature {
	return m.legal()[move.Nth].Signature
}

func (m *machine) Route(move engine.Move) engine.Route { return m.legal()[move.Nth].Route }

func (m *machine) SignAll() (signed []engine.Signed) {
	for _, move := range m.AppendMoves(nil) {
		made := &m.moves[move.Nth]
		signed = append(signed, engine.Signed{Move: move, Route: made.Route, Signature: made.Signature})
	}
	return signed
}

func (m *machine) History() engine.History {
	return m.historyOf(slices.Clone(m.history[:m.Plies()]))
}

func (m *machine) historyOf(earlier []ply) engine.History {
	return func(pos *core.Position) int { return occurrences(earlier, m.hash(pos)) }
}

func occurrences(plies []ply, hash uint64) (n int) {
	for i := range plies {
		if plies[i].hash == hash {
			n++
		}
	}
	return n
}

func (m *machine) Playout(rng *rand.PCG, limit int) (int, engine.Result, error) {
	return m.playout(rng, limit, func(core.PlayerID, engine.Move) bool { return true })
}

func (m *machine) PlayoutWhile(rng *rand.PCG, accepts func(core.PlayerID, engine.Move) bool) (engine.Result, error) {
	_, result, err := m.playout(rng, math.MaxInt, accepts)
	return result, err
}

func (m *machine) playout(rng *rand.PCG, limit int, accepts func(core.PlayerID, engine.Move) bool) (plies int, _ engine.Result, _ error) {
	moves := m.legal()
	defer func(history []ply) { m.history, m.moves = history, moves }(m.history)
	for ; plies < limit && !m.Result().Over; plies++ {
		move := engine.Sample(m, rng, m.AppendMoves(nil))
		if !accepts(m.Turn(), move) {
			break
		}
		if err := m.Play(move); err != nil {
			return plies, engine.Result{}, err
		}
	}
	return plies, m.Result(), nil
}

func (m *machine) Clone() engine.Machine {
	clone := *m
	clone.history = slices.Clone(m.history)
	return &clone
}

func (m *machine) Out() core.PlayerSet                      { return m.top().pos.Out }
func (m *machine) Hand(piece core.PieceID) int              { return m.top().pos.Hands[piece] }
func (m *machine) Counter(id core.CounterID, index int) int { return m.top().pos.Counters[id][index] }

func (m *machine) InCheck() bool {
	return slices.ContainsFunc(engine.Checks(m.prog, m.Turn()), newMoveCache(m.prog, m.top().pos, nil, engine.MaxEffort).holds)
}

func (m *machine) CaptureValue(move engine.Move, values []int) int {
	made := &m.legal()[move.Nth]
	if made.Route.Captures == 0 {
		return 0
	}
	return material(m.top().pos, values) - material(made.After, values)
}

func material(pos *core.Position, values []int) (sum int) {
	for _, piece := range pos.Cells {
		if piece != core.NoPiece {
			sum += values[piece]
		}
	}
	return sum
}

func (m *machine) AppendKey(dst []uint64) []uint64 {
	w, pos := engine.NewKeyWriter(dst), m.Position()
	for clock, most := range m.clockCaps {
		pos.Clocks[clock] = min(pos.Clocks[clock], most)
	}
	pos.Transcribe(func(n int) int {
		w.Number(n)
		return n
	})
	return w.Key()
}

func (m *machine) AppendKeyAfter(dst []uint64, move engine.Move) ([]uint64, error) {
	defer func(moves []Move) { m.moves = moves }(m.legal())
	return engine.KeyByPlaying(m, dst, move)
}

func (m *machine) LoadKey(key []uint64) error {
	r, pos := engine.NewKeyReader(key), m.prog.NewPosition(0)
	pos.Transcribe(func(int) int { return r.Number() })
	return m.Load(pos)
}
