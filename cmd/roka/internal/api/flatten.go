package api

import (
	"context"
	"regexp"
	"strings"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/lang/zrf"
)

// includeList matches an include of a Zillions file, and what could hide a false one.
var includeList = regexp.MustCompile(`(?i);.*|\(\s*include\s+(?:"([^"]*)"|([^\s()";]+))\s*\)|"[^"]*"`)

// flatten answers POST /api/flatten with one file that needs no other.
func (s *Service) flatten(_ context.Context, request rulesRequest) (sourceFile, error) {
	rules, err := s.rulesOf(request, "", false)
	if err != nil {
		return sourceFile{}, err
	}
	if !rulefile.IsZillions(rules.File) {
		text, err := lang.Flatten(rules.File, []byte(rules.Text), lang.WithResolver(rules.resolve))
		return sourceFile{rules.File, text}, err
	}
	// Parsing refuses includes that are circular, or too large.
	if _, err := zrf.Parse(rules.File, []byte(rules.Text), rules.include); err != nil {
		return sourceFile{}, err
	}
	joined := rules.splice(rules.sourceFile)
	_, err = zrf.Parse(rules.File, []byte(joined), nil)
	return sourceFile{rules.File, joined}, err
}

// splice puts in place of each include the file that it names.
func (r requestRules) splice(source sourceFile) string {
	return includeList.ReplaceAllStringFunc(source.Text, func(list string) string {
		name := strings.ReplaceAll(strings.Join(includeList.FindStringSubmatch(list)[1:], ""), `\`, "/")
		for _, from := range []string{source.File, r.File} {
			if file, text, err := r.include(name, from); name != "" && err == nil {
				return "\n" + r.splice(sourceFile{file, string(text)}) + "\n"
			}
		}
		return list
	})
}
