package draw

import (
	"fmt"
	"html"
	"math"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/internal/xslices"
)

// unitPixels is the size of a board's unit in SVG.
const unitPixels = 56

// markup writes SVG shapes. It takes places and lengths in a board's units.
type markup struct{ strings.Builder }

// pixels formats a length.
func pixels(units float64) string {
	tenths := int(math.Round(units * unitPixels * 10))
	return strconv.FormatFloat(float64(tenths)/10, 'f', -1, 64)
}

// pair formats a place. In SVG, y grows downwards.
func pair(p vector) string { return pixels(p.x) + "," + pixels(-p.y) }

func escape(text string) string { return html.EscapeString(printable.Text(text)) }

func (m *markup) printf(format string, args ...any) { fmt.Fprintf(m, format+"\n", args...) }

// element returns the shapes in an svg element that shows a frame.
func (m *markup) element(frame box, attributes string) string {
	size := frame.size()
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]s" height="%[2]s" viewBox="%[3]s %[4]s %[1]s %[2]s" %[5]s font-family="sans-serif">`+"\n%[6]s</svg>\n",
		pixels(size.x), pixels(size.y), pixels(frame.low.x), pixels(-frame.high.y), attributes, m.String())
}

// ring draws a circle's outline. Its width and dashes are in pixels.
func (m *markup) ring(centre vector, radius float64, stroke core.Colour, width float64, dashes string) {
	m.printf(`<circle cx="%s" cy="%s" r="%s" fill="none" stroke="%s" stroke-width="%g" stroke-dasharray="%s"/>`,
		pixels(centre.x), pixels(-centre.y), pixels(radius), stroke, width, dashes)
}

func (m *markup) cross(centre vector, reach float64, stroke core.Colour) {
	up, down := vector{reach, reach}, vector{reach, -reach}
	m.printf(`<path d="M%s L%s M%s L%s" stroke="%s" stroke-width="3" stroke-linecap="round"/>`,
		pair(centre.minus(up)), pair(centre.plus(up)), pair(centre.minus(down)), pair(centre.plus(down)), stroke)
}

func (m *markup) rectangle(b box, fill, stroke core.Colour) {
	m.printf(`<rect x="%s" y="%s" width="%s" height="%s" fill="%s" stroke="%s"/>`,
		pixels(b.low.x), pixels(-b.high.y), pixels(b.size().x), pixels(b.size().y), fill, stroke)
}

func (m *markup) rounded(b box, radius float64, fill, stroke core.Colour) {
	m.printf(`<rect x="%s" y="%s" width="%s" height="%s" rx="%s" fill="%s" stroke="%s"/>`,
		pixels(b.low.x), pixels(-b.high.y), pixels(b.size().x), pixels(b.size().y), pixels(radius), fill, stroke)
}

func (m *markup) circle(centre vector, radius float64, fill, stroke core.Colour) {
	m.printf(`<circle cx="%s" cy="%s" r="%s" fill="%s" stroke="%s"/>`,
		pixels(centre.x), pixels(-centre.y), pixels(radius), fill, stroke)
}

// hexagon draws a tile one unit wide, with a corner at some angle.
func (m *markup) hexagon(centre vector, corner float64, fill, stroke core.Colour) {
	m.polygon(fill, stroke, xslices.Tabulate(6, func(i int) vector { return centre.plus(polar(1/math.Sqrt(3), corner+float64(i)*math.Pi/3)) })...)
}

func (m *markup) polygon(fill, stroke core.Colour, corners ...vector) {
	m.printf(`<polygon points="%s" fill="%s" stroke="%s"/>`, strings.Join(xslices.Map(corners, pair), " "), fill, stroke)
}

// centred writes text with its middle at a place.
func (m *markup) centred(at vector, size float64, fill core.Colour, text string) {
	m.text(at, size, fill, "middle", text)
}

func (m *markup) text(at vector, size float64, fill core.Colour, anchor, text string) {
	// Not every viewer honours dominant-baseline, so the baseline is worked out.
	baseline := at.y - 0.35*size
	m.printf(`<text x="%s" y="%s" font-size="%s" fill="%s" text-anchor="%s">%s</text>`,
		pixels(at.x), pixels(-baseline), pixels(size), fill, anchor, escape(text))
}
