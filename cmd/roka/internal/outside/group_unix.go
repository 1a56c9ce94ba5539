//go:build unix

package outside

import (
	"os"
	"syscall"
)

// ownGroup keeps Ctrl-C from reaching a program, which would look like a crash.
func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// killGroup kills a program and those that it started, if any still run.
func killGroup(p *os.Process) { _ = syscall.Kill(-p.Pid, syscall.SIGKILL) }
