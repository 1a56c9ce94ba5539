package ai_test

import (
	"context"
	"fmt"
	"log"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
	"github.com/roka-games/roka/rulesets"
)

func Example() {
	ruleset, err := rulesets.Load("chess")
	if err != nil {
		log.Fatal(err)
	}
	game, err := interp.Compile(ruleset)
	if err != nil {
		log.Fatal(err)
	}
	state, err := game.Position("white: king a1, rook d1; black: king g8, pawn f7 g7 h7; turn: white")
	if err != nil {
		log.Fatal(err)
	}

	mind := ai.Computer(ai.Limits{Depth: 4}).Start(game, 1)
	choice, err := mind.Choose(context.Background(), state)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(state.MoveText(choice.Move), "wins in", choice.WinsIn)
	// Output: d1-d8 wins in 1
}
