//go:build !js

package cooperative

import "context"

func wrap(ctx context.Context) context.Context { return ctx }
