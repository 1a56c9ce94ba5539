package kernel

// countedSlide is a slide over a number of cells that depends on the piece.
type countedSlide[R rest] struct {
	rays        *rays[R]
	crossed     number[R]
	through, to term[R]
}

func (s *countedSlide[R]) end(g *game[R], from int) (to int, ok bool) {
	g.here = from
	ray := &s.rays.from[from]
	crossed, ok := s.crossed(g)
	if !ok || uint(crossed) >= uint(ray.length) {
		return 0, false
	}
	to = from + (crossed+1)*s.rays.offset
	landing := one[R](to)
	between := ray.cells.Except(s.rays.from[to].cells).Except(landing)
	return to, between.Except(s.through.in(g.regs)).Or(landing.Except(s.to.in(g.regs))).Empty()
}
