package cli

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/record"
)

// gameRecord is the record of a game so far, with its last position.
type gameRecord struct {
	*record.Record
	// state is the position after the last move.
	state *interp.State
}

func (g gameRecord) title() string { return g.state.Game().Ruleset().Title() }

func (g gameRecord) over() bool {
	_, over := g.Result(g.state)
	return over
}

// truncate drops all but the first moves.
func (g gameRecord) truncate(moves int) {
	for g.state.Plies() > moves {
		g.state.Undo()
	}
	g.Moves, g.Resigned = g.Moves[:moves], ""
}

// seats returns who was playing.
func (g gameRecord) seats() []session.Seat { return xslices.Map(g.Players, session.SavedSeat) }

// startSession starts a session that has the record's start, moves, resignation and rolls.
func (g gameRecord) startSession(c session.Config) (*session.Session, error) {
	c.Start, c.Moves, c.Resigned, c.DiceSeed = g.state.Clone(), g.Moves, g.Resigned, g.Seed
	for range g.Moves {
		c.Start.Undo()
	}
	return session.New(c)
}

// preview returns a session that is not saved, with a person on every side.
func (g gameRecord) preview() (*session.Session, error) {
	return g.startSession(session.Config{Seats: session.Humans(g.state.Game())})
}

// savedGame is a saved game that has been read, at least in part.
type savedGame struct {
	gameRecord
	path string
	text []byte
	// damage is the line at which reading stopped, if it did.
	damage *record.DamageError
	// foreign says that another program wrote the file.
	foreign bool
}

func openSaved(path string) (savedGame, error) {
	text, err := readFile(path, record.MaxSize)
	if err != nil {
		return savedGame{}, err
	}
	return parseSaved(path, text)
}

func parseSaved(path string, text []byte) (savedGame, error) {
	r, state, err := record.Read(bytes.NewReader(text))
	_, damaged := errors.AsType[*record.DamageError](err)
	if r != nil || damaged {
		return savedGameOf(path, text, gameRecord{r, state}, err)
	}
	return savedGame{}, fmt.Errorf("%s: %w", path, err)
}

// savedGameOf takes the results of record.Read or record.ReadZillions. Damage is an
// error only if nothing before it can be used.
func savedGameOf(path string, text []byte, game gameRecord, err error) (savedGame, error) {
	switch damage, damaged := errors.AsType[*record.DamageError](err); {
	case game.Record != nil:
		return savedGame{gameRecord: game, path: path, text: text, damage: damage}, nil
	case damaged:
		return savedGame{}, damageError(path, damage)
	}
	return savedGame{}, err
}

// damageError does not wrap the cause, which might be reported at its own place in
// the rules instead.
func damageError(path string, damage *record.DamageError) error {
	return errors.New(path + ", " + damage.Error())
}

// intactPart names the part of a damaged game that can be read.
func (g savedGame) intactPart() string {
	return "the " + wording.Counted(len(g.Moves), "move") + " before that line"
}
