package record

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
)

// score is a recorded result: the points or pieces of the first side, and of the second.
type score [2]int

var (
	// drawn stands for half a point each.
	drawn      = score{-1, -1}
	scoreParts = regexp.MustCompile(`^(\d{1,4})[-:](\d{1,4})$`)
)

// parseScore reports false for a text that names no winner and no draw.
func parseScore(text string) (s score, ok bool) {
	text = strings.ReplaceAll(normalize(text), " ", "")
	if slices.Contains([]string{"1/2-1/2", "½-½", "0.5-0.5", "1/2"}, text) {
		return drawn, true
	}
	if parts := scoreParts.FindStringSubmatch(text); parts != nil {
		s[0], _ = strconv.Atoi(parts[1])
		s[1], _ = strconv.Atoi(parts[2])
	}
	return s, s != score{}
}

// winFor returns the score of a win by one of two sides.
func winFor(side int) score {
	if side == 0 {
		return score{1, 0}
	}
	return score{0, 1}
}

func scoreOf(game *interp.Game, result interp.Result) score {
	if result.Winner == "" {
		return drawn
	}
	return winFor(slices.Index(game.Players(), result.Winner))
}

// outcome returns the win or the draw that a score amounts to.
func (s score) outcome() score {
	return [...]score{winFor(1), drawn, winFor(0)}[1+cmp.Compare(s[0], s[1])]
}

func (s score) agrees(other score) bool { return s.outcome() == other.outcome() }

func (s score) String() string {
	if s == drawn {
		return "1/2-1/2"
	}
	return fmt.Sprintf("%d-%d", s[0], s[1])
}

// readResult takes the result that ends the moves.
func (r *replayer) readResult(text string) {
	r.ended = true
	written, decided := parseScore(text)
	switch tagged, known := parseScore(r.Tag(resultTag)); {
	case decided && !known:
		r.setTag(resultTag, written.String())
	case decided && !written.agrees(tagged):
		r.warnf("the moves end with %s, but the result is tagged %s", written, tagged)
	}
}

// checkResult warns if the recorded result is not that of a finished game.
func (r *replayer) checkResult() {
	recorded, known := parseScore(r.Tag(resultTag))
	result, over := r.Result(r.End)
	sides := r.game().Players()
	if !known || !over || len(sides) != len(recorded) {
		return
	}
	r.line = r.resultLine
	claimed := map[score]string{winFor(0): "a win for " + sides[0], winFor(1): "a win for " + sides[1], drawn: "a draw"}[recorded.outcome()]
	counts, empty := r.countPieces()
	switch isCount := recorded[0]+recorded[1] > 2 && r.Resigned == "" && onlyDrops(r.game()); {
	case !recorded.agrees(scoreOf(r.game(), result)):
		r.warnf("the recorded result, %s, contradicts the moves: %s", claimed, resultText(result, over))
	case isCount && recorded != counts && recorded != counts.withEmpty(empty):
		r.warnf("the recorded result, %s, contradicts the board, which has %s", recorded, counts)
	}
}

func (r *replayer) countPieces() (counts score, empty int) {
	prog := programOf(r.game())
	for _, piece := range opaque.Unwrap(r.End).Position().Cells {
		if piece == core.NoPiece {
			empty++
		} else if owner := int(prog.Pieces[piece].Owner); owner < len(counts) {
			counts[owner]++
		}
	}
	return counts, empty
}

// withEmpty gives the empty cells to the winner, as tournaments do.
func (s score) withEmpty(empty int) score {
	share := (1 + cmp.Compare(s[0], s[1])) * empty / 2
	return score{s[0] + share, s[1] + empty - share}
}
