package main

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"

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
	cmd := suiteCommand("speed", "Measure random playouts and start-up, in about five minutes", []measurement{
		{"baseline", "against programs written for one game", b.againstBaseline},
		{"rbg2cpp", "against another general system", b.againstRBG},
		{"walker", "the kernels against the walker", b.againstWalker},
		{"start", "the time to load a game and list its moves", b.startUp},
		{"growth", "ever larger boards", b.growth},
	})
	cmd.Flags().StringVar(&b.rbg2cpp, "rbg2cpp", "", "the `folder` of rbg2cpp's benchmark programs, each named as roka names its game")
	cmd.Flags().Float64Var(&b.seconds, "seconds", 1, "the length of one run")
	cmd.Flags().IntVar(&b.rounds, "rounds", 3, "how often each program runs")
	measure := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, names []string) (err error) {
		if b.dir, err = os.MkdirTemp("", "roka-measure"); err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(b.dir) }()
		if output, err := exec.Command("go", "build", "-o", b.dir+string(filepath.Separator), "./cmd/roka").CombinedOutput(); err != nil {
			return fmt.Errorf("building, which must be done from the project's root: %w\n%s", err, output)
		}
		return measure(cmd, names)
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
	return b.against("rbg2cpp", rbgGames, b.rbg)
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
