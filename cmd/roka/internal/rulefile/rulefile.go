// Package rulefile holds what the command line, the web server and the language
// server must agree on about the files of rulesets: how they are named, where a
// parent is looked for, and how a failure to load one is reported.
package rulefile

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

// The extensions of a ruleset, and of the rules of Zillions of Games.
const (
	Extension         = ".roka"
	ZillionsExtension = ".zrf"
)

// shippedFolder is where messages place a shipped game, so that it is never taken
// for a user's file of the same name.
const shippedFolder = "<shipped>/"

// HasExtension reports whether a path ends in one of some extensions, in any letter case.
func HasExtension(path string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}

// IsZillions reports whether a file is named as the rules of Zillions are.
func IsZillions(file string) bool { return HasExtension(file, ZillionsExtension) }

// IsShipped reports whether a file's name is one that [ResolveShipped] gives.
func IsShipped(file string) bool { return strings.HasPrefix(file, shippedFolder) }

// ResolveShipped is a [lang.Resolver] that finds only the shipped games.
func ResolveShipped(name, from string) (file string, text []byte, err error) {
	file, text, err = rulesets.Resolve(name, from)
	return shippedFolder + file, text, err
}

// SiblingPath returns the path that a file's parent has if it is not a shipped game.
func SiblingPath(name, from string) string {
	return filepath.Join(filepath.Dir(from), strings.TrimSuffix(name, Extension)+Extension)
}

// Siblings names the other rulesets in a file's folder, without their extensions.
func Siblings(file string) (names []string) {
	folder, own := filepath.Split(file)
	entries, _ := os.ReadDir(filepath.Clean(folder)) // A folder that cannot be read has none.
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), Extension); ok && entry.Name() != own {
			names = append(names, name)
		}
	}
	return names
}

// Diagnostics returns the mistakes in a ruleset that an error stands for, or nil.
func Diagnostics(err error) lang.Diagnostics {
	if rule, ok := errors.AsType[*interp.RuleError](err); ok {
		return lang.Diagnostics{{File: rule.File, Line: rule.Line, Column: rule.Column, Severity: lang.Error, Message: rule.Message}}
	}
	diagnostics, _ := errors.AsType[lang.Diagnostics](err)
	return diagnostics
}

// LoadFailure is [Diagnostics], but blames the file as a whole for any other error.
func LoadFailure(file string, err error) lang.Diagnostics {
	if diagnostics := Diagnostics(err); diagnostics != nil {
		return diagnostics
	}
	return lang.Diagnostics{{File: file, Severity: lang.Error, Message: err.Error()}}
}
