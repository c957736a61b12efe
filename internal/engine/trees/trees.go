// Package trees evaluates sums of decision trees, as gradient boosting learns them.
//
// The text of a forest has its features' names on the first line, parted by tabs, and then a line for each tree.
// That lists the nodes, each before those below it: "value" for a leaf, and "value:feature:threshold" for a question,
// whose first branch is for rows at or under the threshold.
package trees

import (
	"fmt"
	"strconv"
	"strings"

	"espalier/internal/engine/logistic"
)

// Forest is read-only, and safe to share between threads.
type Forest struct {
	// Features names the columns of a row.
	Features []string
	columns  map[string]int32
	nodes    []node
	roots    []int32
}

type node struct {
	// value is what the tree gives here, or on average below here.
	value, threshold float32
	// column is that of the question, and above the second branch, or 0 in a leaf. The first branch is the next node.
	column, above int32
}

// Parse reads a forest.
func Parse(text string) (*Forest, error) {
	header, body, _ := strings.Cut(text, "\n")
	f := &Forest{Features: strings.Split(header, "\t"), columns: map[string]int32{}}
	for column, name := range f.Features {
		f.columns[name] = int32(column)
	}
	for line := range strings.Lines(body) {
		f.roots = append(f.roots, int32(len(f.nodes)))
		if rest, ok := f.parseTree(strings.Fields(line)); !ok || len(rest) > 0 {
			return nil, fmt.Errorf("tree %d is damaged", len(f.roots))
		}
	}
	return f, nil
}

// MustParse is Parse for a forest that is built into the program.
func MustParse(text string) *Forest {
	f, err := Parse(text)
	if err != nil {
		panic(err)
	}
	return f
}

func (f *Forest) parseTree(words []string) (rest []string, ok bool) {
	if len(words) == 0 {
		return nil, false
	}
	valueText, question, asks := strings.Cut(words[0], ":")
	value, err := strconv.ParseFloat(valueText, 32)
	at := len(f.nodes)
	f.nodes = append(f.nodes, node{value: float32(value)})
	if err != nil || !asks {
		return words[1:], err == nil
	}
	columnText, thresholdText, _ := strings.Cut(question, ":")
	column, columnErr := strconv.ParseUint(columnText, 10, 31)
	threshold, thresholdErr := strconv.ParseFloat(thresholdText, 32)
	if rest, ok = f.parseTree(words[1:]); !ok || columnErr != nil || thresholdErr != nil || int(column) >= len(f.Features) {
		return nil, false
	}
	f.nodes[at].column, f.nodes[at].threshold, f.nodes[at].above = int32(column), float32(threshold), int32(len(f.nodes))
	return f.parseTree(rest)
}

// Row lays named features out as the forest's columns, reusing a row's memory. What the vector lacks is 0.
func (f *Forest) Row(row []float32, v *logistic.Vector) []float32 {
	row = append(row[:0], make([]float32, len(f.Features))...)
	for name, value := range v.All() {
		if column, found := f.columns[string(name)]; found {
			row[column] = float32(value)
		}
	}
	return row
}

func (f *Forest) next(at int32, row []float32) int32 {
	if n := &f.nodes[at]; row[n.column] > n.threshold {
		return n.above
	}
	return at + 1
}

// Sum adds up what the trees give for a row.
func (f *Forest) Sum(row []float32) float64 {
	sum := 0.0
	for _, at := range f.roots {
		for f.nodes[at].above != 0 {
			at = f.next(at, row)
		}
		sum += float64(f.nodes[at].value)
	}
	return sum
}

// Shares adds to each column how far its answers moved a row's sum from the average.
func (f *Forest) Shares(row []float32, shares []float64) {
	for _, at := range f.roots {
		for f.nodes[at].above != 0 {
			next := f.next(at, row)
			shares[f.nodes[at].column] += float64(f.nodes[next].value - f.nodes[at].value)
			at = next
		}
	}
}
