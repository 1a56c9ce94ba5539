package lang

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/lang/internal/check"
	"github.com/roka-games/roka/lang/internal/syntax"
	"github.com/roka-games/roka/lang/internal/variant"
)

//go:embed prelude.roka
var preludeText string

// prelude is parsed once. Its source is the first of every ruleset's.
var prelude = sync.OnceValue(func() *syntax.File {
	var diags diag.List
	file := syntax.Parse(new(syntax.Sources).Add(core.PreludeFile, preludeText), nil, syntax.Spellings{}, &diags)
	if len(diags) > 0 {
		panic(fmt.Sprintf("lang: %s: %s", diags[0].Pos, diags[0].Message))
	}
	return file
})

// Load reads and checks a ruleset. The file name is used in diagnostics and
// given to the resolver; Load itself opens nothing. An error is always
// [Diagnostics], with every mistake that does not follow from another, and any
// warning that may explain them.
func Load(file string, src []byte, opts ...Option) (*Ruleset, error) {
	l := newLoader(file, opts)
	var program *core.Program
	in, ok := l.input(src)
	if ok {
		program = check.Check(in, &l.diags)
	}
	if len(l.diags) > 0 {
		return nil, l.refusal(in)
	}
	program.File = file
	return opaque.Wrap[Ruleset](&core.Unit{Program: program, SourceInfo: l.remarks(in)}), nil
}

type loader struct {
	file     string
	resolve  Resolver
	settings []setting
	// asked holds sets to work out beside the ruleset's own, written as in a file.
	asked []string

	sources syntax.Sources
	words   syntax.Spellings
	diags   diag.List
	// files are the ruleset and those that it extends, the furthest first. The
	// first parsed of the diagnostics were found in reading them.
	files  []*syntax.File
	parsed int
	// given holds the sources that are the values of settings, not files.
	given map[*syntax.Source]setting
}

func newLoader(file string, opts []Option) *loader {
	l := &loader{
		file: file, resolve: resolveNothing,
		sources: syntax.Sources{prelude().Source}, words: syntax.Spellings{}, given: make(map[*syntax.Source]setting),
	}
	for _, opt := range opts {
		opt(l)
	}
	return l
}

// input reads a ruleset as far as the checker, and reports whether it got there.
func (l *loader) input(src []byte) (check.Input, bool) {
	l.files = l.lineage(text{l.file, src})
	l.parsed = len(l.diags)
	return l.merge(l.files)
}

// merge makes the checker's input of some files, and reports whether it could.
func (l *loader) merge(files []*syntax.File) (check.Input, bool) {
	if files == nil || slices.ContainsFunc(files, func(f *syntax.File) bool { return f.Broken }) {
		return check.Input{}, false
	}
	outline := variant.Merge(files, &l.diags)
	if outline == nil {
		return check.Input{}, false
	}
	var gaps syntax.Gaps
	for _, file := range files {
		gaps.Add(file.Gaps)
	}
	for _, s := range l.settings {
		if !gaps.Lost(l.words.Of(s.name)) {
			l.apply(s, outline)
		}
	}
	var asked []syntax.Expr
	for _, text := range l.asked {
		if e := syntax.ParseExpr(l.sources.Add(l.file, text), l.words, &l.diags); e != nil {
			asked = append(asked, e)
		}
	}
	return check.Input{Outline: outline, Prelude: prelude(), Sources: l.sources, Gaps: gaps, Asked: asked}, true
}

func (l *loader) apply(s setting, outline *variant.Outline) {
	if len(s.value) > MaxFileSize {
		l.diags.Errorf(syntax.Pos{}, "the value of the setting `%s` is too large: the limit is %d bytes", s.name, MaxFileSize)
		return
	}
	name, source := l.words.Of(s.name), l.sources.Add(l.file, strings.TrimSpace(s.value))
	l.given[source] = s
	names := outline.Settings()
	if !slices.Contains(names, name) {
		p := l.diags.Errorf(syntax.Pos{}, "there is no setting called `%s`", s.name).Hintf("this ruleset has no settings")
		if names != nil {
			p.Hintf("the settings are: %s", strings.Join(names, ", ")).Suggest(name, names)
		}
	} else if value := syntax.ParseExpr(source, l.words, &l.diags); value != nil {
		outline.Set(name, value, &l.diags)
	}
}
