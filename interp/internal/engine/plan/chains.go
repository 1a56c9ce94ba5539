package plan

import (
	"github.com/roka-games/roka/internal/core"
)

// isJumpChain reports whether a line's legs all capture, and are followed by a loop of nothing
// but the same legs, or of one jump that has no choice. A move's route has every capturing
// landing, so if the legs differ, so do all the ways through the loop.
func (p *planner) isJumpChain(line *Line) bool {
	body := p.chainBody(line)
	return body != nil && hasStep[core.Land](body) && NeverRevisits(p.prog, p.layout, body) && p.alwaysCaptures(line)
}

// chainBody returns the body of the loop that follows a line's legs, or nil.
func (p *planner) chainBody(line *Line) core.Action {
	if line.loop != nil {
		return line.loop
	}
	return p.onlyJump(line)
}

// onlyJump returns the body of a Repeat that follows a line's legs, if it has at most one way.
func (p *planner) onlyJump(line *Line) core.Action {
	if len(line.rest) == 0 || line.OffBoard() {
		return nil
	}
	loop, ok := line.rest[0].(core.Repeat)
	if !ok || !AtMostOneWay(p.prog, loop.Body) || has(loop.Body, core.WritesHere) {
		return nil
	}
	return loop.Body
}

// mostRounds bounds the ways of a jump chain that keeps straight on, and otherwise returns zero.
func (p *planner) mostRounds(line *Line) int {
	body, hops := p.onlyJump(line), 0
	if body == nil {
		return 0
	}
	for _, step := range core.Flatten(body) {
		if GoesAhead(step) {
			hops++
		} else if has(step, Steers) {
			return 0
		}
	}
	longest := 0
	for _, leg := range line.Legs {
		if !p.straight(leg) || leg.Loops() || hops == 0 {
			return 0
		}
		longest = max(longest, p.longestRun(leg.Heading())-len(leg.Hops))
	}
	return longest/hops + 1
}

// longestRun returns the most links in a row of a straight direction.
func (p *planner) longestRun(dir core.Dir) (longest int) {
	links := p.prog.Board.Directions[dir].Links
	for _, next := range links {
		n := 0
		for ; len(next) > 0; next = links[next[0]] {
			n++
		}
		longest = max(longest, n)
	}
	return longest
}

// findOnward gives each leg of a jump chain its Onward legs, and reports whether it could.
func (p *planner) findOnward(line *Line) bool {
	body := p.chainBody(line)
	simple := func(h Hop) bool { return !h.Loop && ByContent(h.To) && p.layout.Straight(h.Dir) }
	for i := range line.Legs {
		leg := &line.Legs[i]
		paths, rest := p.extendAll([]path{{heading: leg.Heading()}}, core.Flatten(body))
		if len(rest) == 0 || !core.Is[core.Land](rest[0]) {
			return false
		}
		for _, path := range paths {
			if len(path.Hops) == 0 || !all(path.Hops, simple) || p.revisitsCapture(path.Leg) {
				return false
			}
			leg.Onward = append(leg.Onward, path.Leg)
		}
	}
	return true
}
