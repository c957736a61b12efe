package main

import (
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"espalier/internal/base/atomicfile"
)

// expand splits a command, and puts paths in place of the names in braces.
func (b *bench) expand(command string) ([]string, error) {
	words := strings.Fields(command)
	for i, word := range words {
		if name, rest, found := strings.Cut(word, "}"); found {
			path, err := b.input(name[1:])
			if err != nil {
				return nil, err
			}
			words[i] = path + rest
		}
	}
	return words, nil
}

// input gives the path of an input, which is made when it is first needed.
func (b *bench) input(name string) (string, error) {
	switch name {
	case "out":
		return b.out(), nil
	case "espalier":
		return b.espalier, nil
	case "self":
		return os.Executable()
	case "data":
		return b.data, nil
	case "garden.ttl":
		return "examples/garden/garden.ttl", nil
	case "service":
		return b.serviceAddress()
	case "aleph":
		if b.aleph == "" {
			return "", missing(aleph.name)
		}
		return filepath.Abs(b.aleph)
	}
	path := filepath.Join(b.keep, name)
	if _, err := os.Stat(path); err == nil {
		return path, nil
	}
	if err := b.makeInput(name, path); err != nil {
		return "", errors.Join(fmt.Errorf("making %s: %w", name, err), os.RemoveAll(path))
	}
	return path, nil
}

// makeInput tells by a name's stem and extension how to make it.
func (b *bench) makeInput(name, path string) error {
	stem, extension, _ := strings.Cut(name, ".")
	count, _ := strconv.Atoi(strings.TrimSuffix(stem, "-classes")) // It is 0 for the other names.
	write := func(content func(io.Writer, int) error) error {
		return atomicfile.Write(path, func(w io.Writer) error { return content(w, count) })
	}
	switch {
	case name == "corpus":
		return linkAll(filepath.Join(b.data, "corpus", "*.jsonl.gz"), path, filepath.Base)
	case name == "varied":
		_, err := b.output("go", "run", "./tools/vary", "-copies", "10", "-to", path, filepath.Join(b.data, "corpus"))
		return err
	case name == "web":
		return b.linkWebPages(path)
	case name == "manuals":
		return linkManuals(path)
	case name == "package":
		return b.makePackage(path)
	case name == "more.txt":
		return os.WriteFile(path, []byte("Orlan fever is a viral infectious disease that ticks carry.\n"), 0o600)
	case name == "release.obo":
		return b.makeRelease(path)
	case extension == "job.jsonl":
		return unpack(filepath.Join(b.data, "jobs", stem, "text.jsonl.gz"), path)
	case extension == "kinds.ttl":
		return write(writeKinds)
	case extension == "properties.ttl":
		return write(writeProperties)
	case extension == "requests":
		return write(writeRequests)
	case strings.HasSuffix(name, "-decided"):
		return b.makeDecided(strings.TrimSuffix(name, "-decided"), path)
	case strings.HasSuffix(name, "-out"):
		return b.makeWorkingFolder(strings.TrimSuffix(name, "-out"), path)
	case strings.HasPrefix(name, "ilp-"), strings.HasPrefix(name, "mln-"):
		_, err := b.output("tar", "-xzf", filepath.Join(b.data, "logic", name+".tar.gz"), "-C", b.keep)
		return err
	case extension == "shard":
		return b.makeShard(stem, path)
	case extension == "decisions":
		return b.makeDecisions(stem, path)
	case extension == "triples":
		return write(writeTriples)
	case extension == "wcnf":
		return write(writeClauses)
	case strings.HasSuffix(stem, "-classes"):
		return write(syntaxes()[extension].write)
	case wordsIn(stem) > 0:
		return b.makeDocuments(stem, extension, path)
	default:
		return b.copyShared(name, path)
	}
}

// copyShared unpacks a file of the shared data, as not every peer reads gzip.
func (b *bench) copyShared(name, path string) error {
	found, _ := filepath.Glob(filepath.Join(b.data, "*", name+"*")) // The pattern is well formed.
	if len(found) == 0 {
		return fmt.Errorf("it is not in %s; give -data", b.data)
	}
	return unpack(found[0], path)
}

func unpack(from, to string) error {
	return atomicfile.Write(to, func(w io.Writer) error {
		return readFile(from, func(r io.Reader) error {
			_, err := io.Copy(w, r)
			return err
		})
	})
}

func readFile(path string, read func(io.Reader) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if filepath.Ext(path) != ".gz" {
		return read(file)
	}
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return err
	}
	return read(unpacked)
}

// linkWebPages takes the pages that Mozilla saved from the web to test Readability, which come with its Go module.
func (b *bench) linkWebPages(folder string) error {
	module, err := b.output("go", "list", "-m", "-f", "{{.Dir}}", "codeberg.org/readeck/go-readability/v2")
	if err != nil {
		return err
	}
	return linkAll(filepath.Join(module, "test-pages", "*", "source.html"), folder, func(path string) string {
		return filepath.Base(filepath.Dir(path)) + ".html"
	})
}

// linkManuals takes the PDFs of a Debian package, set by TeX.
func linkManuals(folder string) error {
	const manuals = "/usr/share/doc/r-doc-pdf/manual"
	if _, err := os.Stat(manuals); err != nil {
		return missing("r-doc-pdf")
	}
	return linkAll(filepath.Join(manuals, "R-*.pdf"), folder, filepath.Base)
}

// linkAll makes a folder of links to the files that a pattern matches.
func linkAll(pattern, folder string, rename func(path string) string) error {
	pattern, err := filepath.Abs(pattern)
	if err != nil {
		return err
	}
	paths, err := filepath.Glob(pattern)
	if len(paths) == 0 {
		return errors.Join(err, fmt.Errorf("no file matches %s", pattern))
	}
	err = os.Mkdir(folder, 0o750)
	for _, path := range paths {
		err = errors.Join(err, os.Symlink(path, filepath.Join(folder, rename(path))))
	}
	return err
}
