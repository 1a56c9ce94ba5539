package api

import (
	"fmt"
	"slices"
	"strings"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/record"
)

// rulesRequest is the part of a request that gives a ruleset.
type rulesRequest struct {
	// Game is a name in the gallery. It stands for File and Files if there is no File.
	Game   string `json:"game"`
	File   string `json:"file,omitempty"`
	Source string `json:"source"`
	// Files are those that the source may extend or include, beside the shipped games.
	Files []sourceFile `json:"files,omitempty"`
}

// requestRules is what a request plays by.
type requestRules struct {
	sourceFile
	files   []sourceFile
	variant string
	legacy  bool
	// key is the same only for the same game.
	key string
}

// rulesOf returns a request's rules. The variant and legacy are as in [progress].
func (s *Service) rulesOf(request rulesRequest, variant string, legacy bool) (requestRules, error) {
	if request.File == "" {
		source, err := s.library.source(request.Game)
		if err != nil {
			return requestRules{}, err
		}
		request.File, request.Files = source.File, s.library.parentFiles()
	}
	source := sourceFile{request.File, request.Source}
	return requestRules{source, request.Files, variant, legacy, digest(source) + digest(request.Files) + digest(variant) + digest(legacy)}, nil
}

// resolve is the rules' [lang.Resolver]. As on the command line, a file extends the
// one beside it if there is one, and a shipped game only another shipped game. The
// files of a saved game have those as they were.
func (r requestRules) resolve(name, from string) (string, []byte, error) {
	if rulefile.IsZillions(r.File) {
		return r.include(name, from)
	}
	name = strings.TrimSuffix(name, rulefile.Extension)
	shipped, src, err := rulefile.ResolveShipped(name, from)
	wanted := []string{name + rulefile.Extension, shipped}
	if rulefile.IsShipped(from) {
		wanted = wanted[1:]
	}
	for _, file := range wanted {
		if i := slices.IndexFunc(r.files, func(f sourceFile) bool { return f.File == file }); i >= 0 && file != from {
			return file, []byte(r.files[i].Text), nil
		}
	}
	if err != nil {
		err = fmt.Errorf("%w (if it is a file of your own, open that too)", err)
	}
	return shipped, src, err
}

// compile checks the rules, and keeps the files that they are made of.
func (r requestRules) compile(settings ...record.Setting) (record.Rules, *interp.Game, error) {
	if rulefile.IsZillions(r.File) {
		settings = append(settings, record.Setting{Name: record.VariantSetting, Value: r.variant})
		if r.legacy {
			settings = append(settings, record.Setting{Name: record.LegacySetting})
		}
	}
	return record.Gather(record.File{Name: r.File, Text: []byte(r.Text)}, r.resolve, settings...)
}
