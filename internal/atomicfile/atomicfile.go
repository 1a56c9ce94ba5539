// Package atomicfile writes a file whole or not at all. The content is streamed to a
// temporary file in the same folder, synced, and renamed into place, so a failure or
// a kill leaves either the old file or the new one.
//
// A file that is replaced keeps its permissions, and a new one gets those of
// os.Create. A symbolic link is followed. A pipe or a device is written in place.
// Every error reads "cannot write PATH: CAUSE", and wraps the cause.
//
// The libraries for this job fall short: google/renameio has no Windows, and
// natefinch/atomic makes new files private and cannot refuse to replace one.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// ErrExists means that a file was in the way, and has been left as it was.
var ErrExists = errors.New("it already exists")

// Content writes what a file is to hold. Its writer is not buffered.
type Content func(io.Writer) error

// Bytes returns content that is already in memory.
func Bytes(data []byte) Content {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// Write creates or replaces a file.
func Write(path string, content Content) error {
	return describe(path, write(path, content, os.Rename))
}

// WriteIf is Write, but replaces a file only if mayReplace, which is called just
// before the rename, returns nil. Of writers that race to create the file one wins,
// and the rest ask mayReplace or get ErrExists.
func WriteIf(path string, content Content, mayReplace func() error) error {
	return describe(path, write(path, content, func(temp, target string) error {
		if _, err := os.Stat(target); errors.Is(err, fs.ErrNotExist) {
			return renameExclusive(temp, target)
		}
		if err := mayReplace(); err != nil {
			return err
		}
		return os.Rename(temp, target)
	}))
}

// Create writes a file that does not exist, or fails with ErrExists.
func Create(path string, content Content) error {
	return describe(path, writeTemp(path, content, renameExclusive))
}

// Check reports whether Write could begin, and leaves the file as it is.
func Check(path string) error {
	if IsStream(path) {
		return nil
	}
	discard := func(temp, _ string) error { return os.Remove(temp) }
	return describe(path, write(path, Bytes(nil), discard))
}

// IsStream reports whether a path is a pipe or a device, which can be read or
// written only once.
func IsStream(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

// RemoveTemps deletes what killed writers of a file have left beside it. A writer
// that is still running then fails.
func RemoveTemps(path string) {
	dir, prefix := filepath.Split(tempPrefix(followLinks(path)))
	entries, _ := os.ReadDir(filepath.Clean(dir)) // With no folder there is nothing to remove.
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), prefix) {
			_ = os.Remove(dir + entry.Name()) // It only takes up room.
		}
	}
}

// commitFunc puts a finished temporary file in the place of its target.
type commitFunc func(temp, target string) error

func write(path string, content Content, commit commitFunc) error {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case info.IsDir():
		return errors.New("it is a folder")
	case !info.Mode().IsRegular():
		return writeInPlace(path, content)
	}
	return writeTemp(followLinks(path), content, commit)
}

func followLinks(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

func writeInPlace(path string, content Content) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(content(file), file.Close())
}

func writeTemp(target string, content Content, commit commitFunc) error {
	// os.CreateTemp would make the file private.
	temp, err := os.OpenFile(tempPrefix(target)+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old, err := os.Stat(target); err == nil {
		_ = temp.Chmod(old.Mode().Perm()) // Not every file system has modes.
	}
	if err = errors.Join(content(temp), temp.Sync(), temp.Close()); err == nil {
		err = commit(temp.Name(), target)
	}
	if err != nil {
		_ = os.Remove(temp.Name()) // The failure to write is the one to report.
	}
	return err
}

// tempPrefix starts the paths of a target's temporary files. It holds a hash of the
// name, since the name itself may be as long as the file system allows.
func tempPrefix(target string) string {
	return filepath.Join(filepath.Dir(target), fmt.Sprintf(".roka-%08x-", crc32.ChecksumIEEE([]byte(filepath.Base(target)))))
}

// renameExclusive fails if the target exists, where the file system has hard links.
func renameExclusive(temp, target string) error {
	switch err := os.Link(temp, target); {
	case err == nil:
		_ = os.Remove(temp) // The file is written all the same.
		return nil
	case errors.Is(err, fs.ErrExist):
		return ErrExists
	}
	return os.Rename(temp, target)
}

// describe names the file as the caller did, in place of the temporary file.
func describe(path string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
