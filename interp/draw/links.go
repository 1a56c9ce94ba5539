package draw

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// maxRunsNoted bounds the links of one direction that a note lists.
const maxRunsNoted = 12

// link is one that a ruleset adds to a grid or to hexagons.
type link struct {
	line
	dir core.Dir
	// followers take the link in this direction only. It has none if it runs both ways.
	followers core.PlayerSet
	// exit is not zero if the link is drawn only as the way in which it leaves its cell. That
	// is so along a track, and from one side of the board round to the other.
	exit vector
}

// findLinks finds what a grid or hexagons do not show by themselves. On points, a link between
// neighbours is one more line.
func (s *scene) findLinks() {
	switch {
	case s.onPoints:
		for _, l := range s.addedLinks() {
			switch {
			case !s.adjacent(l.line) || l.exit != vector{}:
				s.links = append(s.links, l)
			case s.span(l.line) > 1+tolerance:
				s.lines = append(s.lines, l.line)
			}
		}
	case s.tiled() && len(s.places) > 0:
		s.links = s.addedLinks()
		for _, loop := range s.loopsOf(s.program.Board) {
			s.links = append(s.links, link{line: loop, dir: core.Dir(slices.IndexFunc(s.program.Board.Directions, func(d core.Direction) bool {
				return d.Loop && slices.Contains(d.Links[loop.from], loop.to)
			}))})
		}
	}
}

func (s *scene) addedLinks() (links []link) {
	board := s.program.Board
	followers := s.followers()
	for d := range core.Dir(len(board.Directions)) {
		back := board.Directions[d].Opposite
		switch ahead, behind := followers[d], followers[back]; {
		case board.Directions[d].Loop || board.Directions[d].Leap && !s.isPlayers(d):
		case d <= back && (ahead != 0 || behind == 0):
			links = append(links, s.linksOf(d, ahead)...)
		case d > back && ahead&^behind != 0:
			links = append(links, s.linksOf(d, ahead&^behind)...)
		}
	}
	return links
}

// isPlayers reports whether a direction is one player's own, which its name says.
func (s *scene) isPlayers(d core.Dir) bool {
	return slices.ContainsFunc(s.program.Players, func(p core.Player) bool {
		return strings.HasPrefix(s.program.Board.Directions[d].Name, p.Name+"'s ")
	})
}

// followers gives, for each direction, the players whose moves name it without its opposite.
func (s *scene) followers() []core.PlayerSet {
	board := s.program.Board
	followers := make([]core.PlayerSet, len(board.Directions))
	for _, l := range s.program.AllLines() {
		follow := func(dirs core.Directions) {
			named := dirs.Resolve(board, core.NoDir)
			for _, d := range named {
				if !slices.Contains(named, board.Directions[d].Opposite) {
					followers[d] = followers[d].With(s.program.Owner(l))
				}
			}
		}
		core.Each(l.Line.Action, func(step core.Go) { follow(step.Dirs) })
		core.Each(l.Line.Action, func(turn core.Face) { follow(turn.Dirs) })
	}
	return followers
}

func (s *scene) linksOf(d core.Dir, followers core.PlayerSet) (links []link) {
	all := s.tileLinks(d)
	near := xslices.Filter(all, s.adjacent)
	own := s.gridStep(d, near)
	for _, l := range all {
		added := link{line: l, dir: d, followers: followers}
		switch step := s.step(l); {
		case step.near(own):
			continue
		case step.dot(own) < 0 && math.Abs(step.cross(own)) < tolerance:
			added.exit = own
		case followers != 0 && (s.adjacent(l) || own == vector{} && 2*len(near) > len(all)):
			added.exit = step.unit()
		case !s.adjacent(l):
			added.curve = bow(s.places[l.from], s.places[l.to])
		}
		links = append(links, added)
	}
	return links
}

// tileLinks lists the links of a direction from tile to tile, within a layer.
func (s *scene) tileLinks(d core.Dir) (links []line) {
	board := s.program.Board
	for from := range s.tiles.Cells() {
		for _, to := range board.Directions[d].Links[from] {
			listed := to <= from && slices.Contains(board.Directions[d].Links[to], from)
			if !listed && s.tiles.Has(to) && board.Points[from].Layer == board.Points[to].Layer {
				links = append(links, line{from: from, to: to})
			}
		}
	}
	return links
}

// gridStep returns the step of a direction that is the grid's own, and otherwise zero. Most of
// such a direction's links between neighbours take the step, and they are not just a few of
// those of an earlier direction.
func (s *scene) gridStep(d core.Dir, near []line) vector {
	for _, candidate := range near[:min(len(near), 4)] {
		step := s.step(candidate)
		alike := xslices.Count(near, func(l line) bool { return s.step(l).near(step) })
		if 4*alike < 3*len(near) {
			continue
		}
		first := slices.IndexFunc(s.program.Board.Directions, func(earlier core.Direction) bool {
			return slices.Contains(earlier.Links[candidate.from], candidate.to)
		})
		if core.Dir(first) == d || 2*alike > len(s.tileLinks(core.Dir(first))) {
			return step
		}
	}
	return vector{}
}

// point is where the ruleset puts a cell, before lanes move it.
func (s *scene) point(c core.Cell) vector {
	return vector{s.program.Board.Points[c].X, s.program.Board.Points[c].Y}
}

func (s *scene) step(l line) vector { return s.point(l.to).minus(s.point(l.from)) }

func (s *scene) adjacent(l line) bool { return s.step(l).length() < math.Sqrt2+tolerance }

// soleFollower returns the one player in a set, or core.NoPlayer.
func (s *scene) soleFollower(followers core.PlayerSet) core.PlayerID {
	for id := range core.PlayerID(len(s.program.Players)) {
		if followers == core.PlayerSet(0).With(id) && s.program.Seats() > 1 {
			return id
		}
	}
	return core.NoPlayer
}

// linkNotes lists the added links of each direction, since text has no room to draw them.
func (s *scene) linkNotes() (notes []string) {
	for _, d := range xslices.Unique(xslices.Map(s.links, func(l link) core.Dir { return l.dir })) {
		links := xslices.Filter(s.links, func(l link) bool { return l.dir == d })
		runs := s.runs(links)
		if more := len(runs) - maxRunsNoted; more > 0 {
			runs = append(runs[:maxRunsNoted], fmt.Sprintf("and %d more", more))
		}
		name := s.program.Board.Directions[d].Name
		if strings.ContainsAny(name, " (") && !s.isPlayers(d) { // No ruleset wrote it.
			name = "line"
		}
		notes = append(notes, name+": "+strings.Join(runs, ", "))
	}
	return notes
}

// runs joins links end to end. Of a straight run it names only the ends, as in a1:d1.
func (s *scene) runs(links []link) (runs []string) {
	for len(links) > 0 && len(runs) < core.MaxCells {
		var reached core.CellSet
		for _, l := range links {
			reached.Add(l.to)
		}
		i := max(0, slices.IndexFunc(links, func(l link) bool { return !reached.Has(l.from) }))
		words, before := []string{s.name(links[i].from)}, vector{}
		for i >= 0 {
			l := links[i].line
			if step := s.step(l); step.near(before) && step.length() < 1+tolerance {
				words[len(words)-1] = ":" + s.name(l.to)
			} else {
				words = append(words, "-"+s.name(l.to))
			}
			links, before = slices.Delete(links, i, i+1), s.step(l)
			i = slices.IndexFunc(links, func(next link) bool { return next.from == l.to })
		}
		runs = append(runs, strings.Join(words, ""))
	}
	return runs
}

// arrowAt returns an arrow for the way in which the track of the player to move leaves a
// cell, or "".
func (s *scene) arrowAt(c core.Cell) string {
	i := slices.IndexFunc(s.links, func(l link) bool { return l.from == c && l.exit != vector{} && l.followers.Has(s.pos.Turn) })
	if i < 0 {
		return ""
	}
	return string([]rune("→↗↑↖←↙↓↘")[round(s.links[i].exit.angle()*4/math.Pi)&7])
}
