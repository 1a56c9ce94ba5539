package record

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/record/internal/syntax"
)

const (
	// MaxCollectionSize is the most bytes that a [Collection] may have.
	MaxCollectionSize = 256 << 20
	// maxTranscript is more bytes than it takes to name every cell of a board.
	maxTranscript = 4 * core.MaxCells
	// maxForms is how many forms of a game a collection keeps compiled.
	maxForms = 64
)

// Collection is a file of games in PGN, PDN, SGF or OpenTafl's format, or of bare
// lists of moves. It is safe for concurrent use.
type Collection struct {
	from   *Record
	start  *interp.State
	format syntax.Format
	games  []syntax.Span
	// unclaimed is a form of the game, compiled when a record needs it.
	unclaimed func() (*interp.Game, error)
	// withSettings has the forms with the settings that records have asked for, by their text.
	withSettings map[string]*interp.Game
	compiling    sync.Mutex
}

// Replay is a game of a [Collection], played as far as it can be. If it plays on
// past a repetition or a count of moves, End belongs to a game without those goals,
// and the record cannot be saved.
type Replay struct {
	*Record
	// End is the state after the last move.
	End *interp.State
	// Line is where the game starts in the file.
	Line int
	// Warnings each start with "line N: ".
	Warnings []string
	// Damage is the line at which reading stopped, if it did.
	Damage *DamageError
}

// NewCollection finds the games in a file, whose format it tells by its content. Those
// that have no start of their own go on from a record, given the state after its last move.
func NewCollection(data []byte, from *Record, end *interp.State) (_ *Collection, err error) {
	if len(data) > MaxCollectionSize {
		return nil, fmt.Errorf("a file of records may have at most %d bytes", MaxCollectionSize)
	}
	text := plaintext.DecodeWindows(data)
	c := &Collection{from: from, start: end.Clone(), format: syntax.Detect(text), withSettings: map[string]*interp.Game{}}
	c.unclaimed = sync.OnceValues(func() (*interp.Game, error) { return withoutClaims(end.Game()) })
	var startsGame func(before, transcript string) bool
	if onlyDrops(end.Game()) {
		startsGame = c.startsGame
	}
	if c.games, err = syntax.Split(c.format, text, startsGame); err != nil {
		return nil, err
	}
	return c, nil
}

// Len returns the number of games, which is at least one.
func (c *Collection) Len() int { return len(c.games) }

// Replay reads and plays a game, counted from zero.
func (c *Collection) Replay(i int) Replay { return c.replay(c.games[i]) }

// compile compiles the collection's game, given with other settings.
func (c *Collection) compile(rules Rules) (_ *interp.Game, err error) {
	c.compiling.Lock()
	defer c.compiling.Unlock()
	key := fmt.Sprint(rules.Settings)
	game := c.withSettings[key]
	if game == nil {
		game, err = rules.Compile()
	}
	if len(c.withSettings) < maxForms {
		c.withSettings[key] = game
	}
	return game, err
}

// startsGame tells a file with a game on each line from one game broken into lines.
func (c *Collection) startsGame(before, transcript string) bool {
	if len(before) > maxTranscript {
		return true
	}
	filled := cellName.FindAllString(strings.ToLower(before), -1)
	isFilled := func(cell string) bool { return slices.Contains(filled, cell) }
	plays := func(text string) bool { return c.replay(syntax.Span{Line: 1, Text: text}).Damage == nil }
	return slices.ContainsFunc(cellName.FindAllString(strings.ToLower(transcript), -1), isFilled) ||
		plays(transcript) && !plays(before+transcript)
}

func programOf(game *interp.Game) *core.Program { return opaque.Unwrap(game.Ruleset()).Program }

// onlyDrops reports whether every move of a game places a piece.
func onlyDrops(game *interp.Game) bool {
	return !slices.ContainsFunc(programOf(game).AllLines(), func(l core.PieceLine) bool { return !l.Line.FromHand })
}
