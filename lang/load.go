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
// [Diagnostics], with every error that does not follow from another, and any
// warning that may explain them.
func Load(file string, src []byte, opts ...Option) (*Ruleset, error) {
	l := newLoader(file, opts)
	var program *core.Program
	in, ok := l.input(src)
	if ok {
		program, _ = check.Check(in, &l.diags)
	}
	if len(l.diags) > 0 {
		return nil, l.failure(in)
	}
	program.File = file
	return opaque.Wrap[Ruleset](&core.Unit{Program: program, SourceInfo: l.sourceInfo(in)}), nil
}

type loader struct {
	file     string
	resolve  Resolver
	settings []setting
	// zones holds sets to work out beside the ruleset's own, written as in a file.
	zones []string

	sources   syntax.Sources
	spellings syntax.Spellings
	diags     diag.List
	// files are the ruleset and those that it extends, the furthest first. The
	// first syntaxErrors of the diagnostics were found in parsing them.
	files        []*syntax.File
	syntaxErrors int
	// readingWarnings are about how the files were read: their encodings, and the names of their settings.
	readingWarnings diag.List
	// settingSources holds the sources that are the values of settings, not files.
	settingSources map[*syntax.Source]setting
}

func newLoader(file string, opts []Option) *loader {
	l := &loader{
		file: file, resolve: resolveNothing,
		sources: syntax.Sources{prelude().Source}, spellings: syntax.Spellings{}, settingSources: make(map[*syntax.Source]setting),
	}
	for _, opt := range opts {
		opt(l)
	}
	return l
}

// input reads a ruleset as far as the checker, and reports whether it got there.
func (l *loader) input(src []byte) (check.Input, bool) {
	l.files = l.parseWithAncestors(rawFile{l.file, src})
	l.syntaxErrors = len(l.diags)
	return l.merge()
}

// merge makes the checker's input of the parsed files, and reports whether it could.
func (l *loader) merge() (check.Input, bool) {
	if l.files == nil || slices.ContainsFunc(l.files, func(f *syntax.File) bool { return f.Broken }) {
		return check.Input{}, false
	}
	merged := variant.Merge(l.files, &l.diags)
	if merged == nil {
		return check.Input{}, false
	}
	var recovery syntax.Recovery
	for _, file := range l.files {
		recovery.Add(file.Recovery)
	}
	for _, s := range l.settings {
		if !recovery.Lost(l.spellings.Of(s.name)) {
			l.apply(s, merged)
		}
	}
	var zones []syntax.Expr
	for _, text := range l.zones {
		if e := syntax.ParseExpr(l.sources.Add(l.file, text), l.spellings, &l.diags); e != nil {
			zones = append(zones, e)
		}
	}
	return check.Input{Merged: merged, Prelude: prelude(), Sources: l.sources, Recovery: recovery, ExtraZones: zones}, true
}

func (l *loader) apply(s setting, merged *variant.Merged) {
	if len(s.value) > MaxFileSize {
		l.diags.Errorf(syntax.Pos{}, "the value of the setting `%s` is too large: the limit is %d bytes", s.name, MaxFileSize)
		return
	}
	name, source := l.spellings.Of(s.name), l.sources.Add(l.file, strings.TrimSpace(s.value))
	l.settingSources[source] = s
	names := merged.Settings()
	if !slices.Contains(names, name) {
		d := l.diags.Errorf(syntax.Pos{}, "there is no setting called `%s`", s.name).Hintf("this ruleset has no settings")
		if names != nil {
			d.Hintf("the settings are: %s", strings.Join(names, ", ")).Suggest(name, names)
		}
	} else if value := syntax.ParseExpr(source, l.spellings, &l.diags); value != nil {
		merged.Set(name, value, &l.diags)
	}
}
