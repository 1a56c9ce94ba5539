// Package wasm gives roka's engine as WebAssembly, for a worker in a browser.
//
// The engine is a text that is safe inside a script element. Its last line is
// the packed program, and the rest is the worker's script.
package wasm

import (
	"bytes"
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/ascii85"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/roka-games/roka/internal/atomicfile"
)

const (
	module  = "github.com/roka-games/roka"
	program = module + "/cmd/roka/internal/worker"
)

// EmbeddedFile is an empty file of the repository. A release is built with the engine in its place.
const EmbeddedFile = "internal/wasm/engine.txt"

var (
	//go:embed engine.txt
	embedded string
	//go:embed unpack.js
	unpackScript string
	//go:embed start.js
	startScript string
)

// Engine returns the engine that this program holds. If it has none, and runs in a clone
// of the repository, it builds one or finds it cached. It calls building before a build.
func Engine(ctx context.Context, building func()) (string, error) {
	if embedded != "" {
		return embedded, nil
	}
	if modules, err := goTool(ctx, "list", "-m"); err != nil || !strings.Contains("\n"+modules, "\n"+module+"\n") {
		self, _ := os.Executable() // The command is still of use without it.
		return "", fmt.Errorf(`this roka was built without the engine that an exported file needs; to add it, run this in a clone of roka: go run ./internal/release -as "%s"`, self)
	}
	engine, err := cached(ctx, building)
	if err != nil {
		return "", fmt.Errorf("cannot build the engine: %w", err)
	}
	return engine, nil
}

// cached keeps the last engine that was built, after a line that identifies its sources.
func cached(ctx context.Context, building func()) (string, error) {
	folder, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	path := filepath.Join(folder, "roka", "engine.txt")
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return "", err
	}
	lock := flock.New(path + ".lock")
	if _, err := lock.TryLockContext(ctx, 100*time.Millisecond); err != nil {
		return "", err
	}
	defer lock.Close() //nolint:errcheck // Nothing was written.

	// This compiles whatever has changed, and so may be slow too.
	defer time.AfterFunc(3*time.Second, building).Stop()
	ids, err := goTool(ctx, "list", "-trimpath", "-buildvcs=false", "-export", "-deps", "-f={{.BuildID}}", program)
	if err != nil {
		return "", err
	}
	key := fmt.Sprintf("%x\n", sha256.Sum256([]byte(ids+unpackScript+startScript)))
	last, _ := os.ReadFile(path) // What cannot be read is built again.
	if engine, ok := strings.CutPrefix(string(last), key); ok {
		return engine, nil
	}
	engine, err := build(ctx, path+".wasm")
	if err != nil {
		return "", err
	}
	return engine, atomicfile.Write(path, atomicfile.Bytes([]byte(key+engine)))
}

func build(ctx context.Context, temp string) (string, error) {
	defer os.Remove(temp) //nolint:errcheck // The next build would replace it.
	// The front ends run once for a game, and without inlining they leave 200 kB more for weights.
	const noInlining = "-gcflags=" + module + "/lang/...=-l"
	if _, err := goTool(ctx, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", noInlining, "-o", temp, program); err != nil {
		return "", err
	}
	root, rootErr := goTool(ctx, "env", "GOROOT")
	runtime, runtimeErr := os.ReadFile(filepath.Join(strings.TrimSpace(root), "lib", "wasm", "wasm_exec.js"))
	code, codeErr := os.ReadFile(temp)
	if err := errors.Join(rootErr, runtimeErr, codeErr); err != nil {
		return "", err
	}
	return string(runtime) + unpackScript + startScript + asText(pack(code)), nil
}

// asText is Ascii85 with "~" for "<", which could end a script element.
func asText(data []byte) string {
	text := make([]byte, ascii85.MaxEncodedLen(len(data)))
	return strings.ReplaceAll(string(text[:ascii85.Encode(text, data)]), "<", "~")
}

// goTool runs the go command for WebAssembly, and returns its output.
func goTool(ctx context.Context, args ...string) (string, error) {
	var problems bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"), &problems
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &problems)
	}
	return string(out), nil
}
