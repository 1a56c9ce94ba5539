package main

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"github.com/roka-games/roka/cmd/measure/internal/baseline"
	"github.com/roka-games/roka/rulesets"
)

// bench holds the flags of the speed measurements, and where their programs are.
type bench struct {
	// dir holds a build of roka, and the rulesets written for it.
	dir     string
	rbg2cpp string
	seconds float64
	rounds  int
}

func speedCommand() *cobra.Command {
	var b bench
	cmd := suiteCommand("speed", "Measure random playouts and start-up", []measurement{
		{"baseline", "against programs written for one game", b.againstBaseline},
		{"rbg2cpp", "against another general system", b.againstRBG},
		{"longhand", "rulesets written without the words for their games", b.longhand},
		{"games", "every shipped game, the slowest first", b.everyGame},
		{"walker", "the kernels against the walker", b.againstWalker},
		{"start", "the time to load a game and list its moves", b.startUp},
		{"growth", "ever larger boards", b.growth},
	})
	cmd.Flags().StringVar(&b.rbg2cpp, "rbg2cpp", "", "the `folder` of rbg2cpp's benchmark programs, each named as roka names its game")
	cmd.Flags().Float64Var(&b.seconds, "seconds", 1, "the length of one run")
	cmd.Flags().IntVar(&b.rounds, "rounds", 3, "how often each program runs")
	measure := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		return withBuild(func(dir string) error {
			b.dir = dir
			return measure(cmd, names)
		})
	}
	return cmd
}

func (b *bench) againstBaseline() error {
	return b.against("Hand-written Go", baseline.Names(), b.baseline)
}

var rbgGames = []string{
	"amazons", "breakthrough", "chess", "connect-four", "english-draughts", "hex",
	"international-draughts", "nine-mens-morris", "reversi", "tic-tac-toe", "wolf-and-4-dogs",
}

func (b *bench) againstRBG() error {
	if b.rbg2cpp == "" {
		fmt.Println("Skipped: no --rbg2cpp folder was given.")
		return nil
	}
	if err := b.against("rbg2cpp", rbgGames, b.rbg); err != nil {
		return err
	}
	for _, game := range [][]string{{"pentago"}, {"go", "--set", "size=19"}} {
		rates, err := bestRates(b.rounds, b.roka(game[0], game[1:]...), b.rbg(game[0]))
		if err != nil {
			return err
		}
		printRow("`"+strings.Join(game, " ")+"`", rounded(rates[0]), rounded(rates[1]), rounded(rates[0]/rates[1]))
	}
	return nil
}

// longhand compares the shipped games with rulesets that use dummy pieces and cursor code.
func (b *bench) longhand() error {
	games := []string{"abalone", "go", "kalah", "pentago", "quarto", "quoridor", "surakarta"}
	return b.against("Longhand", games, func(game string) runner { return b.roka("cmd/measure/longhand/" + game + ".roka") })
}

func (b *bench) everyGame() error {
	rates := map[string]float64{}
	for _, game := range rulesets.Names() {
		best, err := bestRates(b.rounds, b.roka(game))
		if err != nil {
			return err
		}
		rates[game] = best[0]
	}
	printHeader("Game", "Plies a second")
	for _, game := range slices.SortedFunc(maps.Keys(rates), func(a, b string) int { return cmp.Compare(rates[a], rates[b]) }) {
		printRow("`"+game+"`", rounded(rates[game]))
	}
	return nil
}

func (b *bench) againstWalker() error {
	return b.against("Walker", rulesets.Names(), func(game string) runner { return b.roka(game, "--walker") })
}

func (b *bench) against(peer string, games []string, peerRunner func(game string) runner) error {
	printHeader("Game", "roka", peer, "Ratio")
	var logs float64
	for _, game := range games {
		rates, err := bestRates(b.rounds, b.roka(game), peerRunner(game))
		if err != nil {
			return err
		}
		printRow("`"+game+"`", rounded(rates[0]), rounded(rates[1]), rounded(rates[0]/rates[1]))
		logs += math.Log(rates[0] / rates[1])
	}
	printRow("Geometric mean", "", "", "**"+rounded(math.Exp(logs/float64(len(games))))+"**")
	return nil
}

// startUp finds the games whose first list of moves takes longest to print.
func (b *bench) startUp() error {
	const runsPerRound, listed = 5, 5
	type delay struct {
		game string
		ms   float64
	}
	var delays []delay
	for _, game := range rulesets.Names() {
		rates, err := bestRates(b.rounds*runsPerRound, b.wallClock("moves", game), b.wallClock("--help"))
		if err != nil {
			return err
		}
		delays = append(delays, delay{game, 1000/rates[0] - 1000/rates[1]})
	}
	slices.SortFunc(delays, func(a, b delay) int { return cmp.Compare(b.ms, a.ms) })
	printHeader("Game", "ms more than `roka --help`")
	for _, d := range delays[:listed] {
		printRow("`"+d.game+"`", rounded(d.ms))
	}
	printRow("Median of all games", rounded(delays[len(delays)/2].ms))
	return nil
}

// rounded writes a number to three digits, or to two if it is under ten.
func rounded(x float64) string {
	digits := 3
	if x < 10 {
		digits = 2
	}
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', digits, 64), 64)
	return message.NewPrinter(language.English).Sprint(number.Decimal(x))
}
