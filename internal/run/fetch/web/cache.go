package web

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"espalier/internal/base/atomicfile"
)

// cache keeps one file for each address, named by its hash, since an address may hold a password.
type cache struct {
	folder string
	maxAge time.Duration
}

// Page is a fetched document.
type Page struct {
	// URL is where it was found, after any redirects.
	URL       string
	MediaType string
	Body      []byte
}

// CacheError is a failure of this machine, which no other address would escape.
type CacheError struct{ error }

func (c cache) path(address string) string {
	hash := sha256.Sum256([]byte(address))
	return filepath.Join(c.folder, hex.EncodeToString(hash[:16])+".json")
}

// get takes a file that is old or damaged for one that is absent.
func (c cache) get(address string) (page Page, found bool) {
	info, err := os.Stat(c.path(address))
	if err != nil || time.Since(info.ModTime()) >= c.maxAge {
		return Page{}, false
	}
	data, err := os.ReadFile(c.path(address))
	found = err == nil && json.Unmarshal(data, &page) == nil
	return page, found
}

func (c cache) put(address string, page Page) error {
	err := os.MkdirAll(c.folder, 0o755)
	if err == nil {
		err = atomicfile.Write(c.path(address), func(w io.Writer) error { return json.NewEncoder(w).Encode(page) })
	}
	if err != nil {
		return CacheError{fmt.Errorf("cannot keep the cache: %w", err)}
	}
	return nil
}
