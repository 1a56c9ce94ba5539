package ai

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/search/learn"
)

// MaxWeightsSize is the most bytes that [ReadWeights] takes.
const MaxWeightsSize = learn.MaxSize

// The errors of a trained player.
var (
	ErrNoWeights  = errors.New("a trained player needs weights")
	ErrOtherRules = learn.ErrOtherRules
)

// Weights are what [Train] has learnt of one game's rules. They never change, and
// goroutines may share them.
type Weights struct {
	learnt *learn.Weights
	file   []byte
}

// ReadWeights reads what [Weights.Bytes] returned. The error says why a file is refused, and
// matches [ErrOtherRules] if it is whole but not for the game.
func ReadWeights(file []byte, game *interp.Game) (*Weights, error) {
	learnt, err := toLearn(game).Decode(file)
	if err != nil {
		return nil, err
	}
	return &Weights{learnt, slices.Clone(file)}, nil
}

// IsWeights reports whether a file starts as weights do, of whatever version or game.
func IsWeights(file io.Reader) bool {
	start, _ := io.ReadAll(io.LimitReader(file, int64(len(learn.Magic)))) // What cannot be read is not weights.
	return string(start) == learn.Magic
}

// Bytes returns the weights as a file.
func (w *Weights) Bytes() []byte { return slices.Clone(w.file) }

// ID is a short checksum, which tells one run's weights from another's.
func (w *Weights) ID() string { return fmt.Sprintf("%.6x", sha256.Sum256(w.file)) }

// WeightsName returns a file name that is the same for all games with the same rules and
// settings, whatever their titles, comments and looks.
func WeightsName(game *interp.Game) string {
	return learn.Fingerprint(opaque.Unwrap(game).Program()) + ".weights"
}

func toLearn(game *interp.Game) *learn.Game {
	inner := opaque.Unwrap(game)
	return learn.NewGame(inner.Program(), inner.Start().Machine())
}
