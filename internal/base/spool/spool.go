// Package spool holds bytes that are written once and read back in any order. What outgrows a little memory goes to a temporary file.
package spool

import (
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"

	"espalier/internal/base/atomicfile"
)

// A spool stays in memory up to memoryBytes. A larger one writes its file by the buffer.
const memoryBytes, bufferBytes = 48 << 20, 1 << 20

// Spool is filled by one thread, and may then be read by many. The zero value keeps all in memory.
type Spool struct {
	folder string
	// room is the most that waits in tail, if there is a folder.
	room int
	file *os.File
	// tail holds what follows the bytes that are in the file.
	tail  []byte
	filed int64
	err   atomic.Pointer[error]
}

// New makes a spool whose file, if it needs one, is hidden in a folder. No other process may be spooling there.
func New(folder string) *Spool {
	atomicfile.Sweep(filepath.Join(folder, "spool"))
	return &Spool{folder: folder, room: memoryBytes}
}

// Append adds a record, and gives where it starts.
func (s *Spool) Append(record []byte) int64 {
	if s.folder != "" && len(s.tail)+len(record) > s.room {
		s.spill()
	}
	if cap(s.tail)-len(s.tail) < len(record) && len(s.tail) < s.room {
		// This copies less than append would.
		s.tail = append(make([]byte, 0, max(min(4*len(s.tail), s.room), len(s.tail)+len(record))), s.tail...)
	}
	s.tail = append(s.tail, record...)
	return s.filed + int64(len(s.tail)-len(record))
}

func (s *Spool) spill() {
	var err error
	if s.file == nil {
		if s.file, err = os.CreateTemp(s.folder, ".spool.*.tmp"); err == nil {
			// Where an open file can do without its name, not even a killed process leaves it behind.
			_ = os.Remove(s.file.Name())
		}
	}
	if err == nil {
		_, err = s.file.Write(s.tail)
	}
	s.fail(err)
	s.filed, s.tail = s.filed+int64(len(s.tail)), s.tail[:0]
	if s.room > bufferBytes {
		s.room, s.tail = bufferBytes, nil
	}
}

// Read fills a buffer with the bytes from a place on.
func (s *Spool) Read(into []byte, at int64) {
	filed := min(max(s.filed-at, 0), int64(len(into)))
	if filed > 0 {
		_, err := s.file.ReadAt(into[:filed], at)
		s.fail(err)
	}
	copy(into[filed:], s.tail[max(at-s.filed, 0):])
}

func (s *Spool) fail(err error) {
	if err != nil {
		explained := fmt.Errorf("cannot keep a temporary file in %s (free some disk space and run the command again): %w", s.folder, err)
		s.err.CompareAndSwap(nil, &explained)
	}
}

// Err gives the first failure to write or read, after which no record is to be trusted.
func (s *Spool) Err() error {
	if err := s.err.Load(); err != nil {
		return *err
	}
	return nil
}

// Close lets go of the memory and removes the file.
func (s *Spool) Close() {
	if s.file != nil {
		_, _ = s.file.Close(), os.Remove(s.file.Name()) // Its content is done with.
	}
	s.file, s.tail = nil, nil
}
