package cache

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/cespare/xxhash/v2"

	"espalier/internal/base/atomicfile"
)

// mostKept is the number of results above which a file drops those that a run did not use.
const mostKept = 200_000

// Storable is a pointer to a result.
type Storable[T any] interface {
	*T
	AppendBinary([]byte) ([]byte, error)
	UnmarshalBinary([]byte) error
}

// Results are those of one kind, kept by a hash of their text in a file of their own. They are safe for concurrent use.
// The zero value keeps them only in memory.
type Results[T any, P Storable[T]] struct {
	path         string
	mostOfOneRun int
	load         sync.Once
	mutex        sync.Mutex
	// stored holds what the cache had, and used what this run asked for.
	stored  map[uint64][]byte
	used    map[uint64]T
	made    int
	changed bool
}

// Open names the file for a kind of result, in lower-case letters, and for whatever else they share. Without a folder there is none.
// If mostOfOneRun is set, it holds only so many results, and none that the last run did without. Call it before any other method.
func (r *Results[T, P]) Open(folder, kind, shared string, mostOfOneRun int) {
	if folder != "" {
		r.path, r.mostOfOneRun = filepath.Join(folder, fmt.Sprintf("%s-%016x", kind, xxhash.Sum64String(shared))), mostOfOneRun
	}
}

// Made counts the results that were not in the cache.
func (r *Results[T, P]) Made() int {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.made
}

// Of gives the result for each text, and makes those that it lacks together. If create fails, it gives none.
func (r *Results[T, P]) Of(texts []string, create func([]string) []T) []T {
	r.load.Do(r.read)
	all := make([]T, len(texts))
	var missing []string
	places := map[string][]int{}
	r.mutex.Lock()
	for i, text := range texts {
		if !r.find(xxhash.Sum64String(text), &all[i]) {
			if places[text] = append(places[text], i); len(places[text]) == 1 {
				missing = append(missing, text)
			}
		}
	}
	r.mutex.Unlock()
	if len(missing) == 0 {
		return all
	}
	made := create(missing)
	if len(made) == 0 {
		return all
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.made += len(missing)
	for i, text := range missing {
		r.used[xxhash.Sum64String(text)], r.changed = made[i], true
		for _, place := range places[text] {
			all[place] = made[i]
		}
	}
	return all
}

func (r *Results[T, P]) find(hash uint64, result P) (found bool) {
	if *result, found = r.used[hash]; found {
		return true
	}
	if data, isStored := r.stored[hash]; !isStored || result.UnmarshalBinary(data) != nil {
		delete(r.stored, hash)
		return false
	}
	r.used[hash] = *result
	return true
}

// A record is the text's hash, a sum, the size of the result, and the result. Damage would else silently change answers.
const sumAt, sizeAt, resultAt = 8, 16, 20

// read takes what is whole in the cache. The rest is made again.
func (r *Results[T, P]) read() {
	r.stored, r.used = map[uint64][]byte{}, map[uint64]T{}
	data, _ := os.ReadFile(r.path)
	_ = os.Chtimes(r.path, time.Time{}, time.Now()) // This only puts off its being trimmed.
	for len(data) > resultAt {
		hash, end := binary.LittleEndian.Uint64(data), resultAt+int(binary.LittleEndian.Uint32(data[sizeAt:]))
		if end > len(data) || binary.LittleEndian.Uint64(data[sumAt:]) != hash^xxhash.Sum64(data[resultAt:end]) {
			return
		}
		r.stored[hash], data = data[resultAt:end], data[end:]
	}
}

func (r *Results[T, P]) write(out io.Writer) error {
	buffered, count := bufio.NewWriterSize(out, 1<<16), 0
	put := func(hash uint64, result []byte) {
		head := binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(buffered.AvailableBuffer(), hash), hash^xxhash.Sum64(result))
		_, _ = buffered.Write(append(binary.LittleEndian.AppendUint32(head, uint32(len(result))), result...)) // Flush tells.
	}
	var room []byte
	for hash, result := range r.used {
		data, isStored := r.stored[hash]
		if !isStored {
			var err error
			if room, err = P(&result).AppendBinary(room[:0]); err != nil {
				return err
			}
			data = room
		}
		put(hash, data)
		if count++; count == r.mostOfOneRun {
			break
		}
	}
	for hash, data := range r.stored {
		if _, used := r.used[hash]; !used && len(r.stored) < mostKept && r.mostOfOneRun == 0 {
			put(hash, data)
		}
	}
	return buffered.Flush()
}

// Save writes the file, if any result is new.
func (r *Results[T, P]) Save() error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.path == "" || !r.changed {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(r.path), 0o700); err != nil {
		return err
	}
	err := atomicfile.Write(r.path, r.write)
	r.changed = err != nil
	trim(filepath.Dir(r.path), mostBytes)
	return err
}
