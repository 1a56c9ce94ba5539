package zrf

import (
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/lang/zrf/internal/model"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// MaxFileSize is the most bytes that a file may have, together with those that
// it includes.
const MaxFileSize = sexp.MaxSize

// File is a Zillions rules file, with all that it includes. It never changes,
// and may be shared between goroutines.
type File struct {
	name     string
	doc      *sexp.Document
	variants []*model.Variant
}

// Variant is one of the games of a file.
type Variant struct {
	// Number counts from one, in the order of the file. The lines that only
	// divide Zillions' menu have none.
	Number int
	// Title may be empty, and other variants may share it.
	Title string
	// Base is the number of the game that this one varies, or zero for a game.
	Base int
	// Default marks the one variant that is played unless another is asked for.
	Default bool
}

// Parse reads a file's syntax and finds its variants. It opens nothing: the name
// is used in diagnostics and given to the resolver, which finds the included
// files and may be nil. [ReadInclude] is the resolver for files on a disk. An
// error is always [lang.Diagnostics].
func Parse(name string, src []byte, resolve lang.Resolver) (*File, error) {
	if resolve == nil {
		resolve = func(string, string) (string, []byte, error) { return "", nil, fs.ErrNotExist }
	}
	var reporter sexp.Reporter
	f := &File{name: name, doc: sexp.Read(name, src, sexp.Opener(resolve), &reporter)}
	if !reporter.Failed() {
		f.variants = model.Variants(f.doc, &reporter)
	}
	if reporter.Failed() {
		return nil, export(reporter.Errors)
	}
	return f, nil
}

// Variants lists the file's games and variants. There is at least one.
func (f *File) Variants() []Variant {
	variants := make([]Variant, len(f.variants))
	for i, v := range f.variants {
		variants[i] = Variant{Number: i + 1, Title: v.Title, Base: slices.Index(f.variants, v.Base) + 1, Default: v.Default}
	}
	return variants
}

// Find returns the variant that has a number or else the first that has a title,
// in any letter case. For the empty string it returns the default. An error is
// always [lang.Diagnostics].
func (f *File) Find(numberOrTitle string) (Variant, error) {
	variants, wanted := f.Variants(), strings.Join(strings.Fields(numberOrTitle), " ")
	for _, matches := range []func(Variant) bool{
		func(v Variant) bool { return wanted == "" && v.Default },
		func(v Variant) bool { return wanted == strconv.Itoa(v.Number) },
		func(v Variant) bool { return wanted == v.Title },
		func(v Variant) bool { return plaintext.Fold(wanted) == plaintext.Fold(v.Title) },
	} {
		if i := slices.IndexFunc(variants, matches); i >= 0 {
			return variants[i], nil
		}
	}
	return Variant{}, f.noVariant(wanted)
}

// Load checks and translates the variant that has some number. An error is always
// [lang.Diagnostics].
func (f *File) Load(number int) (*lang.Ruleset, error) { return f.load(number, false) }

// LoadLegacy is [File.Load] under the readings that saved games of version 1 were
// played by, some of which contradict the format's reference.
func (f *File) LoadLegacy(number int) (*lang.Ruleset, error) { return f.load(number, true) }

func (f *File) load(number int, legacy bool) (*lang.Ruleset, error) {
	if number < 1 || number > len(f.variants) {
		return nil, f.noVariant(strconv.Itoa(number))
	}
	var reporter sexp.Reporter
	var program *core.Program
	f.doc.WarnOfCodePages(&reporter)
	game := model.Read(f.doc, f.variants[number-1], legacy, &reporter)
	if game != nil {
		program = translate(f.name, game, &reporter)
	}
	if reporter.Failed() {
		return nil, export(reporter.Errors)
	}
	return opaque.Wrap[lang.Ruleset](&core.Unit{Program: program, SourceInfo: f.sourceInfo(game, program, reporter.Warnings)}), nil
}
