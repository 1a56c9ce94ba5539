package assist

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/roka-games/roka/internal/token"
)

// maxDetail is how many bytes of a declaration or its comments are shown.
const maxDetail = 600

// declaration is a name that a statement gives a meaning.
type declaration struct {
	Symbol
	// key is the name with its letter case folded.
	key string
	by  *statement
}

func (o *outline) declareAll() {
	for _, s := range o.statements {
		switch s.in {
		case inMoves:
			o.declareRemembered(s)
		case inFile, inPlayer, inBoard:
			o.declareStatement(s)
		}
	}
}

func (o *outline) declareStatement(s *statement) {
	keyword := s.at(0)
	if kind, ok := declaredKinds[keyword.Value]; ok {
		o.declare(s, 1, kind)
	}
	switch {
	case keyword.Is("rule", "zone", "condition") && s.at(2).Is("("):
		o.declareParameters(s)
	case keyword.Is("wins", "loses", "draws", "forbid") && s.at(1).Is("by"):
		o.declare(s, 2, Goal)
	case keyword.Is("direction") && s.at(2).Is("opposite"):
		o.declare(s, 3, Direction)
	case keyword.Is("trait"):
		for i := 3; i < len(s.tokens); i++ {
			o.declare(s, i, Set)
		}
	case keyword.Is("rename"):
		if kind, ok := declaredKinds[s.at(1).Value]; ok {
			o.declare(s, 4, kind)
		}
	case keyword.Is("game", "extends") && o.extends == nil:
		if last := (tokenRef{s, len(s.tokens) - 1}); last.namesParent() {
			o.extends = &s.tokens[last.index]
		}
	}
}

func (r tokenRef) namesParent() bool {
	return r.token().Kind == token.String && r.before(1).Is("extends")
}

// declareParameters finds the first name after the bracket and after each comma.
func (o *outline) declareParameters(s *statement) {
	depth, wanted := 0, false
	for i := 2; i < len(s.tokens) && (i == 2 || depth > 0); i++ {
		switch t := s.tokens[i]; {
		case t.Is("("):
			depth++
			wanted = depth == 1
		case t.Is(")"):
			depth--
		case t.Is(","):
			wanted = depth == 1
		case wanted && t.Kind == token.Word:
			o.declare(s, i, Parameter)
			wanted = false
		}
	}
}

func (o *outline) declareRemembered(s *statement) {
	remembering := false
	for i, t := range s.tokens {
		if t.StartsAction {
			remembering = t.Is("remember", "choose", "use")
		} else if remembering && t.Is("as") {
			o.declare(s, i+1, Parameter)
		}
	}
}

func (o *outline) declare(s *statement, index int, kind Kind) {
	name := s.at(index)
	if name.Kind != token.Word {
		return
	}
	symbol := Symbol{Name: name.Text, Kind: kind, Detail: o.excerpt(s.tokens[0].Offset, s.end), Range: o.rangeOf(name)}
	if kind == Parameter {
		symbol.Detail = o.signature(s)
	} else {
		symbol.Doc = o.commentOn(s)
	}
	o.declared = append(o.declared, declaration{symbol, name.Value, s})
}

// dropBodies leaves only the heading of each rule, for readers who use the rules
// and need not know how they work.
func (o *outline) dropBodies() {
	for i, declared := range o.declared {
		o.declared[i].Detail = o.signature(declared.by)
	}
}

// signature returns a statement without its block.
func (o *outline) signature(s *statement) string {
	return o.excerpt(s.tokens[0].Offset, s.tokens[len(s.tokens)-1].End())
}

// excerpt returns some text, cut short if it is long, and moved to the margin.
func (o *outline) excerpt(start, end int) string {
	text := o.file.Text[start:end]
	if len(text) > maxDetail {
		text = strings.ToValidUTF8(text[:maxDetail], "") + " ..."
	}
	before := o.file.Text[max(0, start-maxDetail):start]
	margin := before[len(strings.TrimRight(before, " \t")):]
	return strings.ReplaceAll(text, "\n"+margin, "\n")
}

// commentOn returns the comment lines just above a statement, or else the
// comment after its heading.
func (o *outline) commentOn(s *statement) string {
	start, end := s.tokens[0].Offset, s.tokens[len(s.tokens)-1].End()
	var above []string
	for i, next := o.commentAfter(start)-1, start; i >= 0 && start-o.comments[i].End() < maxDetail; i-- {
		comment := o.comments[i]
		if strings.Trim(o.file.Text[comment.End():next], " \t") != "\n" || !o.startsLine(comment) {
			break
		}
		above, next = slices.Insert(above, 0, prose(comment)), comment.Offset
	}
	beside := ""
	if i := o.commentAfter(end); i < len(o.comments) && o.comments[i].Offset-end < maxDetail &&
		!strings.Contains(o.file.Text[end:o.comments[i].Offset], "\n") {
		beside = prose(o.comments[i])
	}
	return cmp.Or(strings.Join(above, " "), beside)
}

// commentAfter returns the index of the first comment at or after an offset.
func (o *outline) commentAfter(offset int) int {
	return sort.Search(len(o.comments), func(i int) bool { return o.comments[i].Offset >= offset })
}

func (o *outline) inComment(offset int) bool {
	i := o.commentAfter(offset) - 1
	return i >= 0 && offset <= o.comments[i].End()
}

func (o *outline) startsLine(t token.Token) bool {
	before := strings.TrimRight(o.file.Text[:t.Offset], " \t")
	return before == "" || strings.HasSuffix(before, "\n")
}

func prose(comment token.Token) string { return strings.TrimSpace(strings.TrimLeft(comment.Text, "#")) }

// game describes the file as a whole, by its title and what it is about.
func (o *outline) game() Symbol {
	symbol := Symbol{Name: o.file.Name, Kind: Game, Range: Range{File: o.file}}
	for _, s := range o.statements {
		if s.at(0).Is("game") {
			symbol.Detail = o.signature(s)
		} else if s.at(0).Is("about") {
			symbol.Doc = strings.TrimSpace(s.at(1).Value)
		}
	}
	return symbol
}
