package web

import (
	"errors"
	"path"
	"strings"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/lang/zrf"
)

// include is the [lang.Resolver] of a Zillions file. Like Windows, it ignores
// letter case.
func (l library) include(name, from string) (string, []byte, error) {
	wanted := path.Join(path.Dir(from), name)
	for _, file := range l.parents {
		if strings.EqualFold(file.Name, wanted) {
			return file.Name, file.Read(), nil
		}
	}
	return "", nil, errors.New("a file must be there, and included already, when roka serve starts")
}

// variantView is one of the games of a Zillions file.
type variantView struct {
	Number int    `json:"number"`
	Title  string `json:"title"`
	Chosen bool   `json:"chosen"`
}

// variants lists the games of a Zillions file, with the one that a number or a
// title chooses. It gives none for other rulesets, or for a file that cannot be read.
func (l library) variants(source sourceFile, wanted string) (views []variantView) {
	if !rulefile.IsZillions(source.File) {
		return nil
	}
	file, err := zrf.Parse(source.File, []byte(source.Text), l.include)
	if err != nil {
		return nil
	}
	chosen, _ := file.Find(wanted) // Compiling reports a variant that is not there.
	for _, v := range file.Variants() {
		views = append(views, variantView{v.Number, v.Title, v.Number == chosen.Number})
	}
	return views
}
