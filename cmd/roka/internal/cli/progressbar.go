package cli

import "github.com/schollz/progressbar/v3"

// newProgressBar returns a bar that shows only on a terminal.
func newProgressBar(s streams, total int, option progressbar.Option) *progressbar.ProgressBar {
	return progressbar.NewOptions(total, option,
		progressbar.OptionSetWriter(s.err.raw), // It redraws with a carriage return, and shows no text of a user's.
		progressbar.OptionSetVisibility(isTerminal(s.err.raw)),
		progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionSetWidth(30),
		progressbar.OptionThrottle(redrawInterval),
		progressbar.OptionClearOnFinish(),
	)
}
