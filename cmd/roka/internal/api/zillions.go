package api

import (
	"errors"
	"path"
	"slices"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/lang/zrf"
)

// include is the [lang.Resolver] of a Zillions file. Like Windows, it ignores letter
// case. A file that was opened in the page has lost its folder, and fits in any.
func (r requestRules) include(name, from string) (string, []byte, error) {
	for _, wanted := range []string{path.Join(path.Dir(from), name), path.Base(name)} {
		if i := slices.IndexFunc(r.files, func(f sourceFile) bool { return sameName(f.File, wanted) }); i >= 0 {
			return r.files[i].File, []byte(r.files[i].Text), nil
		}
	}
	return "", nil, errors.New("a file must be included already when roka serve starts, or when the rules are opened")
}

func sameName(a, b string) bool { return plaintext.Fold(a) == plaintext.Fold(b) }

// variantView is one of the games of a Zillions file.
type variantView struct {
	Number int    `json:"number"`
	Title  string `json:"title"`
	Chosen bool   `json:"chosen"`
}

// variants lists the games of a Zillions file. It gives none for other rulesets, or
// for a file that cannot be read.
func (r requestRules) variants() (views []variantView) {
	if !rulefile.IsZillions(r.File) {
		return nil
	}
	file, err := zrf.Parse(r.File, []byte(r.Text), r.include)
	if err != nil {
		return nil
	}
	chosen, _ := file.Find(r.variant) // Compiling reports a variant that is not there.
	for _, v := range file.Variants() {
		views = append(views, variantView{v.Number, v.Title, v.Number == chosen.Number})
	}
	return views
}
