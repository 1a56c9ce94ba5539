package record

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/notation"
	"github.com/roka-games/roka/interp/record/internal/syntax"
)

var (
	cellName = regexp.MustCompile(`\pL\d+`)
	// numberedMove is a move between numbered cells.
	numberedMove = regexp.MustCompile(`^(?:\d+\.+)?\d\d?[-x:]\d\d?\b`)
	glyph        = regexp.MustCompile(`\$\d+`)
	// spacedMove is the first half of a move such as "d4 - d5", "32 x 23" or "1- 7".
	spacedMove = regexp.MustCompile(`(\pL\d+) +([-xX:]) +|(\d) +([-x:]) +(\d)|((?:^|[ .)])\pL?\d+)([-x]) +`)

	resignations = []string{"resign", "resigns", "resigned"}
	// endings end a record, and do not say who won.
	endings = []string{"timeout", "draw", "drawn"}
	// annotations are those that are made of letters.
	annotations = []string{"e.p.", "e.p", "ep", "N"}
)

// normalize undoes what typesetting does to moves.
func normalize(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Pd, r) || r == '→':
			return '-'
		case r == '×':
			return 'x'
		case r == '…':
			return '.'
		case unicode.IsSpace(r) || r == '|' || unicode.Is(unicode.Quotation_Mark, r):
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, norm.NFC.String(plaintext.Normalize(text)))
}

// movetextReader reads the words between a record's tags and comments.
type movetextReader struct {
	*replayer
	// ahead is the words after the present one.
	ahead []string
	// named is the side that was named for the next move of the line.
	named int
}

func (r *replayer) readMovetext(runs []syntax.Span) error {
	var words []string
	ends := make([]int, len(runs))
	for i, run := range runs {
		text := glyph.ReplaceAllString(normalize(run.Text), " ")
		words = append(words, strings.Fields(spacedMove.ReplaceAllString(text, "$1$2$3$4$5$6$7"))...)
		ends[i] = len(words)
	}
	if len(words) > maxMoves && xslices.Count(words, namesCells) > maxMoves {
		return errLongGame
	}
	m, before, skipped := movetextReader{r, words, anySide}, len(r.Moves), map[int]bool{}
	at, tagLine := 0, r.line
	for i, run := range runs {
		if run.Line != r.line {
			r.line, m.named = run.Line, anySide
		}
		heading := len(r.Moves) == before && (r.Tags == nil || run.Line < tagLine)
		if (heading || r.ended) && r.isProse(words[at:ends[i]], heading && r.Tags != nil) {
			at = ends[i]
			if heading {
				skipped[run.Line] = true
			}
		}
		for ; at < ends[i]; at++ {
			m.ahead = words[at+1:]
			if err := m.readWord(words[at]); err != nil {
				return err
			}
		}
	}
	if len(skipped) > 0 {
		r.line = r.Line
		r.warnf("skipped %s before the first move", wording.Counted(len(skipped), "line"))
	}
	return nil
}

// isProse reports whether some words hold no move. One word alone may be a mistyped
// move, unless a colon or the tags follow it.
func (r *replayer) isProse(words []string, beforeTags bool) bool {
	prose := beforeTags || len(words) > 1 || len(words) == 1 && strings.HasSuffix(words[0], ":")
	return prose && slices.ContainsFunc(words, func(word string) bool { return strings.ContainsFunc(word, unicode.IsLetter) }) &&
		!slices.ContainsFunc(words, func(word string) bool {
			return namesCells(word) || isResignation(word) || strings.ContainsFunc(word, unicode.IsLetter) && r.isLegal(word)
		})
}

func namesCells(word string) bool {
	return cellName.MatchString(word) || numberedMove.MatchString(word) && !syntax.IsTerminator(word)
}

func isResignation(word string) bool {
	return slices.Contains(resignations, strings.ToLower(strings.TrimRight(word, ".!")))
}

func (m *movetextReader) readWord(word string) error {
	word = strings.Trim(word, ",;")
	if result := strings.TrimRight(word, "."); m.isResult(result) {
		m.readResult(result)
		return nil
	}
	for {
		number, rest, ok := m.splitNumber(word)
		if !ok {
			return m.readMove(word)
		}
		_, mustPass := m.End.ForcedPass()
		if err := m.numbering.check(number, m.nextNumber, len(m.Players), mustPass); err != nil && !m.ended {
			return err
		}
		word = rest
	}
}

// isResult reports whether a word is a result. 33-31 may be one, or a move.
func (m *movetextReader) isResult(word string) bool {
	return syntax.IsTerminator(word) && (!m.End.Chance() || len(m.ahead) == 0 && m.Tags != nil || !m.isLegal(word)) ||
		scoreParts.MatchString(word) && (onlyDrops(m.game()) || word == m.Tag(resultTag) && len(m.ahead) == 0) && !m.isLegal(word)
}

// splitNumber parts a word into a move number and the rest, if it starts with one.
func (m *movetextReader) splitNumber(word string) (number int, rest string, ok bool) {
	prog := programOf(m.game())
	if n, err := strconv.ParseUint(word, 10, 30); err == nil && n > 0 && !notation.NumbersAreMoves(prog) {
		return int(n), "", true
	}
	return notation.CutMoveNumber(prog, word)
}

// nextNumber returns the move number after the present one, or zero.
func (m *movetextReader) nextNumber() int {
	for _, word := range m.ahead {
		if number, _, ok := m.splitNumber(word); ok {
			return number
		}
	}
	return 0
}

// readMove reads a word that is no number and no result.
func (m *movetextReader) readMove(word string) error {
	format, named := m.collection.format, m.named
	bare := strings.TrimRight(strings.TrimLeft(word, "."), "!?.:")
	side := slices.IndexFunc(m.game().Players(), func(side string) bool { return strings.EqualFold(side, bare) })
	switch parts := notation.Apart(programOf(m.game()), bare, true); {
	case isResignation(bare), format == syntax.OTG && bare == "---":
		m.resign(named)
	case slices.Contains(endings, strings.ToLower(bare)) && !m.isLegal(bare):
		m.ended = true
	case format == syntax.PGN && bare == "--" && !m.ended, strings.EqualFold(bare, "pa") && !m.isLegal(bare):
		return m.play("pass", named)
	case slices.Contains(annotations, word) && !m.isLegal(word):
	case !strings.ContainsFunc(bare, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }):
		// It is an evaluation such as +-, or part of a table's frame.
	case side >= 0 && named != anySide: // They head the columns of a table.
		m.named = anySide
	case side >= 0:
		m.named = side
	case m.holdsSeveral(bare, parts):
		return m.readEach(parts)
	default:
		m.named = anySide
		return m.play(bare, named)
	}
	return nil
}

func (m *movetextReader) readEach(words []string) error {
	for _, word := range words {
		if err := m.readWord(word); err != nil {
			return err
		}
	}
	return nil
}

// holdsSeveral reports whether a word is not one move, but the parts that it falls into. Cells
// must be drops: f5d6c3.
func (m *movetextReader) holdsSeveral(word string, parts []string) bool {
	if len(parts) == 0 || parts[0] == word || m.isLegal(word) {
		return false
	}
	return strings.ContainsAny(word, ",;") || !namesCells(word) || onlyDrops(m.game()) || m.isLegal("@"+parts[0])
}
