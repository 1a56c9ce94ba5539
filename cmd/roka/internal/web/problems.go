package web

import (
	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/interp/record"
)

// problem is a mistake in a ruleset.
type problem struct {
	// File is empty if the mistake is in the text that the page sent.
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
	Hint    string `json:"hint"`
}

// problemsOf lists what kept a file from compiling.
func problemsOf(err error, file string) (problems []problem) {
	for _, d := range rulefile.LoadFailure(file, err) {
		if d.File == file {
			d.File = ""
		}
		problems = append(problems, problem{d.File, d.Line, d.Column, d.Message, d.Hint})
	}
	return problems
}

func parentsOf(rules record.Rules) (parents []sourceFile) {
	for _, file := range rules.Files[1:] {
		parents = append(parents, decodeSource(file.Name, file.Text, rules.Files[0].Name))
	}
	return parents
}
