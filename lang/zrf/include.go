package zrf

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// ReadInclude is the [lang.Resolver] for files on a disk. It finds the file that
// the one called from includes, in any letter case, as Windows would. The file
// must be in the folder of from or below it, and so must whatever a symbolic
// link on the way leads to.
func ReadInclude(name, from string) (file string, src []byte, err error) {
	root, err := os.OpenRoot(filepath.Dir(from))
	if err != nil {
		return "", nil, withoutPath(err)
	}
	defer root.Close() //nolint:errcheck // Nothing was written.
	found := "."
	for part := range strings.SplitSeq(name, "/") {
		found = path.Join(found, matchCase(root, found, part))
	}
	src, err = readRegular(root, found)
	return filepath.Join(filepath.Dir(from), filepath.FromSlash(found)), src, withoutPath(err)
}

// matchCase returns the name of a folder's entry that differs from a given one
// only in letter case, if none has just that name.
func matchCase(root *os.Root, folder, name string) string {
	if _, err := root.Lstat(path.Join(folder, name)); err == nil {
		return name
	}
	if info, err := root.Stat(folder); err != nil || !info.IsDir() {
		return name
	}
	entries, _ := fs.ReadDir(root.FS(), folder) // Opening the file will say what is wrong.
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), name) {
			return entry.Name()
		}
	}
	return name
}

// readRegular reads at most one byte more than a file may have, which is enough
// for Parse to refuse it.
func readRegular(root *os.Root, name string) ([]byte, error) {
	info, err := root.Stat(name)
	if err != nil {
		if link, linkErr := root.Lstat(name); linkErr == nil && link.Mode()&fs.ModeSymlink != 0 && !errors.Is(err, fs.ErrNotExist) {
			return nil, errors.New("it is a link that does not stay within the file's own folder")
		}
		return nil, err
	}
	if !info.Mode().IsRegular() { // Opening a named pipe could wait for ever.
		return nil, errors.New("it is not an ordinary file")
	}
	file, err := root.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // Nothing was written.
	return io.ReadAll(io.LimitReader(file, MaxFileSize+1))
}

// withoutPath drops the path from an error, since the message around it has the name.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
