// Package conventions holds the tests of the module's own source: that switches
// over core nodes miss none by accident, that imports run down the layers, that
// the header of an if or a switch has no side effect, and that the docs' links resolve.
package conventions
