package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"github.com/roka-games/roka/rulesets"
)

var (
	baselineGames = []string{"breakthrough", "wolf-and-4-dogs", "lines-of-action"}
	rbgGames      = []string{
		"amazons", "breakthrough", "chess", "connect-four", "english-draughts", "hex",
		"international-draughts", "nine-mens-morris", "reversi", "tic-tac-toe", "wolf-and-4-dogs",
	}
)

func (l *lab) againstBaseline() error { return l.against("Hand-written Go", baselineGames, l.baseline) }

func (l *lab) againstRBG() error {
	if l.rbg2cpp == "" {
		fmt.Println("Skipped: no -rbg2cpp folder was given.")
		return nil
	}
	return l.against("rbg2cpp", rbgGames, l.rbg)
}

func (l *lab) againstWalker() error {
	return l.against("Walker", rulesets.Names(), func(game string) runner { return l.roka(game, "--walker") })
}

func (l *lab) against(peer string, games []string, rival func(game string) runner) error {
	header("Game", "roka", peer, "Ratio")
	var logs float64
	for _, game := range games {
		rates, err := race(l.rounds, l.roka(game), rival(game))
		if err != nil {
			return err
		}
		row("`"+game+"`", rounded(rates[0]), rounded(rates[1]), rounded(rates[0]/rates[1]))
		logs += math.Log(rates[0] / rates[1])
	}
	row("Geometric mean", "", "", "**"+rounded(math.Exp(logs/float64(len(games))))+"**")
	return nil
}

// startUp finds the games whose first list of moves takes longest to print.
func (l *lab) startUp() error {
	const runsPerRound, listed = 5, 5
	type delay struct {
		game string
		ms   float64
	}
	var delays []delay
	for _, game := range rulesets.Names() {
		rates, err := race(l.rounds*runsPerRound, l.whole("moves", game), l.whole("--help"))
		if err != nil {
			return err
		}
		delays = append(delays, delay{game, 1000/rates[0] - 1000/rates[1]})
	}
	slices.SortFunc(delays, func(a, b delay) int { return cmp.Compare(b.ms, a.ms) })
	header("Game", "ms more than `roka --help`")
	for _, d := range delays[:listed] {
		row("`"+d.game+"`", rounded(d.ms))
	}
	row("Median of all games", rounded(delays[len(delays)/2].ms))
	return nil
}

func header(titles ...string) {
	row(titles...)
	fmt.Println("|---|" + strings.Repeat("--:|", len(titles)-1))
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

// rounded writes a number to three digits, or to two if it is under ten.
func rounded(x float64) string {
	digits := 3
	if x < 10 {
		digits = 2
	}
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', digits, 64), 64)
	return message.NewPrinter(language.English).Sprint(number.Decimal(x))
}
