package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"slices"
)

// ReadRecord reads up to and with the first of the endings, which all end in the same byte.
// It gives the last record with io.EOF, and fails on one of more than limit bytes.
func ReadRecord(stream *bufio.Reader, limit int, endings ...string) ([]byte, error) {
	var record []byte
	for {
		more, err := stream.ReadSlice(endings[0][len(endings[0])-1])
		if len(record)+len(more) > cap(record) {
			if len(record)+len(more) > limit {
				return nil, fmt.Errorf("a line or record is over %d MiB, so the rest was not read; split it", limit>>20)
			}
			record = append(make([]byte, 0, min(2*len(record)+len(more), limit)), record...)
		}
		record = append(record, more...)
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		if err != nil || slices.ContainsFunc(endings, func(ending string) bool { return bytes.HasSuffix(record, []byte(ending)) }) {
			return record, err
		}
	}
}
