package search

import "github.com/roka-games/roka/interp/internal/engine"

// path is a line of play from the root, as its last move and the path before.
// The root's has no move.
type path struct {
	before *path
	move   engine.Move
	length int
}

func (p *path) then(move engine.Move) *path { return &path{p, move, p.length + 1} }

func (p *path) moves() []engine.Move {
	moves := make([]engine.Move, p.length)
	for ; p.length > 0; p = p.before {
		moves[p.length-1] = p.move
	}
	return moves
}

// rover takes a worker's machine from the end of one path to that of another, for
// the searches that do not go depth first.
type rover struct {
	*worker
	at *path
}

// goTo goes by way of where the paths part, unless the search must end.
func (r *rover) goTo(target *path) bool {
	switch {
	case r.at == target:
		return true
	case r.at.length >= target.length:
		r.machine.Undo()
		r.at = r.at.before
		return r.goTo(target)
	case !r.goTo(target.before) || !r.play(target.move):
		return false
	}
	r.at = target
	return true
}
