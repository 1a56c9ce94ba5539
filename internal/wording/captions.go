package wording

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// captionedCall returns the outermost call of a rule with a caption that an action is
// inside, or nil. What `chain` or `maybe` puts round a call is not inside it.
func captionedCall(action core.Action) (outermost *core.Source) {
	if source := action.Source(); source != nil {
		for call := source.Caller.Captioned(); call != nil; call = call.Caller.Captioned() {
			outermost = call
		}
	}
	return outermost
}

// caption takes the steps of a call that has a caption, and returns that as a clause,
// with the captions of any rules of the author's that it is made of.
func (s *steps) caption() (string, bool) {
	call := captionedCall((*s)[0])
	if call == nil {
		return "", false
	}
	var parts []string
	for _, step := range s.takeWhile(func(a core.Action) bool { return captionedCall(a) == call }) {
		core.Each(step, func(a core.Action) {
			if part := a.Source().Authored().Caller.Captioned(); part != nil && part != call {
				parts = append(parts, Caption(part))
			}
		})
	}
	return Caption(call) + either(parts == nil, "", ", by these rules: "+strings.Join(xslices.Unique(parts), "; ")), true
}

// CaptionOf returns, as a clause, the caption that an action starts with. It is empty
// if there is none.
func CaptionOf(action core.Action) string {
	all := steps(core.Flatten(action))
	all.checks()
	if len(all) == 0 || captionedCall(all[0]) == nil {
		return ""
	}
	return Caption(captionedCall(all[0]))
}

// Caption returns the caption of a call as a clause, with no capital and no full stop.
func Caption(call *core.Source) string {
	first, size := utf8.DecodeRuneInString(call.Caption)
	return quotedNumber.ReplaceAllString(strings.TrimSuffix(string(unicode.ToLower(first))+call.Caption[size:], "."), "$1")
}

var quotedNumber = regexp.MustCompile("`([0-9]+)`")

// tooLarge reports whether a tree has too many nodes to be put into words. Those that
// a caption or a die stands for do not count.
func (d *Describer) tooLarge(tree core.Node) bool {
	room := maxNodes
	var overflows func(core.Node) bool
	overflows = func(n core.Node) bool {
		if action, ok := n.(core.Action); ok && (captionedCall(action) != nil || d.diceUsedBy(action) != nil) {
			return false
		}
		room--
		_, isDice := d.diceNumber(n)
		return room < 0 || !isDice && slices.ContainsFunc(core.Children(n), overflows)
	}
	return overflows(tree)
}
