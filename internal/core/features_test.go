package core

import (
	"math/bits"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestFeatures(t *testing.T) {
	assert.Zero(t, duel(Land{}).Features())
	assert.True(t, duel(Put{FromHand: true}).PiecesOnly())
	assert.Equal(t, ExtraTurns|Hands, duel(Again{}, Put{FromHand: true}).Features())

	p := fullProgram()
	p.Players = []Player{{Pass: Truth(true)}, {Bans: []Ban{{When: Truth(false)}}}, {}}
	assert.Equal(t, Multiplayer|Marks|Counters|Clocks|Passes|Bans|Stacks, p.Features())
	assert.False(t, p.PiecesOnly())
}

func TestEveryFeatureHasAName(t *testing.T) {
	assert.Len(t, featureNames, bits.Len(uint(Chance)))
}

func TestSupportRefusesByName(t *testing.T) {
	support := Support{Tool: "the solver", Features: Hands, Nodes: []Node{Sequence{}, Land{}, Put{}, Again{}}}
	assert.NoError(t, support.Check(duel(Sequence{Steps: []Action{Land{}, Put{FromHand: true}}})))
	assert.EqualError(t, support.Check(duel(Again{})), "the solver cannot handle a game with extra turns")

	nested := duel(Sequence{Steps: []Action{Land{}, Capture{Cells: Here{}}}})
	assert.EqualError(t, support.Check(nested), `t.roka:3:5: the solver cannot handle the operation Capture, which "zap" uses`)
	support.Nodes = nil
	assert.NoError(t, support.Check(nested))
}

func TestInPlay(t *testing.T) {
	p := duel(Change{Cells: Here{}, Into: []PieceID{2, 3, 2, 3}})
	p.Pieces = append(p.Pieces, Piece{}, Piece{})
	p.Start.Cells[0] = 0
	assert.Equal(t, []bool{true, false, true, false}, p.InPlay())
}
