package plaintext

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/transform"
)

// NewScanner returns a scanner that reads a stream as Decode reads a file, a
// line at a time. It gives each line as soon as it has ended, so the other side
// may wait for an answer before it sends more.
func NewScanner(r io.Reader) *bufio.Scanner {
	scanner := bufio.NewScanner(transform.NewReader(r, new(utf16Sniffer)))
	afterReturn := false
	scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		start := 0
		if afterReturn && bytes.HasPrefix(data, []byte("\n")) {
			start = 1
		}
		end := bytes.IndexAny(data[start:], "\r\n")
		switch {
		case end >= 0:
			afterReturn = data[start+end] == '\r'
			return start + end + 1, []byte(Decode(data[start : start+end])), nil
		case atEOF && len(data) > start:
			return len(data), []byte(Decode(data[start:])), nil
		}
		return 0, nil, nil
	})
	return scanner
}

// utf16Sniffer turns a stream of UTF-16 into UTF-8, and leaves any other as it is.
type utf16Sniffer struct{ decoder transform.Transformer }

// Transform decides from the first few bytes, or from a shorter line.
func (s *utf16Sniffer) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	if s.decoder == nil {
		if len(src) < sniffLen && !atEOF && !bytes.ContainsAny(src, "\r\n") {
			return 0, 0, transform.ErrShortSrc
		}
		s.decoder = detectUTF16(src).NewDecoder()
	}
	return s.decoder.Transform(dst, src, atEOF)
}

// Reset implements transform.Transformer.
func (s *utf16Sniffer) Reset() { s.decoder = nil }
