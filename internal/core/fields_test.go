package core

import (
	"reflect"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func fullProgram() *Program {
	p := duel()
	p.Markers, p.Counters, p.Clocks = make([]Marker, 1), []Counter{{Scope: PerCell}}, make([]Clock, 1)
	p.Stacks = true
	p.Start = p.NewPosition(0)
	p.Start.Cells[0] = 0
	return p
}

// changes alters each field, and no other.
var changes = map[Field]func(*Position){
	CellsField:    func(p *Position) { p.Cells[2] = 1 },
	StacksField:   func(p *Position) { p.SetStack(0, []PieceID{1, p.Cells[0]}) },
	HandsField:    func(p *Position) { p.Hands[1] = Unlimited },
	TurnField:     func(p *Position) { p.Turn = 1 },
	MarksField:    func(p *Position) { p.Marks[0].Add(3) },
	CountersField: func(p *Position) { p.Counters[0][1] = -1 },
	ClocksField:   func(p *Position) { p.Clocks[0] = 9 },
	LastField:     func(p *Position) { p.Last = 0 },
	OutField:      func(p *Position) { p.Out = 2 },
}

func TestEveryFieldOfAPositionIsListed(t *testing.T) {
	count := reflect.TypeFor[Position]().NumField()
	assert.Len(t, slices.Collect(AllFields.Each()), count)
	assert.Len(t, changes, count)
}

func TestOperationsSeeEachField(t *testing.T) {
	for field, change := range changes {
		p := fullProgram()
		start, changed, others := p.Start, p.Start.Clone(), AllFields&^field
		change(changed)
		require.Equal(t, fullProgram().Start, start, "the clone shares field %#x", field)

		assert.False(t, changed.Equal(start, field))
		assert.True(t, changed.Equal(start, others))
		assert.NotEqual(t, start.Hash(AllFields), changed.Hash(AllFields))
		assert.Equal(t, start.Hash(others), changed.Hash(others))

		var numbers []int
		changed.Transcribe(func(n int) int {
			numbers = append(numbers, n)
			return n
		})
		start.Transcribe(func(int) (n int) {
			n, numbers = numbers[0], numbers[1:]
			return n
		})
		assert.Equal(t, changed, start)
	}
}

func TestSize(t *testing.T) {
	// Four cells of two bytes, a set of 1,024 bits, and 19 words: two hands, four
	// counters, a clock, and three for each cell's stack.
	assert.Equal(t, 8+128+19*int(reflect.TypeFor[int]().Size()), fullProgram().Start.Size())
}

func TestTurnsSkipThoseWhoAreOut(t *testing.T) {
	p := &Program{Players: []Player{{}, {}, {}, {Neutral: true}}}
	assert.Equal(t, []PlayerID{0, 2, 2, 0}, []PlayerID{p.After(2, 0), p.After(0, 1<<1), p.Before(0, 0), p.Before(2, 1<<1)})

	order := &Order{Stages: []PlayerID{0, 1, 1, 0}, RepeatAt: 1}
	assert.Equal(t, []int{1, 3, 3}, []int{order.After(3, 0), order.After(0, 1<<1), order.Align(1, 0)})
}
