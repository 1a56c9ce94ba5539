package web

import (
	"embed"
	"regexp"
)

//go:embed page
var page embed.FS

// fragment matches a line of index.html that stands for another of the page's files.
var fragment = regexp.MustCompile(`<!-- include ([\w-]+\.html) -->`)

// indexHTML returns index.html with its fragments in place.
func indexHTML() []byte {
	index, _ := page.ReadFile("page/index.html") // The page's files are built in.
	return fragment.ReplaceAllFunc(index, func(line []byte) []byte {
		content, _ := page.ReadFile("page/" + string(fragment.FindSubmatch(line)[1]))
		return content
	})
}
