package record

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/notation"
	"github.com/roka-games/roka/interp/internal/referee"
	"github.com/roka-games/roka/interp/record/internal/syntax"
)

const (
	// anySide stands for a side that a record does not name.
	anySide = -1
	// maxReadings bounds how often a game with ambiguous moves is played.
	maxReadings = 32
)

var errLongGame = fmt.Errorf("a game may have at most %d moves", maxMoves)

// replayer plays one game of a collection.
type replayer struct {
	Replay
	collection *Collection
	// line is the one being read, and resultLine that of the recorded result.
	line, resultLine int
	// origin is the start as it was written, with a FEN's move number.
	origin string
	// strict is the game with all its goals, once the record has played on past one.
	strict *interp.Game
	// ended is set by a result or a resignation.
	ended     bool
	numbering numbering
	// choices settle the ambiguous moves to come. When they run out, undecided is the
	// moves that the next may mean.
	choices, undecided []string
}

// replay tries each meaning of each ambiguous move, and takes a reading if it is the
// only one that plays to the end. Otherwise the first such move is the damage.
func (c *Collection) replay(source syntax.Span) Replay {
	var tried, whole []Replay
	for readings := [][]string{nil}; len(readings) > 0; readings = readings[1:] {
		if len(tried) == maxReadings {
			return tried[0]
		}
		r := c.replayWith(source, readings[0])
		tried = append(tried, r.Replay)
		if r.Damage == nil {
			whole = append(whole, r.Replay)
		}
		for _, move := range r.undecided {
			readings = append(readings, append(slices.Clone(readings[0]), move))
		}
	}
	if len(whole) == 1 {
		return whole[0]
	}
	return tried[0]
}

func (c *Collection) replayWith(source syntax.Span, choices []string) *replayer {
	record := &Record{
		Rules: c.from.Rules, Start: c.from.Start, Moves: slices.Clone(c.from.Moves),
		Players: slices.Repeat([]string{human}, len(c.start.Game().Players())),
	}
	r := &replayer{
		Replay:     Replay{Record: record, End: c.start.Clone(), Line: source.Line},
		collection: c, line: source.Line, origin: record.Start, choices: choices,
	}
	game, bad := syntax.Parse(c.format, source)
	err := r.read(game)
	switch {
	case bad != nil && err == nil:
		r.Damage = &DamageError{bad.Line, bad.Err}
	case err != nil:
		r.Damage = &DamageError{r.line, err}
	case game.Tags == nil && len(r.Moves) == len(c.from.Moves) && !r.ended:
		r.Damage = &DamageError{source.Line, errors.New("there are no moves in it")}
	default:
		r.claimAtEnd()
		r.checkResult()
	}
	return r
}

func (r *replayer) read(game syntax.Game) error {
	readTags := r.readPGNTags
	switch r.collection.format {
	case syntax.SGF:
		return r.readSGF(game.Tags)
	case syntax.OTG:
		readTags = r.readOTGTags
	case syntax.PGN, syntax.List:
	}
	if err := readTags(game.Tags); err != nil {
		return err
	}
	return r.readMovetext(game.Movetext)
}

func (r *replayer) game() *interp.Game { return r.End.Game() }

func (r *replayer) warnf(format string, args ...any) {
	r.Warnings = append(r.Warnings, (&DamageError{r.line, fmt.Errorf(format, args...)}).Error())
}

// startAt replaces the start with one that the record gives.
func (r *replayer) startAt(position string) error {
	state, err := r.game().Position(position)
	switch given := r.End; {
	case err != nil:
		return err
	case given.String() != state.String() && given.String() != given.Game().Start().String():
		return errors.New("the record has a start of its own, so no other may be given")
	}
	r.End, r.Start, r.origin, r.Moves = state, state.String(), position, nil
	return nil
}

// setUp is startAt for the game's own start with other pieces on the board.
func (r *replayer) setUp(cells []core.PieceID, turn int) error {
	prog := programOf(r.game())
	pos := prog.Start.Clone()
	pos.Cells, pos.Turn, pos.Last = cells, core.PlayerID(turn), prog.Before(core.PlayerID(turn), 0)
	return r.startAt(notation.Format(prog, pos))
}

// set changes a setting to what the record needs, if the ruleset has it and it was not given.
func (r *replayer) set(name, value string) error {
	isGiven := slices.ContainsFunc(r.Rules.Settings, func(given Setting) bool { return strings.EqualFold(given.Name, name) })
	if inForce := settingOf(r.game(), name); isGiven || inForce == "" || inForce == value {
		return nil
	}
	if r.Start == r.game().Start().String() {
		r.Start, r.origin = "", "" // The setting may change it.
	}
	rules := Rules{r.Rules.Files, append(slices.Clone(r.Rules.Settings), Setting{name, value})}
	state, err := r.replayIn(func() (*interp.Game, error) { return r.collection.compile(rules) })
	if err == nil {
		r.Rules, r.End = rules, state
	}
	return err
}

// settingOf returns the value of a game's setting, or "" if it has none of that name.
func settingOf(game *interp.Game, name string) string {
	settings := programOf(game).Settings
	if i := slices.IndexFunc(settings, func(s core.Setting) bool { return s.Name == name }); i >= 0 {
		return settings[i].Value
	}
	return ""
}

// replayIn returns the state that the moves so far reach in another form of the game.
func (r *replayer) replayIn(compile func() (*interp.Game, error)) (*interp.State, error) {
	game, err := compile()
	if err != nil {
		return nil, err
	}
	state := game.Start()
	if r.origin != "" {
		state, err = game.Position(r.origin)
	}
	for i := 0; i < len(r.Moves) && err == nil; i++ {
		_, err = state.PlayMoves(r.Moves[i])
	}
	return state, err
}

// play plays a recorded move, after any forced passes that are left out before it.
func (r *replayer) play(text string, side int) error {
	if r.ended {
		return fmt.Errorf("%s comes after the end of the game", notation.Quote(text))
	}
	move, err := r.End.ParseRecorded(text)
	for tries := 0; err != nil && tries < core.MaxPlayers; tries++ {
		if pass, forced := r.End.ForcedPass(); forced {
			if err := r.apply(pass); err != nil {
				return err
			}
		} else if !r.playOn() {
			break
		}
		move, err = r.End.ParseRecorded(text)
	}
	if errors.Is(err, interp.ErrAmbiguousMove) && len(r.choices) > 0 {
		r.warnf("%s is read as %s, since the later moves fit no other", notation.Quote(text), r.choices[0])
		move, err = r.End.ParseMove(r.choices[0])
		r.choices = r.choices[1:]
	} else if errors.Is(err, interp.ErrAmbiguousMove) {
		r.undecided = referee.Meanings(err)
	}
	switch sides := r.game().Players(); {
	case side != anySide && side != r.End.Turn() && !errors.Is(err, interp.ErrOver):
		return fmt.Errorf("%s is given as a move by %s, but %s is to move", notation.Quote(text), sides[side], sides[r.End.Turn()])
	case err != nil:
		return err
	}
	r.numbering.written++
	r.numbering.begun = true
	return r.apply(move)
}

func (r *replayer) apply(move interp.Move) error {
	if len(r.Moves) == maxMoves {
		return errLongGame
	}
	text, mover := r.End.MoveText(move), r.End.Turn()
	if err := r.End.Play(move); err != nil {
		return err
	}
	r.Moves = append(r.Moves, text)
	r.numbering.plies++
	if r.End.Turn() != mover {
		r.numbering.turns++
	}
	return nil
}

func (r *replayer) isLegal(text string) bool {
	_, err := r.End.ParseRecorded(text)
	return err == nil
}

// resign ends the record. A game that is already over keeps its result.
func (r *replayer) resign(side int) {
	if side == anySide {
		side = r.End.Turn()
	}
	if _, over := r.Result(r.End); !over {
		r.Resigned = r.game().Players()[side]
	}
	r.ended = true
}
