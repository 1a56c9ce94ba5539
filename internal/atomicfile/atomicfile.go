// Package atomicfile writes a file whole or not at all. The content is streamed to a
// temporary file in the same folder, synced, and renamed into place, so a failure or
// a kill leaves either the old file or the new one. Writers of one file take turns
// (lock.go), and what a killed one leaves is removed later (sweep.go).
//
// A file that is replaced keeps its permissions, and a new one gets those of
// os.Create. A read-only file is never replaced. A symbolic link is followed. A pipe
// or a device is written in place.
// Every error reads "cannot write PATH: CAUSE", and wraps the cause.
//
// The libraries for this job fall short: google/renameio has no Windows, and
// natefinch/atomic makes new files private and cannot refuse to replace one.
package atomicfile

import (
	"cmp"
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

// Write creates or replaces a file, and sweeps its folder.
func Write(path string, content Content) error {
	Sweep(path)
	return describe(path, write(path, content, replace))
}

// WriteIf replaces a file only if mayReplace returns nil. No other writer comes
// between that call and the rename. It does not sweep, and so suits frequent writes.
func WriteIf(path string, content Content, mayReplace func() error) error {
	return describe(path, write(path, content, func(temp, target string) error {
		if _, err := os.Stat(target); errors.Is(err, fs.ErrNotExist) {
			return renameExclusive(temp, target)
		}
		if err := mayReplace(); err != nil {
			return err
		}
		return replace(temp, target)
	}))
}

// Create writes a file that does not exist, or fails with ErrExists. It sweeps the folder.
func Create(path string, content Content) error {
	Sweep(path)
	return describe(path, writeTemp(path, content, renameExclusive))
}

// Check reports whether Write could succeed, and leaves the file as it is. It sweeps
// the folder.
func Check(path string) error {
	if IsStream(path) {
		return nil
	}
	Sweep(path)
	return describe(path, write(path, Bytes(nil), func(temp, target string) error {
		return cmp.Or(checkWritable(target), os.Remove(temp))
	}))
}

// IsStream reports whether a path is a pipe or a device, which can be read or
// written only once.
func IsStream(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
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
	unlock, err := lock(tempPrefix(target), lockTimeout)
	if errors.Is(err, errBusy) {
		return err
	}
	defer unlock() // A file system that has no locks is written without.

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

// tempPrefix starts the paths of a target's lock and temporary files. It holds a hash of
// the name, which may be as long as the file system allows, and may ignore letter case.
func tempPrefix(target string) string {
	name := strings.ToLower(filepath.Base(target))
	return filepath.Join(filepath.Dir(target), fmt.Sprintf(".roka-%08x-", crc32.ChecksumIEEE([]byte(name))))
}

func replace(temp, target string) error {
	if err := checkWritable(target); err != nil {
		return err
	}
	return os.Rename(temp, target)
}

// checkWritable refuses a read-only file, which a rename would replace. The mode
// counts even for a superuser.
func checkWritable(target string) error {
	if info, err := os.Stat(target); err == nil && info.Mode().Perm()&0o222 == 0 {
		return errors.New("it is read-only")
	}
	if err := writeInPlace(target, Bytes(nil)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// renameExclusive fails if the target exists. A hard link, where the file system has
// them, excludes even a writer that takes no lock.
func renameExclusive(temp, target string) error {
	if os.Link(temp, target) == nil {
		_ = os.Remove(temp) // The file is written all the same.
		return nil
	}
	if _, err := os.Lstat(target); err == nil {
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
