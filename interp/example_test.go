package interp_test

import (
	"fmt"
	"log"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
)

func Example() {
	ruleset, err := lang.Load("race.roka", []byte(`
		game "Race"
		board { grid 2x3 }
		player hare { piece runner at a1 }
		player tortoise { piece runner at b3 }
		piece runner { step forward or forward_diagonal }
		wins by arrival when mine in last_rank`))
	if err != nil {
		log.Fatal(err)
	}
	game, err := interp.Compile(ruleset)
	if err != nil {
		log.Fatal(err)
	}

	state := game.Start()
	for _, text := range []string{"a1-b2", "b3-a2", "b2-b3"} {
		move, err := state.ParseMove(text)
		if err != nil {
			log.Fatal(err)
		}
		if err := state.Play(move); err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s; legal moves: %d\n", state, len(state.Moves()))
	}
	if result, over := state.Result(); over {
		fmt.Println(result.Winner, "wins by", result.Reason)
	}
	// Output:
	// hare: b2; tortoise: b3; turn: tortoise; legal moves: 1
	// hare: b2; tortoise: a2; turn: hare; legal moves: 2
	// hare: b3; tortoise: a2; turn: tortoise; legal moves: 0
	// hare wins by arrival
}
