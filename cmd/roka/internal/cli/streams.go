package cli

import (
	"encoding/json"
	"io"
	"os"

	"golang.org/x/term"

	"github.com/roka-games/roka/internal/printable"
)

// streams are a command's standard input, output and error.
type streams struct {
	in       io.Reader
	out, err *output
}

// output passes on only printable text. It keeps its first failure, so that
// commands need not check each write.
type output struct {
	raw     io.Writer
	failure error
}

// Write implements io.Writer. The text must end on a whole character.
func (o *output) Write(text []byte) (int, error) {
	o.send([]byte(printable.Text(string(text))))
	return len(text), nil
}

// writeFile copies a file byte for byte, unless it is going to a terminal.
func (o *output) writeFile(content []byte) {
	if isTerminal(o.raw) {
		content = []byte(printable.Text(string(content)))
	}
	o.send(content)
}

func (o *output) send(data []byte) {
	if o.failure == nil {
		_, o.failure = o.raw.Write(data)
	}
}

func (o *output) writeJSON(value any) error {
	encoder := json.NewEncoder(o)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// writeResult prints a command's result as JSON, or else by a function.
func (o *output) writeResult(asJSON bool, result any, printText func()) error {
	if asJSON {
		return o.writeJSON(result)
	}
	printText()
	return nil
}

// isRedirected reports whether a stream is the ordinary file at a path.
func isRedirected(stream any, path string) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode().IsRegular() && isFile(path, info)
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
