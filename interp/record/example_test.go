package record_test

import (
	"bytes"
	"fmt"
	"log"

	"github.com/roka-games/roka/interp/record"
	"github.com/roka-games/roka/rulesets"
)

func Example() {
	variant := record.File{Name: "five.roka", Text: []byte(`game "Five" extends "connect-four"`)}
	rules, game, err := record.Gather(variant, rulesets.Resolve, record.Setting{Name: "length", Value: "5"})
	if err != nil {
		log.Fatal(err)
	}
	played := record.Record{Rules: rules, Players: []string{"human", "computer:easy"}}

	state := game.Start()
	move, err := state.ParseMove("d1")
	if err != nil {
		log.Fatal(err)
	}
	played.Moves = append(played.Moves, state.MoveText(move))
	if err := state.Play(move); err != nil {
		log.Fatal(err)
	}

	var file bytes.Buffer
	if err := played.Write(&file, state); err != nil {
		log.Fatal(err)
	}
	saved, state, err := record.Read(&file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(state.Game().Ruleset().Title(), saved.Moves)
	// Output: Five [@d1]
}
