package study

import (
	"bufio"
	"fmt"
	"html"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/roka-games/roka/internal/printable"
)

// The measures of a plot, in pixels.
const (
	margin      = 20.0
	fontSize    = 12.0
	letterWidth = 0.64 * fontSize // enough for a wide sans-serif face
	lineHeight  = 16.0
	rowPadding  = 7.0
	sharesWidth = 400.0
	lengthWidth = 240.0
	// leastSharesWidth leaves room for the ticks' labels.
	leastSharesWidth = 150.0
	panelGap         = 40.0
	// maxLabel, in letters, keeps a long setting from crowding out the panels.
	maxLabel = 48
)

const (
	textColour  = "#222222"
	faintColour = "#666666"
	gridColour  = "#dddddd"
	stripe      = "#f5f5f5"
	boxFill     = "#c9d6e2"
)

// seriesColours can be told apart with the common kinds of colour blindness. Each
// bar is also named on its line.
var seriesColours = []string{"#0072b2", "#c85200", "#00805e", "#a8508a", "#7a6a00", "#5b3fa8"}

// errorBar is a share with its interval, drawn on a line of its own.
type errorBar struct {
	outcomeCount
	colour string
}

// plot has a band for each entry, which holds its shares on the left and its
// lengths on the right.
type plot struct {
	strings.Builder
	all  []entryStats
	bars [][]errorBar
	// namesRight, sharesLeft and lengthLeft are where the columns are.
	namesRight, sharesLeft, lengthLeft float64
	namesWidth, sharesWidth, top, band float64
	// labelHeight is that of a label above its shares, and zero if it is beside them.
	labelHeight float64
	// The axis of lengths has ticks of tickPlies.
	ticks, tickPlies int
}

// WritePlot draws the shares with their intervals, and the lengths, as SVG: those of
// each first move, if they were asked for. Some game must have been played.
func (res *Results) WritePlot(w io.Writer) error {
	all := res.stats()
	title, conclusion := res.title(all), res.conclusion(all)
	rows := firstMoveRows(all)
	if rows == nil {
		rows = begun(all)
	}
	p := newPlot(rows)
	width := p.lengthLeft + lengthWidth + 2*margin

	y := p.paragraph(margin, width, textColour, ` font-weight="bold"`, title)
	y = p.paragraph(y, width, faintColour, "", res.lineup(all))
	p.top = y + 2.5*lineHeight
	p.frame(width)
	p.headings()
	for row := range p.all {
		p.shares(row)
		p.lengths(row)
	}
	y = p.paragraph(p.bandTop(len(p.all))+2*lineHeight, width, faintColour, "",
		"A box holds the middle half of the games, and is cut at the median. Its whiskers reach the shortest and the longest, and the dot is the mean.")
	if len(all) == 1 {
		for line := range strings.Lines(all[0].scoreLines()) {
			y = p.paragraph(y+rowPadding, width, textColour, "", line)
		}
	}
	height := p.paragraph(y+rowPadding, width, textColour, "", conclusion) + margin

	_, err := io.WriteString(w, p.svg(width, height, title, conclusion))
	return err
}

// sharesPlot is the left half of a plot, with no words around it.
func sharesPlot(all []entryStats, width float64) string {
	p := newPlot(begun(all))
	if len(p.all) > 1 && width < p.sharesLeft+2*leastSharesWidth { // Each label takes a line of its own.
		labels := p.namesRight - p.namesWidth - margin
		p.namesRight, p.sharesLeft, p.band, p.labelHeight = p.namesRight-labels, p.sharesLeft-labels, p.band+lineHeight, lineHeight
	}
	p.sharesWidth, p.top = max(leastSharesWidth, width-p.sharesLeft-1.5*margin), 1.5*lineHeight
	width = p.shareX(1) + 1.5*margin
	p.frame(width)
	for row := range p.all {
		p.shares(row)
	}
	return p.svg(width, p.bandTop(len(p.all))+p.top, "Share of the games", "")
}

func (p *plot) svg(width, height float64, title, description string) string {
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="0 0 %.0[1]f %.0[2]f" font-family="sans-serif" font-size="%g" role="img">
<title>%s</title>
<desc>%s</desc>
<rect width="100%%" height="100%%" fill="white"/>
%s</svg>
`, width, height, fontSize, escape(title), escape(description), p.String())
}

var plotStart = regexp.MustCompile(`^<svg [^>]*>\s*<title>[^<]*, seed \d+</title>`)

// IsPlot reports whether a file starts as those of [Results.WritePlot] do.
func IsPlot(content io.Reader) bool { return plotStart.MatchReader(bufio.NewReader(content)) }

func newPlot(all []entryStats) *plot {
	p := &plot{all: all, sharesWidth: sharesWidth}
	labels, names, longest := 0.0, 0.0, 0
	for _, e := range all {
		bars := errorBarsOf(e, all)
		for _, bar := range bars {
			names = max(names, textWidth(bar.caption()))
		}
		if len(all) > 1 {
			labels = max(labels, textWidth(shorten(e.label))+margin)
		}
		p.bars, longest = append(p.bars, bars), max(longest, e.length(100))
	}
	p.namesWidth, p.namesRight = names, margin+labels+names
	p.sharesLeft = p.namesRight + margin
	p.lengthLeft = p.sharesLeft + sharesWidth + panelGap
	p.band = float64(len(p.bars[0]))*lineHeight + 2*rowPadding
	p.tickPlies = roundStep(longest)
	p.ticks = max(1, (longest+p.tickPlies-1)/p.tickPlies)
	return p
}

func errorBarsOf(e entryStats, all []entryStats) (bars []errorBar) {
	for i, o := range slices.Concat(e.sides, e.players) {
		bars = append(bars, errorBar{o, seriesColours[i%len(seriesColours)]})
	}
	for kind, o := range e.undecided() {
		if occurs(all, kind) {
			bars = slices.Insert(bars, len(bars)-len(e.players), errorBar{o, faintColour})
		}
	}
	return bars
}

func (bar errorBar) caption() string { return shorten(bar.name) + " " + bar.percent() }

// roundStep returns 1, 2 or 5 times a power of ten, of which five cover a length.
func roundStep(length int) int {
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if 5*step >= length {
				return step
			}
		}
	}
}

func (p *plot) bandTop(row int) float64      { return p.top + float64(row)*p.band }
func (p *plot) shareX(share float64) float64 { return p.sharesLeft + share*p.sharesWidth }

func (p *plot) lengthX(plies float64) float64 {
	return p.lengthLeft + plies/float64(p.ticks*p.tickPlies)*lengthWidth
}

// frame draws the bands, their labels and the axis of shares.
func (p *plot) frame(width float64) {
	for row, e := range p.all {
		if row%2 == 0 {
			p.rectangle(margin/2, p.bandTop(row), width-margin, p.band, stripe)
		}
		if p.labelHeight > 0 {
			p.text(margin, p.bandTop(row)+rowPadding+p.labelHeight/2, "start", textColour, ` font-weight="bold"`, shorten(e.label))
		} else if len(p.all) > 1 {
			p.text(margin, p.bandTop(row)+p.band/2, "start", textColour, "", shorten(e.label))
		}
	}
	for percent := 0; percent <= 100; percent += 25 {
		p.tick(p.shareX(float64(percent)/100), fmt.Sprint(percent, "%"))
	}
}

// headings names the panels, and draws the axis of lengths.
func (p *plot) headings() {
	p.text(p.shareX(0.5), p.top-1.7*lineHeight, "middle", textColour, "", "Share of the games, with its 95% interval")
	p.text(p.lengthLeft+lengthWidth/2, p.top-1.7*lineHeight, "middle", textColour, "", "Length in plies")
	for i := range p.ticks + 1 {
		p.tick(p.lengthX(float64(i*p.tickPlies)), strconv.Itoa(i*p.tickPlies))
	}
}

func (p *plot) tick(x float64, label string) {
	bottom := p.bandTop(len(p.all))
	p.line(x, p.top, x, bottom, gridColour, 1)
	p.text(x, p.top-0.6*lineHeight, "middle", faintColour, "", label)
	if len(p.all) > 1 {
		p.text(x, bottom+0.7*lineHeight, "middle", faintColour, "", label)
	}
}

func (p *plot) shares(row int) {
	for i, bar := range p.bars[row] {
		y := p.bandTop(row) + rowPadding + p.labelHeight + (float64(i)+0.5)*lineHeight
		low, high := bar.interval()
		p.text(p.namesRight, y, "end", bar.colour, "", bar.caption())
		p.line(p.shareX(low), y, p.shareX(high), y, bar.colour, 2)
		p.dot(p.shareX(bar.value()), y, 4, bar.colour)
	}
}

func (p *plot) lengths(row int) {
	const half = 8 // of a box's height
	e, y := p.all[row], p.bandTop(row)+p.band/2
	x := func(percentile int) float64 { return p.lengthX(float64(e.length(percentile))) }
	p.line(x(0), y, x(100), y, faintColour, 1)
	p.rectangle(x(25), y-half, x(75)-x(25), 2*half, boxFill)
	p.line(x(50), y-half, x(50), y+half, textColour, 1.5)
	p.dot(p.lengthX(e.meanPlies()), y, 2.5, textColour)
}

// paragraph writes wrapped text, and returns the place below it.
func (p *plot) paragraph(y, width float64, colour, style, text string) float64 {
	for words := strings.Fields(text); len(words) > 0; y += lineHeight {
		n := 1
		for n < len(words) && textWidth(strings.Join(words[:n+1], " ")) <= width-2*margin {
			n++
		}
		p.text(margin, y+lineHeight/2, "start", colour, style, strings.Join(words[:n], " "))
		words = words[n:]
	}
	return y
}

// text writes a line whose middle is at y.
func (p *plot) text(x, y float64, anchor, colour, style, text string) {
	fmt.Fprintf(p, `<text x="%.1f" y="%.1f" text-anchor="%s" fill="%s"%s>%s</text>`+"\n", x, y+0.35*fontSize, anchor, colour, style, escape(text))
}

func (p *plot) line(x1, y1, x2, y2 float64, colour string, width float64) {
	fmt.Fprintf(p, `<line x1="%.1f" y1="%.1f" x2="%.1f" y2="%.1f" stroke="%s" stroke-width="%g"/>`+"\n", x1, y1, x2, y2, colour, width)
}

func (p *plot) rectangle(x, y, width, height float64, fill string) {
	fmt.Fprintf(p, `<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" fill="%s"/>`+"\n", x, y, width, height, fill)
}

func (p *plot) dot(x, y, radius float64, colour string) {
	fmt.Fprintf(p, `<circle cx="%.1f" cy="%.1f" r="%g" fill="%s"/>`+"\n", x, y, radius, colour)
}

func escape(text string) string { return html.EscapeString(printable.Text(text)) }

func textWidth(text string) float64 {
	return math.Ceil(float64(uniseg.StringWidth(text)) * letterWidth)
}

// shorten leaves out the middle of a long text, since labels differ at their ends.
func shorten(text string) string {
	letters := []rune(text)
	if len(letters) <= maxLabel {
		return text
	}
	return string(letters[:maxLabel/2]) + "…" + string(letters[len(letters)-maxLabel/2:])
}
