package draw

import (
	_ "embed" // for the page
	"html/template"
	"math"
	"strings"
	"sync"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/printable"
)

// Sizes on paper, in millimetres. The board's room fits both A4 and US Letter.
var (
	uprightRoom  = vector{185, 220}
	sidewaysRoom = vector{250, 155}
)

// largestUnit keeps the cells of a tiny board to the size of a hand's pieces.
const largestUnit = 36

//go:embed sheet.html
var sheetSource string

var sheetTemplate = sync.OnceValue(func() *template.Template { return template.Must(template.New("").Parse(sheetSource)) })

// printout is what the page is filled with.
type printout struct {
	Title string
	// About is in paragraphs.
	About    []string
	Rules    string
	Sideways bool
	Board    template.HTML
	// BoardWidth and CutoutWidth are in millimetres, at one scale.
	BoardWidth, CutoutWidth float64
	Notes                   []string
	Zones                   []zoneKey
	Cutouts                 []cutouts
}

type zoneKey struct {
	Name   string
	Swatch template.HTML
}

// cutouts is the copies of one piece or marker.
type cutouts struct {
	Name   string
	Copies []template.HTML
}

// Few reports whether the copies may share a row with others. Many must be free
// to run over the end of a page.
func (c cutouts) Few() bool { return len(c.Copies) <= 16 }

func (s *scene) printout(rules string) string {
	p := &svgPage{scene: s}
	p.drawBoard()
	p.drawNames()
	p.printf(`<g opacity="0.45">`)
	for c := range s.program.Board.All().Cells() {
		p.drawSetUp(c)
	}
	p.printf("</g>")

	size := p.frame().size()
	upright := min(uprightRoom.x/size.x, uprightRoom.y/size.y, largestUnit)
	sideways := min(sidewaysRoom.x/size.x, sidewaysRoom.y/size.y, largestUnit)
	out := printout{
		Title: printable.Line(s.program.Title), About: paragraphs(s.program.About), Rules: printable.Text(strings.Trim(rules, "\n")),
		Board: template.HTML(p.element(p.frame(), `role="img"`)), Sideways: sideways > 1.15*upright, Notes: s.sheetNotes(),
	}
	unit := upright
	if out.Sideways {
		unit = sideways
	}
	out.BoardWidth, out.CutoutWidth = tenths(unit*size.x), tenths(unit*2*s.cutoutReach())
	out.Zones, out.Cutouts = s.zoneKeys(), s.cutouts()

	var html strings.Builder
	if err := sheetTemplate().Execute(&html, out); err != nil {
		panic(err) // The template and its data are both fixed.
	}
	return html.String()
}

func tenths(x float64) float64 { return math.Round(10*x) / 10 }

// drawSetUp shows what a cell starts with, small enough for a piece to cover.
func (p *svgPage) drawSetUp(c core.Cell) {
	if piece := p.pos.Cells[c]; piece != core.NoPiece && p.counterText(c) == "" {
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
	if !s.over {
		notes = append(notes, "To move: "+s.program.Players[s.pos.Turn].Name+".")
	}
	return notes
}

func (s *scene) zoneKeys() (keys []zoneKey) {
	for _, z := range s.namedOnce() {
		var m markup
		m.rectangle(box{}.grown(0.45), s.swatch(z), faintInk)
		keys = append(keys, zoneKey{printable.Line(z.name), template.HTML(m.element(box{}.grown(0.5), `aria-hidden="true"`))})
	}
	return keys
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
