package rulesets_test

import (
	"fmt"
	"log"

	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

func ExampleLoad() {
	ruleset, err := rulesets.Load("hex", lang.WithSetting("swap", "yes"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(ruleset.Title())
	// Output: Hex
}

// A variant of a shipped game needs a resolver to find its parent.
func ExampleResolve() {
	variant := `game "Connect Five" extends "connect-four"; setting length = 5`
	ruleset, err := lang.Load("five.roka", []byte(variant), lang.WithResolver(rulesets.Resolve))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(ruleset.Title())
	// Output: Connect Five
}
