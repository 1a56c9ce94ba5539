package learn

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/search/eval"
	"github.com/roka-games/roka/interp/internal/search/learn/vector"
)

const (
	// Magic starts a file of weights, and the version follows it.
	Magic   = "roka weights, version "
	version = 1
	// MaxSize bounds a file in bytes, and also what it holds once unpacked.
	MaxSize = 16 << 20
)

// ErrOtherRules is matched by the error for weights that were learnt for another game.
var ErrOtherRules = errors.New("the weights were learnt for other rules")

// Weights are a model and its history. They are never changed, and may be shared.
type Weights struct {
	header
	model *model
}

// header is all of a file but the numbers.
type header struct {
	Title string `json:"title"`
	Rules string `json:"rules"`
	// Time and Games are the totals of all the runs that made the weights.
	Time  time.Duration `json:"time_ns"`
	Games int           `json:"games"`
	// Score is against the derived evaluation.
	Score    Score    `json:"score"`
	Features features `json:"features"`
	Recipe   recipe   `json:"recipe"`
}

// Kind says in words what sort of model the weights are of.
func (w *Weights) Kind() string { return w.Recipe.String() }

// Fits reports whether the weights are for a program's rules.
func (w *Weights) Fits(prog *core.Program) bool {
	return prog == w.model.prog || Fingerprint(prog) == w.Rules
}

// Model returns what to search with: the learnt evaluation if it beat the derived one, or else that.
func (w *Weights) Model() *eval.Model {
	if !w.Score.Better() {
		return w.model.derived
	}
	return w.model.searchModel()
}

// quantise rounds a model's weights as storing them does.
func (m *model) quantise() {
	unit := m.function.unit()
	for i, weight := range m.weights {
		m.weights[i] = float32(int32(math.Round(float64(weight/unit)))) * unit
	}
}

// Encode returns the weights as a file.
func (w *Weights) Encode() []byte {
	content, _ := json.Marshal(w.header) // No field can fail.
	content = append(content, '\n')
	for _, weight := range w.model.weights {
		content = binary.AppendVarint(content, int64(weight/w.model.function.unit()))
	}
	file := bytes.NewBufferString(fmt.Sprintln(Magic + strconv.Itoa(version)))
	packer := gzip.NewWriter(file)
	_, _ = packer.Write(content) // A buffer takes everything.
	_ = packer.Close()
	return file.Bytes()
}

// Decode reads a file of weights for the game.
func (g *Game) Decode(file []byte) (*Weights, error) {
	first, packed, _ := bytes.Cut(file, []byte("\n"))
	number, isWeights := bytes.CutPrefix(bytes.TrimSpace(first), []byte(Magic))
	switch {
	case !isWeights:
		return nil, errors.New("it is not a file of weights that roka train wrote")
	case len(file) > MaxSize:
		return nil, fmt.Errorf("it is larger than %d MiB, which is the limit for weights", MaxSize>>20)
	case string(number) != strconv.Itoa(version):
		return nil, fmt.Errorf("the weights are of version %.10q, and this roka reads version %d", number, version)
	}
	w := &Weights{}
	numbers, err := w.unpack(packed)
	if err == nil && w.Rules != Fingerprint(g.prog) {
		if w.Title == g.prog.Title {
			return nil, fmt.Errorf("%w: a rule or a setting of %q has changed since", ErrOtherRules, w.Title)
		}
		return nil, fmt.Errorf("%w: those of %.80q, and not of %q", ErrOtherRules, w.Title, g.prog.Title)
	}
	if err == nil {
		err = w.build(g, numbers)
	}
	if err != nil {
		return nil, fmt.Errorf("the weights are damaged: %w", err)
	}
	return w, nil
}

// unpack reads the header, and returns the bytes of the numbers.
func (w *Weights) unpack(packed []byte) ([]byte, error) {
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	var content []byte
	if err == nil {
		content, err = io.ReadAll(io.LimitReader(unpacker, MaxSize))
	}
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return nil, errors.New("the file is cut short")
	} else if err != nil {
		return nil, errors.New("the file has been changed since it was written")
	}
	head, numbers, _ := bytes.Cut(content, []byte("\n"))
	return numbers, json.Unmarshal(head, &w.header)
}

// build makes the model that the header describes, with some numbers for its weights.
func (w *Weights) build(g *Game, numbers []byte) error {
	fits := g.allowsFeatures(w.Features) && g.allowsRecipe(w.Recipe)
	if fits {
		w.model, fits = g.newEncoding(w.Features).newModel(w.Recipe)
	}
	if !fits {
		return errors.New("their model does not fit the game")
	}
	r := bufio.NewReader(bytes.NewReader(numbers))
	for i := range w.model.weights {
		n, err := binary.ReadVarint(r)
		if err != nil {
			return errors.New("some numbers are missing")
		}
		w.model.weights[i] = float32(int32(n)) * w.model.function.unit()
	}
	if _, err := r.ReadByte(); err == nil {
		return errors.New("there are too many numbers")
	}
	return nil
}

func (g *Game) allowsFeatures(f features) bool {
	cells := xslices.Iota[core.Cell](g.cells())
	badSymmetry := func(s symmetry) bool {
		return s.Seats < 0 || s.Seats >= g.seats || !slices.Equal(slices.Sorted(slices.Values(s.Cells)), cells) || !g.hasPiecesFor(s)
	}
	badQuantity := func(q quantity) bool {
		return g.numbers(q) == 0 || q.Step < 1 || q.Inputs < 1 || q.Inputs > g.maxInputs(q)
	}
	return len(f.Symmetries) > 0 && len(f.Symmetries) <= maxSymmetries && !slices.ContainsFunc(f.Symmetries, badSymmetry) &&
		len(f.Quantities) <= len(g.prog.Counters)+2*len(g.prog.Pieces) && !slices.ContainsFunc(f.Quantities, badQuantity) &&
		0 <= f.Fewest && f.Fewest <= f.Most && f.Most <= g.cells()
}

func (g *Game) allowsRecipe(r recipe) bool {
	const maxTuples, widest = 16 * core.MaxCells, 1024
	badTuple := func(t tuple) bool {
		return slices.ContainsFunc(t.Cells, func(c core.Cell) bool { return c < 0 || int(c) >= g.cells() })
	}
	return r.Hidden >= 0 && r.Hidden <= widest && r.Hidden%vector.Lanes == 0 && len(r.Tuples) <= maxTuples && !slices.ContainsFunc(r.Tuples, badTuple)
}
