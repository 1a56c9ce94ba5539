package find

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search/bfs"
	"github.com/roka-games/roka/interp/solve/internal/find/formula"
	"github.com/roka-games/roka/interp/solve/internal/find/motion"
)

const (
	// shareWork is about how many moves a thread tries between two meetings, in at
	// most largestShare positions.
	shareWork, largestShare = 1 << 14, 1 << 9
	// The bound is tried on boundSample positions of a layer, and used on the rest if
	// it prunes one in boundPays.
	boundSample, boundPays = 128, 16
	// maxRetractions bounds the ways to take back one position's last move. Long
	// chains of jumps can have millions.
	maxRetractions = 1 << 16
)

var errTooManyWaysBack = errors.New("a move can be taken back in too many ways")

// scout is one thread of a search.
type scout struct {
	engine.Machine
	// bound and guide are nil until the search has gone on for a while.
	bound, guide *formula.Gauge

	// sightings are what it has found since the last meeting, with keys in words.
	sightings []sighting
	words     []uint64
	work      int

	moves      []engine.Move
	key, other key
}

// sighting is a position that a front does not hold yet.
type sighting struct {
	key    key
	parent bfs.ID
	sought bool
	// distance is by the guide, in a beam search.
	distance int32
}

// note keeps a sighting of the position in scout.key.
func (s *scout) note(seen sighting) {
	start := len(s.words)
	s.words = append(s.words, s.key...)
	seen.key = s.words[start:]
	s.sightings = append(s.sightings, seen)
}

// orders say how to look ahead from a layer.
type orders struct {
	// prunes has a position passed over if the condition cannot be met in the plies
	// that are left.
	prunes bool
	left   int
	guided bool
}

// hopeless reports whether the bound rules out the machine's position.
func (s *scout) hopeless(left int) bool {
	return s.bound.Measure(s.Position()) > min(left, formula.Never-1)
}

// ahead sights the positions after one, but for those where the game is merely over.
func (s *scout) ahead(f *front, id bfs.ID, o orders) (err error) {
	if err := s.LoadKey(f.Key(id)); err != nil || o.prunes && s.hopeless(o.left) {
		return err
	}
	s.moves = s.AppendMoves(s.moves[:0])
	s.work += len(s.moves)
	for _, move := range s.moves {
		if s.key, err = s.AppendKeyAfter(s.key[:0], move); err != nil {
			return err
		}
		if f.has(s.key) {
			continue
		}
		if err := s.Play(move); err != nil {
			return err
		}
		if seen := (sighting{parent: id, sought: sought(s)}); seen.sought || !s.Result().Over {
			if o.guided {
				seen.distance = int32(s.guide.Measure(s.Position()))
			}
			s.note(seen)
		}
		s.Undo()
	}
	return nil
}

// behind sights the positions from which a move leads to one.
func (s *scout) behind(f *front, id bfs.ID, r *motion.Retractor) (err error) {
	after := f.Key(id)
	if err := s.LoadKey(after); err != nil {
		return err
	}
	tried := 0
	r.Before(s.Position(), func(before *core.Position) bool {
		if tried++; tried > maxRetractions {
			err = errTooManyWaysBack
		} else if err = s.Load(before); err == nil {
			err = s.noteIfBefore(f, id, after)
		}
		return err == nil
	})
	return err
}

// noteIfBefore sights the machine's position, if it is new and has a move to another.
func (s *scout) noteIfBefore(f *front, id bfs.ID, after key) (err error) {
	s.work++
	if s.key = s.AppendKey(s.key[:0]); f.has(s.key) {
		return nil
	}
	s.moves = s.AppendMoves(s.moves[:0])
	for _, move := range s.moves {
		s.work++
		if s.other, err = s.AppendKeyAfter(s.other[:0], move); err != nil {
			return err
		}
		if sameKey(s.other, after) {
			s.note(sighting{parent: id})
			break
		}
	}
	return nil
}

// crew is the threads of a search.
type crew []*scout

// ordersFor tries the bound on a sample of a front's last layer, since it costs
// more than it saves unless it prunes often.
func (c crew) ordersFor(f *front, left int) orders {
	s, tried, pruned := c[0], 0, 0
	for id := int(f.edge); s.bound != nil && id < f.Len(); id += 1 + f.width()/boundSample {
		if tried++; s.LoadKey(f.Key(bfs.ID(id))) == nil && s.hopeless(left) {
			pruned++
		}
	}
	return orders{prunes: pruned*boundPays > tried, left: left}
}

// sweep has the crew look round each position of a front's last layer, a share
// each at a time. Between shares it hands over what they saw, in an order that
// does not depend on their number, until take is done. Unless it was, what take
// has added by the end is the new last layer.
func (c crew) sweep(ctx context.Context, f *front, look func(*scout, bfs.ID) error, take func([]sighting) (done bool, _ error)) error {
	first, end := int(f.edge), f.Len()
	work := 0
	for next, share := first, 1; next < end; share = min(2*share, shareWork/f.toil+1, largestShare) {
		count := min(share*len(c), end-next)
		if err := c.share(ctx, next, count, look); err != nil {
			return err
		}
		for _, s := range c {
			if done, err := take(s.sightings); done || err != nil {
				return err
			}
			work += s.work
		}
		next += count
		f.toil = work/(next-first) + 1
	}
	f.depth, f.edge = f.depth+1, bfs.ID(end)
	return nil
}

// share deals out some positions in a row, and waits until they have been seen to.
func (c crew) share(ctx context.Context, first, count int, look func(*scout, bfs.ID) error) error {
	var group errgroup.Group
	for i, s := range c {
		s.sightings, s.words, s.work = s.sightings[:0], s.words[:0], 0
		from, to := first+count*i/len(c), first+count*(i+1)/len(c)
		if from == to {
			continue
		}
		group.Go(func() (err error) {
			for id := from; id < to && err == nil; id++ {
				if err = ctx.Err(); err == nil {
					err = look(s, bfs.ID(id))
				}
			}
			return err
		})
	}
	return group.Wait()
}
