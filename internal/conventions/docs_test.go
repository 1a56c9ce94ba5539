package conventions

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	repository = os.DirFS("../..")

	fencedCode   = regexp.MustCompile("(?ms)^```.*?^```$")
	relativeLink = regexp.MustCompile(`\]\(([^):\s]+)\)`)
	heading      = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchor  = regexp.MustCompile(`[^\pL\pN _-]`)
)

func TestLinksResolveAndReachEveryPage(t *testing.T) {
	reached := map[string]bool{"README.md": true}
	for queue := []string{"README.md"}; len(queue) > 0; queue = queue[1:] {
		page := queue[0]
		for _, link := range relativeLink.FindAllStringSubmatch(prose(t, page), -1) {
			file, anchor, _ := strings.Cut(link[1], "#")
			target := page
			if file != "" {
				target = path.Join(path.Dir(page), file)
			}
			if _, err := fs.Stat(repository, target); err != nil {
				t.Errorf("%s links to %s: %v", page, link[1], err)
				continue
			}
			if anchor != "" {
				assert.Contains(t, anchors(prose(t, target)), anchor, "%s links to %s", page, link[1])
			}
			if path.Ext(target) == ".md" && !reached[target] {
				reached[target] = true
				queue = append(queue, target)
			}
		}
	}

	for _, pattern := range []string{"docs/*.md", "docs/*/*.md"} {
		pages, err := fs.Glob(repository, pattern)
		require.NoError(t, err)
		for _, page := range pages {
			assert.True(t, reached[page], "no links lead from the README to %s", page)
		}
	}
}

// prose returns a Markdown file without its fenced code.
func prose(t *testing.T, page string) string {
	t.Helper()
	text, err := fs.ReadFile(repository, page)
	require.NoError(t, err)
	return fencedCode.ReplaceAllString(string(text), "")
}

// anchors returns the fragments that GitHub gives a page's headings.
func anchors(text string) (all []string) {
	for _, title := range heading.FindAllStringSubmatch(text, -1) {
		all = append(all, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-"))
	}
	return all
}
