package web

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"github.com/roka-games/roka/cmd/roka/internal/api"
	"github.com/roka-games/roka/internal/wasm"
)

// exportPolicy lets an exported file use what it holds, and make no request. Its
// one inline script is the import map, whose hash goes in.
const exportPolicy = "default-src 'none'; script-src data: 'wasm-unsafe-eval' 'sha256-%s'; worker-src blob:; style-src data:; img-src data:; " +
	"base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; trusted-types board worker"

// maxExport is the most bytes that weights may bring an exported file to.
const maxExport = 7_000_000

// exportMark is near the top of every exported file.
const exportMark = `<meta name="generator" content="roka export">`

var (
	pageFile = regexp.MustCompile(`"/page/[\w.-]+"`)
	// A module in a data URL has no folder, so it imports by the names of an import map.
	relativeImport = regexp.MustCompile(`\b(from |import |import\()"\./`)
)

// bundle is what one exported file has that another has not. It has a Game or a Catalogue,
// as their routes give them, so that the worker needs no configuration.
type bundle struct {
	Game      json.RawMessage `json:"game,omitempty"`
	Catalogue json.RawMessage `json:"catalogue,omitempty"`
	Weights   *api.Weights    `json:"weights,omitempty"`
	Seed      *uint64         `json:"seed,omitempty,string"`
}

// Export returns the page as one file that holds an engine from [wasm.Engine]. It plays
// the given game, or has the gallery if none is given. The seed may be nil.
func Export(ctx context.Context, config api.Config, seed *uint64, engine string) (html string, err error) {
	service, b := api.New(config), bundle{Weights: config.Weights, Seed: seed}
	if name := service.Given(); name != "" {
		request, _ := json.Marshal(name) // Texts always encode.
		b.Game, err = service.Answer(ctx, "GET /api/games/{name}", request)
	} else {
		b.Catalogue, err = service.Answer(ctx, "POST /api/catalogue", []byte("{}"))
	}
	html = exportHTML(b, engine)
	if b.Weights != nil && len(html) > maxExport {
		return "", fmt.Errorf("with its weights the page would have %d bytes, and the limit is %d; export it without the trained player", len(html), maxExport)
	}
	return html, err
}

// IsExport reports whether a file was exported.
func IsExport(content io.Reader) bool {
	top, _ := io.ReadAll(io.LimitReader(content, 1024)) // What cannot be read is not one.
	return bytes.Contains(top, []byte(exportMark))
}

// blankExport answers POST /api/export with a file in which the page puts its own bundle.
func blankExport(ctx context.Context, _ []byte) ([]byte, error) {
	engine, err := wasm.Engine(ctx, func() {})
	if err != nil {
		return nil, err
	}
	return json.Marshal(exportHTML(bundle{}, engine))
}

func exportHTML(b bundle, engine string) string {
	imports := map[string]string{}
	scripts, _ := fs.Glob(page, "page/*.js") // The pattern is sound.
	for _, file := range scripts {
		imports[file] = dataURL(file)
	}
	// Both always encode, and with every "<" escaped.
	importMap, _ := json.Marshal(map[string]map[string]string{"imports": imports})
	content, _ := json.Marshal(b)
	hash := sha256.Sum256(importMap)

	html := pageFile.ReplaceAllStringFunc(string(indexHTML()), func(link string) string {
		file := strings.Trim(link, `"/`)
		if path.Ext(file) == ".js" {
			return `"data:text/javascript,import'page/exported.js';import'` + file + `'"`
		}
		return `"` + dataURL(file) + `"`
	})
	const charset = `<meta charset="utf-8">`
	// A byte order mark outranks a host that names another character set.
	return "\uFEFF" + strings.NewReplacer(
		charset, charset+"\n"+exportMark+fmt.Sprintf(`
<meta http-equiv="Content-Security-Policy" content="`+exportPolicy+`">
<script type="importmap">%s</script>`, base64.StdEncoding.EncodeToString(hash[:]), importMap),
		`id="starting" hidden`, `id="starting"`,
		"</body>", fmt.Sprintf(`<script type="application/json" id="bundle">%s</script>
<script type="text/plain" id="engine">%s</script></body>`, content, engine),
	).Replace(html)
}

// dataURL holds one of the page's files.
func dataURL(file string) string {
	content, _ := page.ReadFile(file) // The page's files are built in.
	content = relativeImport.ReplaceAll(content, []byte(`$1"page/`))
	return "data:" + strings.ReplaceAll(contentTypes[path.Ext(file)], " ", "") + ";base64," + base64.StdEncoding.EncodeToString(content)
}
