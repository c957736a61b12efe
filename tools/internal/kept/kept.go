// Package kept keeps the result of a slow step of training in a file, so that the next run starts after it.
package kept

import (
	"encoding/gob"
	"errors"
	"io"
	"os"
	"path/filepath"

	"espalier/internal/base/atomicfile"
)

// In gives a result from a folder, or computes it and leaves it there. With no folder it only computes.
func In[T any](folder, name string, compute func() (T, error)) (result T, err error) {
	if folder == "" {
		return compute()
	}
	path := filepath.Join(folder, name+".gob")
	if file, err := os.Open(path); err == nil {
		err = errors.Join(gob.NewDecoder(file).Decode(&result), file.Close())
		return result, err
	}
	if result, err = compute(); err != nil {
		return result, err
	}
	return result, Save(folder, name, result)
}

// Save leaves a result in a folder, in place of an earlier one.
func Save(folder, name string, result any) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(folder, name+".gob"), func(w io.Writer) error { return gob.NewEncoder(w).Encode(result) })
}
