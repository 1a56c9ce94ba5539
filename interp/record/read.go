package record

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/interp"
)

// Read reads a saved game and plays its moves, so that the state can undo them
// and knows how often each position has occurred.
//
// A bad line is reported as a [*DamageError]. If it comes after the rules, Read
// also returns the game as it stood before that line. With any other error, the
// record and the state are nil.
func Read(r io.Reader) (*Record, *interp.State, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return nil, nil, err
	}
	if len(data) > MaxSize {
		return nil, nil, errTooLarge
	}
	ls := &lines{rest: plaintext.Decode(data)}
	if err := readSignature(ls); err != nil {
		return nil, nil, err
	}
	h, err := readHead(ls)
	if err != nil {
		return nil, nil, err
	}
	if tooLong(*ls) {
		return nil, nil, errTooLong
	}
	record, state, err := h.setUp()
	if err != nil {
		return nil, nil, err
	}
	return record, state, record.readPlay(ls, state)
}

func readSignature(ls *lines) error {
	l, _ := ls.next()
	words := strings.TrimRight(l.text, "0123456789")
	number, err := strconv.Atoi(l.text[len(words):])
	switch {
	case l.text == "":
		return fmt.Errorf("%w: it is empty", ErrNotSaved)
	case err != nil || number < 1 || !sameWords(words, signature):
		return fmt.Errorf("%w: line %d should be \"%s %d\"", ErrNotSaved, l.number, signature, version)
	case number > version:
		return fmt.Errorf("this saved game is of version %d, and this roka reads up to version %d: open it with a later roka", number, version)
	}
	return nil
}

// tooLong reports whether more moves are to come than a game may have.
func tooLong(ls lines) bool {
	moves := 0
	for l, ok := ls.next(); ok && moves <= maxMoves; l, ok = ls.next() {
		if isMove(l) {
			moves++
		}
	}
	return moves > maxMoves
}

func isMove(l line) bool { return '0' <= l.text[0] && l.text[0] <= '9' }

// readPlay reads from the first move to the end of the file.
func (r *Record) readPlay(ls *lines, state *interp.State) error {
	l, err := ls.whole()
	for ; err == nil && isMove(l); l, err = ls.whole() {
		if err := r.readMove(l.text, state); err != nil {
			return l.damage(err)
		}
	}
	if err != nil {
		return err
	}
	if key, side, _ := l.field(); key == resignedKey {
		if err := r.readResignation(side, state); err != nil {
			return l.damage(err)
		}
		if l, err = ls.whole(); err != nil {
			return err
		}
	}
	if err := r.readResult(l, state); err != nil {
		return err
	}
	return readEnd(ls)
}

var moveLine = regexp.MustCompile(`^(\d+)\.(.+)$`)

func (r *Record) readMove(text string, state *interp.State) error {
	parts, number := moveLine.FindStringSubmatch(text), strconv.Itoa(len(r.Moves)+1)
	if parts == nil || parts[1] != number {
		return fmt.Errorf("move %s should be here, not %s", number, quote(text))
	}
	move, err := state.ParseMove(strings.TrimSpace(parts[2]))
	if err != nil {
		return err
	}
	spelling := state.MoveText(move)
	if err := state.Play(move); err != nil {
		return err
	}
	r.Moves = append(r.Moves, spelling)
	return nil
}

func (r *Record) readResignation(side string, state *interp.State) error {
	sides := state.Game().Players()
	if i := slices.IndexFunc(sides, func(name string) bool { return sameWords(name, side) }); i >= 0 {
		side = sides[i]
	}
	err := checkResignation(state, side)
	if err == nil {
		r.Resigned = side
	}
	return err
}

func (r *Record) readResult(l line, state *interp.State) error {
	key, written, err := l.field()
	switch reached := resultText(r.Result(state)); {
	case key != resultKey:
		return l.damagef("move %d or the result should be here, not %s", len(r.Moves)+1, quote(l.text))
	case err == nil && !sameWords(written, reached):
		return l.damagef("the moves give the result %q, not %s", reached, quote(written))
	}
	return l.damage(err)
}

func readEnd(ls *lines) error {
	l, _ := ls.next()
	switch {
	case sameWords(l.text, lastLine):
	case strings.HasPrefix(lastLine, l.text):
		return l.damage(errCutOff)
	default:
		return l.damagef("%q should be here, not %s", lastLine, quote(l.text))
	}
	if l, more := ls.next(); more {
		return l.damage(errors.New("there is more after the end of the game"))
	}
	return nil
}
