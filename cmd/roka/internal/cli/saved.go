package cli

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/record"
)

// story is a game so far.
type story struct {
	*record.Record
	// state is the position after the last move.
	state *interp.State
}

// story returns the game that the flags ask for, with nobody seated.
func (f *positionFlags) story(name string) (story, error) {
	src, err := findGame(name)
	if err != nil {
		return story{}, err
	}
	rules, game, err := f.gather(src)
	if err != nil {
		return story{}, err
	}
	state, err := f.start(game)
	if err != nil {
		return story{}, err
	}
	r := &record.Record{Rules: rules, Start: state.String()}
	r.Moves, err = f.advance(state)
	return story{r, state}, err
}

func (s story) title() string { return s.state.Game().Ruleset().Title() }

func (s story) over() bool {
	_, over := s.Result(s.state)
	return over
}

// rewind drops all but the first moves.
func (s story) rewind(moves int) {
	for s.state.Plies() > moves {
		s.state.Undo()
	}
	s.Moves, s.Resigned = s.Moves[:moves], ""
}

// seats returns who was playing.
func (s story) seats() []session.Seat {
	seats := make([]session.Seat, len(s.Players))
	for i, player := range s.Players {
		seats[i], _ = session.ParseSeat(player) // record.Read has checked them.
	}
	return seats
}

// sit fills in the game so far, and starts a session.
func (s story) sit(c session.Config) (*session.Session, error) {
	c.Start, c.Moves, c.Resigned = s.state.Clone(), s.Moves, s.Resigned
	for range s.Moves {
		c.Start.Undo()
	}
	return session.New(c)
}

// preview returns a session that is not saved, with a person on every side.
func (s story) preview() (*session.Session, error) {
	return s.sit(session.Config{Seats: session.Humans(s.state.Game())})
}

// saved is a saved game that has been read, at least in part.
type saved struct {
	story
	path string
	text []byte
	// damage is the line at which reading stopped, if it did.
	damage *record.DamageError
}

func openSaved(path string) (saved, error) {
	text, err := readFile(path, record.MaxSize)
	if err != nil {
		return saved{}, err
	}
	return parseSaved(path, text)
}

func parseSaved(path string, text []byte) (saved, error) {
	r, state, err := record.Read(bytes.NewReader(text))
	switch _, damaged := errors.AsType[*record.DamageError](err); {
	case r != nil || damaged:
		return savedOf(path, text, story{r, state}, err)
	case errors.Is(err, record.ErrNotSaved) && rulefile.HasExtension(path, zillionsSaveExtension):
		return saved{}, fmt.Errorf("%s: %w of roka's; 'roka replay' reads one that Zillions saved", path, record.ErrNotSaved)
	}
	return saved{}, fmt.Errorf("%s: %w", path, err)
}

// savedOf takes what package record made of a file. Damage is an error only if
// nothing before it can be used.
func savedOf(path string, text []byte, game story, err error) (saved, error) {
	switch damage, damaged := errors.AsType[*record.DamageError](err); {
	case game.Record != nil:
		return saved{game, path, text, damage}, nil
	case damaged:
		return saved{}, damageIn(path, damage)
	}
	return saved{}, err
}

// damageIn does not wrap the cause, which might be reported at its own place in
// the rules instead.
func damageIn(path string, damage *record.DamageError) error {
	return errors.New(path + ", " + damage.Error())
}

// intact names the part of a damaged game that can be read.
func (s saved) intact() string { return "the " + counted(len(s.Moves), "move") + " before that line" }
