package cli

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/roka-games/roka/interp/solve"
)

// censusRow is the outcomes of every placement of some pieces.
type censusRow struct {
	Pieces  []material `json:"pieces"`
	ToMove  string     `json:"to_move"`
	Last    string     `json:"last_mover"`
	Wins    uint64     `json:"wins"`
	Draws   uint64     `json:"draws"`
	Losses  uint64     `json:"losses"`
	Longest *int       `json:"longest"`
}

type material struct {
	Owner   string `json:"owner"`
	Piece   string `json:"piece"`
	OnBoard int    `json:"on_board"`
	InHand  int    `json:"in_hand"`
}

func censusOf(counts []solve.Count) (rows []censusRow) {
	for _, c := range counts {
		row := censusRow{ToMove: c.Turn, Last: c.Last, Wins: c.Wins, Draws: c.Draws, Losses: c.Losses}
		for _, m := range c.Pieces {
			row.Pieces = append(row.Pieces, material(m))
		}
		if c.Longest >= 0 {
			row.Longest = &c.Longest
		}
		rows = append(rows, row)
	}
	return rows
}

// printCensus prints a table with a column for each kind of piece.
func printCensus(out io.Writer, rows []censusRow) {
	var page strings.Builder
	table := tabwriter.NewWriter(&page, 0, 0, 2, ' ', tabwriter.AlignRight)
	owners := map[string]int{}
	for _, m := range rows[0].Pieces {
		owners[m.Piece]++
	}
	for _, m := range rows[0].Pieces {
		if owners[m.Piece] > 1 {
			fmt.Fprint(table, m.Owner, " ")
		}
		fmt.Fprint(table, m.Piece, "\t")
	}
	fmt.Fprintln(table, "to move\twins\tdraws\tlosses\tlongest\t")
	for _, row := range rows {
		fmt.Fprintln(table, strings.Join(row.cells(), "\t")+"\t")
	}
	_ = table.Flush() // A builder cannot fail.
	fmt.Fprint(out, "\nEvery placement, with its outcome for the player to move:\n", page.String())
}

func (r censusRow) cells() (cells []string) {
	for _, m := range r.Pieces {
		if m.InHand > 0 {
			cells = append(cells, fmt.Sprintf("%d + %d in hand", m.OnBoard, m.InHand))
		} else {
			cells = append(cells, fmt.Sprint(m.OnBoard))
		}
	}
	toMove, longest := r.ToMove, "-"
	if r.Last == r.ToMove {
		toMove += " again"
	}
	if r.Longest != nil {
		longest = fmt.Sprint(*r.Longest)
	}
	return append(cells, toMove, grouped(r.Wins), grouped(r.Draws), grouped(r.Losses), longest)
}
