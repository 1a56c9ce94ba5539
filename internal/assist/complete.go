package assist

import (
	"strings"
	"unicode/utf8"

	"github.com/roka-games/roka/internal/figure"
	"github.com/roka-games/roka/internal/token"
	"github.com/roka-games/roka/internal/xslices"
)

// Completion is what may be written in the place of a word that is being typed.
type Completion struct {
	// Start and End are the offsets of what has been typed, which may be nothing.
	Start, End int
	// Symbols has the likeliest first. They need not match what has been typed.
	Symbols []Symbol
}

// Complete returns the words that fit at an offset. Between the quotes after
// `extends`, those are the games given.
func (d *Draft) Complete(offset int, games func() []string) Completion {
	completion := Completion{Start: offset, End: offset}
	if offset > len(d.own.file.Text) || d.own.inComment(offset) {
		return completion
	}
	if at, ok := d.own.tokenAt(offset); ok {
		switch t := at.token(); {
		case at.namesParent() && offset > t.Offset:
			return completeGame(t, offset, games())
		case t.Kind == token.Word || t.Kind == token.Reserved:
			completion.Start = t.Offset
		case t.Kind != token.Punct && offset > t.Offset:
			return completion
		}
	}
	completion.Symbols = d.candidates(completion)
	return completion
}

func completeGame(quoted token.Token, offset int, games []string) Completion {
	_, size := utf8.DecodeRuneInString(quoted.Text)
	completion := Completion{Start: min(quoted.Offset+size, offset), End: offset}
	if closed := quoted.Value != "" || len(quoted.Text) == 2*size && strings.HasSuffix(quoted.Text, `"`); closed {
		_, size = utf8.DecodeLastRuneInString(quoted.Text)
		completion.End = quoted.End() - size
		if offset > completion.End {
			return Completion{Start: offset, End: offset}
		}
	}
	for _, game := range games {
		completion.Symbols = append(completion.Symbols, Symbol{Name: game, Kind: Game})
	}
	return completion
}

// candidates puts a placeholder for the word that is being typed, and asks what that
// could mean. So half a word is never taken for a keyword, or for a new name.
func (d *Draft) candidates(typed Completion) []Symbol {
	const placeholder = "_"
	text := d.own.file.Text[:typed.Start] + placeholder + " " + d.own.file.Text[typed.End:]
	trial := *d
	trial.own = newOutline(&File{d.own.file.Name, text}, d.scan(text))
	at, ok := trial.own.tokenAt(typed.Start)
	if !ok {
		return nil
	}
	if at.at(0).Is("piece") && at.index > 2 && at.before(1).Is("figure") {
		return xslices.Map(append(figure.Names(), figure.None), func(name string) Symbol { return Symbol{Name: name, Kind: Figure} })
	}
	kinds := at.expected()
	if at.index == 0 && at.in == inMoves {
		kinds = append(kinds, Connective) // The line may go on from the one before.
	}
	var symbols []Symbol
	scopes, seen := trial.scopes(at), map[string]bool{placeholder: true}
	for _, kind := range kinds {
		for _, scope := range scopes {
			for _, x := range scope {
				if x.Kind == kind && !seen[x.key] {
					symbols, seen[x.key] = append(symbols, x.Symbol), true
				}
			}
		}
	}
	return symbols
}
