// Package trees evaluates sums of decision trees, as gradient boosting learns them.
//
// The text of a forest has its features' names on the first line, parted by tabs, and then a line for each tree.
// That lists the nodes, each before those below it: "value" for a leaf, and "value:feature:threshold" for a question,
// whose first branch is for rows at or under the threshold.
package trees

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"espalier/internal/engine/logistic"
)

// Layout gives each feature of some forests a column, so that one row serves them all. The zero value is empty.
type Layout struct {
	// Features names the columns.
	Features []string
	columns  map[string]int32
}

// Forest is read-only, and safe to share between threads.
type Forest struct {
	nodes []node
	// values holds what a tree gives at each node, or on average below it.
	values []float32
	roots  []int32
}

// node is a question. Both answers of a leaf lead back to it.
type node struct {
	threshold float32
	column    int32
	next      [2]int32
}

func (l *Layout) column(feature string) int32 {
	if l.columns == nil {
		l.columns = map[string]int32{}
	}
	if _, found := l.columns[feature]; !found {
		l.columns[feature], l.Features = int32(len(l.Features)), append(l.Features, feature)
	}
	return l.columns[feature]
}

// Parse reads a forest, and adds its features to the layout.
func (l *Layout) Parse(text string) (*Forest, error) {
	header, body, _ := strings.Cut(text, "\n")
	var columns []int32
	for feature := range strings.SplitSeq(header, "\t") {
		columns = append(columns, l.column(feature))
	}
	f := &Forest{}
	for line := range strings.Lines(body) {
		f.roots = append(f.roots, int32(len(f.nodes)))
		if rest, ok := f.parseTree(strings.Fields(line), columns); !ok || len(rest) > 0 {
			return nil, fmt.Errorf("tree %d is damaged", len(f.roots))
		}
	}
	return f, nil
}

// MustParse is Parse for a forest that is built into the program.
func (l *Layout) MustParse(text string) *Forest {
	f, err := l.Parse(text)
	if err != nil {
		panic(err)
	}
	return f
}

func (f *Forest) parseTree(words []string, columns []int32) (rest []string, ok bool) {
	if len(words) == 0 {
		return nil, false
	}
	valueText, question, asks := strings.Cut(words[0], ":")
	value, err := strconv.ParseFloat(valueText, 32)
	at := int32(len(f.nodes))
	f.nodes, f.values = append(f.nodes, node{math.MaxFloat32, 0, [2]int32{at, at}}), append(f.values, float32(value))
	if err != nil || !asks {
		return words[1:], err == nil
	}
	columnText, thresholdText, _ := strings.Cut(question, ":")
	column, columnErr := strconv.ParseUint(columnText, 10, 31)
	threshold, thresholdErr := strconv.ParseFloat(thresholdText, 32)
	if rest, ok = f.parseTree(words[1:], columns); !ok || columnErr != nil || thresholdErr != nil || int(column) >= len(columns) {
		return nil, false
	}
	f.nodes[at] = node{float32(threshold), columns[column], [2]int32{at + 1, int32(len(f.nodes))}}
	return f.parseTree(rest, columns)
}

// Blank gives a row in which every feature is 0, reusing a row's memory.
func (l *Layout) Blank(row []float32) []float32 {
	return append(row[:0], make([]float32, len(l.Features))...)
}

// Set gives a feature of a row its value, if any forest asks for it.
func (l *Layout) Set(row []float32, feature string, value float64) {
	if column, found := l.columns[feature]; found {
		row[column] = float32(value)
	}
}

// Fill sets all the features of a vector.
func (l *Layout) Fill(row []float32, v *logistic.Vector) {
	for name, value := range v.All() {
		if column, found := l.columns[string(name)]; found {
			row[column] = float32(value)
		}
	}
}

// together trees are walked at once, so that the processor need not wait for one answer before it asks the next.
const together = 128

func (f *Forest) step(at int32, row []float32) int32 {
	n, answer := &f.nodes[at], 0
	if row[n.column] > n.threshold {
		answer = 1
	}
	return n.next[answer]
}

// Sum adds up what the trees give for a row.
func (f *Forest) Sum(row []float32) (sum float64) {
	var places [together]int32
	var walking [together]uint8
	for roots := range slices.Chunk(f.roots, together) {
		count := copy(places[:], roots)
		for tree := range count {
			walking[tree] = uint8(tree)
		}
		// A tree that has reached a leaf drops out, with no branch that the processor would have to guess.
		for count > 0 {
			left := uint(0)
			for _, tree := range walking[:count] {
				at := places[tree%together]
				next := f.step(at, row)
				places[tree%together], walking[left%together] = next, tree
				left += uint(uint32(at-next) >> 31)
			}
			count = int(left)
		}
		for _, at := range places[:len(roots)] {
			sum += float64(f.values[at])
		}
	}
	return sum
}

// Shares adds to each column how far its answers moved a row's sum from the average.
func (f *Forest) Shares(row []float32, shares []float64) {
	for _, at := range f.roots {
		for next := f.step(at, row); next != at; at, next = next, f.step(next, row) {
			shares[f.nodes[at].column] += float64(f.values[next] - f.values[at])
		}
	}
}
