package reason

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/interp/internal/engine/walker"
	"github.com/roka-games/roka/interp/internal/notation"
)

// maxPhrase is the longest wording of a set or condition that still helps. Past
// it, the ruleset's own words say more.
const maxPhrase = 70

func isBrief(phrase string) bool { return phrase != "" && len(phrase) <= maxPhrase }

// briefly words a set, number or condition, if that can be done in a phrase.
func (e *explainer) briefly(n core.Node) string {
	if phrase, ok := e.words.Exactly(n); ok && isBrief(phrase) {
		return phrase
	}
	return ""
}

// witness finds what, at one moment of a move, decides a set or a condition.
type witness struct {
	*explainer
	snapshot walker.Snapshot
	// verb is "is", or "would be" of a position that does not come about.
	verb string
}

// topic is what a fact is about.
type topic int

const (
	content topic = iota // what stands on the cell
	region               // where the cell is
	circumstance
	obscure // something that has no brief wording
)

// fact is something true of a cell, in words that can follow "is".
type fact struct {
	about topic
	text  string
}

// facts returns what makes a cell be in a set, or not be.
func (w witness) facts(set core.Set, cell core.Cell) []fact {
	in := w.snapshot.Has(set, cell)
	// decisive returns the facts of both operands if both were needed, or else of
	// the first that settles the matter.
	decisive := func(a, b core.Set, both, aSettles bool) []fact {
		switch {
		case both:
			return slices.Compact(slices.Concat(w.facts(a, cell), w.facts(b, cell)))
		case aSettles:
			return w.facts(a, cell)
		}
		return w.facts(b, cell)
	}
	switch s := set.(type) {
	case core.Intersection:
		return decisive(s.A, s.B, in, !w.snapshot.Has(s.A, cell))
	case core.Union:
		return decisive(s.A, s.B, !in, w.snapshot.Has(s.A, cell))
	case core.Difference:
		return decisive(s.A, s.B, in, !w.snapshot.Has(s.A, cell) && !core.Is[core.Cursor](s.A))
	case core.Here, core.Cursor, core.Origin:
		if in {
			return nil
		}
	case core.Constant:
		return w.regionFacts(s.Cells, in)
	case core.Beside:
		if wall := w.wall(s, cell); wall != core.NoCell {
			return []fact{{circumstance, "behind " + w.piece(w.snapshot.Position(), wall)}}
		}
	default: // It is one fact.
	}
	return []fact{w.simpleFact(set, cell, in)}
}

func (w witness) simpleFact(set core.Set, cell core.Cell, in bool) fact {
	var text string
	switch s := set.(type) {
	case core.Vacant, core.Holding:
		if piece := w.snapshot.Position().Cells[cell]; piece != core.NoPiece {
			return fact{content, "occupied by " + w.owned(piece)}
		}
		return fact{content, "empty"}
	case core.Marked:
		if w.Program.Markers[s.Marker].Display == core.Internal {
			return fact{about: obscure}
		}
		text = "marked " + excerpt(w.Program.Markers[s.Marker].Name)
	case core.Taken:
		text = "captured earlier in this move"
	case core.Visited:
		text = "a cell that this move has been on"
	case core.Attacked:
		text = "attacked"
		if attacker := w.snapshot.Attacker(s, cell); in && attacker != core.NoCell {
			text += " by " + w.piece(w.snapshot.Position(), attacker)
		}
	default:
		phrase, _ := w.words.Exactly(set)
		text = strings.TrimPrefix(phrase, "a cell ")
		if !isBrief(text) {
			return fact{about: obscure}
		}
	}
	if !in {
		text = "not " + text
	}
	return fact{circumstance, text}
}

// regionFacts places a cell in or out of some cells.
func (w witness) regionFacts(cells core.CellSet, in bool) []fact {
	if cells == w.Program.Board.All() {
		return nil
	}
	if text := w.words.Within(cells, !in); isBrief(text) {
		return []fact{{region, text}}
	}
	return []fact{{about: obscure}}
}

// sentence states some facts of a cell: "the king on e2 would be attacked".
func (w witness) sentence(cell core.Cell, facts []fact) string {
	subject, pos := w.cell(cell), w.snapshot.Position()
	var texts []string
	for _, f := range facts {
		switch {
		case f.about == content && len(facts) > 1 && pos.Cells[cell] != core.NoPiece:
			subject = w.piece(pos, cell)
		case f.about != obscure && !slices.Contains(texts, f.text):
			texts = append(texts, f.text)
		}
	}
	if texts == nil {
		return ""
	}
	return subject + " " + strings.Replace(w.verb+" "+notation.List(texts, "and"), "would be not ", "would not be ", 1)
}

// explainCond says what makes a condition true or false, or nothing if that cannot
// be said briefly.
func (w witness) explainCond(cond core.Cond) string {
	holds := w.snapshot.Holds(cond)
	switch c := cond.(type) {
	case core.Not:
		return w.explainCond(c.Of)
	case core.And:
		return w.explainPair(c.A, c.B, holds, !w.snapshot.Holds(c.A))
	case core.Or:
		return w.explainPair(c.A, c.B, !holds, w.snapshot.Holds(c.A))
	case core.Truth:
		return ""
	case core.Repeated: // Only a ban asks, of a move that has not been made.
		if holds {
			return "the position would have occurred " + wording.Counted(c.Times, "time")
		}
	case core.Compare:
		return w.values(c.A, c.B)
	case core.NonEmpty:
		if cell := w.witnessCell(c.Of, holds); cell != core.NoCell {
			return w.sentence(cell, w.facts(c.Of, cell))
		}
	default: // It is worded as a whole.
	}
	if !holds {
		cond = core.Not{Of: cond}
	}
	if clause, ok := w.words.Exactly(cond); ok && len(clause) <= 2*maxPhrase {
		return clause
	}
	return ""
}

func (w witness) explainPair(a, b core.Cond, both, aSettles bool) string {
	switch {
	case both:
		return joined(w.explainCond(a), w.explainCond(b))
	case aSettles:
		return w.explainCond(a)
	}
	return w.explainCond(b)
}

// joined joins two clauses, if both are wanted and they are not too long together.
func joined(a, b string) string {
	if a == "" || b == "" || a == b || len(a)+len(b) > 2*maxPhrase {
		return max(a, b)
	}
	return a + ", and " + b
}

// witnessCell returns the cell that shows best why a set is empty or is not: one of
// its own, or else the only one that it starts from.
func (w witness) witnessCell(set core.Set, nonEmpty bool) core.Cell {
	if cells := w.snapshot.Cells(set); nonEmpty || cells.Count() == 1 {
		return cells.First()
	}
	switch s := set.(type) {
	case core.Intersection:
		if cell := w.witnessCell(s.A, false); cell != core.NoCell {
			return cell
		}
		return w.witnessCell(s.B, false)
	case core.Difference:
		return w.witnessCell(s.A, false)
	default:
		return core.NoCell
	}
}

// numberName words a number briefly. The count of a zone goes by the zone's name.
func (w witness) numberName(number core.Number) string {
	if count, ok := number.(core.Count); ok {
		for _, term := range w.Program.Terms {
			if term.Player == w.Position.Turn && reflect.DeepEqual(term.Meaning, count.Of) {
				return excerpt("count(" + term.Name + ")")
			}
		}
	}
	return w.briefly(number)
}

// values gives the numbers of a comparison that are not written in it.
func (w witness) values(numbers ...core.Number) string {
	var clauses []string
	for _, number := range numbers {
		n, ok := w.snapshot.Number(number)
		if name := w.numberName(number); ok && !core.Is[core.Literal](number) && name != "" {
			clauses = append(clauses, fmt.Sprintf("%s %s %d", name, w.verb, n))
		}
	}
	return strings.Join(clauses, ", and ")
}
