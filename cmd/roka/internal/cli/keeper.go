package cli

import (
	"fmt"
	"os"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/internal/atomicfile"
	"github.com/roka-games/roka/interp/record"
)

// keeper saves a session whenever it changes.
type keeper struct {
	rules record.Rules
	file  *saveFile
	// shelf is empty with no terminal. It takes a spare copy while file cannot
	// be written.
	shelf shelf
	spare *saveFile

	round int
	// failure is why the file is behind the game, if it is.
	failure error
}

// changed is the hook of the session. Its error is news for the players: that
// the game is not saved, or is saved somewhere else.
func (k *keeper) changed(s *session.Session) error {
	if s.Round() != k.round {
		k.round, k.file.known, k.spare = s.Round(), nil, nil
	}
	if _, begun := s.Last(); !begun && !s.Over() && k.file.known == nil {
		return nil
	}
	return k.update(s)
}

// update is save, but leaves a pipe or a device until the end.
func (k *keeper) update(s *session.Session) error {
	if atomicfile.IsStream(k.file.name) {
		return nil
	}
	return k.save(s)
}

// finish writes what is still to be written, and reports whether it could.
func (k *keeper) finish(s *session.Session) error {
	if k.failure != nil || atomicfile.IsStream(k.file.name) {
		_ = k.save(s) // It leaves its failure in the keeper.
	}
	return k.failure
}

func (k *keeper) save(s *session.Session) error {
	text, err := s.Save(k.rules, s.Start().String())
	if err != nil {
		k.failure = fmt.Errorf("cannot write %s: %w", k.file.name, err)
		return k.failure
	}
	name, announced := k.file.name, k.file.known != nil || !k.shelf.holds(k.file)
	if err := k.write(k.file, text); err != nil {
		k.failure = k.fallBack(text, err)
		return k.failure
	}
	k.failure = nil
	if k.spare != nil {
		k.spare.remove()
		k.spare = nil
	}
	if k.file.name != name && announced {
		return fmt.Errorf("%s holds another game, so this one is saved in %s", name, k.file.name)
	}
	return nil
}

func (k *keeper) write(file *saveFile, text []byte) error {
	if k.shelf.holds(file) {
		_ = os.MkdirAll(string(k.shelf), 0o700) // Only its owner may read it. The write reports any failure.
	}
	return file.write(text)
}

// fallBack puts a game on the shelf, and adds that to the failure.
func (k *keeper) fallBack(text []byte, failure error) error {
	if k.shelf == "" || k.shelf.holds(k.file) {
		return failure
	}
	if k.spare == nil {
		k.spare = k.shelf.newFile(k.rules)
	}
	if err := k.write(k.spare, text); err != nil {
		return failure
	}
	return fmt.Errorf("%w; the game is saved in %s instead", failure, k.spare.name)
}
