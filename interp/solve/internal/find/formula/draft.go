package formula

import (
	"slices"

	"github.com/roka-games/roka/interp/solve/internal/find/motion"
)

// draft is a position that is partly decided.
type draft struct {
	turn motion.Turn
	// board and hand bound the number of each kind of piece.
	board, hand []motion.Span
	// cells says what each cell may still hold.
	cells []motion.Contents
}

// verdict says whether the positions that a draft stands for meet a node.
type verdict uint8

const (
	open verdict = iota
	unmet
	met
)

func settled(all, none bool) verdict {
	switch {
	case none:
		return unmet
	case all:
		return met
	}
	return open
}

// finding is a node's verdict. If that is open, choices estimates in how many ways
// the node could still be met, and next is the leaf to decide first.
type finding struct {
	verdict verdict
	choices int32
	next    ref
}

// manyChoices is where choices stop being counted.
const manyChoices = 1 << 20

// judge works out every node for a draft, and returns the finding for the whole.
func (f *Formula) judge(d *draft, findings []finding) finding {
	for i := range f.nodes {
		if n := &f.nodes[i]; n.op == enough {
			findings[i] = n.weigh(findings)
		} else {
			findings[i] = finding{d.judge(n), 1, ref(i)}
		}
	}
	return findings[len(f.nodes)-1]
}

func (d *draft) judge(n *node) verdict {
	switch n.op {
	case holds:
		return settled(d.cells[n.cell]&^n.contents == 0, d.cells[n.cell]&n.contents == 0)
	case counts:
		span := d.span(n.quota)
		return settled(n.quota.Has(span.Least) && n.quota.Has(span.Most), span.Most < n.quota.Least || span.Least > n.quota.Most)
	case moves:
		return settled(true, d.turn.Next != n.player)
	case moved:
		return settled(true, d.turn.Last != n.player)
	case waited:
		return settled(true, d.turn.Last == n.player)
	}
	return met
}

// span bounds the number that a quota is about.
func (d *draft) span(q motion.Quota) (sum motion.Span) {
	for piece := range q.Board.All() {
		sum = motion.Span{Least: sum.Least + d.board[piece].Least, Most: sum.Most + d.board[piece].Most}
	}
	for piece := range q.Hand.All() {
		sum = motion.Span{Least: sum.Least + d.hand[piece].Least, Most: sum.Most + d.hand[piece].Most}
	}
	return sum
}

// weigh judges a node by its parts. If all that are open must be met, it turns to
// the one with the fewest choices, so that what is forced is done first.
func (n *node) weigh(findings []finding) finding {
	lacking, undecided := n.need, 0
	var first, tightest finding
	for _, part := range n.parts {
		switch f := findings[part]; {
		case f.verdict == met:
			lacking--
		case f.verdict == unmet:
		case undecided == 0:
			first, tightest, undecided = f, f, 1
		default:
			if undecided++; f.choices < tightest.choices {
				tightest = f
			}
			first.choices = min(first.choices+f.choices, manyChoices)
		}
	}
	if lacking <= 0 || lacking > undecided {
		return finding{verdict: settled(true, lacking > 0)}
	}
	if lacking == undecided {
		return tightest
	}
	return first
}

// tighten narrows the cells by the numbers of pieces, which must be decided. It
// reports whether those can still be met.
func (d *draft) tighten() bool {
	vacancies := len(d.cells)
	for _, span := range d.board {
		vacancies -= span.Least
	}
	for changed := true; changed; {
		var ok bool
		if changed, ok = d.ration(motion.Vacant, vacancies); !ok {
			return false
		}
		for piece, span := range d.board {
			narrowed, ok := d.ration(motion.Vacant<<(piece+1), span.Least)
			if changed = changed || narrowed; !ok {
				return false
			}
		}
	}
	return !slices.Contains(d.cells, 0)
}

// ration sees to it that exactly some number of cells can come to hold one thing.
func (d *draft) ration(content motion.Contents, number int) (narrowed, ok bool) {
	certain, possible := 0, 0
	for _, contents := range d.cells {
		if contents&content != 0 {
			if possible++; contents == content {
				certain++
			}
		}
	}
	if certain == possible || certain != number && possible != number {
		return false, certain <= number && number <= possible
	}
	for i, contents := range d.cells {
		switch {
		case contents&content == 0 || contents == content:
		case certain == number:
			d.cells[i] &^= content
		default:
			d.cells[i] = content
		}
	}
	return true, true
}
