package tui

import (
	"context"
	"errors"
)

func run(context.Context, Config) error { return errors.New("the full-screen board is not built yet") }
