package interp_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

func TestAKeyLoadsAsItsPosition(t *testing.T) {
	for _, name := range rulesets.Names() {
		source, _ := rulesets.Source(name)
		ruleset, err := lang.Load(name, source, lang.WithResolver(rulesets.Resolve))
		require.NoError(t, err)
		for plies, options := range map[int][]interp.Option{40: nil, 2: {interp.WalkerOnly()}} {
			game, err := interp.Compile(ruleset, options...)
			require.NoError(t, err)
			m := opaque.Unwrap(game.Start()).Machine()
			twin, rng := m.Clone(), rand.NewPCG(1, 2)
			for ; plies > 0 && !m.Result().Over && (options == nil || m.CountMoves() < 30); plies-- {
				move := m.AppendMoves(nil)[engine.IntN(rng, m.CountMoves())]
				key, err := m.AppendKeyAfter(nil, move)
				require.NoError(t, err)
				require.NoError(t, m.Play(move))
				require.Equal(t, m.AppendKey(nil), key, name)

				require.NoError(t, twin.LoadKey(key))
				want, got := m.Position(), twin.Position()
				if game.HasChance() && want.Last != got.Last { // A key may forget an extra turn.
					want.Last = got.Last
					require.Equal(t, m.Result(), twin.Result(), name)
				} else if !opaque.Unwrap(ruleset).Program.BansRepetition() { // A key has no history.
					require.Equal(t, m.StateHash(), twin.StateHash(), name)
				}
				require.Equal(t, want, got, name)
			}
		}
	}
}

func TestKeysHoldEveryNumber(t *testing.T) {
	numbers := []int{0, 1, -1, 2, 63, -64, 1_000_000, -1_000_000, 1_000_001}
	w := engine.NewKeyWriter(nil)
	for _, n := range numbers {
		w.Number(n)
		w.Bits(uint64(n), 64)
	}
	r := engine.NewKeyReader(w.Key())
	for _, n := range numbers {
		require.Equal(t, n, r.Number())
		require.Equal(t, uint64(n), r.Bits(64))
	}
}
