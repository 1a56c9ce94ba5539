package draw

import (
	_ "embed" // for the page
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/internal/xslices"
)

// Sizes on paper, in millimetres. The board's room fits both A4 and US Letter.
var (
	uprightRoom  = vector{185, 220}
	sidewaysRoom = vector{250, 155}
)

// largestUnit keeps the cells of a tiny board to the size of a hand's pieces.
const largestUnit = 36

//go:embed sheet.css
var sheetStyle string

// cutouts is the copies of one piece or marker.
type cutouts struct {
	name, picture string
	copies        int
	// width is in millimetres, at the board's scale.
	width float64
}

// fewCutouts may share a row with others. More must be free to run over the end of a page.
const fewCutouts = 16

// printout has all its style in one element, where a page that forbids inline styles can take it from.
func (s *scene) printout(rules string) string {
	p := &svgPage{scene: s}
	p.WriteString(s.definitions()) // The cut-outs use them too.
	p.drawBoard()
	p.drawNames()
	p.printf(`<g opacity="0.45">`)
	p.drawShapes()
	for c := range s.program.Board.All().Cells() {
		p.drawSetUp(c)
	}
	p.printf("</g>")

	size := p.frame().size()
	upright := min(uprightRoom.x/size.x, uprightRoom.y/size.y, largestUnit)
	sideways := min(sidewaysRoom.x/size.x, sidewaysRoom.y/size.y, largestUnit)
	unit, class := upright, "board"
	if sideways > 1.15*upright {
		unit, class = sideways, "board sideways"
	}
	title, kinds := escape(printable.Line(s.program.Title)), s.cutouts(unit)

	var m markup
	m.printf("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\"/>\n<title>%s</title>", title)
	m.printf("<style>\n%s.board > svg { width: %gmm; }", sheetStyle, tenths(unit*size.x))
	for i, kind := range kinds {
		m.printf(".cutouts-%d svg { width: %gmm; }", i, kind.width)
	}
	m.printf("</style>\n</head>\n<body>\n<section class=%q>\n<h1>%s</h1>\n%s", class, title, p.element(p.frame(), `role="img"`))
	m.printf("<p>%s</p>\n<p>%s</p>\n</section>", s.zoneKeys(), escape(strings.Join(s.sheetNotes(), " ")))
	m.printCutouts(kinds)
	m.printRules(paragraphs(s.program.About), strings.Trim(rules, "\n"))
	m.printf("</body>\n</html>")
	return m.String()
}

func (m *markup) printCutouts(kinds []cutouts) {
	if len(kinds) > 0 {
		m.printf("<h2>Pieces to cut out</h2>")
	}
	for i, kind := range kinds {
		class := ""
		if kind.copies <= fewCutouts {
			class = ` class="kind"`
		}
		m.printf("<div%s><h3>%s (%d)</h3>", class, escape(kind.name), kind.copies)
		m.printf(`<div class="cutouts cutouts-%d">%s</div></div>`, i, strings.Repeat(kind.picture, kind.copies))
	}
}

func (m *markup) printRules(about []string, rules string) {
	if about != nil {
		m.printf("<h2>How to play</h2>")
	}
	for _, paragraph := range about {
		m.printf("<p>%s</p>", escape(paragraph))
	}
	if rules != "" {
		m.printf("<section class=\"full\"><h2>The rules in full</h2>\n<pre>%s</pre></section>", escape(rules))
	}
}

func tenths(x float64) float64 { return math.Round(10*x) / 10 }

// drawSetUp shows what a cell starts with, small enough for a piece to cover.
func (p *svgPage) drawSetUp(c core.Cell) {
	if piece := p.pos.Cells[c]; len(p.pos.Stack(c)) == 1 && !p.lies(c) && p.counterText(c) == "" {
		p.drawPiece(p.places[c], 0.6*p.pieceRadius(), piece)
	} else {
		p.drawContent(c)
	}
}

func (s *scene) sheetNotes() []string {
	var notes []string
	if s.vacancies() < len(s.places) {
		notes = []string{"The faint pieces show the start."}
	}
	for id, held := range s.pos.Hands {
		if held > 0 && held != core.Unlimited {
			notes = append(notes, s.program.Players[s.program.Pieces[id].Owner].Name+": "+s.pieceName(core.PieceID(id))+".")
		}
	}
	for _, dice := range s.program.Dice {
		sides := xslices.FlatMap(dice.Faces, func(f core.DieFace) []string { return slices.Repeat([]string{strconv.Itoa(f.Pips)}, f.Sides) })
		slices.Reverse(sides)
		notes = append(notes, fmt.Sprintf("Dice: %d, with the faces %s.", dice.Count, strings.Join(sides, " ")))
	}
	if !s.over {
		notes = append(notes, "To move: "+s.program.Players[s.pos.Turn].Name+".")
	}
	return notes
}

func (s *scene) zoneKeys() string {
	var keys markup
	for _, z := range s.namedOnce() {
		var m markup
		m.rectangle(box{}.grown(0.45), s.swatch(z), faintInk)
		keys.WriteString(`<span class="key">` + m.element(box{}.grown(0.5), `aria-hidden="true"`) + escape(printable.Line(z.name)) + "</span>")
	}
	return keys.String()
}

// paragraphs splits text at blank lines. It joins the lines of each paragraph,
// unless they are the items of a list.
func paragraphs(text string) (all []string) {
	for paragraph := range strings.SplitSeq(printable.Text(text), "\n\n") {
		var joined strings.Builder
		for line := range strings.Lines(paragraph) {
			if strings.IndexAny(line, " -*•0123456789") == 0 && joined.Len() > 0 {
				joined.WriteByte('\n')
			}
			joined.WriteString(strings.TrimSpace(line) + " ")
		}
		if text := strings.TrimSpace(joined.String()); text != "" {
			all = append(all, text)
		}
	}
	return all
}
