package record

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
	"github.com/roka-games/roka/interp/internal/notation"
)

// The versions of the format. They differ only in how a Zillions file is read.
const (
	firstVersion    = 1
	zillionsVersion = 2
	// version is the latest.
	version = zillionsVersion
)

// The fixed words of the format.
const (
	signature = "roka saved game, version"

	gameKey     = "game"
	playerKey   = "player"
	settingKey  = "setting"
	startKey    = "start"
	seedKey     = "seed"
	rulesKey    = "rules"
	newlinesKey = "newlines"
	movesKey    = "moves"
	resignedKey = "resigned"
	resultKey   = "result"
	lastLine    = "end"

	// sourcePrefix starts a line of a ruleset that stands as it was written.
	sourcePrefix = "|"
	crlf         = "crlf"
	human        = "human"
)

// isVerbatim reports whether a text can stand on a line as it is: whether all
// of it can be seen, so that an editor will not change it unnoticed.
func isVerbatim(text string) bool {
	return utf8.ValidString(text) && strings.TrimRight(text, " \t") == text &&
		!strings.ContainsFunc(text, func(r rune) bool { return r != '\t' && !strconv.IsPrint(r) })
}

// escape writes a value so that unescape reads it back.
func escape(value string) string {
	if isVerbatim(value) && strings.TrimLeft(value, " \t\"") == value && !startsWithCurlyQuote(value) {
		return value
	}
	return strconv.Quote(value)
}

func unescape(value string) (string, error) {
	if !strings.HasPrefix(value, `"`) {
		return value, nil
	}
	text, err := strconv.Unquote(value)
	if err != nil {
		return "", errors.New("this text in quotation marks is not closed, has more after it, or has a stray backslash")
	}
	return text, nil
}

// resultText is the value of the result line.
func resultText(result interp.Result, over bool) string {
	if !over {
		return "unfinished"
	}
	text := "nobody won"
	if result.Winner != "" {
		text = result.Winner + " won"
	}
	if result.Reason != "" {
		text += " by " + result.Reason
	}
	if len(result.Losers) > 0 {
		text += "; lost: " + strings.Join(result.Losers, ", ")
	}
	return text
}

// enginePlayer has a program's name and limits. It never says how to run one.
var enginePlayer = regexp.MustCompile(`^engine:[a-z][a-z0-9_.:=µ-]*$`)

func checkPlayer(player string) error {
	if _, err := ai.ParsePlayer(player); err != nil && player != human && !enginePlayer.MatchString(player) {
		return fmt.Errorf("%s is not a player, such as human, random or computer:easy", notation.Quote(player))
	}
	return nil
}
