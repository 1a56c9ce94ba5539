package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// withBuild builds roka into a temporary folder, which lasts while a function runs.
func withBuild(use func(dir string) error) error {
	dir, err := os.MkdirTemp("", "roka-measure")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	if output, err := exec.Command("go", "build", "-o", dir+string(filepath.Separator), "./cmd/roka").CombinedOutput(); err != nil {
		return fmt.Errorf("building, which must be done from the project's root: %w\n%s", err, output)
	}
	return use(dir)
}
