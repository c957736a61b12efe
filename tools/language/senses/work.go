package senses

import (
	"bufio"
	"encoding/gob"
	"io"
	"log"
	"os"
	"path/filepath"

	"espalier/internal/atomicfile"
)

// kept gives the result of a slow step from the work folder, or computes it and leaves it there.
func kept[T any](folder, name string, compute func() T) (result T) {
	if folder == "" {
		return compute()
	}
	path := filepath.Join(folder, name+".gob")
	if file, err := os.Open(path); err == nil {
		defer file.Close()
		check(gob.NewDecoder(bufio.NewReader(file)).Decode(&result))
		return result
	}
	log.Print("making ", name)
	result = compute()
	check(os.MkdirAll(folder, 0o755))
	check(atomicfile.Write(path, func(w io.Writer) error { return gob.NewEncoder(w).Encode(result) }))
	return result
}

// check ends the tool at an error: a half-trained model is of no use.
func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
