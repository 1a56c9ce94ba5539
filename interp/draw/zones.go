package draw

import (
	"cmp"
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// zoneSigns stand for zones where there is no colour. Zones beyond them are not
// shaded unasked, since a board of many shades explains nothing.
var zoneSigns = []string{":", "=", "^", "\"", ";", "'"}

// zoneTint is how much of a zone's colour shows in the board's.
const zoneTint = 0.42

// zone is a part of the board that is drawn apart from the rest.
type zone struct {
	name   string
	cells  core.CellSet
	owner  core.PlayerID
	colour core.Colour
	sign   string
	// outward is not zero if the zone is a goal line: one side of a tiled board.
	outward vector
	// faint is a zone of several cells, on a board that has more than plain tiles to show.
	faint bool
}

// findZones picks what is worth shading. That is the zones that the ruleset
// gives a colour; then its other fixed zones, the smallest first, unless those
// before cover them; then the cells that a goal names. A zone of more than half
// the board is shown by what it leaves out.
func (s *scene) findZones() []zone {
	asked, small, leftOut := s.namedZones()
	zones := uncovered(asked, small)
	named := cellsOf(zones)
	zones = append(zones, xslices.Filter(s.goalZones(), func(goal zone) bool { return goal.cells.And(named).Empty() })...)
	zones = uncovered(zones, leftOut)
	zones = zones[:min(len(zones), max(len(zoneSigns), len(asked)))]
	unowned := 0
	for i := range zones {
		z := &zones[i]
		z.faint = z.colour == none && (s.onPoints || s.lanes || s.hasPits() || s.hasEdges()) && z.cells.Count() > 2
		z.sign = zoneSigns[min(i, len(zoneSigns)-1)]
		switch first := slices.IndexFunc(zones, func(other zone) bool { return other.name == z.name }); {
		case first < i:
			z.sign, z.colour = zones[first].sign, zones[first].colour
		case z.colour != none:
		case z.owner != core.NoPlayer:
			z.colour = s.colours[z.owner]
		default:
			z.colour = zoneColours[unowned%len(zoneColours)]
			unowned++
		}
	}
	return zones
}

func (s *scene) namedZones() (asked, small, leftOut []zone) {
	for _, named := range s.program.Zones {
		z := zone{name: s.ownedName(named.Name, named.Owner), cells: named.Cells, owner: named.Owner}
		colour, stated := s.program.Palette.Zones[named.Name]
		z.colour = colour
		switch {
		case stated && colour == none, z.cells.Empty():
		case stated:
			asked = append(asked, z)
		case s.atMostHalf(z.cells):
			small = append(small, z)
		default:
			z.name, z.cells = "outside "+z.name, s.tiles.Except(z.cells)
			leftOut = append(leftOut, z)
		}
	}
	for _, zones := range [][]zone{asked, small, leftOut} {
		slices.SortStableFunc(zones, func(a, b zone) int { return cmp.Compare(a.cells.Count(), b.cells.Count()) })
	}
	return asked, small, leftOut
}

func (s *scene) ownedName(name string, owner core.PlayerID) string {
	if owner == core.NoPlayer {
		return name
	}
	return name + " of " + s.program.Players[owner].Name
}

// atMostHalf reports whether some cells are at most half of the board.
func (s *scene) atMostHalf(cells core.CellSet) bool { return 2*cells.Count() <= s.tiles.Count() }

// goalZones returns the fixed cells that the players' ways to win speak of,
// other than the zones that have a name.
func (s *scene) goalZones() (zones []zone) {
	for id, player := range s.program.Players {
		for _, goal := range player.Goals {
			core.Each(goal.When, func(set core.Constant) {
				set.Cells = set.Cells.And(s.tiles)
				named := slices.ContainsFunc(s.program.Zones, func(z core.Zone) bool { return z.Cells == set.Cells })
				if goal.Verdict == core.Wins && !named && !set.Cells.Empty() && s.atMostHalf(set.Cells) {
					zones = s.addGoalZone(zones, set.Cells, core.PlayerID(id))
				}
			})
		}
	}
	sharedSide := func(z zone) bool { return z.isLine() && z.owner == core.NoPlayer }
	if xslices.Count(zones, sharedSide) == len(s.outline()) { // That would only frame the board.
		return slices.DeleteFunc(zones, sharedSide)
	}
	return zones
}

func (s *scene) addGoalZone(zones []zone, cells core.CellSet, owner core.PlayerID) []zone {
	i := slices.IndexFunc(zones, func(z zone) bool { return z.cells == cells })
	switch {
	case i < 0:
		return append(zones, zone{name: s.ownedName("goal", owner), cells: cells, owner: owner, outward: s.sideOf(cells)})
	case zones[i].owner != owner:
		zones[i].name, zones[i].owner = "goal", core.NoPlayer
	}
	return zones
}

// sideOf returns the direction that leads off a tiled board from some cells, if they
// lie along one straight side of it, and otherwise zero.
func (g *geometry) sideOf(cells core.CellSet) vector {
	for _, side := range g.outline() {
		inside := func(c core.Cell) bool { return math.Abs(g.places[c].dot(side.facing)-side.reach) > tolerance }
		if g.tiled() && cells.Count() > 1 && !slices.ContainsFunc(slices.Collect(cells.Cells()), inside) {
			return side.facing
		}
	}
	return vector{}
}

// uncovered adds to some zones each of the others that has a cell of its own.
func uncovered(zones, others []zone) []zone {
	for _, z := range others {
		if !z.cells.Except(cellsOf(zones)).Empty() {
			zones = append(zones, z)
		}
	}
	return zones
}

func cellsOf(zones []zone) (cells core.CellSet) {
	for _, z := range zones {
		cells = cells.Or(z.cells)
	}
	return cells
}

// zoneAt returns the first zone that holds a cell.
func (s *scene) zoneAt(c core.Cell) (zone, bool) {
	for _, z := range s.zones {
		if z.cells.Has(c) {
			return z, true
		}
	}
	return zone{}, false
}

// shadeAt returns a base colour in the shade of the first zone, goal lines aside, that
// holds a cell.
func (s *scene) shadeAt(c core.Cell, base core.Colour) core.Colour {
	for _, z := range s.zones {
		if z.cells.Has(c) && !z.isLine() {
			return z.on(base)
		}
	}
	return base
}

// namedOnce returns a zone for each name, for a legend.
func (s *scene) namedOnce() (zones []zone) {
	for _, z := range s.zones {
		if !slices.ContainsFunc(zones, func(other zone) bool { return other.name == z.name }) {
			zones = append(zones, z)
		}
	}
	return zones
}

// swatch returns a zone's colour in a legend.
func (s *scene) swatch(z zone) core.Colour {
	if z.isLine() {
		return z.colour
	}
	return z.on(s.boardColours.light)
}

func (z zone) isLine() bool { return z.outward != vector{} }

// on returns the zone's shade on a base colour. A pale colour needs more of it to show.
func (z zone) on(base core.Colour) core.Colour {
	tint := zoneTint
	if z.faint {
		tint /= 3
	}
	if inkOn(z.colour) == ink {
		tint *= 2
	}
	return mix(base, z.colour, tint)
}

// chequered reports whether a grid is better in two shades: if pieces move
// diagonally, or only one shade is played on.
func (s *scene) chequered() bool {
	if s.look != core.Squares || s.hasEdges() || s.block != (vector{}) || s.lanes || s.hasPits() || s.counterAs(core.Floors) >= 0 {
		return false
	}
	slants := func(dirs core.Directions) bool {
		return slices.ContainsFunc(dirs.Resolve(s.program.Board, core.NoDir), s.diagonal)
	}
	for _, tree := range s.program.Trees() {
		if core.Any(tree, func(n core.Node) bool {
			step, isStep := n.(core.Go)
			turn, isTurn := n.(core.Face)
			return isStep && slants(step.Dirs) || isTurn && slants(turn.Dirs)
		}) {
			return true
		}
	}
	return s.oneShade()
}

func (s *scene) diagonal(d core.Dir) bool {
	for from, links := range s.program.Board.Directions[d].Links {
		if len(links) > 0 {
			step := s.places[links[0]].minus(s.places[from])
			return step.x*step.y != 0
		}
	}
	return false
}

// isDark reports whether a square has the shade of a1.
func (s *scene) isDark(c core.Cell) bool {
	point := s.program.Board.Points[c]
	return (point.File+point.Rank)%2 == 0
}

// oneShade reports whether a grid's squares of one shade are all left out.
func (s *scene) oneShade() bool {
	for c := range s.places {
		if s.isDark(core.Cell(c)) != s.isDark(0) {
			return false
		}
	}
	return s.look == core.Squares && len(s.places) > 1 && !s.hasEdges() && !s.lanes
}

// boardColourAt returns the board's own colour under a cell.
func (s *scene) boardColourAt(c core.Cell) core.Colour {
	if s.twoShades && s.isDark(c) {
		return s.boardColours.dark
	}
	return s.boardColours.light
}

// gapColour returns the colour of the squares that are not played on.
func (s *scene) gapColour() core.Colour {
	if s.isDark(0) {
		return s.boardColours.light
	}
	return s.boardColours.dark
}

// tinted returns a base colour in the shade of a cell's zone, and of its goal lines, of
// which a corner may be on two. A mark that is all there is on a cell shades it too.
func (s *scene) tinted(c core.Cell, base core.Colour) core.Colour {
	colour := s.shadeAt(c, base)
	for _, z := range s.zones {
		switch {
		case !z.isLine() || !z.cells.Has(c):
		case colour == base:
			colour = z.on(base)
		default:
			colour = mix(colour, z.on(base), 0.5)
		}
	}
	if sign := s.sign(c); sign != "" && sign == s.content(c) {
		return mix(colour, markInk, 0.25)
	}
	return colour
}
