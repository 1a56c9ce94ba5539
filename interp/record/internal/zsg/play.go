package zsg

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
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

	names
	// lines are those that are still to be played.
	lines []Line
}

// Play plays a save by a game's rules. An error is an [*Error], and comes with
// the game as it stood before that line, unless that has not begun.
func (s *Save) Play(game *interp.Game) (*Replay, error) {
	r := &Replay{names: namesOf(opaque.Unwrap(game.Ruleset()).Program), lines: s.Lines}
	if err := r.setUp(game); err != nil {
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

// setUp makes the edits that come before the first move.
func (r *Replay) setUp(game *interp.Game) (err error) {
	r.State = game.Start()
	pos, edited := opaque.Unwrap(r.State).Position(), 0
	for ; len(r.lines) > 0; r.lines = r.lines[1:] {
		words, isEdit := r.lines[0].edit()
		if !isEdit {
			break
		}
		edited = r.lines[0].Number
		if err := r.edit(pos, words); err != nil {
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

// edit changes a position. A piece that is put down has its attributes afresh.
func (r *Replay) edit(pos *core.Position, words []string) error {
	s, err := r.read(words)
	if err != nil {
		return err
	}
	b, err := r.boardOf(pos).after(s)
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
	steps, boards, err := r.chain(options.Position)
	for n := len(steps); n > 0; n-- {
		if text, ok := choose(options, steps[0].pass, boards[n-1]); ok {
			return r.play(text, n, steps[n-1].partial)
		}
	}
	if err != nil {
		return err
	}
	return &Error{first.Number, r.refusal(options, steps)}
}

// chain reads the next line and those in which its piece goes on, and returns
// the board after each. An error is that of the line which stopped it.
func (r *Replay) chain(pos *core.Position) (steps []step, boards []board, _ error) {
	b := r.boardOf(pos)
	for _, line := range r.lines[:min(len(r.lines), maxChain)] {
		s, err := r.step(line)
		if err == nil && steps != nil && !s.follows(steps[len(steps)-1]) {
			break
		}
		if err == nil {
			b, err = b.after(s)
		}
		if err != nil {
			return steps, boards, &Error{line.Number, err}
		}
		if steps, boards = append(steps, s), append(boards, b); !s.partial {
			break
		}
	}
	return steps, boards, nil
}

func (r *Replay) step(line Line) (step, error) {
	words, err := line.move()
	if err != nil {
		return step{}, err
	}
	return r.read(words)
}

// follows reports whether a step may go on with the piece of the one before. A
// step that moves nothing does not say which piece it is about.
func (s step) follows(before step) bool {
	if s.segments == nil || before.segments == nil {
		return !s.pass
	}
	return slices.ContainsFunc(before.segments, func(ended segment) bool {
		return slices.ContainsFunc(s.segments, func(seg segment) bool { return seg.from == ended.to })
	})
}

// choose returns the text of the legal move that is nearest to a board, among
// those that give its pieces.
func choose(options notation.Options, pass bool, b board) (text string, found bool) {
	least := 0
	for i := range options.Moves {
		move := &options.Moves[i]
		if pass != (move.Line == nil) || !b.fits(move.After) {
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
		if next, _ := r.step(r.lines[0]); next.pass && !r.mayPass() {
			r.lines = r.lines[1:]
		}
	}
	return nil
}

func (r *Replay) mayPass() bool {
	options, _ := opaque.Unwrap(r.State).Options() // The next move would meet any error.
	_, found := choose(options, true, r.boardOf(opaque.Unwrap(r.State).Position()))
	return found
}

// refusal says that the next lines are no legal move, and names some that are.
func (r *Replay) refusal(options notation.Options, steps []step) error {
	const maxListed = 8
	words, _ := r.lines[0].move() // It has been read.
	what := notation.Quote(strings.Join(words, " "))
	if len(steps) > 1 {
		what = fmt.Sprintf("the chain from %s to line %d", what, r.lines[len(steps)-1].Number)
	}
	legal := options.Texts
	if len(legal) > maxListed {
		legal = append(legal[:maxListed:maxListed], "others")
	}
	return fmt.Errorf("%s is not a whole legal move for %s, who has %s", what, r.prog.Players[options.Position.Turn].Name, notation.List(legal, "and"))
}
