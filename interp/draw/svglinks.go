package draw

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// drawLinks draws the added links, under the pieces. Where tracks run together they share
// their arrowheads.
func (p *svgPage) drawLinks() {
	for i, l := range p.links {
		together := func(other link) bool { return other.from == l.from && other.to == l.to }
		if slices.ContainsFunc(p.links[:i], together) {
			continue
		}
		for _, other := range xslices.Filter(p.links[i:], together) {
			l.followers |= other.followers
		}
		colour := linkInk
		if p.hasPits() {
			colour = paper
		}
		if owner := p.soleFollower(l.followers); owner != core.NoPlayer {
			colour = p.colours[owner]
		}
		if l.exit == (vector{}) {
			p.drawLink(l, colour)
		} else {
			p.drawExit(l, colour)
		}
	}
}

func (p *svgPage) drawLink(l link, colour core.Colour) {
	p.printf(`<path d="%s" class="link" fill="none" stroke="%s" stroke-width="3" stroke-linecap="round" opacity="0.7"/>`, p.pathOf(l.line), colour)
	p.circle(p.places[l.from], pointRadius, colour, none)
	if l.followers == 0 {
		p.circle(p.places[l.to], pointRadius, colour, none)
		return
	}
	tip := p.along(l.line, 1-0.4/p.span(l.line))
	p.arrowhead(tip, p.places[l.to].minus(tip).unit(), 0.13, colour)
}

// drawExit puts an arrowhead on the side of a cell. Tracks that oppose each other keep to the right.
func (p *svgPage) drawExit(l link, colour core.Colour) {
	middle, reach := p.places[l.from], 0.5/max(abs(l.exit.x), abs(l.exit.y))
	switch {
	case p.lanes && (l.exit.y != 0 || round(middle.x+l.exit.x/2-0.5)%3 != 1): // A few say enough.
		return
	case p.lanes:
		middle = middle.plus(p.laneWay(middle).times(laneLength - 0.85))
	case p.look != core.Squares:
		reach = 0.5
	}
	at := middle.plus(l.exit.times(reach))
	if slices.ContainsFunc(p.links, func(back link) bool { return back.from == l.to && back.to == l.from }) {
		at = at.minus(l.exit.left().times(0.14))
	}
	p.arrowhead(at, l.exit, 0.085, colour)
	if l.followers == 0 {
		p.arrowhead(p.places[l.to].minus(l.exit.times(reach)), l.exit.times(-1), 0.085, colour)
	}
}

func (m *markup) arrowhead(at, way vector, reach float64, fill core.Colour) {
	ahead, aside := way.unit().times(reach), way.unit().left().times(reach)
	m.polygon(fill, faintInk, at.plus(ahead), at.minus(ahead).plus(aside), at.minus(ahead.times(0.5)), at.minus(ahead).minus(aside))
}
