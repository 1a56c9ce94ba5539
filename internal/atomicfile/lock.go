package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

const (
	// lockSuffix ends the name of a lock file, which exists only during a write.
	lockSuffix = "lock"
	// lockTimeout keeps a writer that has been suspended from stopping the others.
	lockTimeout  = 10 * time.Second
	pollInterval = 2 * time.Millisecond
)

var errBusy = errors.New("another program is writing it")

// lock takes the advisory lock for a tempPrefix, which the system releases if its holder
// is killed. Even with an error, unlock may be called.
func lock(prefix string, timeout time.Duration) (unlock func(), _ error) {
	file := flock.New(prefix+lockSuffix, flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(0o666))
	for start := time.Now(); ; time.Sleep(pollInterval) {
		locked, err := file.TryLock()
		if locked && isLinked(file) {
			return func() { release(file) }, nil
		}
		_ = file.Unlock() // At most it holds a file that its last holder has removed.
		// Windows cannot open a file during the moment of its removal.
		fleeting := runtime.GOOS == "windows" && time.Since(start) < min(timeout, 50*pollInterval)
		switch {
		case err != nil && !fleeting:
			if !errors.Is(err, fs.ErrPermission) { // That would be another user's.
				_ = os.Remove(file.Path()) // It has been made, but cannot be locked.
			}
			return func() {}, err
		case time.Since(start) >= timeout:
			return func() {}, errBusy
		}
	}
}

// isLinked reports whether a locked file is still the one at its path.
func isLinked(file *flock.Flock) bool {
	held, heldErr := file.Stat()
	named, namedErr := os.Stat(file.Path())
	return heldErr == nil && namedErr == nil && os.SameFile(held, named)
}

// release removes a lock file while it is held. Windows removes no file that is open, so
// there it is safe to do so afterwards. One that stays is swept later.
func release(file *flock.Flock) {
	err := os.Remove(file.Path())
	_ = file.Unlock()
	if err != nil {
		_ = os.Remove(file.Path())
	}
}
