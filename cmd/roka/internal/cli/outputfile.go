package cli

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// outputFile is a file that is written whole, or not at all. Nil is a file that
// nobody asked for.
type outputFile struct {
	// name is as the user wrote it, and path has its links followed.
	name, path string
	// stream marks a pipe or a device, which must not be replaced.
	stream bool
}

// newOutputFile checks that a file can be written, and leaves it as it is.
func newOutputFile(name string) (*outputFile, error) {
	if name == "" {
		return nil, nil
	}
	f := &outputFile{name: name, path: name}
	switch info, err := os.Stat(name); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return nil, f.failure(err)
	case info.IsDir():
		return nil, f.failure(errors.New("it is a folder"))
	case !info.Mode().IsRegular():
		f.stream = true
		return f, nil
	}
	if target, err := filepath.EvalSymlinks(name); err == nil {
		f.path = target
	}
	draft, err := f.draft()
	if err == nil {
		err = errors.Join(draft.Close(), os.Remove(draft.Name()))
	}
	return f, f.failure(err)
}

// replaceable reports whether the file may be written more than once.
func (f *outputFile) replaceable() bool { return f != nil && !f.stream }

func (f *outputFile) write(content func(io.Writer) error) error {
	switch {
	case f == nil:
		return nil
	case f.stream:
		return f.failure(f.pour(content))
	}
	return f.failure(f.replace(content, os.Rename))
}

func (f *outputFile) pour(content func(io.Writer) error) error {
	file, err := os.OpenFile(f.path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(content(file), file.Close())
}

// replace writes a draft beside the file, and renames it once it is on the disk.
func (f *outputFile) replace(content func(io.Writer) error, rename func(draft, path string) error) error {
	draft, err := f.draft()
	if err != nil {
		return err
	}
	if old, err := os.Stat(f.path); err == nil {
		_ = draft.Chmod(old.Mode().Perm()) // Not every file system has modes.
	}
	if err = errors.Join(content(draft), draft.Sync(), draft.Close()); err == nil {
		err = rename(draft.Name(), f.path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // The failure to write is the one to report.
	}
	return err
}

// draft is os.CreateTemp, but with the permissions of any other new file.
func (f *outputFile) draft() (*os.File, error) {
	return os.OpenFile(filepath.Join(filepath.Dir(f.path), ".roka-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

func (f *outputFile) failure(err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", f.name, err)
}

// sameFile reports whether two paths lead to one file that exists.
func sameFile(a, b string) bool {
	info, err := os.Stat(a)
	return err == nil && isFile(b, info)
}

// samePath is sameFile for files that need not exist.
func samePath(a, b string) bool {
	return sameFile(a, b) || filepath.Base(a) == filepath.Base(b) && sameFile(filepath.Dir(a), filepath.Dir(b))
}

func hasExtension(path string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}
