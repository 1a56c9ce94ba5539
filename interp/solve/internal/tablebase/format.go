package tablebase

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
)

// formatVersion is that of the files, which docs/dev/formats.md describes.
const formatVersion = 1

const magic = "roka table\n\x00"

// header begins a file. Like all that follows, it is little-endian.
type header struct {
	Magic   [len(magic)]byte
	Version uint32
	Key     uint64
	// Words and Counts are how many numbers of 64 and of 16 bits follow.
	Words, Counts uint64
	// Round is the round to go on with, in a checkpoint.
	Round uint32
}

// payload is the memory that a file is written from and read into.
type payload struct {
	key    uint64
	round  int
	words  [][]uint64
	counts [][]uint16
}

func (t *table) payload() payload {
	return payload{key: t.key, words: [][]uint64{t.outcomes}, counts: [][]uint16{t.plies}}
}

func (s *solver) payload() payload {
	p := s.table.payload()
	p.round, p.words, p.counts = s.round, append(p.words, s.pending, s.frontier, s.candidates), append(p.counts, s.due)
	return p
}

func (p payload) header() header {
	h := header{Magic: [len(magic)]byte([]byte(magic)), Version: formatVersion, Key: p.key, Round: uint32(max(p.round, 0))}
	for _, words := range p.words {
		h.Words += uint64(len(words))
	}
	for _, counts := range p.counts {
		h.Counts += uint64(len(counts))
	}
	return h
}

func (p payload) clear() {
	for _, words := range p.words {
		clear(words)
	}
	for _, counts := range p.counts {
		clear(counts)
	}
}

// encode writes the header, the numbers, and a CRC-32C of both.
func (p payload) encode(file io.Writer) error {
	sum := crc32.New(crc32.MakeTable(crc32.Castagnoli))
	w := io.MultiWriter(file, sum)
	err := cmp.Or(binary.Write(w, binary.LittleEndian, p.header()), writeNumbers(w, p.words), writeNumbers(w, p.counts))
	if err != nil {
		return err
	}
	return binary.Write(file, binary.LittleEndian, sum.Sum32())
}

var (
	errNoTable    = errors.New("this is not a table file")
	errOtherRules = errors.New("the table was made for other rules")
	errDamaged    = errors.New("the table is damaged: its checksum is wrong")
	errTruncated  = errors.New("the table is damaged: it ends too soon")
)

// decode fills the payload from a file, and returns the file's round.
func (p payload) decode(file io.Reader) (round int, err error) {
	sum := crc32.New(crc32.MakeTable(crc32.Castagnoli))
	r := io.TeeReader(file, sum)
	var got header
	var stored uint32
	if err = binary.Read(r, binary.LittleEndian, &got); err == nil {
		err = got.check(p.header())
	}
	if err == nil {
		err = errors.Join(readNumbers(r, p.words), readNumbers(r, p.counts), binary.Read(file, binary.LittleEndian, &stored))
	}
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return 0, errTruncated
	case err == nil && stored != sum.Sum32():
		return 0, errDamaged
	}
	return int(got.Round), err
}

// check returns why a file is not the one that is wanted, or nil.
func (h header) check(want header) error {
	switch {
	case h.Magic != want.Magic:
		return errNoTable
	case h.Version != want.Version:
		return fmt.Errorf("the table is of version %d, and this roka reads version %d", h.Version, want.Version)
	case h.Key != want.Key || h.Words != want.Words || h.Counts != want.Counts:
		return errOtherRules
	}
	return nil
}

// bufferLength is how many numbers are converted at a time.
const bufferLength = 1 << 14

func writeNumbers[T uint16 | uint64](w io.Writer, lists [][]T) error {
	buffer := make([]byte, 8*bufferLength)
	for _, list := range lists {
		for numbers := range slices.Chunk(list, bufferLength) {
			size, _ := binary.Encode(buffer, binary.LittleEndian, numbers) // The buffer is large enough.
			if _, err := w.Write(buffer[:size]); err != nil {
				return err
			}
		}
	}
	return nil
}

func readNumbers[T uint16 | uint64](r io.Reader, lists [][]T) error {
	buffer := make([]byte, 8*bufferLength)
	for _, list := range lists {
		for numbers := range slices.Chunk(list, bufferLength) {
			data := buffer[:binary.Size(numbers)]
			if _, err := io.ReadFull(r, data); err != nil {
				return err
			}
			_, _ = binary.Decode(data, binary.LittleEndian, numbers) // The data is long enough.
		}
	}
	return nil
}
