package place

import (
	"bufio"
	"context"
	"encoding/gob"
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

// mostKept is the number of vectors above which the cache drops those that a run did not use.
const mostKept = 200_000

// vectorStore remembers the network's vectors by a hash of their text, so a new release of an ontology costs only its new names.
type vectorStore struct {
	path  string
	load  sync.Once
	mutex sync.Mutex
	// stored holds what the cache had, and used what this run asked for.
	stored, used map[uint64]encoder.Vector
	changed      bool
}

// cacheEntry has a sum, since a damaged vector would silently change results.
type cacheEntry struct {
	Text, Sum uint64
	Vector    []byte
}

func newVectorStore(model *encoder.Model, folder, namespace string) *vectorStore {
	s := &vectorStore{stored: map[uint64]encoder.Vector{}, used: map[uint64]encoder.Vector{}}
	if folder != "" {
		s.path = filepath.Join(folder, fmt.Sprintf("vectors-%016x", xxhash.Sum64String(model.ID()+namespace)))
	}
	return s
}

func (s *vectorStore) of(network *encoder.Worker, texts []string) []encoder.Vector {
	s.load.Do(s.read)
	vectors := make([]encoder.Vector, len(texts))
	var missing []string
	var places []int
	s.mutex.Lock()
	for i, text := range texts {
		hash := xxhash.Sum64String(text)
		var found bool
		if vectors[i], found = s.used[hash]; found {
			continue
		}
		if vectors[i], found = s.stored[hash]; found {
			s.used[hash] = vectors[i]
		} else {
			missing, places = append(missing, text), append(places, i)
		}
	}
	s.mutex.Unlock()
	if len(missing) == 0 {
		return vectors
	}
	made := network.Embed(missing)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for i, vector := range made {
		vectors[places[i]], s.used[xxhash.Sum64String(missing[i])], s.changed = vector, vector, true
	}
	return vectors
}

// read takes what is whole in the cache. The rest is made again.
func (s *vectorStore) read() {
	file, err := os.Open(s.path)
	if err != nil {
		return
	}
	defer func() { _ = file.Close() }()
	decoder := gob.NewDecoder(bufio.NewReader(file))
	for {
		var entry cacheEntry
		var vector encoder.Vector
		if decoder.Decode(&entry) != nil || entry.Sum != entry.Text^xxhash.Sum64(entry.Vector) || vector.UnmarshalBinary(entry.Vector) != nil {
			return
		}
		s.stored[entry.Text] = vector
	}
}

func (s *vectorStore) write(out io.Writer) error {
	entries := gob.NewEncoder(out)
	put := func(text uint64, vector encoder.Vector) error {
		bytes, err := vector.AppendBinary(nil)
		if err != nil {
			return err
		}
		return entries.Encode(cacheEntry{text, text ^ xxhash.Sum64(bytes), bytes})
	}
	for text, vector := range s.used {
		if err := put(text, vector); err != nil {
			return err
		}
	}
	for text, vector := range s.stored {
		if _, used := s.used[text]; !used && len(s.stored) < mostKept {
			if err := put(text, vector); err != nil {
				return err
			}
		}
	}
	return nil
}

// Save writes the vectors to the cache folder, if there is one and any are new.
func (p *Placer) Save() error {
	s := p.vectors
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.path == "" || !s.changed {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(s.path), 0o700); err != nil {
		return err
	}
	err := atomicfile.Write(s.path, s.write)
	s.changed = err != nil
	return err
}

// Vectors gives the network's vector of each text, and remembers them.
func (p *Placer) Vectors(ctx context.Context, texts []string) ([]encoder.Vector, error) {
	const block = 64
	vectors := make([]encoder.Vector, len(texts))
	err := parallel.Each(ctx, p.jobs, (len(texts)+block-1)/block, 1, func() func(int) {
		network := p.model.NewWorker()
		return func(i int) {
			copy(vectors[i*block:], p.vectors.of(network, texts[i*block:min((i+1)*block, len(texts))]))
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
