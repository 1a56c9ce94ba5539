package model

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// The keywords of a game, by how they are read.
var (
	goalKeywords = []string{"win-condition", "loss-condition", "draw-condition", "count-condition"}
	// singleKeywords start the forms of which a game has one.
	singleKeywords = []string{"players", "turn-order", "board", "board-setup", "move-priorities"}
	optionKeywords = []string{
		"option", "pass-turn", "pass-partial", "maximal-captures", "recycle-captures", "recycle-promotions", "include-off-pieces",
	}
	// ignoredKeywords have no bearing on play. Nor has any that ends in "-sound".
	ignoredKeywords = []string{
		"title", "default", "history", "strategy", "solution", "thumbnail", "music", "translate", "version",
		"animate-captures", "animate-drops", "allow-flipping",
	}
)

// atomLetters has no bound on their number, since that would take 2 ms of every start to compile.
var atomLetters = regexp.MustCompile(`^[\pL\pN_?!+-]+$`)

// couldBeAtom reports whether a string could be written as an atom.
func couldBeAtom(text string) bool {
	const longest = 64
	return utf8.RuneCountInString(text) <= longest && atomLetters.MatchString(text)
}

// reader fills in a game.
type reader struct {
	*sexp.Reporter
	game *Game
	// single holds the game's one form for each of singleKeywords that it has.
	single map[string]*sexp.Node
	pieces []*sexp.Node
}

// Read reads a variant. It returns nil if it reports an error, since whatever
// is read later would only repeat it.
func Read(doc *sexp.Document, v *Variant, legacy bool, reporter *sexp.Reporter) *Game {
	r := reader{Reporter: reporter, game: &Game{Node: v.Node, Title: v.Title, Legacy: legacy}, single: map[string]*sexp.Node{}}
	macros := doc.Expander(reporter)
	forms := xslices.Map(v.inherited(), macros.Expand)
	stages := []func(){
		func() { r.classify(forms) },
		r.checkRequired,
		r.players,
		func() { r.board(); r.kinds(); r.priorities() },
		r.setup,
	}
	for _, stage := range stages {
		if !r.Failed() {
			stage()
		}
	}
	if r.Failed() {
		return nil
	}
	return r.game
}

// classify reads the forms that depend on no others, and sets the rest aside.
func (r *reader) classify(forms []*sexp.Node) {
	for _, form := range forms {
		switch keyword := form.Head(); {
		case slices.Contains(singleKeywords, keyword):
			if earlier := r.single[keyword]; earlier != nil {
				r.Warnf(earlier, "this `%s` is ignored, since the game has a later one", keyword)
			}
			r.single[keyword] = form
		case keyword == "piece":
			r.pieces = append(r.pieces, form)
		case slices.Contains(goalKeywords, keyword):
			r.game.Goals = append(r.game.Goals, form)
		case slices.Contains(optionKeywords, keyword):
			r.option(form)
		case keyword == "description":
			r.game.About = strings.ReplaceAll(textOf(form), "`", `"`)
		case keyword == "engine":
			refuseEngine(form, r.Reporter)
		case !slices.Contains(ignoredKeywords, form.Word()) && !strings.HasSuffix(keyword, "-sound"):
			known := slices.Concat(singleKeywords, goalKeywords, optionKeywords, ignoredKeywords, []string{"piece", "description"})
			unexpected(form, "a game", r.Reporter, known...)
		}
	}
}

func (r *reader) checkRequired() {
	for _, keyword := range []string{"players", "turn-order", "board"} {
		if r.single[keyword] == nil {
			r.Errorf(r.game.Node, "the game has no `%s`", keyword)
		}
	}
}

func (r *reader) priorities() {
	if form := r.single["move-priorities"]; form != nil {
		r.game.Priorities = r.names(form.Args(), "a move type")
	}
}

func refuseEngine(at *sexp.Node, reporter *sexp.Reporter) {
	reporter.Errorf(at, "`engine` is not supported: it runs a Windows program, which may hold some of the rules").
		Hintf("if the engine only plays, and this file has all the rules, delete the line")
}

// unexpected reports a node that has no place where it stands.
func unexpected(node *sexp.Node, within string, reporter *sexp.Reporter, keywords ...string) {
	if node.Head() == "" {
		reporter.Errorf(node, "`%s` does not belong in %s", node, within).Hintf("a parenthesis may be missing or misplaced")
		return
	}
	reporter.Errorf(node, "`%s` is neither a macro nor a keyword of %s", node.Head(), within).Suggest(node.Head(), keywords)
}

// names returns the atoms among some nodes, and reports the others.
func (r *reader) names(nodes []*sexp.Node, what string) []*sexp.Node {
	return xslices.Filter(nodes, func(node *sexp.Node) bool { return isName(node, what, r.Reporter) })
}

// lists returns the lists among some nodes that are not empty, and reports the
// other nodes.
func (r *reader) lists(nodes []*sexp.Node, what string) []*sexp.Node {
	return slices.DeleteFunc(slices.Clone(nodes), func(node *sexp.Node) bool {
		if len(node.Items) == 0 {
			r.Errorf(node, "in place of `%s` there should be %s", node, what)
		}
		return len(node.Items) == 0
	})
}

// name returns the one word of a form such as `(name King)` or `(name "King")`, or "".
func (r *reader) name(form *sexp.Node) string {
	if args := form.Args(); len(args) == 1 && (args[0].Kind == sexp.Atom || couldBeAtom(args[0].Text)) {
		return args[0].Text
	}
	r.Errorf(form, "`%s` needs one name", form.Head())
	return ""
}

func isName(node *sexp.Node, what string, reporter *sexp.Reporter) bool {
	if node.Kind != sexp.Atom {
		reporter.Errorf(node, "the name of %s should be here, not `%s`", what, node)
	}
	return node.Kind == sexp.Atom
}

// numbers returns some nodes as whole numbers, if there are as many as a form
// needs.
func (r *reader) numbers(form *sexp.Node, nodes []*sexp.Node, count int, what string) ([]int, bool) {
	values := make([]int, len(nodes))
	for i, node := range nodes {
		value, ok := node.Int()
		if !ok {
			r.Errorf(node, "a whole number should be here, not `%s`", node)
			return nil, false
		}
		values[i] = value
	}
	if len(values) != count {
		r.Errorf(form, "`%s` needs %s", form, what)
	}
	return values, len(values) == count
}
