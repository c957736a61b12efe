package shard

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-json"

	"espalier/internal/document/source"
)

// Part says which of a job's shards one is.
type Part struct {
	Number int `json:"number"`
	Of     int `json:"of"`
	// Job tells apart jobs that have equally many parts.
	Job string `json:"job,omitempty"`
}

// ParsePart reads "3/200".
func ParsePart(text string) (Part, error) {
	number, of, _ := strings.Cut(text, "/")
	var part Part
	var errNumber, errOf error
	part.Number, errNumber = strconv.Atoi(number)
	part.Of, errOf = strconv.Atoi(of)
	if errNumber != nil || errOf != nil || part.Number < 1 || part.Number > part.Of {
		return part, errors.New("give --part a number from 1 and the count of all parts, as in 3/200")
	}
	return part, nil
}

// PartOpening begins a line of input that is no document, but a Part. Spark hands one to each task.
const PartOpening = `{"espalier_part":`

func partIn(line []byte) (part Part, found bool) {
	fields, found := bytes.CutPrefix(line, []byte(PartOpening))
	return part, found && json.Unmarshal(bytes.TrimSuffix(fields, []byte("}")), &part) == nil
}

// series is the shards of one job, or those whose file names differ only in a number.
type series struct {
	// name is the files' path with N for the number, if the shards do not say which part they are.
	name, job string
	of        int
}

// census holds the numbers of the shards that have been read.
type census map[series][]int

var numberedName = regexp.MustCompile(`^(.*?)(\d{1,6})([^\d/\\]*)$`)

func (c census) add(file string, parts []Part) {
	for _, part := range parts {
		key := series{job: part.Job, of: part.Of}
		c[key] = append(c[key], part.Number)
	}
	if match := numberedName.FindStringSubmatch(strings.TrimSuffix(strings.TrimSuffix(file, ".gz"), ".zst")); match != nil && parts == nil {
		number, _ := strconv.Atoi(match[2]) // It has only digits.
		key := series{name: match[1] + "N" + match[3]}
		c[key] = append(c[key], number)
	}
}

// missing gives an entry with an error for each series that has gaps.
func (c census) missing() (entries []source.Entry) {
	inOrder := func(a, b series) int {
		return cmp.Or(cmp.Compare(a.name, b.name), cmp.Compare(a.job, b.job), a.of-b.of)
	}
	for _, key := range slices.SortedFunc(maps.Keys(c), inOrder) {
		numbers := slices.Compact(slices.Sorted(slices.Values(c[key])))
		name, last := fmt.Sprintf("part of a job of %d shards", key.of), key.of
		if key.name != "" {
			// Years and job ids are no count.
			if name, last = "part of "+key.name, numbers[len(numbers)-1]; len(numbers) == 1 || last > 2*len(numbers) {
				continue
			}
		}
		if lacking := gaps(numbers, last); lacking != "" {
			entries = append(entries, source.Entry{Path: name, Err: fmt.Errorf("no shard %s was given; %s", lacking, readAgain)})
		}
	}
	return entries
}

// gaps lists the numbers from 1 to last that sorted ones lack: "2, 5–7".
func gaps(numbers []int, last int) string {
	var runs []string
	next := 1
	for _, number := range append(numbers, last+1) {
		if number == next+1 {
			runs = append(runs, strconv.Itoa(next))
		} else if number > next {
			runs = append(runs, fmt.Sprintf("%d–%d", next, number-1))
		}
		next = number + 1
	}
	return strings.Join(runs, ", ")
}
