package lang_test

import (
	"errors"
	"fmt"

	"github.com/roka-games/roka/lang"
)

func ExampleLoad() {
	const text = `
game "Tic-tac-toe"
board { grid 3x3 }
setting length = 3
player x
player o
piece mark unlimited in hand { drop }
wins by row when row(length)
draws by exhaustion when no empty and no row(length, enemy)
`
	rules, err := lang.Load("tic-tac-toe.roka", []byte(text), lang.WithSetting("length", "2"))
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(rules.Title())
	// Output: Tic-tac-toe
}

func ExampleDiagnostic_Report() {
	const text = `board { grid 3x3 }
player solo {
  piece peg at a1 { step nroth }
}`
	_, err := lang.Load("solo.roka", []byte(text))
	if diagnostics, ok := errors.AsType[lang.Diagnostics](err); ok {
		for _, d := range diagnostics {
			fmt.Println(d.Report())
		}
	}
	// Output:
	// solo.roka:3:26: error: nothing is called `nroth`
	//     piece peg at a1 { step nroth }
	//                            ^
	//   hint: did you mean `north`?
}
