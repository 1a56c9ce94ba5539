package learn

import (
	"math/rand/v2"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search/eval"
)

// recipe says what a model is made of.
type recipe struct {
	// Hidden is the width of a network. If it is zero, the model has Tuples.
	Hidden int     `json:"hidden,omitzero"`
	Tuples []tuple `json:"tuples,omitzero"`
	// Derived adds a learnt multiple of the derived evaluation.
	Derived bool `json:"derived"`
	// Quiescence has self-play follow captures, and learn only from quiet positions.
	Quiescence bool `json:"quiescence"`
}

func (r recipe) String() string {
	name := "n-tuples"
	if r.Hidden > 0 {
		name = "a neural network"
	}
	if r.Derived {
		name += " added to the plain evaluation"
	}
	return name
}

// model is a learnt evaluation.
type model struct {
	*encoding
	recipe
	function function
	// weights are the function's, and then that of the derived evaluation.
	weights []float32
}

// newModel returns a model whose weights are zero. It fails if its tables are too large.
func (e *encoding) newModel(r recipe) (*model, bool) {
	m := &model{encoding: e, recipe: r}
	if r.Hidden > 0 {
		m.function = newNetwork(e, r.Hidden)
	} else {
		tuples, fits := newTuples(e, r.Tuples, maxTupleWeights)
		if !fits {
			return nil, false
		}
		rate := tupleRate
		if r.Derived {
			rate = correctionRate
		}
		tuples.setRates(rate, len(e.Symmetries))
		m.function = tuples
	}
	m.weights = make([]float32, m.function.size()+1)
	return m, true
}

func (m *model) initialise(rng *rand.Rand) {
	m.function.initialise(m.own(), rng)
	*m.derivedWeight() = 1
}

func (m *model) own() []float32          { return m.weights[:len(m.weights)-1] }
func (m *model) derivedWeight() *float32 { return &m.weights[len(m.weights)-1] }

func (m *model) clone() *model {
	clone := *m
	clone.weights = append([]float32(nil), m.weights...)
	return &clone
}

// searchModel returns what a search needs to play by the model.
func (m *model) searchModel() *eval.Model {
	learnt := *m.derived
	learnt.Learnt, learnt.Unequal = true, false
	learnt.NewEvaluator = func(machine engine.Machine) eval.Evaluator { return m.newEvaluator(machine) }
	return &learnt
}

// evaluator scores the positions of one machine.
type evaluator struct {
	*model
	reader *reader
	plain  eval.Evaluator
	// The rest is of the position last evaluated. Logits and base, the derived evaluation,
	// are by output.
	code         []uint64
	logits, base []float32
	// trackers has one for each player to move, since each sees the board its own way.
	trackers     []tracker
	set, cleared []int32
	scores       []int
}

// tracker is an accumulator, with the code of its position.
type tracker struct {
	accumulator
	code []uint64
}

func (m *model) newEvaluator(machine engine.Machine) *evaluator {
	e := &evaluator{
		model: m, reader: m.newReader(machine), code: make([]uint64, m.words), scores: make([]int, m.seats),
		logits: make([]float32, m.outputs()), base: make([]float32, m.outputs()),
	}
	for range m.seats {
		e.trackers = append(e.trackers, tracker{m.function.newAccumulator(m.own()), make([]uint64, m.words)})
	}
	e.reset()
	return e
}

// reset takes up new weights, and the derived terms that apply to the machine's position.
func (e *evaluator) reset() {
	for _, t := range e.trackers {
		t.reset()
		clear(t.code)
	}
	if e.Derived {
		e.plain = e.derived.NewEvaluator(e.reader.machine)
	}
}

// observe sets the code and the base, and returns the player to move.
func (e *evaluator) observe() core.PlayerID {
	turn := e.reader.machine.Turn()
	e.reader.read(e.code)
	if e.Derived {
		scores := e.plain.Scores()
		for i := range e.base {
			e.base[i] = float32(scores[e.seat(turn, i)]) / eval.Logit
		}
	}
	return turn
}

// evaluate sets the logits, and returns the player to move.
func (e *evaluator) evaluate() core.PlayerID {
	turn := e.observe()
	t, view := e.trackers[turn], e.views[turn][0]
	e.set, e.cleared = e.set[:0], e.cleared[:0]
	for i, word := range e.code {
		if old := t.code[i]; word != old {
			e.set, e.cleared, t.code[i] = view.appendInputs(e.set, i, word&^old), view.appendInputs(e.cleared, i, old&^word), word
		}
	}
	t.update(e.set, e.cleared)
	for i, base := range e.base {
		e.logits[i] = base * *e.derivedWeight()
	}
	t.evaluate(head{int(e.role[turn]), e.phase(e.code)}, e.logits)
	return turn
}

// logit returns a seat's, in the position last evaluated.
func (e *evaluator) logit(seat, turn core.PlayerID) float32 {
	switch {
	case seat == turn:
		return e.logits[0]
	case e.seats == 2:
		return -e.logits[0]
	}
	return e.logits[(int(seat-turn)+e.seats)%e.seats]
}

func (e *evaluator) Scores() []int {
	turn := e.evaluate()
	for seat := range e.scores {
		e.scores[seat] = max(-eval.Max, min(int(e.logit(core.PlayerID(seat), turn)*eval.Logit), eval.Max))
	}
	return e.scores
}
