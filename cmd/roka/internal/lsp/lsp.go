// Package lsp is the language server: it tells an editor what is wrong with a
// ruleset, what its words mean and how to lay it out.
//
// Messages are handled one at a time, in the order they arrive, so every answer
// is about the text as it stood when the question was asked. No message, however
// odd, ends the server; only a broken stream does.
package lsp

import (
	"context"
	"errors"
	"fmt"
	"io"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/roka-games/roka/lang"
)

// Config is what the server takes from the command line, so that the two agree.
type Config struct {
	// Resolve finds the parent of a file on disk. It gives a shipped game a name
	// that is not an absolute path.
	Resolve lang.Resolver
	// Diagnose returns all that is wrong with a ruleset.
	Diagnose func(file string, text []byte, resolve lang.Resolver) lang.Diagnostics
	// Cache is a folder for copies of the shipped games and the prelude, which an
	// editor can only open as files.
	Cache   string
	Version string
}

// phase is how far the conversation has got.
type phase int

const (
	starting phase = iota
	running
	stopping
)

type server struct {
	Config
	phase     phase
	documents map[uri.URI]*document
	// markdown says that the editor can show it.
	markdown bool
	// outbox holds the messages that are yet to be sent.
	outbox []jsonrpc2.Message
}

// Serve talks to one editor until that says exit, or closes its end.
func Serve(ctx context.Context, in io.Reader, out io.Writer, config Config) error {
	s := &server{Config: config, documents: map[uri.URI]*document{}}
	stream := jsonrpc2.NewStream(pipes{in, out})
	for {
		message, _, err := stream.Read(ctx)
		malformed, isMalformed := errors.AsType[*jsonrpc2.Error](err)
		switch notification, _ := message.(*jsonrpc2.Notification); {
		case isMalformed:
			s.outbox = append(s.outbox, jsonrpc2.NewResponse(jsonrpc2.ID{}, nil, malformed))
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return fmt.Errorf("cannot read from the editor: %w", err)
		case notification != nil && notification.Method() == protocol.MethodExit:
			if s.phase != stopping {
				return errors.New("the editor said exit without saying shutdown")
			}
			return nil
		default:
			s.dispatch(message)
		}
		for _, message := range s.outbox {
			if _, err := stream.Write(ctx, message); err != nil {
				return fmt.Errorf("cannot write to the editor: %w", err)
			}
		}
		s.outbox = nil
	}
}

// pipes joins standard input and output, which the server does not close.
type pipes struct {
	io.Reader
	io.Writer
}

func (pipes) Close() error { return nil }
