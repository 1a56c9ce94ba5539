package interp

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/roka-games/roka/internal/cooperative"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/interp/internal/review"
	"github.com/roka-games/roka/lang"
)

// openingTime bounds the search for a first move. Only rules near the limits on
// play need more than a thousandth of it.
const openingTime = 2 * time.Second

// Warnings returns the ruleset's warnings, and those about the start of the
// game: a goal that holds already, and a player with no first move.
func (g *Game) Warnings() lang.Diagnostics {
	ctx, cancel := cooperative.WithTimeout(context.Background(), openingTime)
	defer cancel()
	return append(g.Ruleset().Warnings(), g.export(review.Opening(ctx, g.inner()))...)
}

// Rehearsal is what some random games suggest about a ruleset.
type Rehearsal struct {
	Games int
	// Notes name the rules that never fired and the goals that were never
	// reached, and say if games seldom ended. They are evidence, not proof.
	Notes lang.Diagnostics
}

// Rehearse plays up to a thousand random games, or fewer if they are long or the
// context ends. The error is a [*RuleError] if a rule failed in one of them.
func (g *Game) Rehearse(ctx context.Context, rng *rand.PCG) (Rehearsal, error) {
	games, notes, err := review.Playouts(ctx, g.inner(), rng)
	return Rehearsal{games, g.export(notes)}, err
}

// export adds excerpts to diagnostics, and returns them in their public form.
func (g *Game) export(diags diag.List) lang.Diagnostics {
	for _, d := range diags {
		d.Excerpt = g.inner().SourceInfo().Quote(d.Pos.Filename, d.Pos.Line)
	}
	return diag.Export[lang.Diagnostics](diags)
}
