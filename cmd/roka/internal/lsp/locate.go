package lsp

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/roka-games/roka/internal/assist"
	"github.com/roka-games/roka/internal/atomicfile"
)

// locate returns a place in a document, or in a file that it draws on, as an
// editor can open it.
func (s *server) locate(place assist.Range, from *document) (protocol.Location, error) {
	file := place.File
	location := protocol.Location{Range: newLineIndex(file.Text).span(place.Start, place.End)}
	switch doc := s.documentAt(file.Name); {
	case from.is(file):
		location.URI = from.address
	case doc != nil:
		location.URI = doc.address
	case filepath.IsAbs(file.Name):
		location.URI = uri.File(file.Name)
	default:
		path, err := s.cachedCopy(file)
		if err != nil {
			return location, fmt.Errorf("cannot make a copy of %s to show: %w", filepath.Base(file.Name), err)
		}
		location.URI = uri.File(path)
	}
	return location, nil
}

func (d *document) is(file *assist.File) bool { return file.Name == d.file && file.Text == d.text }

// cachedCopy returns the path of a read-only copy of a file that is built into the
// program. Its folder is named after its text, so versions of roka never clash.
func (s *server) cachedCopy(file *assist.File) (string, error) {
	sum := sha256.Sum256([]byte(file.Text))
	folder := filepath.Join(s.Cache, fmt.Sprintf("%x", sum[:4]))
	path := filepath.Join(folder, filepath.Base(file.Name))
	if text, err := os.ReadFile(path); err == nil && string(text) == file.Text {
		return path, nil
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	_ = os.Remove(path) // A copy that has been changed is read-only too.
	if err := atomicfile.Write(path, atomicfile.Bytes([]byte(file.Text))); err != nil {
		return "", err
	}
	return path, os.Chmod(path, 0o444)
}

// isCachedCopy reports whether a path is one that cachedCopy gives.
func (s *server) isCachedCopy(path string) bool {
	inner, err := filepath.Rel(s.Cache, path)
	return err == nil && filepath.IsLocal(inner)
}
