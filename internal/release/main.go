// Release builds roka as one file for each of Windows, macOS and Linux. The files
// need nothing else installed. Run it from the root of the repository:
//
//	go run ./internal/release                 # every system, into dist
//	go run ./internal/release windows/amd64   # only those named
//	go run ./internal/release -as FILE        # one program for this computer
package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/roka-games/roka/internal/wasm"
)

const program = "github.com/roka-games/roka/cmd/roka"

// target is a system and a processor, by Go's names for them.
type target struct{ system, processor string }

var usualTargets = []string{"windows/amd64", "windows/arm64", "darwin/amd64", "darwin/arm64", "linux/amd64", "linux/arm64"}

func main() {
	log.SetFlags(0)
	folder := flag.String("o", "dist", "put the files in this `folder`")
	file := flag.String("as", "", "build only for this computer, as this `file`")
	flag.Parse()
	if err := run(*folder, *file, flag.Args()); err != nil {
		log.Fatal("release: ", err)
	}
}

func run(folder, file string, args []string) error {
	targets, err := parseTargets(args)
	if err != nil {
		return err
	}
	if file != "" && len(args) > 0 {
		return errors.New("-as builds for this computer, and takes no targets")
	}
	temp, err := os.MkdirTemp("", "roka-release")
	if err != nil {
		return err
	}
	defer os.RemoveAll(temp) //nolint:errcheck // The system clears what is left.
	overlay, err := writeOverlay(temp)
	if err != nil {
		return err
	}
	if file != "" {
		return target{runtime.GOOS, runtime.GOARCH}.build(file, overlay)
	}
	return release(folder, targets, overlay)
}

// writeOverlay returns a file for go build's -overlay. It has the WebAssembly engine
// embedded, with no change to the repository.
func writeOverlay(folder string) (string, error) {
	engine, err := wasm.Engine(context.Background(), func() { log.Print("Building the engine for browsers.") })
	if err != nil {
		return "", err
	}
	if _, err := os.Stat(wasm.EmbeddedFile); err != nil {
		return "", errors.New("run it from the root of the repository")
	}
	path, overlay := filepath.Join(folder, "engine.txt"), filepath.Join(folder, "overlay.json")
	content, err := json.Marshal(map[string]map[string]string{"Replace": {wasm.EmbeddedFile: path}})
	return overlay, errors.Join(err, os.WriteFile(path, []byte(engine), 0o666), os.WriteFile(overlay, content, 0o666))
}

func parseTargets(args []string) ([]target, error) {
	if len(args) == 0 {
		args = usualTargets
	}
	targets := make([]target, len(args))
	for i, arg := range args {
		system, processor, _ := strings.Cut(arg, "/")
		if system == "" || processor == "" {
			return nil, fmt.Errorf("%q is not a target such as windows/amd64; 'go tool dist list' names them", arg)
		}
		targets[i] = target{system, processor}
	}
	return targets, nil
}

// release builds each target, and lists the checksums as sha256sum does.
func release(folder string, targets []target, overlay string) error {
	var sums strings.Builder
	for _, t := range targets {
		path := filepath.Join(folder, t.fileName())
		if err := t.build(path, overlay); err != nil {
			return fmt.Errorf("cannot build for %s/%s: %w", t.system, t.processor, err)
		}
		built, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(built), t.fileName())
		fmt.Printf("%s  %.1f MB\n", path, float64(len(built))/1e6)
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), []byte(sums.String()), 0o666)
}

// fileName names the system as its users do.
func (t target) fileName() string {
	switch t.system {
	case "windows":
		return "roka-windows-" + t.processor + ".exe"
	case "darwin":
		return "roka-macos-" + t.processor
	}
	return "roka-" + t.system + "-" + t.processor
}

// build leaves out C, so that no system library is needed, and also the tables
// for debuggers and the paths of this computer.
func (t target) build(path, overlay string) error {
	cmd := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-overlay", overlay, "-o", path, program)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.processor)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	return cmd.Run()
}
