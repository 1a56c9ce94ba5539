package outside

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"sync"
	"time"

	"github.com/roka-games/roka/cmd/roka/internal/protocol"
)

// quitTime is how long a program has to end by itself.
const quitTime = time.Second

// process is a running program, which reads and writes lines.
type process struct {
	cmd    *exec.Cmd
	in     io.WriteCloser
	out    io.ReadCloser
	lines  *bufio.Scanner
	stderr tail
	// quit ends the program, and returns its CPU time.
	quit func() time.Duration
}

func startProcess(command []string) (*process, error) {
	p := &process{cmd: exec.Command(command[0], command[1:]...)}
	p.cmd.Stderr, p.cmd.SysProcAttr, p.cmd.WaitDelay = &p.stderr, ownGroup(), quitTime
	var inErr, outErr error
	p.in, inErr = p.cmd.StdinPipe()
	p.out, outErr = p.cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, p.cmd.Start()); err != nil {
		return nil, forfeitf("crash", "it does not start: %s", err)
	}
	p.lines = bufio.NewScanner(p.out)
	p.lines.Buffer(nil, protocol.MaxLine)
	p.quit = sync.OnceValue(func() time.Duration {
		defer time.AfterFunc(quitTime, p.kill).Stop()
		p.send("quit")
		_ = p.in.Close()
		_ = p.cmd.Wait() // ProcessState says how it ended.
		p.kill()         // It may have left children.
		return p.cmd.ProcessState.UserTime() + p.cmd.ProcessState.SystemTime()
	})
	return p, nil
}

// kill ends the program at once, and any read or write that waits for it.
func (p *process) kill() {
	killGroup(p.cmd.Process)
	_, _ = p.in.Close(), p.out.Close()
}

// send writes a line. If the program has ended, the next read says so.
func (p *process) send(words ...string) { _, _ = fmt.Fprintln(p.in, strings.Join(words, " ")) }

// read returns the next line, without the spaces round it.
func (p *process) read() (string, error) {
	if p.lines.Scan() {
		return strings.TrimSpace(strings.TrimPrefix(p.lines.Text(), "\uFEFF")), nil
	}
	if errors.Is(p.lines.Err(), bufio.ErrTooLong) {
		p.kill()
		return "", forfeitf("protocol_error", "it wrote a line of more than %d bytes", protocol.MaxLine)
	}
	p.quit()
	if last := bytes.TrimSpace(p.stderr); len(last) > 0 {
		return "", forfeitf("crash", "it ended (%s) after writing %s", p.cmd.ProcessState, quote(string(last[bytes.LastIndexByte(last, '\n')+1:])))
	}
	return "", forfeitf("crash", "it ended (%s)", p.cmd.ProcessState)
}

// tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(data []byte) (int, error) {
	const kept = 1024
	*t = append(*t, data...)
	*t = (*t)[max(len(*t)-kept, 0):]
	return len(data), nil
}
