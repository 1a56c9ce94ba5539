package kernel

import (
	"reflect"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
)

// machine is an engine.Machine: one game in progress.
type machine[R rest] struct {
	compiled[R]

	// The position, and the move being made in it.
	regs    []bitboard[R]
	nums    []int32
	covered []covered
	// These are parts of regs and nums, since slicing is slow. sets and words are the pieces and the
	// markers, and mutable the numbers that can change, of which repetitions ignore the clocks.
	sets                         []bitboard[R]
	words                        []uint64
	mutable, hashed, clockValues []int32
	frame
	mover core.PlayerID
	// next is who follows each player while the players of linkedFor are out.
	next      [core.MaxPlayers]core.PlayerID
	linkedFor core.PlayerSet

	// What the rules say of the position. The move set is stale unless generated.
	result engine.Result
	moveSet[R]
	generated, canPass bool
	err                error

	// The positions before it. salt hashes the numbers that never change.
	undoStack stack[R]
	history   history
	salt      uint64

	// The state of a playout, during which sampling is set. untried is the candidates that are
	// not known to be illegal.
	sampling, preallocated bool
	// tracksRepetition says that the playout keeps a history.
	tracksRepetition bool
	rng              lcg
	untried          []int32

	searcher[R]
	drawing
	traversal
	memos []memo[R]
	// These are room for a few sets, for some bits, for a list of moves, and for a stack.
	spare    []bitboard[R]
	queue    []int
	moveBuf  []engine.Move
	carrying []covered
	underBuf []core.PieceID

	// ahead answers core.CannotMove, for which it is lookingAhead.
	ahead        *machine[R]
	lookingAhead bool
}

func newMachine[R rest](c *compiled[R]) *machine[R] {
	m := &machine[R]{
		compiled: *c, regs: padded[bitboard[R]](c.registerCount), nums: padded[int32](c.numbers),
		memos: padded[memo[R]](c.memoCount),
	}
	m.local, m.seen, m.pending = padded[int](c.locals), make([]uint64, c.stateCount), make([]int32, c.stateCount)
	m.sets = m.regs[c.firstPiece:c.scratch]
	m.words = bitset.WordsOf(m.sets)
	m.mutable, m.hashed, m.clockValues = m.nums[c.firstMutable:], m.nums[c.firstMutable:c.clocks], m.nums[c.clocks:]
	m.states.reset()
	m.moves.reset()
	return m
}

// padded makes a slice with unused cache lines after it. Clones are made together and
// then run on different threads, so their small slices would suffer false sharing.
func padded[T any](length int) []T {
	const padBytes = 256
	return make([]T, length, length+1+padBytes/int(reflect.TypeFor[T]().Size()))
}

func (m *machine[R]) Clone() engine.Machine {
	clone := newMachine(&m.compiled)
	copy(clone.regs, m.regs)
	copy(clone.nums, m.nums)
	clone.covered = slices.Clone(m.covered)
	clone.status, clone.next, clone.linkedFor = m.status, m.next, m.linkedFor
	clone.result, clone.salt = m.result, m.salt
	clone.undoStack = m.cloneOf(&m.undoStack)
	clone.history = m.history.clone()
	return clone
}

func (m *machine[R]) Turn() core.PlayerID   { return m.turn }
func (m *machine[R]) Result() engine.Result { return m.result }
func (m *machine[R]) Plies() int            { return m.undoStack.depth }
func (m *machine[R]) Hash() uint64          { return m.history.present() }
func (m *machine[R]) Repetitions() int      { return m.history.occurrences(m.Hash()) }

func (m *machine[R]) History() engine.History {
	if !m.bansRepetition {
		earlier := m.Repetitions() - 1
		return func(*core.Position) int { return earlier }
	}
	before := newMachine(&m.compiled)
	before.salt, before.history = m.salt, m.history.clone()
	before.history.cut(len(m.history.hashes) - 1)
	return func(pos *core.Position) int {
		before.setPosition(pos)
		return before.history.occurrences(before.hashPosition())
	}
}

func (m *machine[R]) Load(pos *core.Position) error {
	m.setPosition(pos)
	return m.restart()
}

// restart makes the position the first of a game.
func (m *machine[R]) restart() error {
	m.linkTurns()
	m.salt = hashNumbers(0, m.nums[:m.firstMutable])
	m.undoStack.depth = 0
	m.history.cut(0)
	m.result, m.generated, m.err = engine.Result{}, false, nil
	m.dropNeedlessMarks()
	m.history.push(m.hashPosition())
	m.adjudicate()
	return m.err
}

func (m *machine[R]) Play(move engine.Move) error {
	m.save(&m.undoStack)
	m.play(move)
	m.dropNeedlessMarks()
	repeats := m.history.push(m.hashPosition()) >= m.minRepetitions
	m.generated, m.canPass = false, false
	if repeats || m.mayReachGoal() || m.mayPass() {
		m.adjudicate()
	}
	err := m.err
	if err != nil {
		m.Undo()
	}
	return err
}

func (m *machine[R]) PlayNull() error { return m.Play(passMove) }

func (m *machine[R]) Undo() { m.unwind(len(m.history.hashes) - 1) }

// unwind returns to the last position saved, when the history had a given length.
func (m *machine[R]) unwind(length int) {
	m.restore(&m.undoStack)
	m.history.cut(length)
	m.result, m.generated, m.err = engine.Result{}, false, nil
	if m.linkedFor != m.out {
		m.linkTurns()
	}
}

func (m *machine[R]) AppendMoves(moves []engine.Move) []engine.Move {
	if m.result.Over {
		return moves
	}
	m.regenerate()
	m.mover = m.turn
	moves = m.appendLegal(moves, engine.MaxMoves)
	if m.canPass {
		moves = append(moves, passMove)
	}
	return moves
}

func (m *machine[R]) CountMoves() int {
	if m.result.Over {
		return 0
	}
	m.regenerate()
	if m.pseudoLegal || m.canPass {
		m.moveBuf = m.AppendMoves(m.moveBuf[:0])
		return len(m.moveBuf)
	}
	return m.total
}
