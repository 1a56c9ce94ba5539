package core

// row returns a board of cells in a row, with east as direction 0 and west as 1.
func row(cells int) *Board {
	east, west := Direction{Name: "east", Opposite: 1}, Direction{Name: "west"}
	east.Links, west.Links = make([][]Cell, cells), make([][]Cell, cells)
	for c := range Cell(cells - 1) {
		east.Links[c], west.Links[c+1] = []Cell{c + 1}, []Cell{c}
	}
	return &Board{Points: make([]Point, cells), Directions: []Direction{east, west}}
}

// duel returns a program for two, in which the first player's piece has some lines.
func duel(actions ...Action) *Program {
	p := &Program{Board: row(4), Players: make([]Player, 2), Pieces: []Piece{{Owner: 0}, {Owner: 1}}}
	for _, action := range actions {
		source := &Source{File: "t.roka", Line: 3, Column: 5, Text: "zap"}
		p.Pieces[0].Lines = append(p.Pieces[0].Lines, Line{Source: source, Action: action})
	}
	p.Start = p.NewPosition(0)
	return p
}
