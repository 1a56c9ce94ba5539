package cli

import (
	"fmt"
	"os"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/internal/atomicfile"
	"github.com/roka-games/roka/interp/record"
)

// autosaver saves a session whenever it changes.
type autosaver struct {
	rules record.Rules
	file  *saveFile
	// dir is empty with no terminal. It holds the fallback while file cannot
	// be written.
	dir      autosaveDir
	fallback *saveFile

	restarts int
	// failure is why the file is behind the game, if it is.
	failure error
}

// onChange is the session's OnChange. Its error is a warning for the players: that
// the game is not saved, or is saved somewhere else.
func (a *autosaver) onChange(s *session.Session) error {
	if s.Restarts() != a.restarts {
		a.restarts, a.file.known, a.fallback = s.Restarts(), nil, nil
	}
	if _, begun := s.Last(); !begun && !s.Over() && a.file.known == nil {
		return nil
	}
	return a.saveUnlessStream(s)
}

// saveUnlessStream is save, but leaves a pipe or a device until the end.
func (a *autosaver) saveUnlessStream(s *session.Session) error {
	if atomicfile.IsStream(a.file.name) {
		return nil
	}
	return a.save(s)
}

// finish writes what is still to be written, and reports whether it could.
func (a *autosaver) finish(s *session.Session) error {
	if a.failure != nil || atomicfile.IsStream(a.file.name) {
		_ = a.save(s) // It records its own failure.
	}
	return a.failure
}

func (a *autosaver) save(s *session.Session) error {
	text, err := s.Save(a.rules, s.Start().String())
	if err != nil {
		a.failure = fmt.Errorf("cannot write %s: %w", a.file.name, err)
		return a.failure
	}
	name, announced := a.file.name, a.file.known != nil || !a.dir.contains(a.file)
	if err := a.write(a.file, text); err != nil {
		a.failure = a.saveFallback(text, err)
		return a.failure
	}
	a.failure = nil
	if a.fallback != nil {
		a.fallback.remove()
		a.fallback = nil
	}
	if a.file.name != name && announced {
		return fmt.Errorf("%s holds another game, so this one is saved in %s", name, a.file.name)
	}
	return nil
}

func (a *autosaver) write(file *saveFile, text []byte) error {
	if a.dir.contains(file) {
		_ = os.MkdirAll(string(a.dir), 0o700) // Only its owner may read it. The write reports any failure.
	}
	return file.write(text)
}

// saveFallback saves a game in the autosave folder, and adds that to the failure.
func (a *autosaver) saveFallback(text []byte, failure error) error {
	if a.dir == "" || a.dir.contains(a.file) {
		return failure
	}
	if a.fallback == nil {
		a.fallback = a.dir.newFile(a.rules)
	}
	if err := a.write(a.fallback, text); err != nil {
		return failure
	}
	return fmt.Errorf("%w; the game is saved in %s instead", failure, a.fallback.name)
}
