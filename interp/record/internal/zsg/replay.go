package zsg

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/engine/walker"
	"github.com/roka-games/roka/interp/internal/notation"
)

// maxChain bounds the lines of one move.
const maxChain = core.MaxCells

// Replay is a save being played.
type Replay struct {
	// Start is the position after any edits, and Moves are those played from it,
	// as roka writes them. They have led to State.
	Start string
	Moves []string
	State *interp.State

	symbolTable
	// lines are those that are still to be played.
	lines []Line
}

// Play plays a save by a game's rules. An error is an [*Error], and comes with
// the game as it stood before that line, unless that has not begun.
func (s *Save) Play(game *interp.Game) (*Replay, error) {
	r := &Replay{symbolTable: newSymbolTable(opaque.Unwrap(game.Ruleset()).Program), lines: s.Lines}
	if err := r.applyEdits(game); err != nil {
		return nil, err
	}
	r.Start = r.State.String()
	for len(r.lines) > 0 {
		if err := r.playNext(); err != nil {
			return r, err
		}
	}
	return r, nil
}

// applyEdits makes the edits that come before the first move.
func (r *Replay) applyEdits(game *interp.Game) (err error) {
	r.State = game.Start()
	pos, edited := opaque.Unwrap(r.State).Position(), 0
	for ; len(r.lines) > 0; r.lines = r.lines[1:] {
		words, isEdit := r.lines[0].editWords()
		if !isEdit {
			break
		}
		edited = r.lines[0].Number
		if err := r.applyEdit(pos, words); err != nil {
			return &Error{edited, err}
		}
	}
	if edited == 0 {
		return nil
	}
	if r.State, err = game.Position(notation.Format(r.prog, pos)); err != nil {
		return &Error{edited, err}
	}
	return nil
}

// applyEdit changes a position. A piece that is put down has its attributes afresh.
func (r *Replay) applyEdit(pos *core.Position, words []string) error {
	d, err := r.parse(words)
	if err != nil {
		return err
	}
	b, err := r.boardOf(pos).after(d)
	if err != nil {
		return err
	}
	if b.attributes != nil || !b.flipped.Empty() {
		return errors.New("an edit may only place, move and remove pieces")
	}
	for c, piece := range b.pieces {
		for m, marker := range r.prog.Markers {
			switch {
			case marker.Lifetime != core.Carried || piece == pos.Cells[c]:
			case slices.Contains(marker.Carriers, piece):
				pos.Marks[m].Add(core.Cell(c))
			default:
				pos.Marks[m].Remove(core.Cell(c))
			}
		}
	}
	pos.Cells = b.pieces
	return nil
}

// playNext plays the move that the next line starts.
func (r *Replay) playNext() error {
	first := r.lines[0]
	if result, over := r.State.Result(); over {
		return &Error{first.Number, fmt.Errorf("the game is already over, by %s", result.Reason)}
	}
	options, err := opaque.Unwrap(r.State).Options()
	if err != nil {
		return &Error{first.Number, err}
	}
	deltas, boards, err := r.readChain(options.Position)
	for n := len(deltas); n > 0; n-- {
		if text, ok := nearestMove(options, deltas[0].pass, boards[n-1]); ok {
			return r.play(text, n, deltas[n-1].partial)
		}
	}
	if err != nil {
		return err
	}
	return &Error{first.Number, r.illegalMove(options, deltas)}
}

// readChain reads the next line and those in which its piece goes on, and returns
// the board after each. An error is that of the line which stopped it.
func (r *Replay) readChain(pos *core.Position) (deltas []delta, boards []board, _ error) {
	b := r.boardOf(pos)
	for _, line := range r.lines[:min(len(r.lines), maxChain)] {
		d, err := r.parseLine(line)
		if err == nil && deltas != nil && !d.continues(deltas[len(deltas)-1]) {
			break
		}
		if err == nil {
			b, err = b.after(d)
		}
		if err != nil {
			return deltas, boards, &Error{line.Number, err}
		}
		deltas, boards = append(deltas, d), append(boards, b)
		if !d.partial {
			break
		}
	}
	return deltas, boards, nil
}

func (r *Replay) parseLine(line Line) (delta, error) {
	words, err := line.moveWords()
	if err != nil {
		return delta{}, err
	}
	return r.parse(words)
}

// continues reports whether a delta may go on with the piece of the one before.
// One that moves nothing does not say which piece it is about.
func (d delta) continues(before delta) bool {
	if d.segments == nil || before.segments == nil {
		return !d.pass
	}
	return slices.ContainsFunc(before.segments, func(ended segment) bool {
		return slices.ContainsFunc(d.segments, func(seg segment) bool { return seg.from == ended.to })
	})
}

// nearestMove returns the text of the legal move that is nearest to a board, among
// those that give its pieces.
func nearestMove(options notation.Options, pass bool, b board) (text string, found bool) {
	least := 0
	for i := range options.Moves {
		move := &options.Moves[i]
		if pass != (move.Line == nil) || !b.matches(move.After) {
			continue
		}
		if distance := b.distance(move); !found || distance < least {
			text, found, least = options.Texts[i], true, distance
		}
	}
	return text, found
}

// play plays a move that some lines stand for. After a partial one, a pass that
// the next player could not make only ends the chain.
func (r *Replay) play(text string, lines int, partial bool) error {
	move, err := r.State.ParseMove(text)
	if err == nil {
		err = r.State.Play(move)
	}
	if err != nil {
		return &Error{r.lines[0].Number, err}
	}
	r.Moves, r.lines = append(r.Moves, text), r.lines[lines:]
	if partial && len(r.lines) > 0 {
		if next, _ := r.parseLine(r.lines[0]); next.pass && !r.mayPass() {
			r.lines = r.lines[1:]
		}
	}
	return nil
}

func (r *Replay) mayPass() bool {
	options, _ := opaque.Unwrap(r.State).Options() // The next move would meet any error.
	return slices.ContainsFunc(options.Moves, func(move walker.Move) bool { return move.Line == nil })
}

// illegalMove says that the next lines are no legal move, and names some that are.
func (r *Replay) illegalMove(options notation.Options, deltas []delta) error {
	const maxListed = 8
	words, _ := r.lines[0].moveWords() // It has been read.
	what := notation.Quote(strings.Join(words, " "))
	if len(deltas) > 1 {
		what = fmt.Sprintf("the chain from %s to line %d", what, r.lines[len(deltas)-1].Number)
	}
	legal := options.Texts
	if len(legal) > maxListed {
		legal = append(legal[:maxListed:maxListed], "others")
	}
	return fmt.Errorf("%s is not a whole legal move for %s, who has %s", what, r.prog.Players[options.Position.Turn].Name, notation.List(legal, "and"))
}
