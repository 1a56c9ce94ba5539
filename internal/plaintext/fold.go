package plaintext

import (
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Fold returns the form in which names are compared: without letter case, and with
// accents composed. Rulesets, moves and positions must all fold alike.
func Fold(name string) string { return norm.NFC.String(cases.Fold().String(name)) }
