// Package movelist reads a list of moves as books and web pages print it: with
// a heading, move numbers, remarks, marks such as ! and +, and a score.
//
// The moves themselves are matched against the legal ones, so they must name
// cells as roka does.
package movelist

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/record"
)

const (
	// maxSize is far more than the longest game takes, with remarks.
	maxSize = 1 << 20
	// maxMoves bounds the time that reading takes, as it does for a saved game.
	maxMoves = 100_000
)

var (
	cell = regexp.MustCompile(`\pL\d+`)
	// runTogether is drops with nothing between them: f5d6c3.
	runTogether = regexp.MustCompile(`^(\pL\d+){2,}$`)
	// withCaptures is a move, and then the pieces that it took: h1-h3xg3.
	withCaptures = regexp.MustCompile(`^(\pL\d+-\pL\d+)((?:[xX/]\pL\d+)+)$`)

	scores       = []string{"1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5", "2-0", "0-2", "1-1", "*"}
	resignations = []string{"resign", "resigns", "resigned"}
)

// Report is what a list held besides moves.
type Report struct {
	// Headings counts the lines of prose that were skipped before the first move.
	Headings int
	// Resigned is the side that gave up, if one did.
	Resigned string
	// Damage is the line at which reading stopped, if it did.
	Damage *record.DamageError
}

// Play plays a list in a session that has a person on every side.
func Play(game *session.Session, text string) Report {
	if len(text) > maxSize {
		return Report{Damage: &record.DamageError{Line: 1, Err: fmt.Errorf("a list of moves may have at most %d bytes", maxSize)}}
	}
	r := reader{game: game}
	text, r.Damage = stripComments(text)
	for i, line := range strings.Split(text, "\n") {
		if err := r.readLine(normalise(line)); err != nil {
			r.Damage = &record.DamageError{Line: i + 1, Err: err}
			break
		}
	}
	if r.Damage == nil && r.moves == 0 && !r.ended {
		r.Damage = &record.DamageError{Line: 1, Err: errors.New("there are no moves in it; they must name cells, as in d4-d5")}
	}
	return r.Report
}

type reader struct {
	Report
	game  *session.Session
	moves int
	// named is the side that the last word named, if it did.
	named string
	// ended is set by a score or a resignation.
	ended bool
}

func (r *reader) readLine(line string) error {
	if r.moves == 0 && r.isHeading(interp.SplitMoves(line)) {
		r.Headings++
		return nil
	}
	for _, word := range strings.Fields(line) {
		if slices.Contains(scores, strings.TrimRight(word, ".,;")) {
			r.ended = true
		} else if err := r.readWords(word); err != nil {
			return err
		}
	}
	return nil
}

// isHeading reports whether a line is prose. One word alone may be a mistyped
// move, unless a colon follows it.
func (r *reader) isHeading(words []string) bool {
	prose := len(words) > 1 || len(words) == 1 && strings.HasSuffix(words[0], ":")
	legal := r.game.Legal()
	return prose && !slices.ContainsFunc(words, func(word string) bool {
		return cell.MatchString(word) || isResignation(trimAnnotations(word)) || slices.Contains(legal, strings.ToLower(trimAnnotations(word)))
	})
}

// readWords reads a text without its move numbers.
func (r *reader) readWords(text string) error {
	for _, word := range interp.SplitMoves(strings.TrimSuffix(text, ":")) {
		if err := r.readWord(trimAnnotations(word)); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) readWord(word string) error {
	sides, named := r.game.Game().Players(), r.named
	r.named = ""
	switch side := slices.IndexFunc(sides, func(side string) bool { return plaintext.Fold(side) == plaintext.Fold(word) }); {
	case strings.Trim(word, "-=_") == "": // a rule, or a blank in a table
	case side >= 0:
		r.named = sides[side]
	case isResignation(word):
		if !r.game.Over() {
			r.Resigned = cmp.Or(named, sides[r.game.Turn()])
		}
		r.ended = true
	case r.ended:
		return fmt.Errorf("%.40q comes after the end of the game", word)
	case r.moves == maxMoves:
		return fmt.Errorf("a list may have at most %d moves", maxMoves)
	default:
		return r.readMove(word)
	}
	return nil
}

func isResignation(word string) bool { return slices.Contains(resignations, strings.ToLower(word)) }

// readMove plays a word as one move or, failing that, as what else it may be.
func (r *reader) readMove(word string) error {
	err := r.play(word)
	if err == nil {
		return nil
	}
	switch parts := withCaptures.FindStringSubmatch(word); {
	case strings.ContainsAny(word, ",;"):
		return r.readWords(strings.NewReplacer(",", " ", ";", " ").Replace(word))
	case parts != nil && r.game.IsLegal(parts[1]):
		return r.playCapturing(parts[1], parts[2])
	case runTogether.MatchString(word) && r.game.IsLegal(cell.FindString(word)):
		return r.readWords(cell.ReplaceAllString(word, "$0 "))
	}
	return err
}

func (r *reader) play(move string) error {
	err := r.game.Play(move)
	if err == nil {
		r.moves++
	}
	return err
}

// playCapturing plays a move, if it takes the pieces that the list says it does.
func (r *reader) playCapturing(move, captures string) error {
	if err := r.play(move); err != nil {
		return err
	}
	last, _ := r.game.Last()
	taken := cell.FindAllString(last.Effects, -1)
	for _, captured := range cell.FindAllString(captures, -1) {
		if !slices.Contains(taken, strings.ToLower(captured)) {
			r.game.Undo()
			return fmt.Errorf("%s takes no piece on %.40s by these rules", last.Text, captured)
		}
	}
	return nil
}
