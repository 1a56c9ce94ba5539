package atomicfile

import (
	"os"
	"path/filepath"
	"regexp"
	"time"
)

var (
	// lockedName matches a temporary file or a lock file, and captures their prefix.
	lockedName = regexp.MustCompile(`^(\.roka-[0-9a-f]{8}-)(?:[A-Z2-7]{26}|` + lockSuffix + `)$`)
	// unlockedName matches the temporary files of the releases that take no lock.
	unlockedName = regexp.MustCompile(`^(?:\.roka-[A-Z2-7]{26}|[0-9a-f]{16}-(?:plies|outcomes)-v1\.draft-\d+)$`)
)

// maxIdle is far longer than a running writer leaves its temporary file unchanged.
const maxIdle = 2 * time.Second

// Sweep removes what killed writers, of any file, have left in the folder of a path.
// A file that it cannot remove only takes up room, so it reports nothing.
func Sweep(path string) {
	if !IsStream(path) {
		SweepDir(filepath.Dir(followLinks(path)))
	}
}

// SweepDir is Sweep, given the folder.
func SweepDir(dir string) {
	deadline := time.Now().Add(maxIdle + time.Second)
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		temp := filepath.Join(dir, entry.Name())
		switch match := lockedName.FindStringSubmatch(entry.Name()); {
		case !entry.Type().IsRegular():
		case match != nil:
			removeUnlessLocked(temp, filepath.Join(dir, match[1]))
		case unlockedName.MatchString(entry.Name()):
			removeOnceIdle(temp, deadline)
		}
	}
}

func removeUnlessLocked(temp, prefix string) {
	unlock, err := lock(prefix, 0)
	defer unlock()
	if err == nil && temp != prefix+lockSuffix {
		_ = os.Remove(temp)
	}
}

// removeOnceIdle waits to see whether a writer is still at work on a file.
func removeOnceIdle(temp string, deadline time.Time) {
	for ; time.Now().Before(deadline); time.Sleep(pollInterval) {
		if info, err := os.Lstat(temp); err != nil || time.Since(info.ModTime()) > maxIdle {
			_ = os.Remove(temp)
			return
		}
	}
}
