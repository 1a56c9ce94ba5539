package record

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/notation"
)

// Read reads a saved game and plays its moves, so that the state can undo them
// and knows how often each position has occurred.
//
// A bad line is reported as a [*DamageError]. If it comes after the rules, Read
// also returns the game as it stood before that line. With any other error, the
// record and the state are nil.
func Read(r io.Reader) (*Record, *interp.State, error) {
	data, err := readAll(r)
	if err != nil {
		return nil, nil, err
	}
	lines := &scanner{rest: plaintext.Decode(data)}
	written, err := readSignature(lines)
	if err != nil {
		return nil, nil, err
	}
	h, err := readHeader(lines)
	if err != nil {
		return nil, nil, err
	}
	if hasTooManyMoves(*lines) {
		return nil, nil, ErrTooManyMoves
	}
	record, state, err := h.initialState(written)
	if err != nil {
		return nil, nil, err
	}
	return record, state, record.readBody(lines, state)
}

func readAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err == nil && len(data) > MaxSize {
		return nil, ErrTooLarge
	}
	return data, err
}

// readSignature returns the version.
func readSignature(lines *scanner) (int, error) {
	l, _ := lines.next()
	words := strings.TrimRight(l.text, "0123456789")
	number, err := strconv.Atoi(l.text[len(words):])
	switch {
	case l.text == "":
		return 0, fmt.Errorf("%w: it is empty", ErrNotSaved)
	case err != nil || number < 1 || !equalFold(words, signature):
		return 0, fmt.Errorf("%w: line %d should be \"%s %d\"", ErrNotSaved, l.number, signature, firstVersion)
	case number > version:
		return 0, &VersionError{number}
	}
	return number, nil
}

// hasTooManyMoves reports whether more moves are to come than a game may have.
func hasTooManyMoves(lines scanner) bool {
	moves := 0
	for l, ok := lines.next(); ok && moves <= maxMoves; l, ok = lines.next() {
		if isMove(l) {
			moves++
		}
	}
	return moves > maxMoves
}

func isMove(l line) bool { return '0' <= l.text[0] && l.text[0] <= '9' }

// readBody reads from the first move to the end of the file.
func (r *Record) readBody(lines *scanner, state *interp.State) error {
	l, err := lines.nextTerminated()
	for ; err == nil && isMove(l); l, err = lines.nextTerminated() {
		if err := r.readMove(l.text, state); err != nil {
			return l.wrap(err)
		}
	}
	if err != nil {
		return err
	}
	if key, side, _ := l.field(); key == resignedKey {
		if err := r.readResignation(side, state); err != nil {
			return l.wrap(err)
		}
		if l, err = lines.nextTerminated(); err != nil {
			return err
		}
	}
	if err := r.readResult(l, state); err != nil {
		return err
	}
	return readEnd(lines)
}

var moveLine = regexp.MustCompile(`^(\d+)\.(.+)$`)

func (r *Record) readMove(text string, state *interp.State) error {
	parts, number := moveLine.FindStringSubmatch(text), strconv.Itoa(len(r.Moves)+1)
	if parts == nil || parts[1] != number {
		return fmt.Errorf("move %s should be here, not %s", number, notation.Quote(text))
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
	if i := slices.IndexFunc(sides, func(name string) bool { return equalFold(name, side) }); i >= 0 {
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
		return l.errorf("move %d or the result should be here, not %s", len(r.Moves)+1, notation.Quote(l.text))
	case err == nil && !equalFold(written, reached):
		return l.errorf("the moves give the result %q, not %s", reached, notation.Quote(written))
	}
	return l.wrap(err)
}

func readEnd(lines *scanner) error {
	l, _ := lines.next()
	switch {
	case equalFold(l.text, lastLine):
	case strings.HasPrefix(lastLine, l.text):
		return l.wrap(ErrTruncated)
	default:
		return l.errorf("%q should be here, not %s", lastLine, notation.Quote(l.text))
	}
	if l, more := lines.next(); more {
		return l.errorf("there is more after the end of the game")
	}
	return nil
}
