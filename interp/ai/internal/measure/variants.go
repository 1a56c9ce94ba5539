package main

import (
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

// variants are games for three, of which only one ships.
var variants = map[string]string{
	"four-in-a-row-for-three": `
		game "Four in a Row for Three"
		board { grid 9x7 }
		player red; player yellow; player green
		piece disc unlimited in hand { fall }
		wins by row when row(4)
		draws by full_board when no empty`,
	"isolation-for-three": `
		game "Isolation for Three"
		board { grid 7x7 }
		marker spent
		player red { piece knight at a1 }
		player green { piece knight at g1 }
		player blue { piece knight at d7 }
		piece knight { step leaps(2, 1) to empty except spent then mark origin as spent }`,
}

func load(name string) (*interp.Game, error) {
	src, shipped := rulesets.Source(name)
	if !shipped {
		src = []byte(variants[name])
	}
	ruleset, err := lang.Load(name+".roka", src, lang.WithResolver(rulesets.Resolve))
	if err != nil {
		return nil, err
	}
	return interp.Compile(ruleset)
}
