package draw

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/internal/view"
)

// markSigns stand for markers, in order, less those that pieces use. Markers
// beyond them share the last, and the legend tells them apart.
const markSigns = "*#+~%&$"

// ownerSigns has one for each player. The second is that of Shogi diagrams.
const ownerSigns = "^v<>56789ABCDEFG"

// scene is what there is to draw of one position, whichever renderer draws it.
type scene struct {
	*geometry
	program *core.Program
	pos     *core.Position
	over    bool
	// hidden is the number of cells that visibleProgram has cut from the board.
	hidden int
	// inPlay marks the pieces that can ever be on the board.
	inPlay []bool
	// symbols stand for pieces, and signs for markers.
	symbols, signs []string
	// colours are the players'.
	colours      []core.Colour
	boardColours boardColours
	twoShades    bool
	zones        []zone
	links        []link
	forms        []form
	looks        []look
	// dotted draws a grid with edges as dots to be joined.
	dotted bool
	// joins link the cells of shaped pieces, and heads gives each cell the first of its piece.
	joins []line
	heads []core.Cell

	// checked and decisive are the cells of those lights.
	checked, decisive core.CellSet
	overlay           view.Overlay
	// unmarked are targets that are too many to be worth marking.
	unmarked core.CellSet
}

func newScene(program *core.Program, pos *core.Position, over bool) *scene {
	program = visibleProgram(program)
	s := &scene{geometry: newGeometry(program.Board, program.Stacks), program: program, over: over, colours: coloursOf(program), boardColours: boardColoursOf(program.Palette)}
	s.forms, s.dotted = formsOf(program), s.hasEdges() && nothingMoves(program)
	if s.onPoints || s.hasEdges() && !s.dotted { // White stones and walls need a darker board.
		s.boardColours = boardColours{mix(s.boardColours.light, s.boardColours.dark, 0.6), mix(s.boardColours.dark, ink, 0.2)}
	}
	s.show(pos)
	s.hidden, s.inPlay = len(pos.Cells)-len(s.pos.Cells), program.InPlay()
	s.findLinks()
	s.zones, s.twoShades = s.findZones(), s.chequered()
	for _, piece := range program.Pieces {
		s.symbols = append(s.symbols, visible(piece.Symbol))
	}
	s.spellTraits()
	s.looks = s.findLooks()
	free := slices.DeleteFunc(strings.Split(markSigns, ""), func(sign string) bool {
		return slices.Contains(s.symbols, sign)
	})
	free = append(free, "?")
	for _, marker := range program.Markers {
		s.signs = append(s.signs, free[0])
		if len(free) > 1 && !isHidden(marker.Display) {
			free = free[1:]
		}
	}
	return s
}

// show makes a position the scene's.
func (s *scene) show(pos *core.Position) {
	s.pos = visiblePosition(s.program, pos)
	s.joins = joinsOf(s.program, pos)
	s.heads = headsOf(len(s.places), s.joins)
}

// colourless returns the scene for a picture that has no colours. Words such as kanji have no
// capitals to say whose a piece is, so those of later seats get a sign in front.
func (s *scene) colourless() *scene {
	marked := *s
	marked.symbols = slices.Clone(s.symbols)
	for id, piece := range s.program.Pieces {
		first, _ := utf8.DecodeRuneInString(piece.Symbol)
		shared := slices.ContainsFunc(s.program.Pieces[:id], func(p core.Piece) bool { return p.Name == piece.Name })
		if shared && unicode.Is(unicode.Lo, first) {
			marked.symbols[id] = string(ownerSigns[piece.Owner]) + s.symbols[id]
		}
	}
	return &marked
}

// visible makes sure that a symbol takes up room. An accent with no letter is
// shown on a dotted circle.
func visible(symbol string) string {
	symbol = strings.TrimSpace(printable.Text(symbol))
	if uniseg.StringWidth(symbol) == 0 {
		return "\u25cc" + symbol
	}
	return symbol
}

func (s *scene) name(c core.Cell) string { return printable.Text(s.program.Board.Points[c].Name) }

// sign returns the sign of the first marker on a cell, or "".
func (s *scene) sign(c core.Cell) string {
	for m, marked := range s.pos.Marks {
		if marked.Has(c) {
			return s.signs[m]
		}
	}
	return ""
}

// counterAs returns the first counter that is shown in some way, or -1.
func (s *scene) counterAs(display core.Display) int {
	return slices.IndexFunc(s.program.Counters, func(c core.Counter) bool { return c.Scope == core.PerCell && c.Display == display })
}

func (s *scene) hasPits() bool { return s.counterAs(core.Seeds) >= 0 }

// counterText returns the values of a cell's counters, less some, or "" if all are zero.
func (s *scene) counterText(c core.Cell, less ...int) string {
	var values []string
	counted := false
	for id, counter := range s.program.Counters {
		if counter.Scope == core.PerCell && !isHidden(counter.Display) && !slices.Contains(less, id) {
			values = append(values, strconv.Itoa(s.pos.Counters[id][c]))
			counted = counted || s.pos.Counters[id][c] != 0
		}
	}
	if !counted {
		return ""
	}
	return strings.Join(values, ",")
}

// playerName is a player's name as the legend gives it.
func (s *scene) playerName(id core.PlayerID) string {
	if s.pos.Out.Has(id) {
		return s.program.Players[id].Name + " (out)"
	}
	return s.program.Players[id].Name
}

// pieceName is a piece's name, with the number in hand.
func (s *scene) pieceName(id core.PieceID) string {
	name := s.program.Pieces[id].Name
	if held := s.pos.Hands[id]; held > 0 && held != core.Unlimited {
		return fmt.Sprintf("%s (%d in hand)", name, held)
	}
	return name
}

// notes explains the marks and the coordinates, and gives the counters and clocks.
func (s *scene) notes() []string {
	notes := slices.Concat(s.markNotes(), s.counterNotes())
	for id, clock := range s.program.Clocks {
		if !clock.Hidden {
			notes = append(notes, fmt.Sprintf("%s: %d", clock.Name, s.pos.Clocks[id]))
		}
	}
	return append(notes, s.fileNotes()...)
}

// fileNotes says which way the files run, unless it is straight up.
func (s *scene) fileNotes() []string {
	if len(s.coordinates) == 0 {
		return nil
	}
	switch step := s.coordinates[len(s.coordinates)-1].outward; {
	case step.x*step.y > 0:
		return []string{"files run up and to the right"}
	case step.x*step.y < 0:
		return []string{"files run up and to the left"}
	}
	return nil
}

// markNotes names each marker in use, and lists the cells where a piece, a
// number or another sign stands in the way of its own.
func (s *scene) markNotes() []string {
	var notes []string
	for m, marked := range s.pos.Marks {
		var hidden []string
		for c := range marked.Cells() {
			if s.content(c) != s.signs[m] || s.signs[m] == "?" {
				hidden = append(hidden, s.name(c))
			}
		}
		note := s.signs[m] + " " + s.program.Markers[m].Name
		switch {
		case marked.Empty():
		case len(hidden) == 0:
			notes = append(notes, note)
		case len(hidden) == marked.Count():
			notes = append(notes, note+": "+strings.Join(hidden, " "))
		default:
			notes = append(notes, note+", also on "+strings.Join(hidden, " "))
		}
	}
	return notes
}

func (s *scene) counterNotes() []string {
	var notes, onCells []string
	for id, counter := range s.program.Counters {
		if s.isInternalCounter(core.CounterID(id)) {
			continue
		}
		values := s.pos.Counters[id]
		switch counter.Scope {
		case core.PerGame:
			notes = append(notes, fmt.Sprintf("%s: %d", counter.Name, values[0]))
		case core.PerPlayer:
			var parts []string
			for p, player := range s.program.Players[:s.program.Seats()] {
				parts = append(parts, fmt.Sprintf("%s %d", player.Name, values[p]))
			}
			notes = append(notes, counter.Name+": "+strings.Join(parts, ", "))
		case core.PerCell:
			onCells = append(onCells, counter.Name)
		}
	}
	if onCells != nil {
		notes = append(notes, "numbers on the board: "+strings.Join(onCells, ", "))
	}
	return notes
}

// content is what stands on a cell, as text: symbols, a number or both, else
// a sign, else nothing.
func (s *scene) content(c core.Cell) string {
	content := s.stackText(c) + s.counterText(c)
	if content == "" {
		return s.sign(c)
	}
	return content
}
