package api

import (
	"cmp"
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/roka-games/roka/docs"
	"github.com/roka-games/roka/internal/plaintext"
)

// contentsPage links to the language's other pages, in the order to read them.
const contentsPage = "basics.md"

type referenceReply struct {
	// Pages are Markdown.
	Pages []sourceFile `json:"pages"`
}

// reference answers POST /api/reference with the language's pages.
func (*Service) reference(context.Context, struct{}) (referenceReply, error) {
	read := func(file string) string {
		text, _ := docs.Language.ReadFile("language/" + file) // The pages are built in.
		return plaintext.Decode(text)
	}
	files, err := fs.Glob(docs.Language, "language/*")
	var pages []sourceFile
	for _, file := range files {
		pages = append(pages, sourceFile{File: path.Base(file), Text: read(path.Base(file))})
	}
	contents := "(" + contentsPage + read(contentsPage)
	place := func(page sourceFile) int {
		before, _, _ := strings.Cut(contents, "("+page.File)
		return len(before)
	}
	slices.SortStableFunc(pages, func(a, b sourceFile) int { return cmp.Compare(place(a), place(b)) })
	return referenceReply{pages}, err
}
