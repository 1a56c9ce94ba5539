// Package docs holds the pages of the manual that the programs show themselves.
package docs

import "embed"

// Language has the pages of the rules language, as language/NAME.md.
//
//go:embed language/*.md
var Language embed.FS
