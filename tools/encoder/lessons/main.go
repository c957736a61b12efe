// Lessons hides terms and synonyms of the training ontologies, and writes the features from which the rankers learn to find them.
//
//	go -C tools run ./encoder/lessons -data FOLDER -rankers FILE -out FOLDER [-final]
package main

import (
	"bufio"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"flag"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"espalier/internal/ontology"
	"espalier/internal/weigh/place"
)

func main() {
	data := flag.String("data", "", "the `folder` of data sets")
	rankers := flag.String("rankers", "", "the `file` with the first rankers, which -final needs")
	out := flag.String("out", "", "the `folder` to write to")
	final := flag.Bool("final", false, "write the lessons of the final rankers")
	jobs := flag.Int("jobs", 1, "the `number` of threads")
	flag.Parse()
	courses, err := allCourses(*data)
	if err == nil {
		err = writeAll(courses, *rankers, *out, *final, *jobs)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// book is a file of float32 rows: the course, the request, whether the row is the answer, whether it lies above it, and the features.
type book struct {
	*bufio.Writer
	file     *os.File
	requests int
	About    struct{ Courses, Features []string }
}

func writeAll(courses []*course, rankersFile, folder string, final bool, jobs int) error {
	var rankers place.Rankers
	if final {
		content, err := os.ReadFile(rankersFile)
		if err := errors.Join(err, json.Unmarshal(content, &rankers)); err != nil {
			return err
		}
	}
	var books [2]book
	stage := "first"
	if final {
		stage = "final"
	}
	for i, question := range []string{"parent", "same"} {
		file, err := os.Create(filepath.Join(folder, stage+"_"+question+".rows"))
		if err != nil {
			return err
		}
		books[i] = book{Writer: bufio.NewWriter(file), file: file}
	}
	for _, c := range courses {
		options := place.Options{Jobs: jobs, Unadapted: true}
		if len(c.ontology.Terms) > 100 {
			options.CacheDir = folder
		}
		placer := place.New(c.ontology, options)
		for i, exercises := range [][]exercise{c.placing, c.naming} {
			requests := make([]place.Request, len(exercises))
			for j := range exercises {
				requests[j] = exercises[j].Request
			}
			lessons, err := placer.Lessons(context.Background(), requests, place.Stage{Same: i == 1, Final: final}, &rankers)
			if err != nil {
				return err
			}
			books[i].add(c.name, exercises, lessons)
		}
		if err := placer.Save(); err != nil {
			return err
		}
	}
	return errors.Join(books[0].finish(), books[1].finish())
}

func (b *book) add(course string, exercises []exercise, lessons []place.Lesson) {
	if !slices.Contains(b.About.Courses, course) {
		b.About.Courses = append(b.About.Courses, course)
	}
	among := func(terms []ontology.TermID, term ontology.TermID) float32 {
		if slices.Contains(terms, term) {
			return 1
		}
		return 0
	}
	for i, lesson := range lessons {
		if lesson.Names != nil {
			b.About.Features = lesson.Names
		}
		b.requests++
		for j, term := range lesson.Terms {
			e := &exercises[i]
			head := []float32{float32(slices.Index(b.About.Courses, course)), float32(b.requests), among(e.answers, term), among(e.above, term)}
			_ = binary.Write(b, binary.LittleEndian, append(head, lesson.Features[j]...)) // Flush reports it.
		}
	}
}

func (b *book) finish() error {
	about, err := json.Marshal(b.About)
	return errors.Join(err, b.Flush(), b.file.Close(), os.WriteFile(strings.TrimSuffix(b.file.Name(), "rows")+"json", about, 0o600))
}
