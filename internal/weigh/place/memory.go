package place

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"

	"github.com/cespare/xxhash/v2"

	"espalier/internal/base/atomicfile"
	"espalier/internal/base/parallel"
	"espalier/internal/language/encoder"
)

// mostKept is the number of results above which the cache drops those that a run did not use.
const mostKept = 200_000

// memory keeps the network's results by a hash of their text, so a new release of an ontology costs only its new texts.
type memory struct {
	vectors     results[encoder.Vector, *encoder.Vector]
	verdicts    results[verdict, *verdict]
	answers     results[Answer, *Answer]
	refinements results[weights, *weights]
}

func newMemory(model *encoder.Model, folder, namespace string) *memory {
	m := &memory{}
	if folder != "" {
		key := xxhash.Sum64String(model.ID() + namespace)
		m.vectors.path = filepath.Join(folder, fmt.Sprintf("vectors-%016x", key))
		m.verdicts.path = filepath.Join(folder, fmt.Sprintf("verdicts-%016x", key))
		m.answers.path, m.answers.mostOfOneRun = filepath.Join(folder, fmt.Sprintf("answers-%016x", key)), mostAnswers
		m.refinements.path, m.refinements.mostOfOneRun = filepath.Join(folder, fmt.Sprintf("refinements-%016x", key)), int(requestKinds)
	}
	return m
}

func (m *memory) vectorsOf(network *encoder.Worker, texts []string) []encoder.Vector {
	return m.vectors.of(texts, network.Embed)
}

// storable is a pointer to a result.
type storable[T any] interface {
	*T
	AppendBinary([]byte) ([]byte, error)
	UnmarshalBinary([]byte) error
}

// results are those of one kind, with a file of their own.
type results[T any, P storable[T]] struct {
	path string
	// mostOfOneRun, if set, bounds the file, which then holds nothing of earlier runs.
	mostOfOneRun int
	load         sync.Once
	mutex        sync.Mutex
	// stored holds what the cache had, and used what this run asked for.
	stored  map[uint64][]byte
	used    map[uint64]T
	changed bool
}

// of gives the result for each text, and makes those that it lacks together. If create fails, it gives none.
func (r *results[T, P]) of(texts []string, create func([]string) []T) []T {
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
	for i, text := range missing {
		r.used[xxhash.Sum64String(text)], r.changed = made[i], true
		for _, place := range places[text] {
			all[place] = made[i]
		}
	}
	return all
}

func (r *results[T, P]) find(hash uint64, result P) (found bool) {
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
func (r *results[T, P]) read() {
	r.stored, r.used = map[uint64][]byte{}, map[uint64]T{}
	data, _ := os.ReadFile(r.path)
	for len(data) > resultAt {
		hash, end := binary.LittleEndian.Uint64(data), resultAt+int(binary.LittleEndian.Uint32(data[sizeAt:]))
		if end > len(data) || binary.LittleEndian.Uint64(data[sumAt:]) != hash^xxhash.Sum64(data[resultAt:end]) {
			return
		}
		r.stored[hash], data = data[resultAt:end], data[end:]
	}
}

func (r *results[T, P]) write(out io.Writer) error {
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

func (r *results[T, P]) save() error {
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
	return err
}

// Save writes the network's results to the cache folder, if there is one and any are new.
func (p *Placer) Save() error {
	return errors.Join(p.memory.vectors.save(), p.memory.verdicts.save(), p.memory.answers.save(), p.memory.refinements.save())
}

// embedAll gives the network's vector of each text.
func (p *Placer) embedAll(ctx context.Context, texts []string) ([]encoder.Vector, error) {
	const block = 256
	vectors := make([]encoder.Vector, len(texts))
	err := parallel.Each(ctx, p.jobs, (len(texts)+block-1)/block, 1, func() func(int) {
		network := p.model.NewWorker()
		return func(i int) {
			copy(vectors[i*block:], p.memory.vectorsOf(network, texts[i*block:min((i+1)*block, len(texts))]))
		}
	})
	return vectors, err
}

// UserCacheDir gives Espalier's folder in the user's cache, or nothing if the user has none.
func UserCacheDir() string {
	folder, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "espalier")
}
