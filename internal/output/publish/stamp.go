package publish

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"espalier/internal/base/atomicfile"
	"espalier/internal/output/export"
)

const stampSetting = "published"

// stamp is the store's record of the files, by which a later run knows whether they are current, stale or edited.
type stamp struct {
	Digest  string               `json:"digest"`
	Written [len(names)]checksum `json:"written"`
	// Replaced is what stood there before, and still does if a crash came between the stamp and the renames.
	Replaced [len(names)]checksum `json:"replaced"`
	Tally    Tally                `json:"tally"`
}

type checksum struct {
	Size  int64  `json:"size"`
	CRC32 uint32 `json:"crc32"`
}

// Write adds to the checksum.
func (c *checksum) Write(data []byte) (int, error) {
	c.Size += int64(len(data))
	c.CRC32 = crc32.Update(c.CRC32, crc32.IEEETable, data)
	return len(data), nil
}

// record takes the checksum of what fill writes, and stops it when the context ends.
func (c *checksum) record(ctx context.Context, out io.Writer, fill func(io.Writer) error) error {
	buffered := bufio.NewWriterSize(io.MultiWriter(cancellable{ctx}, c, out), 1<<18)
	return cmp.Or(fill(buffered), buffered.Flush())
}

type cancellable struct{ ctx context.Context }

func (c cancellable) Write(data []byte) (int, error) { return len(data), c.ctx.Err() }

func checksumOf(path string) (sum checksum, err error) {
	file, err := os.Open(path)
	if err != nil {
		return sum, err
	}
	defer file.Close()
	_, err = io.Copy(&sum, file)
	return sum, err
}

func (p *publisher) filesAreAsWritten() bool {
	for i, name := range names {
		if sum, err := checksumOf(p.path(name)); err != nil || sum != p.last.Written[i] {
			return false
		}
	}
	return true
}

// editedMark is in the name of a file that was moved aside: facts.edited-1.tsv.
const editedMark = ".edited-"

// Writes says whether a file of this name in a working folder is one of its outputs or rules.
func Writes(name string) bool {
	if base, _, edited := strings.Cut(name, editedMark); edited {
		name = base + filepath.Ext(name)
	}
	return slices.Contains(names[:], name) || slices.Contains([]string{export.Catalog, Rules, RelationRules, Splits}, name)
}

// keepEdits moves the module and the tables aside if a curator has changed them, so that no work is overwritten.
func (p *publisher) keepEdits(next *stamp) (kept []string, err error) {
	for i, name := range names {
		if name != Module && name != FactsTSV && name != TermsTSV || p.last.Digest == "" {
			continue
		}
		sum, err := checksumOf(p.path(name))
		if errors.Is(err, os.ErrNotExist) {
			continue
		} else if err != nil {
			return nil, err
		}
		if sum == p.last.Written[i] || sum == p.last.Replaced[i] || sum == next.Written[i] {
			next.Replaced[i] = sum
			continue
		}
		aside := FreeName(p.path(name))
		if err := atomicfile.Rename(p.path(name), aside); err != nil {
			return nil, fmt.Errorf("cannot keep the edited %s: %w", name, err)
		}
		kept = append(kept, aside)
	}
	return kept, nil
}

// FreeName gives the path under which an edited file is kept.
func FreeName(edited string) string {
	extension := filepath.Ext(edited)
	for number := 1; ; number++ {
		path := fmt.Sprint(strings.TrimSuffix(edited, extension), editedMark, number, extension)
		if _, err := os.Lstat(path); err != nil {
			return path
		}
	}
}
